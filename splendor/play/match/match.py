"""A game at a table. The only writer of its history, and the only way that scenes see it."""

from dataclasses import replace

from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import Character, Level, character_for
from splendor.content.noble_identities import court_for
from splendor.engine.events import Event
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.engine.view import View
from splendor.play.match import undo, visible_history
from splendor.play.match.ai_turn import AiTurn, Opponent
from splendor.play.match.clock import Clock
from splendor.play.match.persistence import KeptGame
from splendor.play.match.rematch import rematch, tally
from splendor.storage.library import Library
from splendor.storage.saves.origin import Evening
from splendor.storage.saves.record import Record

_CLOCK_SAVED_EVERY = 10_000  # Milliseconds: the most that a crash gives back.


def think(view: View, character: Character, stop: Stop) -> Move:
    return choose_move(view, character, stop=stop)


class Match(KeptGame):
    """`people` are the seats played by hand, if they are not the record's."""

    def __init__(
        self, record: Record, library: Library | None, opponent: Opponent = think, people: tuple[int, ...] = ()
    ) -> None:
        super().__init__(record, library, people or record.people)
        self._opponent = opponent
        self._thought: AiTurn | None = None
        self.seats = record.seats
        self.names = [seat.name for seat in self.seats]
        # Only a person alone among AIs can have their secrets on the screen all the time.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.nobles = self._game.start.nobles
        self.court = court_for((seat.opponent for seat in self.seats), self.nobles)
        self.allow_hints = record.allow_hints
        self.allow_undo = record.allow_undo
        self.origin = record.origin
        self.branched = record.branched
        self.time_control = record.clock
        self.clock = Clock(record)
        self.ai_failed = False

    @property
    def view(self) -> View:
        """What everyone at this screen may see."""
        return View.of(self._game.state, self.viewer, with_moves=False)

    @property
    def events(self) -> list[Event]:
        return visible_history.events(self._game, self._game.cursor, self.viewer)

    @property
    def traces(self) -> list[visible_history.Trace]:
        return visible_history.traces(self._game, self._record.rewinds)

    @property
    def moves_played(self) -> int:
        return self._game.cursor

    @property
    def tally(self) -> Evening:
        return tally(self._record)

    @property
    def person_to_move(self) -> int | None:
        seat = self._game.state.seat
        return seat if seat in self.people and not (self.finished or self.stand_in(seat)) else None

    def own_view(self) -> View:
        """The view of whoever is to move, with their secrets and their legal moves."""
        return self._game.view(self._game.state.seat)

    def last_reserved(self, seat: int) -> Card:
        """For that seat's eyes only."""
        return self._game.state.players[seat].hand[-1]

    def play(self, move: Move) -> list[visible_history.Beat]:
        """Refusal says why not, and nothing changes."""
        before, seat, record = self._game.cursor, self._game.state.seat, self._record
        undone, stand_in = self._game.branch(len(self._game.steps)), self.stand_in(seat)
        self._game.play(move)
        if undo.was_played_out(undone) and undone.steps != self._game.steps:
            # The ending that was undone is about to be overwritten, so it gets a file of its own.
            if self._library:
                self._library.autosave(replace(record, game=undone, finished=True))
            record.assisted.update(self.people)
        record.forget_after(before)
        if record.pondered:
            record.spent[before] = record.pondered
        if stand_in:
            record.stood_in.add(before)
        if seat in record.away:
            record.relieved.add(seat)
            record.assisted.add(seat)
        self._moved()
        return visible_history.beats(self._game, self._game.cursor - 1, self.viewer)

    def away(self, seat: int) -> Character | None:
        """Who has the seat of a person who has left."""
        return character_for(Level.CASUAL, self._record.away[seat]) if seat in self._record.away else None

    def stand_in(self, seat: int) -> Character | None:
        """Who plays for a person who has left, or has no time left."""
        return self.away(seat) or (character_for(Level.NOVICE) if self.clock.left(seat) == 0 else None)

    def may_leave(self, seat: int) -> bool:
        """Somebody has to stay."""
        return bool(set(self.people) - {seat, *self._record.away})

    def hand_over(self, seat: int, character: Character | None) -> None:
        """Give a person's seat to an AI, or with None, back to them."""
        if character is None:
            self._record.away.pop(seat, None)
        elif seat in self.people and self.may_leave(seat):
            self._record.away[seat] = character.id
        self._changed()

    def charge(self, milliseconds: int) -> None:
        """The person to move has had so much more time to think."""
        before = self._record.pondered
        self.clock.charge(milliseconds)
        self.unsaved |= self._record.pondered != before
        if self._record.pondered // _CLOCK_SAVED_EVERY != before // _CLOCK_SAVED_EVERY:
            self.autosave()

    def think(self) -> Move | None:
        """Keep the AI whose turn it is thinking. Returns its move, to be played, once it has one."""
        seat = self._game.state.seat
        character = self.stand_in(seat) or self.seats[seat].opponent
        if character is None or self.person_to_move is not None or self.finished:
            return None
        self._thought = self._thought or AiTurn(self._opponent, self.own_view(), character)
        if not self._thought.done:
            return None
        self.ai_failed |= self._thought.mend()
        return self._thought.answers[0]

    @property
    def is_thinking(self) -> bool:
        return self._thought is not None

    def wait_for_ai(self) -> None:
        """Block until `think` has its answer. For tools and tests: the window never waits."""
        self.think()
        if self._thought:
            self._thought.wait()

    def stop_thinking(self) -> None:
        if self._thought:
            self._thought.cancel()
        self._thought = None

    @property
    def can_undo(self) -> bool:
        return undo.last_decision(self._record, self.people) is not None

    @property
    def can_redo(self) -> bool:
        return self.allow_undo and not self.given_up and self._game.cursor < len(self._game.steps)

    @property
    def undo_exposes(self) -> int | None:
        """The person whose blind card the next undo would open to the others, if they should be asked first."""
        return undo.must_ask_about(self._record, self.people)

    @property
    def undo_unrates(self) -> bool:
        return self.help_costs and undo.is_help(self._record, self.people)

    def undo(self) -> None:
        """Go back to a person's last decision, past any AI replies."""
        if self.undo_unrates:
            self._before_help()
        if self.can_undo:
            undo.take_back(self._record, self.people)
            self._moved()

    def redo(self) -> None:
        """Go on to a person's next decision, or as far as the game had got."""
        if self.can_redo:
            while self._game.redo() and not undo.is_decision(self._record, self._game.cursor, self.people):
                pass
            self._moved()

    def note_help(self) -> None:
        """The person to move has been helped. Out of turn, everyone at the screen has."""
        helped = set(self.people if self.person_to_move is None else [self.person_to_move])
        if not (self.finished or helped <= self._record.assisted):
            self._before_help()
            self._record.assisted |= helped
            self.autosave()

    def note_hint(self, best: Move) -> None:
        """A hint has put this move first, so the review must not blame it."""
        self._before_help()
        self._record.hinted[self._game.cursor] = best
        self._record.assisted.add(self._game.state.seat)
        self.autosave()

    def give_up(self) -> None:
        self._record.given_up = True
        self._changed()

    def rematch(self, *, same_deal: bool) -> Record:
        return rematch(self._record, same_deal=same_deal)

    def _moved(self) -> None:
        self.clock.wind()
        self._changed()

    def _changed(self) -> None:
        self.stop_thinking()
        self._record.finished = self.finished
        self.autosave()
