"""The collection: every charm and kit with what opens it, and a person's best runs."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.charms import CHARMS
from splendor.content.expeditions import CHARM_NEEDS, KITS
from splendor.play.expeditions import words
from splendor.play.expeditions.progress import ExpeditionProgress, LoggedRun
from splendor.text.charms import charm_name
from splendor.text.dates import local_date
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.expeditions import parts
from splendor.ui.gfx.canvas import CENTRE, RIGHT, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.voyage.island_details import draw_heading
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.charm import charm_icon, draw_charm
from splendor.ui.widgets.star import draw_star

_ACROSS, _BEST, _RUNS_WIDTH = 8, 6, 560


class Id(Enum):
    CHARM = auto()
    KIT = auto()
    RUN = auto()


class CollectionScene(Scene):
    def __init__(self, go: Navigation, progress: ExpeditionProgress) -> None:
        self._go, self._earned, self._best = go, progress.earned, progress.best(_BEST)
        self._starred = {id for id in CHARM_NEEDS if progress.clears_with(id)}

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.screen(frame, tr("The collection"), 1860, 1040)
        left = FRect(room.topleft, (room.w - _RUNS_WIDTH - 40, room.h))
        frame.reuse("charms", True, partial(self._draw_charms, frame, left))
        self._draw_kits(frame, FRect(left.x, left.y + 566, left.w, 170))
        right = FRect(room.right - _RUNS_WIDTH, room.y, _RUNS_WIDTH, room.h - 84)
        # Translators: a run is one try at an expedition.
        y = draw_heading(canvas, right, right.y + 8, tr("Best runs"))
        rows = split(FRect(right.x, y + 4, right.w, right.bottom - y - 4), _BEST, 10, down=True)
        for logged, row in zip(self._best, rows, strict=False):
            self._draw_run(frame, row, logged)
        if not self._best:
            note = tr("No expedition has ended yet. Your six best will be kept here.")
            canvas.text_box(note, right.inflate(-60, -300), theme.ASIDE.large, CENTRE)
        draw_star(canvas, (left.x + 20, room.bottom - 32), 38, True)
        # Translators: explains a mark on a charm. To clear is to win to the end.
        canvas.text(tr("You have cleared an expedition with it"), (left.x + 50, room.bottom - 30), theme.BODY, room=660)
        # Translators: clears are expeditions won.
        earned = tr("Clears: {clears}. Voyage stars: {stars}.", clears=self._earned.clears, stars=self._earned.stars)
        canvas.text(earned, (right.centerx, room.bottom - 30), theme.BODY, CENTRE, right.w)
        self.back_button().draw(frame, frames.footer(room, 270))

    def _draw_charms(self, frame: Frame, room: FRect) -> None:
        canvas, opened = frame.canvas, sum(map(self._earned.covers, CHARM_NEEDS.values()))
        # Translators: how many are unlocked.
        y = draw_heading(canvas, room, room.y + 8, tr("Charms: {open} of {count}", open=opened, count=len(CHARM_NEEDS)))
        rows = split(FRect(room.x, y + 4, room.w, 516), -(-len(CHARM_NEEDS) // _ACROSS), 0, down=True)
        cells = (cell for row in rows for cell in split(row, _ACROSS, 4))
        for (id, needs), cell in zip(CHARM_NEEDS.items(), cells, strict=False):
            charm, size, is_open = CHARMS[id], cell.h - 66, self._earned.covers(needs)
            centre, name = (cell.centerx, cell.y + size / 2 + 4), charm_name(charm)
            if is_open:
                charm_icon(frame, Nth(Id.CHARM, id), charm, centre, size)
            else:
                frame.add(
                    Hotspot(Nth(Id.CHARM, id), around(centre, size), Role.INFO, name, tip=words.how_to_open(needs))
                )
                draw_charm(canvas, charm, centre, size, 0.22)
                canvas.icon("icons/lock", centre, 44)
            if id in self._starred:
                draw_star(canvas, (centre[0] + size * 0.4, centre[1] + size * 0.36), 38, True)
            style = theme.LABEL.small.ink(theme.IVORY if is_open else theme.MUTED)
            canvas.paragraph(name, (cell.centerx, cell.bottom - 56), style, cell.w, CENTRE, 1, 50)

    def _draw_kits(self, frame: Frame, room: FRect) -> None:
        canvas = frame.canvas
        # Translators: a kit is the outfit that an expedition starts with.
        y = draw_heading(canvas, room, room.y + 8, tr("Kits"))
        for kit, cell in zip(KITS, split(FRect(room.x, y + 4, room.w, room.h - 12), len(KITS), 10), strict=True):
            is_open = self._earned.covers(kit.needs)
            tip = "\n".join(words.kit_rules(kit)) if is_open else words.how_to_open(kit.needs)
            frame.add(Hotspot(Nth(Id.KIT, kit.id), cell, Role.INFO, tr(kit.title), tip=tip))
            canvas.plate(cell, theme.ROW)
            parts.draw_kit(canvas, kit, (cell.centerx, cell.y + 54), 86, is_open)
            style = theme.LABEL.small.ink(theme.IVORY if is_open else theme.MUTED)
            canvas.text_box(tr(kit.title), FRect(cell.x + 6, cell.y + 102, cell.w - 12, 50), style, CENTRE, 1)

    def _draw_run(self, frame: Frame, row: FRect, logged: LoggedRun) -> None:
        canvas, run = frame.canvas, logged.run
        tide = words.tide_name(run.expedition.tide_number, run.expedition.tide)
        name, show = f"{tide}\n{words.ending(run)}", partial(self._go.feature, "expeditions", run=logged.id)
        Button(Nth(Id.RUN, logged.id), "", show, name=name, tip=local_date(logged.saved.begun)).draw(frame, row)
        if run.is_cleared:
            canvas.icon("ornaments/winner", (row.x + 54, row.centery), 84)
        else:
            parts.draw_lantern(canvas, (row.x + 54, row.centery), 80, lit=0)
        x, ink = row.x + 108, theme.LAMPLIGHT if run.is_cleared else theme.IVORY
        canvas.text(tide, (x, row.y + 28), theme.LABEL.ink(ink), room=row.w - 320)
        canvas.text(words.tally(run), (row.right - 16, row.y + 28), theme.BODY.small, RIGHT, 186)
        for index, charm in enumerate(run.charms):
            draw_charm(canvas, charm, (x + 26 + index * 54, row.bottom - 38), 52)
