"""Small marks laid over pieces: glows, ticks, tags and counts."""

from pygame import FRect

from splendor.engine.pieces import Card, Gem
from splendor.play.draft import Draft
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.sprites.token import draw_gem

_SCATTER = 0.618034  # Its multiples spread evenly between whole numbers.
_TAG = theme.COUNT.at(22).ink("#2A1A04")
THIN_PILL = theme.PILL._replace(line=theme.SOFT_GILT, width=1.1)


def glow(frame: Frame, rect: FRect, radius: float = 12) -> None:
    """Under a piece that can be acted on."""
    beat = round(rect.centerx + 7 * rect.centery) * _SCATTER % 1
    frame.canvas.halo(rect, theme.GLOW, radius, frame.breath(beat))


def affordability(canvas: Canvas, rect: FRect, draft: Draft, card: Card) -> None:
    """A lit edge and a tick, or a tag if one token is lacking."""
    short = draft.short_by[card]
    if short == 0:
        canvas.plate(rect.inflate(4, 4), theme.LIT_EDGE._replace(radius=12 if rect.h > 100 else 8))
        # A strip's lower corner may hold its fourth cost.
        corner, size = ((rect.right - 7, rect.bottom - 7), 31) if rect.h > 100 else ((rect.right - 5, rect.y + 3), 25)
        canvas.icon("ornaments/tick", corner, size)
    elif short == 1 and rect.h > 100:
        kinds = draft.player.missing(card).kinds()
        need, style = tr("Need 1"), theme.STRONG.at(19).ink("#E6DABB")
        width = lettering.width(need, style) + 26
        box = FRect(0, 0, width + 22 * len(kinds[:2]), 27)
        box.midright = rect.right + 8, rect.bottom - 3
        canvas.plate(box, THIN_PILL)
        canvas.text(need, (box.x + 11, box.centery), style)
        # With gold in hand, any one of the missing colours would do.
        for index, gem in enumerate(kinds if len(kinds) <= 2 else (Gem.GOLD,)):
            draw_gem(canvas, gem, (box.x + width + 4 + 22 * index, box.centery), 9.5)


def tag(canvas: Canvas, text: str, centre: Point) -> None:
    box = around(centre, lettering.width(text, _TAG) + 18, 26)
    canvas.halo(box, theme.CONTACT, 13)
    canvas.plate(box, theme.BRASS)
    canvas.text(text, centre, _TAG, CENTRE)


def count(canvas: Canvas, number: int, centre: Point, width: float = 38) -> None:
    box = around(centre, width, 38)
    canvas.halo(box, theme.CONTACT, 19)
    canvas.plate(box, theme.PILL)
    canvas.text(str(number), centre, theme.COUNT if number else theme.COUNT.ink(theme.FAINT), CENTRE)
