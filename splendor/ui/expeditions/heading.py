"""The top of a run's chart: its tide, how far it has come, and its lanterns."""

from enum import Enum, auto

from pygame import FRect

from splendor.play.expeditions import words
from splendor.play.expeditions.expedition import LEGS
from splendor.play.expeditions.progress import LoggedRun
from splendor.text.dates import short_date
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.expeditions import parts
from splendor.ui.gfx import lettering
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.voyage import chart
from splendor.ui.voyage import theme as voyage_theme

_LANTERN = 76


class Id(Enum):
    LANTERNS = auto()


def draw_heading(frame: Frame, logged: LoggedRun, change: float) -> None:
    """A lantern that was just lost goes out as `change` goes from 0 to 1."""
    canvas, run = frame.canvas, logged.run
    chart.draw_title(canvas, tr(run.expedition.tide.title))
    # Translators: a tide is an expedition's difficulty.
    facts = [tr("Tide {number}", number=run.expedition.tide_number)]
    # Translators: {date} is a short date, such as 3 Mar 2027.
    facts += [tr("The week of {date}", date=short_date(logged.saved.week))] if logged.saved.week else []
    facts += [tr("Practice")] * logged.practice
    if not run.is_over:
        number = min(len(run.passages) + (not run.under_way), LEGS)
        facts.append(tr("Crossing {number} of {count}", number=number, count=LEGS))
    line, style = "  ·  ".join(facts), theme.NAME.large
    canvas.halo(FRect(30, 126, min(lettering.width(line, style), 780) + 36, 44), voyage_theme.TITLE_SHADE, 22)
    canvas.text(line, (48, 148), style, room=780)
    count = max(run.lanterns + bool(run.losses), run.expedition.lanterns)
    row = FRect(44, 184, count * 60, _LANTERN)
    canvas.halo(row.inflate(10, 0), voyage_theme.TITLE_SHADE, 30)
    tip = tr("A loss puts out a lantern. With none alight, the expedition is over.")
    frame.add(Hotspot(Id.LANTERNS, row, Role.INFO, words.lanterns(run.lanterns), tip=tip))
    just_lost = bool(run.passages) and run.passages[-1].won is False
    for index, centre in enumerate(parts.spread(row.center, count, 60)):
        lit = 1 - change if just_lost and index == run.lanterns else index < run.lanterns
        parts.draw_lantern(canvas, centre, _LANTERN, lit)
