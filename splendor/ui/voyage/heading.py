"""The top of the voyage's map: the reach's name, the stars won, and the buttons that concern the whole voyage."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.voyage import Reach
from splendor.play.voyage.progress import VoyageProgress
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action
from splendor.ui.voyage import chart
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.star import draw_star

_WEATHER = 440


class Id(Enum):
    STORY = auto()
    BEGIN_AGAIN = auto()
    FAIR_WEATHER = auto()
    STORM = auto()


def draw_title(frame: Frame, progress: VoyageProgress, reach: Reach, tell: Action | None, begin_again: Action) -> None:
    canvas, (stars, most) = frame.canvas, progress.score
    chart.draw_title(canvas, tr(reach.title))
    draw_star(canvas, (66, 148), 44, True)
    score = tr("{number} of {count}", number=stars, count=most)
    x = 126 + canvas.text(score, (98, 150), theme.COUNT._replace(shadow=True))
    if tell:
        Button(Id.STORY, tr("Story"), tell, icon="book").draw(frame, FRect(x, 126, 160, 48), theme.LABEL.medium)
        x += 172
    if progress.lights:
        again = Button(Id.BEGIN_AGAIN, tr("Begin again…"), begin_again, tip=tr("Sail the voyage from its start."))
        again.draw(frame, FRect(x, 126, 220, 48), theme.LABEL.medium)


def draw_weather(frame: Frame, right: float, stormy: bool, choose: Callable[[bool], None]) -> None:
    fair = tr("The usual voyage, which begins gently.")
    storm = tr("For those who know the game: stronger rivals on every island, and stars of its own.")
    buttons = [
        Button(Id.FAIR_WEATHER, tr("Fair weather"), partial(choose, False), tip=fair, chosen=not stormy),
        Button(Id.STORM, tr("Storm"), partial(choose, True), tip=storm, chosen=stormy),
    ]
    button_row(frame, FRect(right - _WEATHER, 24, _WEATHER, 52), buttons, theme.LABEL.medium, 8)
