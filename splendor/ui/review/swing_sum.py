"""A table that splits a change in win chance into its causes: the move, the draw and a correction."""

from enum import Enum, auto

from pygame import FRect

from splendor.ai.review.swings import Swing
from splendor.text.language import later, percent, tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import RIGHT
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.review import theme as review_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import split

# The label for one move and for the whole game, and a tip.
_PARTS = (
    (later("The move"), later("All moves"), later("What was gained or lost by anyone’s playing less than the best.")),
    # Translators: the card turned up from a deck. Not a tie.
    (later("The draw"), later("All draws"), later("What a card turned up was worth, beside an average one.")),
    (later("Correction"), later("Corrections"), later("How far the search changed its mind, one position on.")),
)


class Id(Enum):
    PART = auto()


def sum_width() -> float:
    words = (tr(label) for part in _PARTS for label in part[:2])
    widest = max(lettering.width(word, theme.CAPTION) for word in (*words, tr("At the end"), tr("Afterwards")))
    return max(by_text_size(196, 250), widest * 0.7 + by_text_size(80, 100))


def draw_sum(frame: Frame, rect: FRect, name: str, seat: int, step: Swing | None, *, whole: bool) -> None:
    """Draw the table for one move, or for the `whole` game. With no `step` yet, the figures are left blank."""
    canvas = frame.canvas
    canvas.plate(rect, theme.WELL)
    first, *rows, last = split(rect.inflate(-24, -8), 5, 0, down=True)
    size = min(theme.STRONG.size, max(theme.STRONG.usual_size, first.h))
    ink, room = theme.STRONG.ink(theme.SEAT_INKS[seat]).at(size), first.w - size * 2.3
    canvas.text(name, first.midleft, ink, room=room)
    canvas.fill(FRect(last.topleft, (last.w, 1)), theme.HAIRLINE)
    canvas.text(tr("At the end") if whole else tr("Afterwards"), last.midleft, ink, room=room)
    for part, (row, (of_one, of_all, tip)) in enumerate(zip(rows, _PARTS, strict=True)):
        label = tr(of_all if whole else of_one)
        frame.add(Hotspot(Nth(Id.PART, part), row, Role.INFO, label, tip=tr(tip), focusable=False))
        canvas.text(label, row.midleft, theme.CAPTION.ink(theme.MIST).at(size), room=room)
    if step:
        canvas.text(percent(step.start), first.midright, ink, RIGHT)
        for row, change in zip(rows, (step.move, step.draw, step.correction), strict=True):
            colour = theme.FAINT if not change else review_theme.GAIN if change > 0 else review_theme.LOSS
            canvas.text(signed(change), row.midright, ink.ink(colour), RIGHT)
        canvas.text(percent(step.end), last.midright, ink, RIGHT)


def signed(change: int) -> str:
    return f"{change:+}".replace("-", "−") if change else "0"
