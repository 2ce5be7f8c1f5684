"""A finished game under review: its positions, and its grades as they come in."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from splendor.ai.coach.hints import explain
from splendor.ai.coach.outlook import Outlook, full_playouts, outlook_of
from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.commentary import Commentary
from splendor.ai.review.grades import Chances, MoveReview, accuracy, turning_points
from splendor.ai.review.grading import quick_chances, review
from splendor.ai.review.lessons import Lesson, lesson_for
from splendor.ai.review.swings import Swing, swings_by_seat, totals
from splendor.ai.stop import Stop
from splendor.content.noble_identities import court_for
from splendor.engine.moves import Move
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.play.match import visible_history
from splendor.play.review import exercises, recap
from splendor.play.review.exercise import Exercise, exercise_of
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, with_clock


@dataclass(frozen=True, slots=True)
class Findings:
    """What is known only once every move is graded. All but `biggest_swing` are by seat."""

    biggest_swing: recap.BiggestSwing | None
    accuracies: list[float | None]
    totals: list[Swing]
    lessons: list[Lesson | None]
    owners: list[str | None]  # The people whose exercises the errors have joined.


class GameReview:
    """Position `index` is the one before move `index`; position `length` is the end."""

    def __init__(self, record: Record, library: Library) -> None:
        # A copy, so that undoing the game behind the results cannot change it under the review.
        self._game = game = record.game.branch(record.game.cursor)
        self.record = replace(record, game=game)
        self._library = library
        self._sketch: list[Chances] = []
        self._reasons: dict[tuple[int, bool], Job[MoveReason]] = {}
        self._commentary = Commentary(self.own_view)
        self._counted = False
        self.findings: Findings | None = None
        self.deal: Outlook | None = None  # From the first position. It comes after the findings.
        self.seats = record.seats
        self.names = [seat.shown_name for seat in self.seats]
        self.nobles = game.start.nobles
        self.court = court_for((seat.opponent for seat in self.seats), self.nobles)
        self.length = game.cursor
        self.opening = recap.ending(game, self.names), recap.race(game, self.names)
        self._job: Job[MoveReview] = Job(self._grade)

    @property
    def reviews(self) -> list[MoveReview]:
        return self._job.answers

    @property
    def accuracies(self) -> list[float | None] | None:
        return self.findings.accuracies if self.findings else None

    @property
    def sketched(self) -> bool:
        return bool(self._sketch)

    @property
    def failed(self) -> bool:
        return self._job.failed

    @property
    def learner(self) -> int:
        """The seat to lead with: a person's, and first one who did not win."""
        winners = self.view(self.length).winners
        return min(range(len(self.seats)), key=lambda seat: (self.seats[seat].level is not None, seat in winners))

    def poll(self) -> bool:
        """Returns whether the grading is still running. The accuracies join the statistics once known."""
        running = not self._job.done
        if self.findings and not self._counted:
            self._counted = True
            self._library.account.note_accuracies(self.record, self.findings.accuracies)
        return running

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        self._job.wait()
        for job in self._reasons.values():
            job.wait()

    def cancel(self) -> None:
        self._job.cancel()
        for job in self._reasons.values():
            job.cancel()

    def entry(self, index: int) -> MoveReview | None:
        return self.reviews[index] if index < len(self.reviews) else None

    def turning_points(self, seat: int) -> tuple[MoveReview, ...]:
        return turning_points((move for move in self.reviews[:] if not self.stood_in(move.index)), seat)

    def chances(self) -> list[Chances]:
        """At each position, as far as they are known. Past the moves that are graded, they are only a sketch."""
        graded = self.reviews[:]
        end = [graded[-1].dealt] if graded and len(graded) == self.length else []
        return [move.before for move in graded] + self._sketch[len(graded) :] + end

    def swings(self, index: int) -> list[Swing] | None:
        """Each seat's step over that move, once the position after it has been searched too."""
        move, following = self.entry(index), self.entry(index + 1)
        return swings_by_seat(move, following) if move and (following or index + 1 == self.length) else None

    def reason(self, move: MoveReview, *, of_best: bool) -> Job[MoveReason]:
        """The coach's reason for the best move, or for or against the one played."""
        key = move.index, of_best
        if key not in self._reasons:
            for passed_over in [other for other, job in self._reasons.items() if not job.done]:
                self._reasons.pop(passed_over).cancel()
            self._reasons[key] = Job(lambda stop: [self._find_reason(move, of_best, stop)])
        return self._reasons[key]

    def view(self, index: int) -> View:
        """The table as the player to move knew it."""
        return View.of(self._game.state_at(index), self._viewer(index), with_moves=False)

    def own_view(self, index: int) -> View:
        """The same, with their legal moves."""
        return View.of(self._game.state_at(index), self._viewer(index))

    def round(self, index: int) -> int:
        return self._game.state_at(index).round

    def played(self, index: int) -> Move:
        return self._game.steps[index].move

    def stood_in(self, index: int) -> bool:
        return self._game.notes_at(index).stand_in

    def beats(self, index: int) -> list[visible_history.Beat]:
        return visible_history.beats(self._game, index, self._viewer(index))

    def exercise(self, error: MoveReview) -> Exercise:
        return exercise_of(self.record, error)

    def branch(self, index: int) -> Record:
        """A new game from that position, which leaves this one whole and is not counted in the statistics."""
        return Record(self._game.branch(index), with_clock(self.seats, None), GameSetup(branched=True))

    def _grade(self, stop: Stop) -> Iterator[MoveReview]:
        self._sketch = list(quick_chances(self._game, stop))
        graded = []
        for move in review(self._game, stop):
            graded.append(move)
            yield move
        if len(graded) == self.length:
            self.opening = self.opening[0], recap.race(self._game, self.names, graded)
            self.findings = self._find(graded)
            if graded:
                start = View.of(self._game.start, None, with_moves=False)
                self.deal = outlook_of(start, full_playouts(start, stop))

    def _find(self, graded: list[MoveReview]) -> Findings:
        own, seats = [move for move in graded if not self.stood_in(move.index)], range(len(self.seats))
        return Findings(
            biggest_swing=recap.biggest_swing(self._game, self.names, graded) if graded else None,
            accuracies=[accuracy(own, seat) for seat in seats],
            totals=totals(graded),
            lessons=[lesson_for(own, seat, self.view) for seat in seats],
            owners=exercises.note_errors(self._library, self.record, graded),
        )

    def _find_reason(self, move: MoveReview, of_best: bool, stop: Stop) -> MoveReason:
        if of_best:
            return explain(self.own_view(move.index), move.best, against=[move.played], stop=stop)
        return self._commentary.on(move, self.reviews, stop)

    def _viewer(self, index: int) -> int | None:
        state = self._game.state_at(index)
        return None if state.phase is Phase.OVER else state.seat
