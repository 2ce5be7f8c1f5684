"""The side panel for an island: its opponents, its rules, and what earns a star."""

from collections.abc import Iterator
from contextlib import contextmanager

from pygame import FRect

from splendor.content.cast import Character
from splendor.content.voyage import STARS, Island, StoryLine
from splendor.play.voyage.progress import VoyageProgress
from splendor.text import voyage as voyage_text
from splendor.text.language import tr
from splendor.text.players import level_name, name_of
from splendor.text.punctuation import quoted
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.shell.frame import Frame
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.star import draw_star

_SPOKEN = theme.ASIDE.large.ink(theme.IVORY)
_TRANSOM, _LEADING, _INDENT = 92, 1.12, 46
_RULES_ROOM, _STAR_ROW = 186, 54


def draw_details(frame: Frame, rect: FRect, progress: VoyageProgress, island: Island) -> None:
    canvas = frame.canvas
    with side_panel(frame, rect, tr(island.title)) as room:
        y = draw_heading(canvas, room, room.y, tr("Against"))
        _draw_rivals(canvas, FRect(room.x, y, room.w, 124), island)
        _draw_line(canvas, FRect(room.x, y + 140, room.w, 132), island.line, island.rivals == (island.line.by,))
        y = draw_heading(canvas, room, y + 300, tr("The game"))
        draw_rules(canvas, FRect(room.x, y, room.w, _RULES_ROOM), voyage_text.conditions(island))
        y = draw_heading(canvas, room, y + _RULES_ROOM + 14, tr("Stars"))
        for star, text in zip(STARS, voyage_text.stars(island), strict=True):
            earned, row = star in progress.stars(island), FRect(room.x + _INDENT, y, room.w - _INDENT, _STAR_ROW)
            draw_star(canvas, (room.x + 17, row.centery - 2), 38, earned or None)
            canvas.text_box(text, row, theme.BODY.ink(theme.LAMPLIGHT if earned else theme.IVORY), leading=1)
            y += _STAR_ROW
        canvas.text(tr(voyage_text.HELP), (room.centerx, y + 22), theme.ASIDE.medium, CENTRE, rect.w - 40)


def panel_rect(canvas: Canvas) -> FRect:
    width = by_text_size(470, 560)
    return FRect(canvas.rect.w - width - 24, canvas.rect.bottom - 1056, width, 1032)


@contextmanager
def side_panel(frame: Frame, rect: FRect, title: str) -> Iterator[FRect]:
    """Draw an empty side panel, and give the room under its title. It scrolls above a foot that is left for buttons."""
    canvas = frame.canvas
    canvas.halo(rect, theme.DEEP_SHADOW, 8)
    canvas.plate(rect, voyage_theme.SHEET)
    transom = FRect(rect.topleft, (rect.w, _TRANSOM))
    canvas.cover("glazing/transom", transom, radius=6)
    canvas.plate(transom, theme.LEAD._replace(radius=6))
    canvas.plate(rect.inflate(2, 2), theme.RIM)
    canvas.label(title, transom.inflate(-40, -12).move(0, -5), theme.TITLE, CENTRE)
    with frame.page.sheet(frame, FRect(rect.x + 4, transom.bottom + 2, rect.w - 8, rect.h - _TRANSOM - 100), title):
        yield FRect(rect.x + 26, transom.bottom + 30, rect.w - 52, rect.h - _TRANSOM - 30)


def draw_heading(canvas: Canvas, room: FRect, y: float, title: str) -> float:
    half = canvas.text(title, (room.centerx, y), theme.LABEL, CENTRE, room.w - 32) / 2 + 16
    for x in room.x, room.centerx + half:
        canvas.fill(FRect(x, y + 1, room.w / 2 - half, 1.5), theme.HAIRLINE)
    return y + 24


def _draw_line(canvas: Canvas, rect: FRect, line: StoryLine, is_rivals: bool) -> None:
    """Draw a character's line. A lone rival's portrait is just above, and is not repeated."""
    canvas.plate(rect.inflate(16, 0), theme.WELL)
    indent = 10 if is_rivals else 94
    if not is_rivals:
        draw_medallion(canvas, line.speaker, (rect.x + 42, rect.centery - 14), 80)
        canvas.text(name_of(line.speaker), (rect.x + 42, rect.centery + 44), theme.LABEL.medium, CENTRE, 90)
    room = FRect(rect.x + indent, rect.y + 4, rect.w - indent, rect.h - 8)
    canvas.text_box(quoted(tr(line.text)), room, _SPOKEN, leading=_LEADING)


def _draw_rivals(canvas: Canvas, rect: FRect, island: Island) -> None:
    rivals = [rival for rival in island.company if rival]
    if len(rivals) > 1:
        for rival, cell in zip(rivals, split(rect, len(rivals), 6), strict=True):
            draw_medallion(canvas, rival, (cell.centerx, cell.y + 36), 76)
            canvas.text(name_of(rival), (cell.centerx, cell.y + 88), theme.NAME.large, CENTRE, cell.w)
            canvas.text(level_name(rival.level), (cell.centerx, cell.y + 113), theme.CAPTION, CENTRE, cell.w)
    else:
        draw_rival(canvas, rect, rivals[0])


def draw_rival(canvas: Canvas, rect: FRect, rival: Character) -> None:
    x = rect.x + 128
    draw_medallion(canvas, rival, (rect.x + 54, rect.centery), 116)
    width = canvas.text(name_of(rival), (x, rect.y + 18), theme.NAME.xx_large, room=(rect.right - x) * 0.55)
    canvas.text(
        level_name(rival.level), (x + width + 14, rect.y + 21), theme.CAPTION.medium, room=rect.right - x - width - 8
    )
    about = FRect(x, rect.y + 40, rect.right - x + 8, rect.h - 40)
    canvas.text_box(tr(rival.description), about, theme.CAPTION.medium.ink(theme.MIST), leading=_LEADING)


def draw_rules(canvas: Canvas, rect: FRect, rules: list[str], usual_rules: int = 2) -> None:
    """List a game's rules. The last few are dimmer: they are the usual ones, such as the goal and the order of play."""
    gap, room, y = 9.0, rect.w - _INDENT, rect.y + 4
    text, usual = "\n".join(rules), theme.BODY.at(theme.BODY.usual_size)
    sized = lettering.fit_block(text, usual, room, (rect.h - gap * len(rules)) / _LEADING)
    heights = [len(lettering.wrap(rule, sized, room)) * sized.size * _LEADING + 0.01 for rule in rules]
    gap, share = max(0, min(gap, (rect.h - sum(heights)) / max(1, len(rules)))), min(1, rect.h / (sum(heights) or 1))
    style = sized if share == 1 and theme.BODY.size == usual.size else theme.BODY
    for index, (rule, height) in enumerate(zip(rules, heights, strict=True)):
        is_usual, bead = index >= len(rules) - usual_rules, around((rect.x + 17, y + sized.size * 0.58), 16)
        canvas.picture("voyage/bead-dark" if is_usual else "voyage/bead", bead)
        ink = theme.MIST if is_usual else theme.IVORY
        canvas.paragraph(rule, (rect.x + _INDENT, y), style.ink(ink), room, leading=_LEADING, height=height * share)
        y += gap + height * share
