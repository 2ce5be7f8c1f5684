"""Pictures of a controller's buttons, drawn on the controls that they work."""

from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot
from splendor.ui.shell.ids import Within
from splendor.ui.shell.pad_input import target_of
from splendor.ui.shell.pads import Family, PadButton

_SIZE, _WIDE = 36, 50
_DISC = Plate((theme.NIGHT,), (theme.IVORY,), width=2.2, radius=99)
_OUTLINE = Plate(line=(theme.IVORY,), width=2.6, radius=1)
_LETTERS = theme.STRONG.medium
_FACE = (PadButton.A, PadButton.B, PadButton.X, PadButton.Y)
_TOP = (PadButton.LEFT_SHOULDER, PadButton.RIGHT_SHOULDER, PadButton.LEFT_TRIGGER, PadButton.RIGHT_TRIGGER)
_MIDDLE = (PadButton.VIEW, PadButton.MENU)
# What is printed on the buttons, which no language changes.
_MARKINGS = {
    Family.XBOX: dict(zip(_FACE + _TOP, ["A", "B", "X", "Y", "LB", "RB", "LT", "RT"], strict=True)),
    Family.PLAYSTATION: dict(zip(_TOP, ["L1", "R1", "L2", "R2"], strict=True)),
    Family.NINTENDO: dict(
        zip(_FACE + _TOP + _MIDDLE, ["A", "B", "X", "Y", "L", "R", "ZL", "ZR", "−", "+"], strict=True)
    ),
}
_STROKES: dict[PadButton, tuple[tuple[Point, ...], ...]] = {
    PadButton.A: (((-8, -8), (8, 8)), ((-8, 8), (8, -8))),
    PadButton.Y: (((0, -10), (9, 6), (-9, 6), (0, -10)),),
    PadButton.MENU: tuple(((-8, y), (8, y)) for y in (-6, 0, 6)),
    PadButton.VIEW: (((-9, 3), (-9, -7), (4, -7)), ((-4, -2), (9, -2), (9, 8), (-4, 8), (-4, -2))),
}


def draw_glyph(canvas: Canvas, button: PadButton, family: Family, centre: Point) -> None:
    rect = around(centre, _WIDE if button in _TOP else _SIZE, _SIZE)
    canvas.halo(rect, theme.CONTACT, _SIZE / 2)
    canvas.plate(rect, _DISC._replace(radius=9) if button in _TOP else _DISC)
    if marking := _MARKINGS[family].get(button):
        canvas.text(marking, centre, _LETTERS, CENTRE, rect.w - 8)
    elif button in _STROKES:
        for stroke in _STROKES[button]:
            canvas.line(tuple((centre[0] + x, centre[1] + y) for x, y in stroke), theme.IVORY, 2.6)
    else:  # PlayStation's circle and square.
        canvas.plate(around(centre, 19), _OUTLINE._replace(radius=99) if button is PadButton.B else _OUTLINE)


def _is_ready(spot: Hotspot) -> bool:
    return spot.in_sight and not spot.state.disabled


def draw_glyphs(frame: Frame, family: Family) -> None:
    """Each is on the top right corner of its control. What has the focus shows only the button that presses it."""
    marked = set()
    for button in _FACE + _TOP + _MIDDLE:
        if (spot := target_of(button, frame.controls)) and spot.id not in marked and _is_ready(spot):
            marked.add(spot.id)
            # A piece's own buttons are too small and close for that, so theirs stand beside them.
            rect, beside = spot.rect, isinstance(spot.id, Within)
            centre = (rect.right + 14, rect.centery) if beside else (rect.right - 5, rect.top + 3)
            place = around(centre, _WIDE, _SIZE).clamp(frame.canvas.rect)
            draw_glyph(frame.canvas, button, family, place.center)
