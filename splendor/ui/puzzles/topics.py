"""A tile for each puzzle task and theme, with how much of it is solved."""

import math
from dataclasses import dataclass
from enum import Enum, auto

from pygame import FRect

from splendor.content.puzzles import PuzzleTheme
from splendor.play.puzzles.progress import Topic
from splendor.text import puzzles as puzzle_text
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.puzzles import theme as puzzle_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.widgets.button import split

_SILL, _PANES = 66, 10


class Id(Enum):
    TOPIC = auto()


@dataclass(frozen=True, slots=True)
class TopicTile:
    topic: Topic
    solved: int
    count: int
    is_loaded: bool = True


def name_of(topic: Topic) -> str:
    return puzzle_text.theme_words(topic).title if isinstance(topic, PuzzleTheme) else puzzle_text.task_name(*topic)


def draw_tile(frame: Frame, rect: FRect, tile: TopicTile, chosen: Topic | None, choose: Action) -> None:
    canvas, topic = frame.canvas, tile.topic
    meaning = (
        puzzle_text.theme_words(topic).meaning if isinstance(topic, PuzzleTheme) else puzzle_text.task_meaning(topic[0])
    )
    name = Nth(Id.TOPIC, topic)
    spot = Hotspot(name, rect, Role.OPTION, name_of(topic), choose, meaning, state=State(topic == chosen))
    lit = frame.ease(name, frame.add(spot))
    sill = FRect(rect.x + 2, rect.bottom - _SILL, rect.w - 4, _SILL - 6)
    canvas.halo(rect, puzzle_theme.CHOSEN_GLOW if topic == chosen else theme.CONTACT, 9, covered=True)
    canvas.plate(rect, puzzle_theme.TILE)
    window = FRect(rect.topleft, (rect.w, rect.h - _SILL + 8))
    card, middle = puzzle_theme.WINDOWS[topic]
    if tile.is_loaded:
        canvas.cover(f"cards/{card}", window, (0.04, middle - 0.3, 0.92, 0.6), radius=9)
    else:
        canvas.prefetch(f"cards/{card}", (window.w / 0.92, window.h / 0.6))
    if chosen not in (None, topic):
        canvas.plate(window, puzzle_theme.UNCHOSEN)
    canvas.plate(sill, puzzle_theme.SILL)
    canvas.plate(FRect(rect.x, sill.y - 1, rect.w, 2), theme.LEAD)
    canvas.text(name_of(topic), (rect.centerx, sill.y + 21), theme.NAME.large, CENTRE, rect.w - 16)
    tally = tr("{solved}/{count}", solved=tile.solved, count=tile.count)
    canvas.text(tally, (rect.right - 12, sill.y + 48), theme.CAPTION, RIGHT, 66)
    # The first solve lights a pane, and only the last solve lights the last.
    panes = min(math.ceil(_PANES * tile.solved / tile.count), _PANES - (tile.solved < tile.count))
    for index, pane in enumerate(split(FRect(rect.x + 12, sill.y + 42, rect.w - 96, 13), _PANES, 2.5)):
        canvas.plate(pane, theme.LIT_PANE if index < panes else theme.UNLIT_PANE)
    canvas.plate(rect, puzzle_theme.TILE_RIM)
    if lit:
        canvas.plate(rect, puzzle_theme.TILE_LIT, lit)
    if topic == chosen:
        canvas.plate(rect.inflate(4, 4), puzzle_theme.CHOSEN_RIM)
