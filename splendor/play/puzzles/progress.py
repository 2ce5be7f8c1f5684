"""What a try at a puzzle does to a person's page, and which puzzle they should have next."""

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


def after_stumble(page: SavedPuzzles, puzzle: Puzzle) -> SavedPuzzles:
    """For the first wrong move or help in a try. Playing again a puzzle that is settled can spoil nothing."""
    mark, tries = page.mark(puzzle.id), page.tries + 1
    if mark is None:
        page, mark = _rated(page, puzzle, is_clean=False), PuzzleTries(puzzle.id, stumbled=True, due=0)
    return _with(page, tries, mark if mark.due is None else replace(mark, due=tries + COMES_BACK_AFTER))


def after_solve(page: SavedPuzzles, puzzle: Puzzle, *, unaided: bool) -> SavedPuzzles:
    """A try that was not `unaided` has been counted already, at its stumble."""
    mark = page.mark(puzzle.id)
    if mark is None:
        page, mark = _rated(page, puzzle, is_clean=unaided), PuzzleTries(puzzle.id, stumbled=not unaided)
    due = None if unaided and is_due(page, mark) else mark.due
    return _with(page, page.tries + unaided, replace(mark, solved=True, due=due))


def is_due(page: SavedPuzzles, mark: PuzzleTries | None) -> bool:
    return mark is not None and mark.due is not None and mark.due <= page.tries


def next_puzzle(page: SavedPuzzles, pool: Sequence[Puzzle], person: str) -> Puzzle:
    """One that is due back, or else a new one near the person's rating. The very first is the easiest."""
    marks = {mark.id: mark for mark in page.marks}
    due = {puzzle.id: mark.due for puzzle in pool if (mark := marks.get(puzzle.id)) and mark.due is not None}
    owed = sorted((puzzle for puzzle in pool if puzzle.id in due), key=lambda puzzle: due[puzzle.id])
    new = [puzzle for puzzle in pool if puzzle.id not in marks]
    if owed and is_due(page, marks[owed[0].id]):
        return owed[0]
    if not marks:
        return min(new, key=lambda puzzle: puzzle.rating)
    if not new:
        # Marks are in the order of their last tries, so this goes round the whole pool.
        by_id = {puzzle.id: puzzle for puzzle in pool}
        return next(by_id[id] for id in marks if id in by_id)

    def unsuitability(puzzle: Puzzle) -> tuple[int, int]:
        return abs(puzzle.rating - page.rating + _EASIER_BY) // _NEAR, lot(f"{person}/{page.tries}/{puzzle.id}")

    return min(new, key=unsuitability)


def _rated(page: SavedPuzzles, puzzle: Puzzle, *, is_clean: bool) -> SavedPuzzles:
    """Elo's rule, with long steps while little is known."""
    expected = 1 / (1 + 10 ** ((puzzle.rating - page.rating) / 400))
    step = max(140 - 5 * len(page.marks), 40)
    rating = min(max(round(page.rating + step * (is_clean - expected)), LOWEST_RATING), HIGHEST_RATING)
    run = page.run + 1 if is_clean else 0
    return replace(page, rating=rating, run=run, best_run=max(run, page.best_run))


def _with(page: SavedPuzzles, tries: int, mark: PuzzleTries) -> SavedPuzzles:
    return replace(page, tries=tries, marks=(*(other for other in page.marks if other.id != mark.id), mark))
