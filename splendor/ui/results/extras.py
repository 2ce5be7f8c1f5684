"""Drawing a mode's `ResultsExtras`: its panel, a character's last remark, and the change of rating."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.play.match.remarks import Remark
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition
from splendor.storage.profiles.rating import RatingStep, shown_doubt
from splendor.text.language import tr
from splendor.text.punctuation import quoted
from splendor.ui import theme
from splendor.ui.daily.par_table import draw_par
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.results.win_animation import phase
from splendor.ui.shell.frame import Frame, ease_out
from splendor.ui.table.panels import theme as panel_theme
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.copying import copy
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.star import draw_star

_LINE = theme.BODY.ink(theme.IVORY)
_SPOKEN = theme.ASIDE.large.ink(theme.IVORY)
_STRIP, _FACE, _COPY, _PAR = 62, 84, 190, 168


class Id(Enum):
    COPY_RESULT = auto()


def draw_extras(frame: Frame, rect: FRect, extras: ResultsExtras, lit: float) -> None:
    """The stars light up one after another as `lit` goes from 0 to 1."""
    canvas, room = frame.canvas, rect.inflate(-48, -28)
    canvas.plate(rect, theme.PANEL)
    canvas.text(extras.title, (room.centerx, room.y + 24), theme.HEADING.xx_large, CENTRE, room.w)
    top = room.y + 58
    if extras.par:
        draw_par(canvas, FRect(room.x, top, room.w, _PAR), extras.par)
        top += _PAR + 8
    if share := extras.share:
        button = Button(Id.COPY_RESULT, tr("Copy result"), partial(copy, share, frame.notices), tip=share)
        button.draw(frame, around((room.right - _COPY / 2, (top + room.bottom) / 2), _COPY, 56), theme.LABEL.medium)
        room.w -= _COPY + 16
    if stars := extras.stars:
        row = FRect(room.x, top + 30 * (not extras.lines), room.w, 176)
        for index, (star, cell) in enumerate(zip(stars, split(row, len(stars), 16), strict=True)):
            _draw_feat(canvas, cell, star, phase(lit, index / len(stars), 1 / len(stars)))
        top = row.bottom + 4
    if text := "\n".join(extras.lines):
        style = _LINE if stars or extras.par else _LINE.x_large
        canvas.text_box(text, FRect(room.x, top, room.w, room.bottom - top), style, CENTRE)


def draw_remark(canvas: Canvas, corner: Point, room: float, remark: Remark) -> None:
    """It grows up and to the right from `corner`."""
    text, room = quoted(remark.text), room - _FACE - 44
    style = lettering.fit_block(text, _SPOKEN, room, 3 * 24)
    lines = lettering.wrap(text, style, room)
    height = len(lines) * style.size * 1.15
    strip = FRect(0, 0, max(lettering.width(line, style) for line in lines) + _FACE + 14, max(_STRIP, height + 20))
    strip.bottomleft = corner[0] + 30, corner[1]
    canvas.plate(strip, theme.POPUP)
    draw_medallion(canvas, remark.speaker, (corner[0] + _FACE / 2, strip.bottom - max(_FACE, strip.h) / 2 + 4), _FACE)
    canvas.paragraph(text, (corner[0] + _FACE + 18, strip.centery - height / 2), style, room, leading=1.15)


def draw_rating(canvas: Canvas, corner: Point, room: float, caption: str, change: RatingStep) -> None:
    gain, doubt = change.value - change.before, shown_doubt(change.doubt)
    figure = tr("{rating} ± {doubt}", rating=change.value, doubt=doubt) if doubt else str(change.value)
    step = f"{gain:+}".replace("-", "−"), theme.COUNT.ink(theme.GOOD if gain >= 0 else panel_theme.FAILED)
    _draw_strip(canvas, corner, room, (caption, theme.LABEL), (figure, theme.COUNT), step)


def draw_footnote(canvas: Canvas, corner: Point, room: float, caption: str, text: str) -> None:
    _draw_strip(canvas, corner, room, (caption, theme.LABEL), (text, _LINE))


def _draw_strip(canvas: Canvas, corner: Point, room: float, *parts: tuple[str, lettering.Type]) -> None:
    """One line, which grows to the left from `corner`."""
    margins = 48 + 18 * (len(parts) - 1)
    widths = [lettering.width(*part) for part in parts]
    longest = widths.index(max(widths))
    widths[longest] -= max(0, sum(widths) + margins - room)
    strip = FRect(0, 0, sum(widths) + margins, _STRIP)
    strip.bottomright = corner
    canvas.plate(strip, theme.POPUP)
    x = strip.x + 24
    for (text, style), width in zip(parts, widths, strict=True):
        canvas.text(text, (x, strip.centery), style, room=width + 1)
        x += width + 18


def _draw_feat(canvas: Canvas, cell: FRect, feat: Condition, lit: float) -> None:
    centre = cell.centerx, cell.y + 52
    draw_star(canvas, centre, 96, False)
    if feat.met and lit:
        with canvas.faded(ease_out(lit)):
            canvas.halo(around(centre, 44), theme.GLOW._replace(blur=22), 22, 0.7)
            draw_star(canvas, centre, 96, True)
    style = theme.BODY.medium.ink(theme.IVORY if feat.met else theme.MUTED)
    canvas.paragraph(feat.text, (cell.centerx, cell.y + 108), style, cell.w, CENTRE, leading=1.12, height=cell.h - 108)
