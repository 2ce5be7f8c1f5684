"""Turning the tree into accesskit's nodes, and sending only those that changed."""

import itertools
import re
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import accesskit
from accesskit import Action
from unicode_segmentation_rs import line_break_units

from splendor.ui.gfx.line_breaking import SOFT_HYPHEN
from splendor.ui.screen_reader.tree import Item, Kind
from splendor.ui.shell.desktop import TITLE
from splendor.ui.shell.hotspot import Role, State

_WINDOW = 0
_ROLES = {
    Role.BUTTON: accesskit.Role.BUTTON,
    Role.OPTION: accesskit.Role.RADIO_BUTTON,
    Role.SLIDER: accesskit.Role.SLIDER,
    Role.TEXT_FIELD: accesskit.Role.TEXT_INPUT,
    Role.SCROLL_AREA: accesskit.Role.SCROLL_VIEW,
    Role.SCROLL_BAR: accesskit.Role.SCROLL_BAR,
    Role.INFO: accesskit.Role.IMAGE,
    Kind.SCREEN: accesskit.Role.GROUP,
    Kind.DIALOG: accesskit.Role.DIALOG,
    Kind.TEXT: accesskit.Role.LABEL,
    Kind.GRID: accesskit.Role.GRID,
    Kind.ROW: accesskit.Role.ROW,
    Kind.CELL: accesskit.Role.CELL,
}
_STEPPING = Action.INCREMENT, Action.DECREMENT, Action.SET_VALUE
_ACTIONS: dict[Role | Kind, tuple[Any, ...]] = {
    Role.BUTTON: (Action.FOCUS, Action.CLICK),
    Role.OPTION: (Action.FOCUS, Action.CLICK),
    Role.SLIDER: (Action.FOCUS, *_STEPPING),
    Role.TEXT_FIELD: (Action.FOCUS, Action.CLICK, Action.SET_VALUE),
    Role.SCROLL_AREA: (Action.SCROLL_UP, Action.SCROLL_DOWN),
    Role.SCROLL_BAR: _STEPPING,
    Role.INFO: (Action.FOCUS,),
    Kind.SCREEN: (Action.FOCUS, Action.CLICK),
    Kind.DIALOG: (Action.FOCUS,),
}


class Announcement(NamedTuple):
    """Each has a node of its own, so that the same words can be spoken twice."""

    text: str
    urgent: bool
    time: float


class _Facts(NamedTuple):
    """All that a node is made from."""

    role: Any
    name: str = ""
    children: tuple[int, ...] = ()
    bounds: tuple[int, ...] = ()
    description: str = ""
    state: State = State()
    actions: tuple[Any, ...] = ()
    row: int | None = None
    column: int | None = None
    live: Any = None


class Nodes:
    """The nodes that the reader has been sent. A number is never used again, so a late request finds nothing."""

    def __init__(self) -> None:
        self.items: dict[int, Item] = {}
        self._counter = itertools.count(_WINDOW + 1)
        self._numbers: dict[Hashable, int] = {}
        self._sent: dict[int, _Facts] = {}
        self._focus = _WINDOW

    def update(self, scene: Item, focus: Hashable, announcements: Sequence[Announcement], zoom: float) -> Any:
        """The `TreeUpdate` that brings the reader up to date, or None. `zoom` is pixels to a design unit."""
        before, self._numbers, self.items = self._numbers, {}, {}
        facts: dict[int, _Facts] = {}

        def number(key: Hashable, node: _Facts) -> int:
            self._numbers[key] = given = before.get(key) or next(self._counter)
            facts[given] = node
            return given

        def add(item: Item) -> int:
            children, state = tuple(map(add, item.children)), item.spot.state if item.spot else State()
            bounds = tuple(round(edge * zoom) for edge in (*item.rect.topleft, *item.rect.bottomright))
            if item.role in (Kind.TEXT, Role.TEXT_FIELD):
                # Only text that has a run can be read by word and by letter.
                text = item.name if item.role is Kind.TEXT else str(state.value)
                children = (number((scene.key, item.key, "run"), _Facts(accesskit.Role.TEXT_RUN, text, (), bounds)),)
            role, actions = _ROLES[item.role], _ACTIONS.get(item.role, ())
            node = _Facts(role, item.name, children, bounds, item.description, state, actions, item.row, item.column)
            self.items[given := number((scene.key, item.key), node)] = item
            return given

        top = [add(scene)]
        for each in dict.fromkeys(announcements):
            live = accesskit.Live.ASSERTIVE if each.urgent else accesskit.Live.POLITE
            top.append(number(each, _Facts(accesskit.Role.LABEL, each.text, live=live)))
        facts[_WINDOW] = _Facts(accesskit.Role.WINDOW, TITLE, tuple(top), facts[top[0]].bounds)

        focused = self._numbers.get((scene.key, focus), top[0])
        changed = [(given, _node(node)) for given, node in facts.items() if self._sent.get(given) != node]
        if not changed and focused == self._focus:
            return None
        update = accesskit.TreeUpdate(focused)
        update.nodes.extend(changed)
        if not self._sent:
            update.tree = accesskit.Tree(_WINDOW)
        self._sent, self._focus = facts, focused
        return update


def _node(facts: _Facts) -> Any:
    facts = facts._replace(name=_sendable(facts.name), description=_sendable(facts.description))
    node, state = accesskit.Node(facts.role), facts.state
    node.set_children(list(facts.children))
    if facts.role in (accesskit.Role.LABEL, accesskit.Role.TEXT_RUN):
        node.set_value(facts.name)  # Text is named by its value, and macOS announces nothing else.
    elif facts.name:
        node.set_label(facts.name)
    if facts.role == accesskit.Role.TEXT_RUN:
        node.set_character_lengths([len(letter.encode()) for letter in facts.name])
        node.set_word_lengths(_word_lengths(facts.name))
    if facts.bounds:
        node.set_bounds(accesskit.Rect(*facts.bounds))
    if facts.description:
        node.set_description(facts.description)
    if state.chosen is not None:
        node.set_toggled(accesskit.Toggled.TRUE if state.chosen else accesskit.Toggled.FALSE)
    if state.disabled:
        node.set_disabled()
    if isinstance(state.value, str):
        node.set_value(_sendable(state.value))
    elif state.value is not None:
        node.set_min_numeric_value(0)
        node.set_max_numeric_value(100)
        node.set_numeric_value_step(10)
        node.set_numeric_value(round(100 * state.value))
    if state.selection:
        ends = (len(_sendable(str(state.value)[:end])) for end in state.selection)
        node.set_text_selection(
            accesskit.TextSelection(*(accesskit.TextPosition(facts.children[0], at) for at in ends))
        )
    for action in facts.actions:
        node.add_action(action)
    if facts.row is not None:
        node.set_row_index(facts.row)
    if facts.column is not None:
        node.set_column_index(facts.column)
    if facts.live is not None:
        node.set_live(facts.live)
    if facts.role == accesskit.Role.DIALOG:
        node.set_modal()
    return node


def _sendable(text: str) -> str:
    """A file's name may hold what is not Unicode, and D-Bus takes no NUL. A soft hyphen can split a spoken word."""
    return re.sub(r"[\0\ud800-\udfff]", "\N{REPLACEMENT CHARACTER}", text.replace(SOFT_HYPHEN, ""))


def _word_lengths(text: str) -> list[int]:
    """Each with the spaces after it, if the script has any. accesskit keeps a length in one byte."""
    return [len(word) for unit in line_break_units(text) for word in re.findall(r"(?s).{1,250}", unit)]
