"""One pass of drawing: the canvas, the hotspots being declared, and whether anything is still in motion."""

import math
from collections.abc import Hashable
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from pygame import FRect

from splendor.ui.gfx.canvas import Canvas
from splendor.ui.gfx.compositor import Stamp
from splendor.ui.gfx.transcript import Declared, Transcript
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.hotspot import Action, Hotspot
from splendor.ui.shell.ids import SpotId
from splendor.ui.shell.notices import Notices

if TYPE_CHECKING:
    from splendor.ui.widgets.scroll import Scroll

_BREATH, _BREATH_STEPS = 2.4, 24


@dataclass(frozen=True, slots=True)
class Part:
    """A cached piece of an earlier frame, and the state that it was drawn from."""

    state: object
    stamps: list[Stamp]
    spots: dict[SpotId, Hotspot]
    transcript: Transcript = field(default_factory=list)


@dataclass
class Frame:
    """What a scene draws with. `live` is false for a scene under a dialog: it is seen, but cannot be pointed at."""

    canvas: Canvas
    controls: Controls
    notices: Notices
    now: float
    seconds: float
    calm: bool  # The player asked for reduced motion.
    eased_before: dict[Hashable, float]
    parts: dict[Hashable, Part]
    eased: dict[Hashable, float] = field(default_factory=dict)
    spots: dict[SpotId, Hotspot] = field(default_factory=dict)
    live: bool = True
    on_top: list[Action] = field(default_factory=list)  # Drawn after the rest of their scene.
    moving: bool = False  # Wants the next frame at once.
    wants_frame_soon: bool = False  # Wants another frame soon: a slow glow, or a wait for the AI.
    is_scrolled: bool = False  # A page is being drawn that is higher than its place.
    must_redraw: bool = False  # A page has stretched round its text, so this frame is not to be shown.
    page: "Scroll" = field(init=False)  # Of the scene that is being drawn.
    open_page: ExitStack = field(default_factory=ExitStack)  # It is closed once that scene has drawn.
    uncut: dict[SpotId, FRect] = field(default_factory=dict)  # The whole places of controls that a page has cut.
    _animated: bool = False  # What is being drawn changes with time, so it cannot be reused.

    def add(self, spot: Hotspot) -> bool:
        """Declare a hotspot. Returns whether it is being pointed at."""
        whole = spot.rect = self.canvas.placed(spot.rect)
        if self.canvas.clip is not None:
            spot.rect = whole.clip(self.canvas.clip)
            if self.is_scrolled and spot.rect != whole:
                self.uncut[spot.id] = whole
                spot.rect, spot.in_sight = spot.rect or whole, bool(spot.rect)
        if not self.live or not spot.rect:
            return False
        self.spots[spot.id] = spot
        if self.canvas.transcript is not None:
            self.canvas.transcript.append(Declared(spot.id))
        return self.controls.over(spot.id)

    def reuse(self, name: Hashable, state: object, draw: Action) -> None:
        """Draw a part again only if `state` has changed, or if it is pointed at or moving. None always draws it.

        Parts do not nest. All are forgotten when the window's size or the scene on top changes.
        """
        part, transcript = self.parts.pop(name, None), self.canvas.transcript
        if self.canvas.stretch and self.canvas.stretch.is_needed:
            state = None  # The page has to see all that is on it.
        if part and state is not None and part.state == state and self.controls.hovered not in part.spots:
            self.canvas.stamps += part.stamps
            if transcript is not None:
                transcript += part.transcript
        else:
            first, spots, self.spots, self._animated = len(self.canvas.stamps), self.spots, {}, False
            noted = len(transcript or ())
            draw()
            part = Part(state, self.canvas.stamps[first:], self.spots, (transcript or [])[noted:])
            self.spots = spots
            if self._animated or self.controls.hovered in part.spots:
                state = None
        self.spots.update(part.spots)
        if state is not None:
            self.parts[name] = part

    def forbid_reuse(self) -> None:
        self._animated = True

    def over(self, spot: SpotId) -> bool:
        return self.live and self.controls.over(spot)

    def asked_for(self, spot: SpotId) -> bool:
        """Whether to draw the secret that `spot` hides: see `Controls.asks_for`."""
        asked, controls = self.live and self.controls.asks_for(spot), self.controls
        may_rest = controls.focus is None and (controls.pressed is not None or not controls.by_finger)
        self.moving |= self.over(spot) and may_rest and not asked
        return asked

    def ease(self, name: Hashable, on: bool, seconds: float = 0.12) -> float:
        """A value that slides towards 1 while `on`, and back to 0 otherwise."""
        value = self.eased_before.get(name, 0.0)
        self._animated |= on or value > 0
        if value != on:
            step = 1 if self.calm else self.seconds / seconds
            value = min(1.0, value + step) if on else max(0.0, value - step)
            self.moving = True
        if value:
            self.eased[name] = value
        return ease_out(value)

    def breath(self, beat: float | None = None) -> float:
        """The strength of a pulsing glow. It pulses once after the last input, then rests so that nothing is redrawn.

        With a `beat`, from 0 to 1, it changes in small steps. Glows on different beats repaint in different frames.
        """
        self._animated = True
        phase = self.eased_before.get("breath", 0.0) + self.seconds / _BREATH
        breathing = "breath" in self.eased_before or self.controls.idle < 0.2
        if self.calm or not self.live or not breathing or phase >= 1:
            return 1.0
        self.eased["breath"], self.wants_frame_soon = phase, True
        if beat is not None:
            phase = max(0, math.floor(phase * _BREATH_STEPS + beat) - beat) / _BREATH_STEPS
        return 0.82 + 0.18 * math.cos(phase * math.tau)


def ease_out(progress: float) -> float:
    return 1 - (1 - progress) ** 3


def ease_in_out(progress: float) -> float:
    return progress * progress * (3 - 2 * progress)
