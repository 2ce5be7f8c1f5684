"""How a scene declares a control. One declaration serves the mouse, the keyboard, touch, a pad and a screen reader."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.ids import SpotId

Action = Callable[[], object]


class Purpose(Enum):
    """What a control is for, where that earns it a button of a controller."""

    MAIN = auto()
    SECOND = auto()
    BACK = auto()
    MENU = auto()
    HINT = auto()
    UNDO = auto()
    REDO = auto()
    PREVIOUS = auto()
    NEXT = auto()
    # Their buttons take the focus to them, and press nothing.
    ON_OFFER = auto()  # Such as a card that can be afforded.
    SUPPLY = auto()


class Role(Enum):
    """What kind of control a hotspot is, in the terms that screen readers use."""

    BUTTON = auto()
    OPTION = auto()  # One of several, of which one is chosen.
    SLIDER = auto()
    TEXT_FIELD = auto()
    SCROLL_AREA = auto()
    SCROLL_BAR = auto()
    INFO = auto()  # It does nothing when clicked. Pointing at it shows more.


@dataclass(frozen=True, slots=True)
class State:
    chosen: bool | None = None  # None for what cannot be chosen.
    disabled: bool = False  # A click only says why it does nothing.
    value: float | str | None = None  # A slider's or scroll bar's place from 0 to 1, or a field's text.
    selection: tuple[int, int] | None = None  # In a field that is being edited: where it starts, and the caret.


@dataclass(frozen=True, slots=True)
class Cell:
    """A place in a table of controls, counted from 0. `grid` is the table's name, untranslated."""

    grid: str
    row: int
    column: int


@dataclass(slots=True)
class Hotspot:
    """A control: an area of the screen that responds, with what a screen reader needs to know of it.

    `label` is translated, and tells nothing that the screen hides. Give a function where it takes work to word.
    """

    id: SpotId
    rect: FRect
    role: Role
    label: str | Callable[[], str]
    on_click: Action | None = None
    tip: str = ""
    on_right_click: Action | None = None
    on_drag: Callable[[Point], object] | None = None
    on_wheel: Callable[[float], object] | None = None
    on_nudge: Callable[[int], object] | None = None  # The left and right arrow keys.
    focusable: bool = True
    tip_side: int = 0  # To the left or right, at -1 or 1, where a tip below would hide a neighbour.
    state: State = State()
    purpose: Purpose | None = None
    previews: bool = False  # Pointing shows what should be seen before clicking, so a first tap only points.
    cell: Cell | None = None
    in_sight: bool = True  # On a page that scrolls, the focus can still go to what is not.

    def read_label(self) -> str:
        return self.label if isinstance(self.label, str) else self.label()
