"""Small marks laid over pieces: glows, ticks, tags and counts."""

from collections.abc import Sequence

from pygame import FRect

from splendor.engine.pieces import Gem
from splendor.play.match.affordability import Affordability, Prospect
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import Type, grown
from splendor.ui.gfx.shapes import Plate
from splendor.ui.shell.frame import Frame
from splendor.ui.sprites.token import draw_gem
from splendor.ui.theme import table as table_theme

_SCATTER = 0.618034  # Its multiples spread evenly between whole numbers.
_TAG = theme.COUNT.medium.ink(theme.INK)
_GEM_PITCH = 23
_LOW = 70  # A card on the lowest panels, which have almost no gap below them.
_NARROW, _NARROWEST = 150, 120  # A card in a hand, and in a hand of four.


def glow(frame: Frame, rect: FRect, radius: float = 12) -> None:
    """Draw a glow under a piece that can be acted on."""
    beat = round(rect.centerx + 7 * rect.centery) * _SCATTER % 1
    frame.canvas.halo(rect, theme.GLOW, radius, frame.breath(beat), covered=True)


def reach(canvas: Canvas, rect: FRect, prospect: Prospect, *, folded: bool = False) -> None:
    """Mark how near a card is to being affordable. Each case has its own words or sign, so none rests on colour."""
    match prospect.reach:
        case Affordability.NOW:
            canvas.plate(rect.inflate(4, 4), theme.LIT_EDGE._replace(radius=9 if folded else 11))
            place = (rect.centerx, rect.y + 17) if folded else (rect.right - 7, rect.bottom - 7)
            canvas.icon("ornaments/tick", place, 29 if folded else 33)
        case Affordability.NEXT_TURN:
            canvas.plate(rect.inflate(6, 6), table_theme.REACH_EDGE._replace(radius=10 if folded else 12))
            # Translators: a short tag on a card: affordable with the gems now picked.
            short, whole = tr("In reach"), tr("In reach next turn")
            fits = rect.w >= _NARROW and lettering.fit(whole, theme.STRONG, _room(rect))[0] == whole
            words = whole if fits else short
            _label(canvas, rect, words, table_theme.REACH_TAG, theme.STRONG.ink(table_theme.REACH_INK))
        case Affordability.LOST:
            canvas.plate(rect, table_theme.OUT_OF_REACH)
            _label(canvas, rect, tr("Out of reach"), table_theme.WARNING_TAG, theme.STRONG.ink(theme.WARNING))
        case Affordability.ONE_SHORT | Affordability.THEN_ONE_SHORT:
            # Translators: short tags on a card: one token short, now or after the gems picked.
            words = tr("Need 1") if prospect.reach is Affordability.ONE_SHORT else tr("Then need 1")
            _label(canvas, rect, words, table_theme.TAG, theme.STRONG, prospect.wanted)


def _room(card: FRect) -> float:
    """A label may reach into the gaps between cards, and no farther."""
    return card.w + (-15 if card.w < _NARROWEST else 4)


def _label(canvas: Canvas, card: FRect, words: str, plate: Plate, style: Type, gems: Sequence[Gem] = ()) -> None:
    """Draw a label at a card's foot, where it hides no number. Reserved cards lie close, so theirs are smaller."""
    small = card.w < _NARROW
    if (fitted := lettering.fit(words, style, _room(card)))[0] == words or card.w < _NARROWEST:
        words, style = fitted
    else:
        style = fitted[1]
    width = lettering.width(words, style)
    if width + _GEM_PITCH * len(gems) > card.w - (16 if small else 0):
        gems = ()
    box = FRect(0, 0, width + 20 + _GEM_PITCH * len(gems), style.size + (0 if small else 4))
    box.center = card.centerx, card.bottom + (2 if card.h < _LOW else 6)
    canvas.plate(box, plate)
    canvas.text(words, (box.x + 10, box.centery), style)
    for index, gem in enumerate(gems):
        draw_gem(canvas, gem, (box.x + width + 25 + _GEM_PITCH * index, box.centery), min(box.h * 0.35, 10))


def tag(canvas: Canvas, text: str, centre: Point) -> None:
    box = around(centre, lettering.width(text, _TAG) + 18, grown(28))
    canvas.halo(box, theme.CONTACT, 13)
    canvas.plate(box, theme.LAMP_PILL)
    canvas.text(text, centre, _TAG, CENTRE)


def count(canvas: Canvas, number: int, centre: Point, width: float = 38) -> None:
    canvas.plate(around(centre, grown(width), grown(38)), theme.PILL)
    canvas.text(str(number), centre, theme.COUNT if number else table_theme.NO_NUMBER, CENTRE)
