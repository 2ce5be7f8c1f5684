"""A finished game under review: its positions, and its grades as they come in."""

from dataclasses import replace

from splendor.ai.coach.review import MoveReview, accuracy, review
from splendor.engine.events import Event
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.play import story
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.record import Record


class GameReview:
    """Position `index` is the one before move `index`; position `length` is the end."""

    def __init__(self, record: Record, library: Library) -> None:
        # A copy, so that undoing the game behind the results cannot change it under the review.
        self._game = record.game.branch(record.game.cursor)
        self._record = replace(record, game=self._game)
        self._library = library
        self._job: Job[MoveReview] = Job(lambda stop: review(self._game, stop))
        self.accuracies: list[float | None] | None = None  # Known once every move is graded.
        self.seats = record.seats
        self.nobles = self._game.start.nobles
        self.deck = self._game.start.rules.deck
        self.length = self._game.cursor

    @property
    def reviews(self) -> list[MoveReview]:
        return self._job.answers

    @property
    def failed(self) -> bool:
        return self._job.failed

    def poll(self) -> bool:
        """Returns whether the grading is still running. When it ends, the accuracies join the statistics."""
        if not self._job.done:
            return True
        if self.accuracies is None and len(self.reviews) == self.length:
            moved = {entry.seat for entry in self.reviews}
            self.accuracies = [
                accuracy(self.reviews, seat) if seat in moved else None for seat in range(len(self.seats))
            ]
            self._library.statistics.attach_accuracies(self._record, self.accuracies)
        return False

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        self._job.wait()

    def cancel(self) -> None:
        self._job.cancel()

    def view(self, index: int) -> View:
        """The table as the player to move knew it."""
        return View.of(self._game.state_at(index), self._viewer(index), with_moves=False)

    def round(self, index: int) -> int:
        return self._game.state_at(index).round

    def played(self, index: int) -> Move:
        return self._game.steps[index].move

    def beats(self, index: int) -> list[story.Beat]:
        return story.beats(self._game, index, self._viewer(index))

    def events(self, index: int) -> list[Event]:
        return story.events(self._game, index, self._viewer(index))

    def branch(self, index: int) -> Record:
        """A new game from that position, which leaves this one whole and is not counted in the statistics."""
        return Record(self._game.branch(index), self.seats, branched=True)

    def _viewer(self, index: int) -> int | None:
        state = self._game.state_at(index)
        return None if state.phase is Phase.OVER else state.seat
