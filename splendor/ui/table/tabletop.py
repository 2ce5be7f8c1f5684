"""The whole table as it is shown, and the animations that bring it up to date with the game."""

from collections.abc import Callable, Collection, Sequence
from functools import partial

from pygame import FRect

from splendor.content.noble_identities import court_for
from splendor.engine.events import Event
from splendor.engine.moves import Move
from splendor.engine.pieces import Noble
from splendor.engine.state import face_up
from splendor.engine.view import View
from splendor.play.match.visible_history import Beat, Trace
from splendor.storage.saves.record import Seat
from splendor.text import spoken
from splendor.ui import theme
from splendor.ui.audio.sounds import Sounds
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.shell.frame import Frame
from splendor.ui.sprites.faces import NobleFace
from splendor.ui.sprites.piece import Piece
from splendor.ui.table.animation import choreography
from splendor.ui.table.animation.lights import Filling
from splendor.ui.table.animation.prefetch import prefetch_pieces
from splendor.ui.table.animation.timeline import Cue, Motion, Timeline
from splendor.ui.table.board import Board
from splendor.ui.table.coach.spotlight import draw_spotlight
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.layout import TableLayout
from splendor.ui.table.panels import rail
from splendor.ui.table.panels.logbook import Logbook
from splendor.ui.table.panels.player_panel import Status, draw_panel
from splendor.ui.table.pieces.market import draw_market
from splendor.ui.table.pieces.nobles import draw_nobles
from splendor.ui.table.pieces.supply import draw_supply
from splendor.ui.theme import table as table_theme

ANIMATION_SPEEDS = {"slow": 0.65, "normal": 1.0, "fast": 2.0}


class Tabletop:
    def __init__(
        self, seats: tuple[Seat, ...], nobles: tuple[Noble, ...], view: View, composer: Composer, sounds: Sounds
    ) -> None:
        self.court = court_for((seat.opponent for seat in seats), nobles)
        self.seats = seats
        self.view = view
        self.composer = composer
        self.focus = 0  # The seat for which the table was last drawn.
        self.seat_rules = tuple(player.rules for player in view.players)
        self.logbook = Logbook(self.names, self.court, self.seat_rules)
        self.timeline = Timeline(self._on_cue, self._on_done)
        self._nobles = nobles
        self._faces = [NobleFace(noble, self.court[noble.id]) for noble in nobles]
        self._sounds = sounds
        self._ready_for = (0, 0)  # The window's size when the pieces were last prefetched.
        self._about_to_fly: list[Piece] = []

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def busy(self) -> bool:
        return self.timeline.current is not None

    def show(
        self, view: View, events: Sequence[Event], traces: Sequence[Trace] = (), by_stand_ins: Collection[int] = ()
    ) -> None:
        """Jump to a position, dropping any animations."""
        self.timeline.clear()
        self.view = view
        self.logbook.retell(events, view.round, traces, by_stand_ins)

    def reword(self) -> None:
        self.timeline.skip()
        self.logbook.reword(self.names)

    def deal(self) -> None:
        self.timeline.add([choreography.dealing(self.view)])
        self.timeline.update(0)

    def point_at(self, move: Move, seconds: float) -> None:
        """Pause with a move's pieces highlighted, so that the player can follow it."""
        self.timeline.add([Motion(seconds, self._latest, pointing_at=move)])

    def announce(self, title: str, detail: str) -> None:
        self.timeline.add([Motion(choreography.BANNER, self._latest, banner=(title, detail))])
        self.composer.notices.announce(detail)

    def tell(self, beats: Sequence[Beat]) -> None:
        self._ready_for = (0, 0)  # Pieces long unused may have been forgotten.
        for beat in beats:
            motion = choreography.motion_for(beat, self._latest, self.names, self._faces)
            self.timeline.add([motion])
            self._about_to_fly += [flight.piece for flight in motion.flights]

    def draw(self, frame: Frame, layout: TableLayout, focus: int | None, status: Callable[[int], Status]) -> Board:
        board = Board(frame, layout, self.view, self.seats, self._nobles, self.court, self.composer, focus)
        self.focus = focus or 0
        while self._about_to_fly:
            self._about_to_fly.pop(0).prefetch(frame.canvas)
        rail.draw_rails(frame.canvas, layout)
        draw_supply(board)
        draw_market(board)
        draw_nobles(board)
        lights = self.timeline.lights if frame.live and not frame.calm else []
        unlit = {light.seat: light.unlit(progress) for light, progress in lights if isinstance(light, Filling)}
        acting = self.timeline.current.acting if self.timeline.current else ()
        for seat in range(len(self.seats)):
            draw_panel(board, seat, status(seat), unlit.get(seat, 0), acting if seat == self.view.to_move else ())
        for light, progress in lights:
            frame.moving = True
            frame.on_top.append(partial(light.draw, frame.canvas, layout, progress))
        if frame.canvas.pixels != self._ready_for:
            self._ready_for = frame.canvas.pixels
            prefetch_pieces(frame.canvas, face_up(self.view.market), self._faces)
        if motion := self.timeline.current:
            frame.moving |= frame.live
            frame.on_top.append(lambda: self._draw_motion(board, motion))
        return board

    @property
    def _latest(self) -> View:
        return self.timeline.last.after if self.timeline.last else self.view

    def _draw_motion(self, board: Board, motion: Motion) -> None:
        frame, elapsed = board.frame, self.timeline.elapsed
        if motion.pointing_at:
            draw_spotlight(board, motion.pointing_at)
        if motion.banner:
            alpha = 1 if frame.calm else min(1, elapsed / 0.2, (motion.seconds - elapsed) / 0.2)
            rect = around(board.layout.market.center, board.layout.market.w, 170)
            _draw_banner(frame.canvas, rect, *motion.banner, alpha)
        if not frame.calm:
            for flight in motion.flights:
                flight.draw(frame.canvas, board.layout, elapsed)

    def _on_cue(self, cue: Cue) -> None:
        self.view = cue.view or self.view
        if cue.sound:
            self._sounds.play(cue.sound)
        if cue.logs and self.timeline.current:
            self._log(self.timeline.current)

    def _on_done(self, motion: Motion) -> None:
        self.view = motion.after
        self._log(motion)

    def _log(self, motion: Motion) -> None:
        if motion.event:
            self.logbook.add(motion.event, motion.stand_in)
            if (notices := self.composer.notices).unspoken is not None:
                notices.announce(spoken.event(motion.event, motion.after, self.names, self.court))
            motion.event = None


def _draw_banner(canvas: Canvas, rect: FRect, title: str, detail: str, alpha: float) -> None:
    with canvas.faded(alpha):
        canvas.plate(rect, table_theme.BANNER)
        for y in (rect.top, rect.bottom):
            canvas.plate(FRect(rect.x, y - 1, rect.w, 2), table_theme.BANNER_EDGE)
        canvas.text(title, (rect.centerx, rect.centery - 20), theme.TITLE, CENTRE, rect.w * 0.72)
        canvas.text(detail, (rect.centerx, rect.centery + 36), theme.BODY, CENTRE, rect.w * 0.72)
