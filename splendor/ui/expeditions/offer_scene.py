"""The choice of one of three charms after a win."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.engine.charms import Charm
from splendor.play.expeditions.run import Run
from splendor.text.charms import charm_label, charm_name, charm_sentence
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.expeditions import parts
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.results.win_animation import phase
from splendor.ui.shell.frame import Frame, ease_out
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.voyage.island_details import draw_heading
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.charm import draw_charm

_EVERY, _TURNING = 0.25, 0.4  # Seconds: the charms are turned over one by one.


class Id(Enum):
    OFFERED = auto()
    HELD = auto()
    TAKE = auto()


class OfferScene(Overlay):
    def __init__(self, run: Run, take: Callable[[Charm], object]) -> None:
        self._offer, self._held, self._take = run.offer, run.charms, take
        self.chosen: Charm | None = None
        self._age = 0.0

    def update(self, seconds: float) -> bool:
        self._age += seconds
        return False

    def on_enter(self) -> None:
        if self.chosen:
            self.close()
            self._take(self.chosen)

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Choose a charm"), 1500, 960)
        cells = split(FRect(room.topleft, (room.w, 520)), len(self._offer), 24)
        for index, (charm, cell) in enumerate(zip(self._offer, cells, strict=True)):
            shown = 1 if frame.calm else ease_out(phase(self._age, index * _EVERY, _TURNING))
            frame.moving |= shown < 1
            self._draw_charm(frame, cell, charm, shown)
        if self._held:
            y = draw_heading(canvas, room, room.y + 556, tr("Your charms"))
            parts.draw_charm_row(frame, Id.HELD, self._held, FRect(room.x, y + 4, room.w, 96))
        refusal = "" if self.chosen else tr("Pick one of the three charms first.")
        buttons = [
            Button(Common.CLOSE, tr("See the chart"), self.close, tip=tr("The same three will be waiting.")),
            Button(Id.TAKE, trc("a charm", "Take it"), self.on_enter, primary=True, refusal=refusal),
        ]
        button_row(frame, frames.footer(room, 720, 66), buttons, theme.LABEL.x_large)

    def _draw_charm(self, frame: Frame, cell: FRect, charm: Charm, shown: float) -> None:
        canvas, spot, chosen = frame.canvas, Nth(Id.OFFERED, charm.id), charm == self.chosen
        choose, label = partial(self._choose, frame, charm), partial(charm_label, charm)
        hovered = frame.add(Hotspot(spot, cell, Role.OPTION, label, choose, state=State(chosen)))
        if chosen:
            canvas.halo(cell, voyage_theme.CHOSEN_GLOW)
        canvas.plate(cell, voyage_theme.CHOSEN_PLATE if chosen else theme.ROW)
        centre, near = (cell.centerx, cell.y + 146), frame.ease(spot, hovered or chosen)
        canvas.halo(around(centre, 220), voyage_theme.GLORIES[0], 110, 0.35 + 0.65 * near)
        if shown < 1:
            canvas.icon("expeditions/unseen-charm", centre, 230, 1 - shown)
        with canvas.faded(shown):
            draw_charm(canvas, charm, centre, 240, lit=chosen)
            canvas.text(charm_name(charm), (cell.centerx, cell.y + 304), theme.HEADING.huge, CENTRE, cell.w - 32)
            words = FRect(cell.x + 24, cell.y + 340, cell.w - 48, cell.h - 352)
            canvas.paragraph(
                charm_sentence(charm), words.midtop, theme.BODY.ink(theme.IVORY), words.w, CENTRE, 1.18, words.h
            )

    def _choose(self, frame: Frame, charm: Charm) -> None:
        frame.notices.sounds.play("click")
        self.chosen = charm
