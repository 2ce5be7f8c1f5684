"""The graph of a person's rating, game by game, with the opponents' ratings marked for comparison."""

from collections.abc import Sequence
from enum import Enum, auto

from pygame import FRect

from splendor.content.cast import BY_ID, CHARACTERS, OPPONENTS, Character
from splendor.storage.profiles.rating import Rating, RatingStep, shown_doubt
from splendor.text.dates import local_date
from splendor.text.language import listed, tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, LEFT, RIGHT, Canvas, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_medallion

_MOST_PLOTTED, _FEWEST_PLACES = 50, 12
_MARGIN = 110  # Of rating, above and below the line.
_FACE = 46
_CAST_ROOM = 170


class Id(Enum):
    GAME = auto()


def draw_graph(frame: Frame, rating: Rating, rect: FRect) -> None:
    canvas, steps = frame.canvas, rating.steps[-_MOST_PLOTTED:]
    plot = FRect(rect.x + 8, rect.y + _FACE / 2, rect.w - _CAST_ROOM, rect.h - _FACE - 24)
    values = [steps[0].before, *(step.value for step in steps)]
    margin = max(_MARGIN, shown_doubt(rating.doubt))
    low, high = min(values) - margin, max(values) + margin

    def height(value: float) -> float:
        return plot.bottom - plot.h * (min(high, max(low, value)) - low) / (high - low)

    for character in _landmarks(low, high, (high - low) * grown(_FACE + 4) / plot.h):
        y = height(character.rating)
        canvas.fill(FRect(plot.x, y, plot.w + 8, 1), theme.HAIRLINE)
        draw_medallion(canvas, character, (plot.right + 36, y), _FACE)
        canvas.text(name_of(character), (plot.right + 66, y - grown(11)), theme.NAME.medium, room=96)
        canvas.text(str(character.rating), (plot.right + 66, y + grown(12)), theme.CAPTION)
    pitch = plot.w / (max(len(steps), _FEWEST_PLACES) + 0.5)
    points = tuple((plot.x + pitch * index, height(value)) for index, value in enumerate(values))
    for step, (x, _) in zip(steps, points[1:], strict=True):
        if doubt := shown_doubt(step.doubt):
            top, bottom = height(step.value + doubt), height(step.value - doubt)
            canvas.plate(FRect(x - pitch / 2 + 1, top, pitch - 2, bottom - top), profile_theme.DOUBT_PANE)
    canvas.line(points, theme.LAMPLIGHT, 3.5)
    for step, point in zip(steps, points[1:], strict=True):
        column, told = around((point[0], plot.centery), pitch, plot.h), _told(step)
        pointed = frame.add(Hotspot(Nth(Id.GAME, step.game), column, Role.INFO, told, tip=told, focusable=False))
        size = 22 if pointed else 16 if pitch > 24 else 11
        canvas.plate(around(point, size), theme.LAMP_PILL if step.value >= step.before else profile_theme.LOST_DOT)
    first, last = local_date(steps[0].rated.date), local_date(steps[-1].rated.date)
    canvas.text(first, (plot.x, rect.bottom - 12), theme.CAPTION, LEFT)
    if last != first:
        far = points[-1][0] > plot.right - 100
        canvas.text(last, (max(points[-1][0], plot.x + 280), rect.bottom - 12), theme.CAPTION, RIGHT if far else CENTRE)


def draw_scale(canvas: Canvas, rect: FRect) -> None:
    """Shown before there is a rating: a bar chart of the five levels' strengths."""
    weakest, strongest = OPPONENTS[0].rating, OPPONENTS[-1].rating
    for character, part in zip(OPPONENTS, split(rect, len(OPPONENTS), 14), strict=True):
        top = rect.y + 64 + (rect.h - 230) * (strongest - character.rating) / (strongest - weakest)
        canvas.plate(FRect(part.x, top, part.w, rect.bottom - top), profile_theme.STAIR)
        draw_medallion(canvas, character, (part.centerx, top), 120)
        canvas.text(name_of(character), (part.centerx, top + 88), theme.NAME, CENTRE, part.w - 12)
        canvas.text(str(character.rating), (part.centerx, top + 126), theme.COUNT.ink(profile_theme.CHOSEN_INK), CENTRE)


def _landmarks(low: float, high: float, apart: float) -> Sequence[Character]:
    """The opponents to mark on the graph: as many as fit, the five levels first."""
    shown: list[Character] = []
    for character in sorted(CHARACTERS, key=lambda each: each.style is not None):
        if low <= character.rating <= high and all(abs(character.rating - other.rating) >= apart for other in shown):
            shown.append(character)
    return shown


def _told(step: RatingStep) -> str:
    change = f"{step.value - step.before:+}".replace("-", "−")
    known = (BY_ID.get(rival.character) for rival in step.rated.rivals)
    date, rivals = local_date(step.rated.date), listed(name_of(rival) if rival else "?" for rival in known)
    # Translators: {change} is such as +12, and {rating} the new rating.
    return tr(
        "{date}, against {rivals}: {change}, to {rating}", date=date, rivals=rivals, change=change, rating=step.value
    )
