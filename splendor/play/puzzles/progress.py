"""How a try changes a person's puzzle rating and record, and which puzzle they should have next."""

from collections.abc import Sequence

from msgspec.structs import replace

from splendor.content.puzzles import Puzzle, PuzzleKind, PuzzleTheme
from splendor.content.shuffle import lot
from splendor.storage.profiles.puzzles import HIGHEST_RATING, LOWEST_RATING, PuzzleTries, SavedPuzzles

COMES_BACK_AFTER = 6  # Other tries.
_EASIER_BY = 100  # Than the person's rating, so that about two in three go well.
_NEAR = 150  # Puzzles within this of the rating aimed at suit equally well.

Topic = PuzzleTheme | tuple[PuzzleKind, int]


def is_about(puzzle: Puzzle, topic: Topic | None) -> bool:
    return topic is None or topic in puzzle.themes or topic == (puzzle.kind, puzzle.turns)


def after_stumble(saved: SavedPuzzles, puzzle: Puzzle, *, rated: bool = True) -> SavedPuzzles:
    """A stumble is the first wrong move or help in a try. Playing again a puzzle that is settled can spoil nothing."""
    mark, tries = saved.mark(puzzle.id), saved.tries + 1
    if mark is None:
        saved = _rated(saved, puzzle, is_clean=False) if rated else saved
        mark = PuzzleTries(puzzle.id, stumbled=True, due=0)
    return _with(saved, tries, mark if mark.due is None else replace(mark, due=tries + COMES_BACK_AFTER))


def after_solve(saved: SavedPuzzles, puzzle: Puzzle, *, unaided: bool, rated: bool = True) -> SavedPuzzles:
    """A try that was not `unaided` has been counted already, at its stumble."""
    if (mark := saved.mark(puzzle.id)) is None:
        saved = _rated(saved, puzzle, is_clean=unaided) if rated else saved
        mark = PuzzleTries(puzzle.id, stumbled=not unaided)
    due = None if unaided and is_due(saved, mark) else mark.due
    return _with(saved, saved.tries + unaided, replace(mark, solved=True, due=due))


def is_due(saved: SavedPuzzles, mark: PuzzleTries | None) -> bool:
    return mark is not None and mark.due is not None and mark.due <= saved.tries


def next_puzzle(saved: SavedPuzzles, pool: Sequence[Puzzle], person: str) -> Puzzle:
    """One that is due back, or else a new one near the person's rating. The very first is the easiest."""
    marks = {mark.id: mark for mark in saved.marks}
    due = {puzzle.id: mark.due for puzzle in pool if (mark := marks.get(puzzle.id)) and mark.due is not None}
    owed = sorted((puzzle for puzzle in pool if puzzle.id in due), key=lambda puzzle: due[puzzle.id])
    new = [puzzle for puzzle in pool if puzzle.id not in marks]
    if owed and is_due(saved, marks[owed[0].id]):
        return owed[0]
    if not marks:
        return min(new, key=lambda puzzle: puzzle.rating)
    if not new:
        # Marks are in the order of their last tries, so this goes round the whole pool.
        by_id = {puzzle.id: puzzle for puzzle in pool}
        return next(by_id[id] for id in marks if id in by_id)

    def unsuitability(puzzle: Puzzle) -> tuple[int, int]:
        return abs(puzzle.rating - saved.rating + _EASIER_BY) // _NEAR, lot(f"{person}/{saved.tries}/{puzzle.id}")

    return min(new, key=unsuitability)


def _rated(saved: SavedPuzzles, puzzle: Puzzle, *, is_clean: bool) -> SavedPuzzles:
    """Elo's rule, with long steps while little is known."""
    expected = 1 / (1 + 10 ** ((puzzle.rating - saved.rating) / 400))
    step = max(140 - 5 * len(saved.marks), 40)
    rating = min(max(round(saved.rating + step * (is_clean - expected)), LOWEST_RATING), HIGHEST_RATING)
    run = saved.run + 1 if is_clean else 0
    return replace(saved, rating=rating, run=run, best_run=max(run, saved.best_run))


def _with(saved: SavedPuzzles, tries: int, mark: PuzzleTries) -> SavedPuzzles:
    return replace(saved, tries=tries, marks=(*(other for other in saved.marks if other.id != mark.id), mark))
