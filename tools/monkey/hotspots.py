"""Checking that a hotspot tells a screen reader all that its role needs."""

from collections import Counter
from collections.abc import Iterable, Iterator

from splendor.ui.screen_reader.tree import Item, Kind
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.widgets.button import Button
from tools.ui_driver import spelt

_GROUPING = Kind.ROW, Kind.CELL


def faults_of(spot: Hotspot) -> Iterator[str]:
    if not spot.read_label().strip():
        yield f"unnamed: {spelt(spot.id)}"
    if spot.role is Role.OPTION and spot.state.chosen is None:
        yield f"neither chosen nor not: {spelt(spot.id)}"
    if spot.role in (Role.SLIDER, Role.SCROLL_BAR, Role.TEXT_FIELD) and spot.state.value is None:
        yield f"no value: {spelt(spot.id)}"
    if (spot.role in (Role.BUTTON, Role.OPTION, Role.TEXT_FIELD)) != (spot.on_click is not None):
        yield f"the role does not match what a click does: {spelt(spot.id)}"


def faults_in(tree: Item) -> Iterator[str]:
    """In all that a screen reader is told of a scene. Two nodes with one key would stop accesskit."""
    items = list(tree.walk())
    yield from (f"twice in the tree: {key}" for key, count in Counter(item.key for item in items).items() if count > 1)
    yield from (f"unnamed: {item.key}" for item in items if not item.name.strip() and item.role not in _GROUPING)


def shared_keys(shortcuts: Iterable[Button]) -> list[str]:
    """The keys that two different commands claim. One command may be listed twice."""
    claims = {(key, button.label or button.tip) for button in shortcuts for key in button.keys}
    return [key for key, count in Counter(key for key, _ in claims).items() if count > 1]
