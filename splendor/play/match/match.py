"""A game in progress. Scenes see a game only through its `Match`, which keeps the secrets."""

from collections.abc import Callable
from dataclasses import replace

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.content.cast import Character
from splendor.content.game_kinds import CASUAL
from splendor.content.noble_identities import court_for
from splendor.content.table_options import TimeControl
from splendor.engine.events import Event
from splendor.engine.game import Notes
from splendor.engine.moves import Move
from splendor.engine.outcome import Ending, Outcome
from splendor.engine.pieces import Card
from splendor.engine.view import View
from splendor.play.match import visible_history
from splendor.play.match.ai_player import AiPlayer, Opponent, think
from splendor.play.match.clock import Clock
from splendor.play.match.help import Help
from splendor.play.match.rematch import rematch, tally
from splendor.play.match.saver import Saver
from splendor.play.match.stand_ins import StandIns
from splendor.play.match.undo import History
from splendor.storage.library import Library
from splendor.storage.saves.game_setup import Evening
from splendor.storage.saves.record import Record, Status


class Match:
    """It shows the table and plays moves. Every other job has a part of its own, from `saver` to `ai`."""

    def __init__(
        self,
        record: Record,
        library: Library | None,
        opponent: Opponent = think,
        human_seats: tuple[int, ...] = (),  # The seats played by hand, if they are not the record's.
        at_stake: Callable[[], str] = str,  # A sentence on what help would cost now besides a rating, if anything.
    ) -> None:
        self._record, self._game, self._library = record, record.game, library
        self.seats = record.seats
        self.human_seats = human_seats or record.human_seats
        # Only a person alone among AIs can have their secrets on the screen all the time.
        self.viewer = self.human_seats[0] if len(self.human_seats) == 1 else None
        self.nobles = self._game.start.nobles
        self.court = court_for((seat.opponent for seat in self.seats), self.nobles)
        record.status = replace(record.status, finished=self.finished)
        self.saver = Saver(record, library)
        self.setup = replace(record.setup, code="")
        self.clock = Clock(record, self.saver)
        self.stand_ins = StandIns(record, self.human_seats, self.clock, self._changed)
        self.help = Help(record, self.stand_ins, self.saver, library, at_stake)
        self.history = History(record, self.human_seats, self.help, self._moved)
        self.ai = AiPlayer(self._game, opponent, self._ai_to_move)

    @property
    def names(self) -> list[str]:
        return [seat.shown_name for seat in self.seats]

    @property
    def view(self) -> View:
        """What everyone at this screen may see."""
        return View.of(self._game.state, self.viewer, with_moves=False)

    @property
    def events(self) -> list[Event]:
        return visible_history.events(self._game, self._game.cursor, self.viewer)

    @property
    def traces(self) -> list[visible_history.Trace]:
        return visible_history.traces(self._game, self._record.help.rewinds)

    @property
    def is_practice(self) -> bool:
        """Whether the game is saved but counts for nothing. So it is once its ending has been undone."""
        return self.saver.is_kept and (self._record.setup.branched or (self._game.was_played_out and not self.finished))

    @property
    def events_by_stand_ins(self) -> set[int]:
        return visible_history.by_stand_ins(self._game)

    @property
    def moves_played(self) -> int:
        return self._game.cursor

    @property
    def tally(self) -> Evening:
        return tally(self._record)

    @property
    def person_to_move(self) -> int | None:
        seat = self._game.state.seat
        return seat if self.stand_ins.is_by_hand(seat) and not self.finished else None

    @property
    def outcome(self) -> Outcome | None:
        state = self._game.state
        outcome = self._record.outcome
        if outcome is None and not self.human_seats and state.round > ROUND_LIMIT:
            return Outcome.scored(state.players, Ending.ROUND_LIMIT)
        return outcome

    @property
    def is_casual(self) -> bool:
        """Whether nothing is at stake, so that the players may change their clocks or stop early."""
        return self.setup.origin.kind in CASUAL and not self.help.rated

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    def own_view(self) -> View:
        """The view of whoever is to move, with their secrets and their legal moves."""
        return self._game.view(self._game.state.seat)

    def earlier_views(self) -> list[View]:
        """What everyone at this screen could see before each move so far."""
        states = map(self._game.state_at, range(self._game.cursor))
        return [View.of(state, self.viewer, with_moves=False) for state in states]

    def last_reserved(self, seat: int) -> Card:
        """For that seat's eyes only."""
        return self._game.state.players[seat].hand[-1]

    def for_review(self) -> Record:
        """The whole record, which has no secrets left to keep once the game is finished."""
        if not self.finished:
            raise ValueError("A game can be reviewed only once it is finished.")
        return self._record

    def play(self, move: Move) -> list[visible_history.Beat]:
        """Refusal says why not, and nothing changes."""
        record, game = self._record, self._game
        index, seat, old_line = game.cursor, game.state.seat, game.branch(len(game.steps))
        notes = Notes(game.notes_at(index).hint, record.elapsed, stand_in=bool(self.stand_ins.of(seat)))
        game.play(move)
        game.annotate(index, notes)
        if old_line.was_played_out and old_line.steps != game.steps:
            # The ending that was undone is about to be overwritten, so it gets a file of its own.
            if self._library:
                self._library.autosave(replace(record, game=old_line, status=Status(finished=True)))
            record.add_help(self.human_seats)  # Its review has shown every card.
        if seat in record.away:
            record.add_help([seat], replaced=[seat])
        # The log still tells of a rewind in the line that was dropped, at the move where the lines part.
        rewinds = tuple(replace(each, at=min(each.at, index)) for each in record.help.rewinds)
        record.help = replace(record.help, rewinds=rewinds)
        record.clock_set = {each: min(at, index) for each, at in record.clock_set.items()}
        self._moved()
        return visible_history.beats(game, index, self.viewer)

    def give_up(self) -> None:
        self._record.status = replace(self._record.status, given_up=True)
        self._changed()

    def stop_and_score(self) -> None:
        """End a casual game as it stands. An AI had no say in when, so a win against one is assisted."""
        if len(self.human_seats) < len(self.seats):
            self._record.add_help(self.human_seats)
        self._record.status = replace(self._record.status, stopped=True)
        self._changed()

    def set_clock(self, seat: int, clock: TimeControl | None) -> None:
        """Give a person in a casual game another clock, or none."""
        self.clock.change(seat, clock)
        self.seats = self._record.seats
        self._changed()

    def rematch(self, *, same_deal: bool) -> Record:
        return rematch(self._record, same_deal=same_deal)

    def _ai_to_move(self) -> Character | None:
        seat = self._game.state.seat
        is_ais_turn = self.person_to_move is None and not self.finished
        return (self.stand_ins.of(seat) or self.seats[seat].opponent) if is_ais_turn else None

    def _moved(self) -> None:
        self.clock.restart()
        self._changed()

    def _changed(self) -> None:
        self.ai.stop()
        self._record.status = replace(self._record.status, finished=self.finished)
        self.saver.autosave()
