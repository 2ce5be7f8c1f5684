"""Buttons, and rows of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, LEFT, Canvas
from splendor.ui.shell.controls import Device
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Purpose, Role, State
from splendor.ui.shell.ids import Common, SpotId
from splendor.ui.shell.key_names import with_key
from splendor.ui.shell.notices import Notices
from splendor.ui.theme.type_scale import TextStyle

_INKS = {"night": theme.IVORY, "lamp": theme.INK, "aurora": theme.SEA_INK}
_WIDE = 340  # A button this wide has leaded ends.
_TALL = 84  # A button this high has its icon above its label.
_PURPOSES: dict[SpotId | str, Purpose] = {  # By a button's id or its first key.
    **dict.fromkeys((Common.BACK, Common.CANCEL, Common.CLOSE), Purpose.BACK),
    **dict.fromkeys(("left", "page up"), Purpose.PREVIOUS),
    **dict.fromkeys(("right", "page down"), Purpose.NEXT),
    "escape": Purpose.MENU,
    "h": Purpose.HINT,
    "ctrl+z": Purpose.UNDO,
    "ctrl+y": Purpose.REDO,
}


@dataclass(frozen=True, slots=True)
class Button:
    """A button. With a `refusal` it is dimmed, and a click says why it does nothing."""

    id: SpotId
    label: str
    action: Action
    primary: bool = False
    refusal: str = ""
    icon: str = ""
    tip: str = ""
    chosen: bool | None = None  # Of an option: whether it is the one in force.
    tip_side: int = 0
    keys: tuple[str, ...] = ()  # They work if the scene lists the button in `shortcuts`. The tip names the first.
    name: str = ""  # What a screen reader calls it, if not its label or, for lack of one, its tip.
    purpose: Purpose | None = None  # If it does not follow from its being primary, its id or its keys.

    def press(self, notices: Notices) -> None:
        if self.refusal:
            notices.refuse(self.refusal)
        else:
            notices.sounds.play("click")
            self.action()

    def add(self, frame: Frame, rect: FRect, focusable: bool = True) -> bool:
        """Declare its hotspot without drawing it. Returns whether it is being pointed at."""
        role, name = Role.BUTTON if self.chosen is None else Role.OPTION, self.name or self.label or self.tip
        names_key = self.keys and frame.controls.device is Device.MOUSE
        tip = self.refusal or (with_key(self.tip or self.label, self.keys[0]) if names_key else self.tip)
        click, state = partial(self.press, frame.notices), State(self.chosen, bool(self.refusal))
        spot = Hotspot(self.id, rect, role, name, click, tip, focusable=focusable, tip_side=self.tip_side, state=state)
        usual = Purpose.MAIN if self.primary else _PURPOSES.get(self.keys[0] if self.keys else self.id)
        spot.purpose = self.purpose or usual
        return frame.add(spot)

    def draw(self, frame: Frame, rect: FRect, style: TextStyle = theme.LABEL, focusable: bool = True) -> None:
        """With no label and no icon, it is drawn plain, for the scene to draw its face."""
        canvas, hovered = frame.canvas, self.add(frame, rect, focusable)
        # A dialog may have a button with the same id, whose light is not this one's.
        lit = frame.ease(self.id, hovered and not self.refusal) if frame.live else 0
        glass = "aurora" if self.chosen and self.label else "lamp" if self.primary and not self.refusal else "night"
        canvas.halo(rect, theme.BUTTON_GLOW if glass == "lamp" else theme.CONTACT, 8)
        if hovered and frame.controls.pressed == self.id and not self.refusal:
            rect = rect.move(0, 2)
        words = rect
        with canvas.faded(0.6 if self.refusal else 1):
            canvas.cover(f"glazing/bar-{glass}", rect, radius=8)
            if rect.w >= _WIDE and self.chosen is None and self.label:
                words = rect.inflate(-_draw_ends(canvas, rect, glass), 0)
            canvas.plate(rect, theme.BUTTON_RIM)
        if lit:
            canvas.plate(rect, theme.BUTTON_LIT if glass == "night" else theme.BRIGHT_BUTTON_LIT, lit)
        with canvas.faded(0.45 if self.refusal else 1):
            self._draw_face(canvas, words, style.ink(_INKS[glass]))

    def _draw_face(self, canvas: Canvas, rect: FRect, style: lettering.Type) -> None:
        icon = f"icons/{self.icon}"
        if not self.icon:
            canvas.text(self.label, rect.center, style, CENTRE, rect.w - 18)
        elif not self.label:
            canvas.icon(icon, rect.center, min(rect.size) * 0.66)
        elif rect.h >= _TALL:
            canvas.icon(icon, (rect.centerx, rect.y + rect.h * 0.37), 42)
            canvas.text(self.label, (rect.centerx, rect.bottom - 23), style, CENTRE, rect.w - 14)
        else:
            side = style.size * 1.25
            width = min(lettering.width(self.label, style), rect.w - side - 34)
            left = rect.centerx - (side + 10 + width) / 2
            canvas.icon(icon, (left + side / 2, rect.centery), side)
            canvas.text(self.label, (left + side + 10, rect.centery), style, LEFT, width + 1)


def _draw_ends(canvas: Canvas, rect: FRect, glass: str) -> float:
    """Draw the ornaments at the ends of a wide button. Returns the width that they take together."""
    height = rect.h - 4
    inset = 2 + height * 18 / 64
    for x, turns in ((rect.left + inset, 0), (rect.right - inset, 2)):
        canvas.icon(f"glazing/end-{glass}", (x, rect.centery), height, turns=turns)
    return 4 * inset - 12


def split(rect: FRect, count: int, gap: float, *, down: bool = False) -> list[FRect]:
    """Equal parts of a rectangle, side by side or one under another."""
    length = ((rect.h if down else rect.w) - gap * (count - 1)) / count
    if down:
        return [FRect(rect.x, rect.y + index * (length + gap), rect.w, length) for index in range(count)]
    return [FRect(rect.x + index * (length + gap), rect.y, length, rect.h) for index in range(count)]


def button_row(
    frame: Frame, rect: FRect, buttons: Sequence[Button], style: TextStyle = theme.LABEL, gap: float = 16
) -> None:
    for button, part in zip(buttons, split(rect, len(buttons), gap), strict=True):
        button.draw(frame, part, style)
