"""The dialog in which New game's house rules are chosen, and sets of them kept."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.rule_choices import CARD_CHOICES, GAME_CHOICES, NAMED_SETS, SUPPLY_AND_NOBLE_CHOICES, RuleChoice
from splendor.content.twists import Twist
from splendor.play.setup import house_rules
from splendor.storage.library import Library
from splendor.storage.settings import Settings
from splendor.text import house_rules as words
from splendor.text.language import later, tr
from splendor.text.twists import twist_sentence
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.stepper import stepper

_COLUMNS = (
    (later("The game"), GAME_CHOICES),
    (later("The supply and the Court"), SUPPLY_AND_NOBLE_CHOICES),
    (later("The cards"), CARD_CHOICES),
)
_SET, _ROW, _STEPPER = 52, 60, 300

Twists = tuple[Twist, ...]


class Id(Enum):
    RULE = auto()
    NAMED_SET = auto()
    KEPT_SET = auto()
    KEEP_THE_SET = auto()
    FORGET_THE_SET = auto()


class HouseRulesScene(Overlay):
    """`changed` gets the twists, the goal among them, at every change. It returns why they cannot be played.

    Only twists that are `offered` can be chosen.
    """

    def __init__(
        self,
        go: Navigation,
        library: Library,
        settings: Settings,
        controls: Controls,
        twists: Twists,
        changed: Callable[[Twists], str],
        offered: Callable[[Twist], bool] = lambda _: True,
    ) -> None:
        self._go = go
        self._library = library
        self._settings = settings
        self._controls = controls
        self._changed = changed
        self._offered = offered
        self._kept = house_rules.kept_sets(settings)
        self._choose(twists)

    def on_enter(self) -> None:
        self.close()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("House rules"), 1800, 1052)
        self._draw_sets(frame, FRect(room.topleft, (room.w, _SET)))
        columns = FRect(room.x, room.y + 2 * _SET + 34, room.w, 72 + 7 * _ROW)
        for (heading, choices), rect in zip(_COLUMNS, split(columns, len(_COLUMNS), 18), strict=True):
            self._draw_column(frame, rect, tr(heading), [each for each in choices if self._offered(each.example)])
        footer = frames.footer(room, 1000)
        summary = FRect(room.x, columns.bottom + 14, room.w, footer.y - columns.bottom - 28)
        if self._why_not:
            canvas.plate(summary, theme.REFUSAL)
        text = self._why_not or _summary(self._twists) or tr("The usual rules. Any other game is not rated.")
        style = theme.BODY.ink(theme.WARNING if self._why_not else theme.IVORY)
        canvas.text_box(text, summary.inflate(-40, -12), style, CENTRE, 1.15)
        button_row(frame, footer, self._buttons())

    def _draw_sets(self, frame: Frame, row: FRect) -> None:
        named = [self._set(Nth(Id.NAMED_SET, each), tr(words.SET_NAMES[each]), NAMED_SETS[each]) for each in NAMED_SETS]
        button_row(frame, row, named, gap=10)
        row = row.move(0, _SET + 12)
        places = split(row, house_rules.MOST_KEPT, 10)
        for index, ((name, twists), place) in enumerate(zip(self._kept.items(), places, strict=False)):
            self._set(Nth(Id.KEPT_SET, index), name, twists).draw(frame, place)
        if not self._kept:
            frame.canvas.plate(row, theme.WELL)
            # Translators: a set is a saved choice of house rules, throughout this screen.
            frame.canvas.text(tr("Sets that you keep will stand here."), row.center, theme.ASIDE.medium, CENTRE, row.w)

    def _set(self, spot: Nth, name: str, twists: Twists) -> Button:
        refusal = "" if all(map(self._offered, twists)) else tr("This set changes the deal, which is not made here.")
        choose = partial(self._choose, twists)
        return Button(spot, name, choose, refusal=refusal, tip=_summary(twists), chosen=twists == self._twists)

    def _draw_column(self, frame: Frame, rect: FRect, heading: str, choices: Sequence[RuleChoice]) -> None:
        canvas, room = frame.canvas, rect.inflate(-32, 0)
        canvas.plate(rect, theme.ROW)
        canvas.text(heading, (room.centerx, room.y + 32), theme.HEADING, CENTRE, room.w)
        for index, choice in enumerate(choices):
            place = FRect(room.right - _STEPPER, room.y + 64 + _ROW * index, _STEPPER, _ROW - 10)
            title, twist = words.rule_title(choice.example), choice.setting_in(self._twists)
            canvas.text(title, (room.x, place.centery), theme.LABEL, room=room.w - _STEPPER - 8)
            value = words.setting(twist) if twist else words.usual_setting(choice.example.kind)
            tip = twist_sentence(twist) if twist else ""
            spot = Nth(Id.RULE, choice.example.kind + " reserved" * getattr(choice.example, "reserved", False))
            stepper(frame, spot, place, title, value, partial(self._step, choice), tip)

    def _buttons(self) -> list[Button]:
        kept_as = next((name for name, twists in self._kept.items() if twists == self._twists), None)
        if kept_as:
            question = tr("Forget this set?"), tr("“{name}” will no longer be kept.", name=kept_as), tr("Forget")
            ask = partial(self._go.ask, *question, partial(self._forget, kept_as))
            keeping = Button(Id.FORGET_THE_SET, tr("Forget this set"), ask)
        else:
            named = tr("This set already has a name.") if self._twists in NAMED_SETS.values() else ""
            refusal = named or self._why_not or house_rules.why_full(self._settings)
            keeping = Button(Id.KEEP_THE_SET, tr("Keep as a set…"), self._ask_for_a_name, refusal=refusal)
        return [keeping, Button(Common.CLOSE, tr("Done"), self.close, primary=True)]

    def _step(self, choice: RuleChoice, step: int) -> None:
        self._choose(choice.stepped(self._twists, step))

    def _choose(self, twists: Twists) -> None:
        self._twists, self._why_not = twists, self._changed(twists)

    def _ask_for_a_name(self) -> None:
        def keep(name: str) -> None:
            house_rules.keep_set(self._settings, name, self._twists)
            self._store()

        self._go.show(NamingScene(tr("Keep these rules"), tr("A name for the set"), "", self._controls, keep))

    def _forget(self, name: str) -> None:
        house_rules.forget_set(self._settings, name)
        self._store()

    def _store(self) -> None:
        self._library.save_settings(self._settings)
        self._kept = house_rules.kept_sets(self._settings)


def _summary(twists: Twists) -> str:
    return "  ·  ".join(map(twist_sentence, twists))
