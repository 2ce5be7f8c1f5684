"""Buttons, and rows of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from math import ceil

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import fitting, lettering
from splendor.ui.gfx.canvas import CENTRE, LEFT, Canvas
from splendor.ui.gfx.lettering import Type
from splendor.ui.shell.controls import Device
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Purpose, Role, State
from splendor.ui.shell.ids import Common, SpotId
from splendor.ui.shell.key_names import with_key
from splendor.ui.shell.notices import Notices

_INKS = {"night": theme.IVORY, "lamp": theme.INK, "aurora": theme.SEA_INK}
_WIDE = 340  # A button this wide has leaded ends.
_TALL = 84  # A button this high has its icon above its label.
_ICON_ABOVE, _PADDING, _ROW_GAP = 48, 14, 8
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

    def draw(self, frame: Frame, rect: FRect, style: Type = theme.LABEL, focusable: bool = True) -> None:
        """With no label and no icon, it is drawn plain, for the scene to draw its face."""
        height = self.height(frame.canvas.placed(rect).w, rect.h, style) if self.label or self.icon else None
        with frame.canvas.block(rect, height) as placed:
            self._draw(frame, placed, style, focusable, stacked=rect.h >= _TALL)

    def width(self, style: Type, height: float) -> float:
        """What its label needs on one line."""
        return lettering.width(self.label, style) + self._margins(style, height >= _TALL)

    def height(self, width: float, usual: float, style: Type) -> float:
        """What its label needs at that width, or the `usual` height if that is enough."""
        if not self.label:
            return usual
        lines, fitted = fitting.label(self.label, style, width - self._margins(style, usual >= _TALL))
        if len(lines) == 1 and fitted.size <= style.usual_size:
            return usual
        return max(usual, len(lines) * fitted.size + _PADDING + _ICON_ABOVE * (usual >= _TALL and bool(self.icon)))

    def _margins(self, style: Type, stacked: bool) -> float:
        return 18 if not self.icon else 14 if stacked else style.size * 1.25 + 33

    def _draw(self, frame: Frame, rect: FRect, style: Type, focusable: bool, *, stacked: bool) -> None:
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
            has_room = self.width(style, 0) <= rect.w - rect.h * 1.15
            if rect.w >= _WIDE and self.chosen is None and self.label and has_room:
                words = rect.inflate(-_draw_ends(canvas, rect, glass), 0)
            canvas.plate(rect, theme.BUTTON_RIM)
        if lit:
            canvas.plate(rect, theme.BUTTON_LIT if glass == "night" else theme.BRIGHT_BUTTON_LIT, lit)
        with canvas.faded(0.45 if self.refusal else 1):
            self._draw_face(canvas, words, style.ink(_INKS[glass]), stacked)

    def _draw_face(self, canvas: Canvas, rect: FRect, style: Type, stacked: bool) -> None:
        icon, room, above = f"icons/{self.icon}", rect.w - self._margins(style, stacked), stacked and bool(self.icon)
        if not self.label:
            if self.icon:
                canvas.icon(icon, rect.center, min(rect.size) * 0.66)
            return
        fitted = fitting.label_in(self.label, style, room, rect.h - 4 - _ICON_ABOVE * above)
        at, align, has_icon = rect.center, CENTRE, bool(self.icon)
        if fitted.style.size < style.usual_size * 0.9 or fitted.style.narrowing < fitting.CONDENSED:
            # The words matter more than the margins, or than an icon beside them.
            has_icon, room = above or (has_icon and fitted.style.narrowing >= fitting.CONDENSED), rect.w - 10
            if above or not has_icon:
                fitted = fitting.label_in(self.label, style, room, rect.h - 4 - _ICON_ABOVE * above)
        if above:
            words = max(30, len(fitted.lines) * fitted.style.size)
            side = 42 - max(0, fitted.style.size - 30) / 2  # Large letters would touch it.
            canvas.icon(icon, (rect.centerx, rect.y + (rect.h - words + 30) * 0.37 - (42 - side) / 2), side)
            at = rect.centerx, rect.bottom - 8 - words / 2
        elif has_icon:
            side = style.size * 1.25
            left = rect.centerx - (side + 10 + fitted.width) / 2
            canvas.icon(icon, (left + side / 2, rect.centery), side)
            at, align = (left + side + 10, rect.centery), LEFT
        canvas.write(self.label, fitted, at, style, align, room)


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
    frame: Frame, rect: FRect, buttons: Sequence[Button], style: Type = theme.LABEL, gap: float = 16
) -> None:
    """Buttons share the row equally unless a label needs more. On a page, a row that is too short becomes several."""
    canvas, width = frame.canvas, frame.canvas.placed(rect).w
    needs = [button.width(style, rect.h) if button.label else rect.h * 0.8 for button in buttons]
    rows = [range(len(buttons))]
    for count in range(2, len(buttons) + 1):
        if not canvas.stretch or all(_fits([needs[at] for at in row], width, gap, style) for row in rows):
            break
        each = ceil(len(buttons) / count)
        rows = [range(start, min(start + each, len(buttons))) for start in range(0, len(buttons), each)]
    widths = [share for row in rows for share in _shares([needs[at] for at in row], width - gap * (len(row) - 1))]
    height = max((each.height(room, rect.h, style) for each, room in zip(buttons, widths, strict=True)), default=0)
    with canvas.block(rect, len(rows) * (height + _ROW_GAP) - _ROW_GAP) as placed:
        for row, place in zip(rows, split(placed, len(rows), _ROW_GAP, down=True), strict=True):
            for at in row:
                part, place.x = FRect(place.topleft, (widths[at], place.h)), place.x + widths[at] + gap
                buttons[at]._draw(frame, part, style, True, stacked=rect.h >= _TALL)


def _fits(needs: list[float], width: float, gap: float, style: Type) -> bool:
    give = 0.9 if style.size > style.usual_size else 0.75
    return sum(needs) * give + gap * (len(needs) - 1) <= width


def _shares(needs: list[float], width: float) -> list[float]:
    """As nearly equal as gives each what it needs, or else in proportion to their needs."""
    if sum(needs) > width:
        return [need * width / sum(needs) for need in needs]
    left, level = len(needs), 0.0
    for need in sorted(needs, reverse=True):
        if need <= (level := width / left):
            break
        width, left = width - need, left - 1
    return [max(need, level) for need in needs]
