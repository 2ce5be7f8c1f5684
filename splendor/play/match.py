"""A game at a table. The only writer of its history, and the only way that scenes see it."""

import random
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import Character
from splendor.engine.events import Event
from splendor.engine.moves import Move
from splendor.engine.outcome import Ending, Outcome
from splendor.engine.view import View
from splendor.play import story, undoing
from splendor.play.dealing import new_record as new_record
from splendor.play.rematch import rematch
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.origin import Unrated
from splendor.storage.record import Record, Rewind

Opponent = Callable[[View, Character, Stop], Move]


def think(view: View, character: Character, stop: Stop) -> Move:
    return choose_move(view, character, stop=stop)


class Match:
    """With no `library` nothing is saved or counted, as in the tutorial. `people` are the seats played by hand."""

    def __init__(
        self, record: Record, library: Library | None, opponent: Opponent = think, people: tuple[int, ...] = ()
    ) -> None:
        self._record = record
        self._game = record.game
        self._library = library
        self._opponent = opponent
        self._thought: Job[Move] | None = None
        self.seats = record.seats
        self.names = [seat.name for seat in self.seats]
        self.is_kept = library is not None
        self.people = people or record.people
        # Only a person alone among AIs can have their secrets on the screen all the time.
        self.viewer = self.people[0] if len(self.people) == 1 else None
        self.nobles = self._game.start.nobles
        self.allow_hints = record.allow_hints
        self.allow_undo = record.allow_undo
        self.origin = record.origin
        self.count_also: Callable[[], bool] = lambda: True  # What else a finished game writes, and whether it did.
        self.ai_failed = False
        self.unsaved = False  # The game as it stands, or its result, is on no disk.
        record.finished = self.finished
        if record.uncounted:
            self._count()

    @property
    def view(self) -> View:
        """What everyone at this screen may see."""
        return View.of(self._game.state, self.viewer, with_moves=False)

    @property
    def events(self) -> list[Event]:
        return story.events(self._game, self._game.cursor, self.viewer)

    @property
    def traces(self) -> list[story.Trace]:
        return story.traces(self._game, self._record.rewinds)

    @property
    def moves_played(self) -> int:
        return self._game.cursor

    @property
    def person_to_move(self) -> int | None:
        seat = self._game.state.seat
        return seat if seat in self.people and not self.finished else None

    def own_view(self) -> View:
        """The view of whoever is to move, with their secrets and their legal moves."""
        return self._game.view(self._game.state.seat)

    @property
    def given_up(self) -> bool:
        return self._record.given_up

    @property
    def outcome(self) -> Outcome | None:
        state = self._game.state
        if self.given_up:
            return Outcome(Ending.GIVEN_UP)
        if state.outcome is None and not self.people and state.round > ROUND_LIMIT:
            return Outcome.scored(state.players, Ending.ROUND_LIMIT)
        return state.outcome

    @property
    def finished(self) -> bool:
        return self.outcome is not None

    @property
    def winners(self) -> tuple[int, ...]:
        return self.outcome.winners if self.outcome else ()

    @property
    def assisted(self) -> frozenset[int]:
        return frozenset(self._record.assisted)

    @property
    def why_unrated(self) -> Unrated | None:
        return self._record.why_unrated

    @property
    def rated(self) -> bool:
        return self.is_kept and not self.finished and self._record.rated

    def play(self, move: Move) -> list[story.Beat]:
        """Refusal says why not, and nothing changes."""
        before, record = self._game.cursor, self._record
        undone = self._game.branch(len(self._game.steps))
        self._game.play(move)
        if undoing.was_played_out(undone) and undone.steps != self._game.steps:
            # The ending that was undone is about to be overwritten, so it gets a file of its own.
            if self._library:
                self._library.autosave(replace(record, game=undone, finished=True))
            record.assisted.update(self.people)
        record.forget_after(before)
        self._changed()
        return story.beats(self._game, self._game.cursor - 1, self.viewer)

    def think(self) -> Move | None:
        """Keep the AI whose turn it is thinking. Returns its move, to be played, once it has one."""
        character = self.seats[self._game.state.seat].opponent
        if character is None or self.person_to_move is not None or self.finished:
            return None
        if self._thought is None:
            view = self.own_view()
            self._thought = Job(lambda stop: [self._opponent(view, character, stop)])
        if not self._thought.done:
            return None
        view = self.own_view()
        if not self._thought.answers or self._thought.answers[0] not in view.legal:
            self.ai_failed = True
            self._thought.answers = [baseline.choose_move(view, random.Random())]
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
        return self._last_decision() is not None

    @property
    def can_redo(self) -> bool:
        return self.allow_undo and not self.given_up and self._game.cursor < len(self._game.steps)

    @property
    def undo_exposes(self) -> int | None:
        """The person whose blind card the next undo would open to the others, if they should be asked first.

        Taking back the latest move never asks: whoever made it is still at the mouse.
        """
        target = self._last_decision()
        if target is None or self._game.cursor == len(self._game.steps):
            return None
        return undoing.exposed(self._game, target, self.people)

    @property
    def undo_unrates(self) -> bool:
        game, target = self._game, self._last_decision()
        if target is None or not self.rated or undoing.was_played_out(game):
            return False
        return undoing.was_answered(game, target) or bool(undoing.helped(game, target, self.people))

    def undo(self) -> None:
        """Go back to a person's last decision, past any AI replies."""
        game, record, target = self._game, self._record, self._last_decision()
        if target is None:
            return
        # Leafing through a finished game is free. It is playing on from there that counts as help.
        if not undoing.was_played_out(game):
            record.assisted |= undoing.helped(game, target, self.people)
            record.took_back |= undoing.was_answered(game, target)
        if self.undo_exposes is not None:
            record.assisted |= set(self.people) - {self.undo_exposes}
        if (seat := undoing.exposed(game, target, self.people)) is not None:
            rewind = Rewind(target, seat, game.state_at(target).round)
            record.rewinds = tuple(dict.fromkeys((*record.rewinds, rewind)))
        game.cursor = target
        self._changed()

    def redo(self) -> None:
        """Go on to a person's next decision, or as far as the game had got."""
        if self.can_redo:
            while self._game.redo() and self.person_to_move is None:
                pass
            self._changed()

    def note_help(self) -> None:
        """The person to move has been helped. Out of turn, everyone at the screen has."""
        helped = set(self.people if self.person_to_move is None else [self.person_to_move])
        if not (self.finished or helped <= self._record.assisted):
            self._record.assisted |= helped
            self.autosave()

    def note_hint(self, best: Move | None = None) -> None:
        """A hint has put this move first, so the review must not blame it."""
        if best:
            self._record.hinted[self._game.cursor] = best
        self._record.assisted.add(self._game.state.seat)
        self.autosave()

    def give_up(self) -> None:
        self._record.given_up = True
        self._changed()

    def save_as(self, title: str) -> None:
        """SaveError says why not."""
        if self._library:
            self._library.save_named(self._record, title)

    def save_elsewhere(self, folder: Path, title: str) -> Path:
        """For when autosave fails. Opening the file later counts a result that is still due. SaveError says why not."""
        if self._library is None:
            raise ValueError("This game is not kept.")
        path = self._library.save_named(replace(self._record, uncounted=not self._count()), title, folder)
        self.unsaved = False
        return path

    def autosave(self) -> bool:
        """Write the game and, once it is finished, its result. Call it again to retry."""
        saved = self._library is None or self._library.autosave(self._record)
        self.unsaved = not (self._count() and saved)
        return not self.unsaved

    def rematch(self, *, same_deal: bool) -> Record:
        return rematch(self._record, same_deal=same_deal)

    def for_review(self) -> Record:
        """The whole record, which has no secrets left to keep once the game is finished."""
        if not self.finished:
            raise ValueError("A game can be reviewed only once it is finished.")
        return self._record

    def _last_decision(self) -> int | None:
        if not self.allow_undo or self.given_up:
            return None
        earlier = reversed(range(self._game.cursor))
        return next((index for index in earlier if self._game.steps[index].seat in self.people), None)

    def _count(self) -> bool:
        """Returns whether no result is still due."""
        counted = self._library is None or not self.finished or self._library.statistics.record(self._record)
        counted &= not self.finished or self.count_also()
        self._record.uncounted &= not counted
        return counted

    def _changed(self) -> None:
        self.stop_thinking()
        self._record.finished = self.finished
        self.autosave()
