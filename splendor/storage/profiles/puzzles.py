"""The file that holds a person's puzzle rating, and how each puzzle went."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.storage.json_format import Count, Format, GameId

FIRST_RATING = 600
LOWEST_RATING, HIGHEST_RATING = 100, 3000
MAX_MARKS = 20_000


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


class SavedPuzzles(Struct, frozen=True):
    """`run` counts clean solves in a row. Only the first try at a puzzle moves it, or the rating."""

    rating: Annotated[int, Meta(ge=LOWEST_RATING, le=HIGHEST_RATING)] = FIRST_RATING
    tries: Count = 0
    run: Count = 0
    best_run: Count = 0
    marks: Annotated[tuple[PuzzleTries, ...], Meta(max_length=MAX_MARKS)] = ()

    @property
    def solved(self) -> int:
        return sum(mark.solved for mark in self.marks)

    def mark(self, id: str) -> PuzzleTries | None:
        return next((mark for mark in self.marks if mark.id == id), None)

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
        )


PUZZLES = Format("splendor-puzzles", 1, SavedPuzzles)
