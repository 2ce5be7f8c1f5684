"""The popup that shows cards or nobles enlarged while something is pointed at."""

from collections.abc import Sequence

from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Picture, Point
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.sprites.faces import CARD_SIZE
from splendor.ui.widgets.pointing import popup

_GAP = 10


def preview(frame: Frame, title: str, pictures: Sequence[Picture], beside: FRect, size: Point = CARD_SIZE) -> None:
    """Pictures in a popup on whichever side of `beside` has more room."""

    def draw() -> None:
        shrink = 1 if len(pictures) <= 10 else 0.72 if len(pictures) <= 40 else 0.5
        width, height = size[0] * shrink, size[1] * shrink
        across = max(1, min(len(pictures), int(5 / shrink + 1.1) if shrink < 1 else 5))
        down = -(-len(pictures) // across)
        least = min(lettering.width(title, theme.STRONG) + 26, grown(400))
        box = FRect(
            0,
            0,
            max(across * (width + _GAP) + 22, least),
            down * (height + _GAP) + 56,
        )
        if beside.centerx > frame.canvas.rect.centerx:
            box.midright = beside.left - 14, beside.centery
        else:
            box.midleft = beside.right + 14, beside.centery
        popup(frame, box)
        frame.canvas.text(title, (box.centerx, box.y + 26), theme.STRONG, CENTRE, box.w - 24)
        left = box.centerx - (across * (width + _GAP) - _GAP) / 2
        for index, picture in enumerate(pictures):
            row, column = divmod(index, across)
            place = FRect(left + column * (width + _GAP), box.y + 50 + row * (height + _GAP), width, height)
            frame.canvas.picture(picture, place)

    frame.on_top.append(draw)
