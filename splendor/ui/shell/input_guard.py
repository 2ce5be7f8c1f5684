"""Ignoring clicks and key presses that were meant for an earlier screen.

There are two cases. Presses come in runs, such as a double-click or repeated presses to skip an animation, and a run
belongs to the screen that it began on. And nobody can react to a screen that appears by itself before seeing it. Any
other press goes on to `Controls`, where it counts at once on any hotspot that has been on show long enough to be seen.
"""

import math
from collections.abc import Hashable
from dataclasses import dataclass

from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.controls import DOUBLE_TAP, Controls
from splendor.ui.shell.ids import SpotId, whole_of
from splendor.ui.shell.scene import Scene, SceneStack

SLOWEST_RUN = 0.9  # Seconds between clicks in one place: the slowest double-click that Windows can be set to.
_DRIFT = 18  # Design units that a hand may wander and still be clicking in one place.
_TOO_QUICK_TO_AIM = 0.25
_REACTION = 0.3

Screen = tuple[Scene, Hashable]


@dataclass(slots=True)
class _Run:
    screen: Screen
    spot: SpotId | None
    at: Point | None  # None for a key.
    time: float


class InputGuard:
    def __init__(self, scenes: SceneStack, controls: Controls) -> None:
        self._scenes = scenes
        self._controls = controls
        self._run: _Run | None = None
        self._seen: Screen | None = None
        self._scene_came = self._stage_came = -math.inf

    @property
    def _now(self) -> float:
        return self._controls.now

    def wait(self, seconds: float) -> None:
        self._controls.now += seconds

    def look(self, *, asked: bool) -> None:
        """Note what is on the screen now, and whether the player's own input brought it."""
        before, self._seen = self._seen, self._screen(None)
        if before and before != self._seen and not asked:
            self._stage_came = self._now
            if before[0] is not self._seen[0]:
                self._scene_came = self._now

    def means_click(self, at: Point) -> bool:
        run, spot = self._run, self._controls.target_at(at)
        late = False
        if run and run.at:
            gap = self._now - run.time
            if gap <= SLOWEST_RUN and math.dist(at, run.at) <= _DRIFT:
                # Another control coming under the pointer is as good as another screen.
                # A part of what was pressed, such as a card's Buy, only has to outlast a double tap.
                there = self._controls.spot_at(run.at)
                is_own_part = whole_of(there) == run.spot and gap > DOUBLE_TAP
                late = self._has_left(run) or (there != run.spot and not is_own_part)
            elif gap < _TOO_QUICK_TO_AIM:
                late = self._has_left(run)
        # A press on a hotspot that is too new begins no run, so that the next one counts.
        too_new = spot is None and self._controls.spot_at(at) is not None
        return (late or not too_new) and self._judge(spot, at, late)

    def means_key(self) -> bool:
        """Whether a press of Enter or Space is meant for the present screen."""
        run = self._run
        late = bool(run and not run.at and self._now - run.time <= DOUBLE_TAP and self._has_left(run))
        return self._judge(self._controls.focus, None, late)

    def other_key(self) -> None:
        """Note any other key. It ends a run, and shows that the player has moved on."""
        self._run, self._stage_came = None, -math.inf

    @property
    def scene_is_new(self) -> bool:
        return self._now - self._scene_came < _REACTION

    def _judge(self, spot: SpotId | None, at: Point | None, late: bool) -> bool:
        if late and self._run:
            self._run.at, self._run.time = at, self._now
            return False
        screen = self._screen(spot)
        sudden = self.scene_is_new or (self._now - self._stage_came < _REACTION and screen == self._seen)
        # A run that began too soon belongs to no screen.
        self._run = _Run((screen[0], object()) if sudden else screen, spot, at, self._now)
        return not sudden

    def _has_left(self, run: _Run) -> bool:
        return self._screen(run.spot) != run.screen

    def _screen(self, spot: SpotId | None) -> Screen:
        return self._scenes.top, self._scenes.top.stage(spot)
