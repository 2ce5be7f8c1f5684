"""The timed run's panel: its rules, a person's best runs, and the button that starts one."""

from collections.abc import Sequence

from pygame import FRect

from splendor.play.puzzles.timed_run import MINUTES, MISSES
from splendor.storage.profiles.puzzles import RunResult
from splendor.text.dates import short_date
from splendor.text.language import tr, trn
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.frame import Frame
from splendor.ui.widgets.button import Button, split

_SHOWN, _BUTTON, _MARGIN = 3, 220, 18


def draw_run_panel(frame: Frame, rect: FRect, runs: Sequence[RunResult], start: Button) -> None:
    canvas, room = frame.canvas, rect.inflate(-2 * _MARGIN, -20)
    canvas.plate(rect, theme.ROW)
    rules = joined(
        tr("Each puzzle is harder than the last."),
        trn("You have {count} minute.", "You have {count} minutes.", MINUTES),
        trn("{count} miss ends the run.", "{count} misses end the run.", MISSES),
    )
    canvas.paragraph(rules, room.topleft, theme.ASIDE.medium.ink(theme.MIST), room.w, height=room.h - 76)
    row = FRect(room.x, room.bottom - 72, room.w - _BUTTON - _MARGIN, 72)
    if not runs:
        canvas.text(tr("Your best runs will stand here."), row.midleft, theme.ASIDE.medium, room=row.w)
    for run, place in zip(runs, split(row, _SHOWN, 8), strict=False):
        canvas.plate(place, theme.WELL)
        canvas.text(str(run.solved), (place.centerx, place.y + 24), theme.POINTS, CENTRE, place.w - 12)
        canvas.text(short_date(run.day), (place.centerx, place.bottom - 14), theme.CAPTION, CENTRE, place.w - 12)
    start.draw(frame, FRect(room.right - _BUTTON, row.y + 6, _BUTTON, 60))
