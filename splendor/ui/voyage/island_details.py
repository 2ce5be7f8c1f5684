"""The side panel for an island: its opponents, its rules, and what earns a star."""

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
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.scroll import Scroll
from splendor.ui.widgets.star import draw_star

_SPOKEN = theme.ASIDE.large.ink(theme.IVORY)
_TRANSOM, _LEADING, _INDENT = 92, 1.12, 46
_RULES_ROOM, _STAR_ROW = 186, 54
_DETAILS, _BETWEEN = 796, 192  # The height for all the parts, and how much of it headings and gaps take.


def draw_details(frame: Frame, scroll: Scroll, rect: FRect, progress: VoyageProgress, island: Island) -> None:
    """Draw the panel, leaving the foot of `rect` for the buttons. With larger text its parts grow, and it scrolls."""
    canvas, room = frame.canvas, draw_sheet(frame.canvas, rect, tr(island.title))
    rules, stars, width = voyage_text.conditions(island), voyage_text.stars(island), room.w - _INDENT
    rivals = [rival for rival in island.company if rival]
    about = tr(rivals[0].description) if len(rivals) == 1 else ""
    heights = [
        _height(grown(36) + 88, about, theme.CAPTION.medium, room.w - 120, 40),
        _height(132, quoted(tr(island.line.text)), _SPOKEN, room.w - 94, 10),
        _height(_RULES_ROOM, "\n".join(rules), theme.BODY, width, 10 * len(rules)),
        *(_height(_STAR_ROW, text, theme.BODY, width, 4) for text in stars),
    ]
    rivals_height, line_height, rules_height, *star_heights = heights
    area = FRect(room.x - 14, room.y - 22, room.w + 36, _DETAILS)
    with scroll.area_if_needed(frame, area, sum(heights) + _BETWEEN, tr(island.title)) as top:
        # Translators: a heading over the opponents.
        y = draw_heading(canvas, room, top + 22, tr("Against"))
        _draw_rivals(canvas, FRect(room.x, y, room.w, rivals_height), island)
        y += rivals_height + 16
        _draw_line(canvas, FRect(room.x, y, room.w, line_height), island.line, island.rivals == (island.line.by,))
        y = draw_heading(canvas, room, y + line_height + 28, tr("The game"))
        draw_rules(canvas, FRect(room.x, y, room.w, rules_height), rules)
        y = draw_heading(canvas, room, y + rules_height + 14, tr("Stars"))
        for star, text, height in zip(STARS, stars, star_heights, strict=True):
            earned, row = star in progress.stars(island), FRect(room.x + _INDENT, y, width, height)
            draw_star(canvas, (room.x + 17, row.centery - 2), 38, earned or None)
            canvas.text_box(text, row, theme.BODY.ink(theme.LAMPLIGHT if earned else theme.IVORY), leading=1)
            y += height
        canvas.text(tr(voyage_text.HELP), (room.centerx, y + 22), theme.ASIDE.medium, CENTRE, rect.w - 24)


def _height(usual: float, text: str, style: lettering.Type, width: float, margins: float) -> float:
    """The `usual` height of a part, or at a larger text size what its text needs."""
    if style.size == style.usual_size:
        return usual
    return max(usual, len(lettering.wrap(text, style, width)) * style.size * _LEADING + margins)


def draw_sheet(canvas: Canvas, rect: FRect, title: str) -> FRect:
    """Draw an empty side panel. Returns the room under its title."""
    canvas.halo(rect, theme.DEEP_SHADOW, 8)
    canvas.plate(rect, voyage_theme.SHEET)
    transom = FRect(rect.topleft, (rect.w, _TRANSOM))
    canvas.cover("glazing/transom", transom, radius=6)
    canvas.plate(transom, theme.LEAD._replace(radius=6))
    canvas.plate(rect.inflate(2, 2), theme.RIM)
    canvas.text(title, (rect.centerx, transom.centery - 5), theme.TITLE, CENTRE, rect.w - 40)
    return FRect(rect.x + 26, transom.bottom + 30, rect.w - 52, rect.h - _TRANSOM - 30)


def draw_heading(canvas: Canvas, room: FRect, y: float, title: str) -> float:
    half = canvas.text(title, (room.centerx, y), theme.LABEL, CENTRE) / 2 + 16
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
            canvas.text(level_name(rival.level), (cell.centerx, cell.y + 88 + grown(25)), theme.CAPTION, CENTRE, cell.w)
    else:
        draw_rival(canvas, rect, rivals[0])


def draw_rival(canvas: Canvas, rect: FRect, rival: Character) -> None:
    x = rect.x + 128
    draw_medallion(canvas, rival, (rect.x + 54, rect.centery), 116)
    width = canvas.text(name_of(rival), (x, rect.y + 18), theme.NAME.xx_large)
    canvas.text(level_name(rival.level), (x + width + 14, rect.y + 21), theme.CAPTION.medium)
    about = FRect(x, rect.y + 40, rect.right - x + 8, rect.h - 40)
    canvas.text_box(tr(rival.description), about, theme.CAPTION.medium.ink(theme.MIST), leading=_LEADING)


def draw_rules(canvas: Canvas, rect: FRect, rules: list[str], usual_rules: int = 2) -> None:
    """List a game's rules. The last few are dimmer: they are the usual ones, such as the goal and the order of play."""
    gap, room, y = 9.0, rect.w - _INDENT, rect.y + 4
    style = lettering.fit_block("\n".join(rules), theme.BODY, room, (rect.h - gap * len(rules)) / _LEADING)
    lines = len(lettering.wrap("\n".join(rules), style, room))
    gap = max(0, min(gap, (rect.h - lines * style.size * _LEADING) / max(1, len(rules))))
    for index, rule in enumerate(rules):
        usual, bead = index >= len(rules) - usual_rules, around((rect.x + 17, y + style.size * 0.58), 16)
        canvas.picture("voyage/bead-dark" if usual else "voyage/bead", bead)
        ink = theme.MIST if usual else theme.IVORY
        y += gap + canvas.paragraph(rule, (rect.x + _INDENT, y), style.ink(ink), room, leading=_LEADING)
