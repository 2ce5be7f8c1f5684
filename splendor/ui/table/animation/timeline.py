"""The queue of animations for moves that have already been played. Nothing here changes the game."""

import math
from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from pygame import Vector2

from splendor.engine.events import Event
from splendor.engine.moves import Move
from splendor.engine.view import View
from splendor.ui.gfx.canvas import Canvas, around
from splendor.ui.shell.frame import ease_in_out
from splendor.ui.sprites.piece import Piece
from splendor.ui.table.animation.lights import Anchor, Light
from splendor.ui.table.layout import TableLayout

_LANDING_FADE = 0.15


@dataclass(frozen=True, slots=True)
class Flight:
    """A piece moving between two places. With a `back`, it starts face down and turns over on the way."""

    piece: Piece
    source: Anchor
    target: Anchor
    start: float
    seconds: float
    arc: float = 0
    back: Piece | None = None
    merges: bool = False  # It fades into a counter instead of coming to rest.

    def draw(self, canvas: Canvas, layout: TableLayout, elapsed: float) -> None:
        progress = (elapsed - self.start) / self.seconds
        if not 0 <= progress < 1:
            return
        along, height = ease_in_out(progress), math.sin(progress * math.pi)
        source, target = self.source(layout), self.target(layout)
        centre = Vector2(source.center).lerp(target.center, along) - Vector2(0, self.arc * height)
        # Staying large for most of the way keeps the piece readable.
        size = Vector2(source.size).lerp(target.size, along**2 if target.w < source.w else along)
        turned = abs(math.cos(along * math.pi)) if self.back else 1
        piece = self.back if self.back and along < 0.5 else self.piece
        piece.rect = around((centre.x, centre.y), max(2, size.x * turned), size.y)
        with canvas.faded(min(1, (1 - progress) / _LANDING_FADE) if self.merges else 1):
            piece.draw_shadow(canvas)
            piece.draw(canvas, in_motion=True)


@dataclass(frozen=True, slots=True)
class Cue:
    """A moment at which the table changes to `view`, a sound plays, lights start or the event is logged."""

    at: float
    view: View | None = None
    sound: str = ""
    logs: bool = False
    lights: tuple[Light, ...] = ()


@dataclass(slots=True)
class Motion:
    seconds: float
    after: View
    event: Event | None = None  # Until it is in the log.
    flights: list[Flight] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    pointing_at: Move | None = None
    banner: tuple[str, str] | None = None
    acting: tuple[int, ...] = ()  # As `Beat.acting`.
    stand_in: bool = False  # The event comes from a move that an AI made for a person.


class Timeline:
    def __init__(self, on_cue: Callable[[Cue], None], on_done: Callable[[Motion], None]) -> None:
        self._on_cue = on_cue
        self._on_done = on_done
        self._queue: deque[Motion] = deque()
        self._lit: list[tuple[Light, float]] = []  # Each with its age in seconds.
        self.elapsed = 0.0

    @property
    def current(self) -> Motion | None:
        return self._queue[0] if self._queue else None

    @property
    def last(self) -> Motion | None:
        return self._queue[-1] if self._queue else None

    @property
    def lights(self) -> list[tuple[Light, float]]:
        """The light effects still running, each with its progress from 0 to 1."""
        return [(light, age / light.seconds) for light, age in self._lit if age < light.seconds]

    def add(self, motions: Iterable[Motion]) -> None:
        self._queue.extend(motions)

    def update(self, seconds: float) -> None:
        self.elapsed += seconds
        self._lit = [(light, age + seconds) for light, age in self._lit if age < light.seconds]
        while motion := self.current:
            while motion.cues and motion.cues[0].at <= self.elapsed:
                cue = motion.cues.pop(0)
                self._lit += [(light, self.elapsed - cue.at) for light in cue.lights]
                self._on_cue(cue)
            if self.elapsed < motion.seconds:
                return
            self.elapsed -= motion.seconds
            self._on_done(self._queue.popleft())
        self.elapsed = 0

    def skip(self) -> None:
        while self._queue:
            self._on_done(self._queue.popleft())
        self.clear()

    def clear(self) -> None:
        self._lit.clear()
        self._queue.clear()
        self.elapsed = 0
