"""The table of a date's par, for the calendar and the results."""

from pygame import FRect

from splendor.play.daily import words
from splendor.play.daily.par import LEVELS, Par, compare
from splendor.text.language import tr, trc
from splendor.text.players import level_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.widgets.button import split

_PENDING = theme.ASIDE.medium.ink(theme.MIST)


def draw_par(canvas: Canvas, rect: FRect, par: Par) -> None:
    canvas.plate(rect, theme.WELL)
    head, *rows = split(rect.inflate(-32, -12), 1 + len(LEVELS), 0, down=True)
    # Translators: as in golf: the AI's result, to measure yours against.
    canvas.text(tr("Par: the same deal, played from your seat"), head.center, theme.CAPTION.medium, CENTRE, head.w)
    if not par.available:
        text = tr("Par needs the compiled AI, which this copy was installed without.")
        canvas.text_box(text, rows[0].union(rows[-1]), _PENDING, CENTRE)
        return
    for level, row in zip(LEVELS, rows, strict=True):
        canvas.text(level_name(level), row.midleft, theme.LABEL.medium, room=row.w * 0.19)
        place, room = (row.x + row.w * 0.21, row.centery), row.w * 0.56
        if (result := par[level]) is None:
            canvas.text(
                tr("It could not be played.") if par.failed else trc("the AI is at work", "Playing…"),
                place,
                _PENDING,
                room=room,
            )
            continue
        canvas.text(words.result(result), place, theme.BODY.medium.ink(theme.IVORY), room=room)
        if (lead := compare(par.own, result)) >= 0:
            verdict = trc("par", "You beat it") if lead else trc("par", "Matched")
            canvas.text(verdict, row.midright, theme.STRONG.medium.ink(theme.LAMPLIGHT), RIGHT, row.w * 0.22)
