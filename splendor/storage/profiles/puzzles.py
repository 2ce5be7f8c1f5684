"""The file that holds a person's puzzle rating, how each puzzle went, and their best timed runs."""

from collections.abc import Iterable
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.storage.json_format import Count, Format, GameId

FIRST_RATING = 600
LOWEST_RATING, HIGHEST_RATING = 100, 3000
MAX_MARKS = 20_000
MAX_RUNS = 10


class PuzzleTries(Struct, frozen=True, omit_defaults=True):
    """A puzzle that has been `stumbled` on, by a wrong move or by help, can never be a clean solve.

    It comes back once the person's `tries` reach `due`, until it is solved then without a stumble.
    """

    id: GameId
    solved: bool = False
    stumbled: bool = False
    due: Count | None = None

    def merged(self, other: "PuzzleTries") -> "PuzzleTries":
        due = None if self.due is None or other.due is None else max(self.due, other.due)
        return PuzzleTries(self.id, self.solved or other.solved, self.stumbled or other.stumbled, due)


class RunResult(Struct, frozen=True):
    """How many puzzles were solved in one timed run."""

    id: GameId
    day: date
    solved: Count


class SavedPuzzles(Struct, frozen=True):
    """`run` counts clean solves in a row. Only the first try at a puzzle moves it, or the rating."""

    rating: Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)] = FIRST_RATING
    tries: Count = 0
    run: Count = 0
    best_run: Count = 0
    marks: Annotated[tuple[PuzzleTries, ...], Meta(max_length=MAX_MARKS)] = ()
    timed_runs: Annotated[tuple[RunResult, ...], Meta(max_length=MAX_RUNS)] = ()

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)

    def mark(self, id: str) -> PuzzleTries | None:
        return next((mark for mark in self.marks if mark.id == id), None)

    def with_runs(self, runs: Iterable[RunResult]) -> "SavedPuzzles":
        """Keep the best, best first and the earlier of equals. Of two copies of one run, the further stands."""
        best: dict[str, RunResult] = {}
        for run in sorted((*self.timed_runs, *runs), key=lambda run: (-run.solved, run.day, run.id)):
            best.setdefault(run.id, run)
        return replace(self, timed_runs=tuple(best.values())[:MAX_RUNS])

    def merged(self, other: "SavedPuzzles") -> "SavedPuzzles":
        """The rating and the run are those of the copy that rests on more puzzles."""
        marks = {mark.id: mark for mark in self.marks}
        for mark in other.marks:
            marks[mark.id] = marks.get(mark.id, mark).merged(mark)
        return replace(
            max(self, other, key=lambda saved: len(saved.marks)),
            tries=max(self.tries, other.tries),
            best_run=max(self.best_run, other.best_run),
            marks=tuple(marks.values()),
        ).with_runs((*self.timed_runs, *other.timed_runs))


PUZZLES = Format("splendor-puzzles", 1, SavedPuzzles)
