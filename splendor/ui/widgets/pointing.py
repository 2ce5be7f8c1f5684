"""The keyboard's focus ring, and tooltips."""

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.controls import TIME_TO_TIP
from splendor.ui.shell.frame import Frame

_TIP = theme.BODY.medium
_TIP_ROOM = 460


def draw_focus(frame: Frame) -> None:
    if spot := frame.controls.spot(frame.controls.focus):
        frame.canvas.plate(spot.rect.inflate(16, 16), theme.FOCUS_SHADE)
        frame.canvas.plate(spot.rect.inflate(12, 12), theme.FOCUS_RING)


def draw_tip(frame: Frame) -> None:
    controls = frame.controls
    if not ((spot := controls.spot(controls.hovered)) and spot.tip):
        return
    # A finger asks for a tip by holding, or by a tap where that does nothing else.
    asked = (bool(controls.pressed) or not spot.on_click) if controls.by_finger else not controls.pressed
    if frame.ease(("tip", spot.id), asked, TIME_TO_TIP) >= 1:
        lines = lettering.wrap(spot.tip, _TIP, grown(_TIP_ROOM))
        box = FRect(0, 0, max(lettering.width(line, _TIP) for line in lines) + 32, len(lines) * _TIP.size * 1.3 + 20)
        box.midtop = spot.rect.centerx, spot.rect.bottom + 10
        # A hand hides what is below its finger.
        if box.bottom > frame.canvas.rect.bottom - 8 or (controls.by_finger and spot.rect.top > box.h + 18):
            box.bottom = spot.rect.top - 10
        if spot.tip_side:
            box.center = spot.rect.centerx + spot.tip_side * ((spot.rect.w + box.w) / 2 + 14), spot.rect.centery
        popup(frame, box)
        frame.canvas.paragraph(spot.tip, (box.x + 16, box.y + 10), _TIP, grown(_TIP_ROOM))


def popup(frame: Frame, box: FRect) -> None:
    """Draw the background of a popup. Moves `box` into the window first."""
    box.clamp_ip(frame.canvas.rect.inflate(-16, -16))
    frame.canvas.halo(box, theme.SHADOW)
    frame.canvas.plate(box, theme.POPUP)
