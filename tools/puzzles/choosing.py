"""Which of the puzzles found are shipped."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import partial

from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.content.shuffle import lot
from splendor.engine.state import face_up

# How many of each task the file should hold. Scarce ones come first, so that they have the first pick of the games.
QUOTAS = {
    (PuzzleKind.DEFEND, 2): 120,
    (PuzzleKind.DEFEND, 1): 80,
    (PuzzleKind.WIN, 1): 220,
    (PuzzleKind.WIN, 3): 200,
    (PuzzleKind.WIN, 2): 280,
    (PuzzleKind.OPENING, 1): 100,
    (PuzzleKind.MIDDLE, 1): 260,
}
MOST_IN_COMMON = 8  # Of the market's twelve cards.


def chosen(games: Sequence[Sequence[Puzzle]], shipped: Sequence[Puzzle]) -> list[Puzzle]:
    """New puzzles to fill the quotas: no two from one game, and always one whose ideas have been seen least."""
    known = {puzzle.id for puzzle in shipped}
    unused = [game for game in games if not any(puzzle.id in known for puzzle in game)]
    markets, new = [market_of(puzzle) for puzzle in shipped], []
    for task, quota in QUOTAS.items():
        alike = [puzzle for puzzle in shipped if (puzzle.kind, puzzle.turns) == task]
        seen = Counter(idea for puzzle in alike for idea in _ideas(puzzle))
        found = {puzzle: game for game in unused for puzzle in game if (puzzle.kind, puzzle.turns) == task}
        while found and len(alike) < quota:
            game = found.pop(puzzle := min(found, key=partial(_staleness, seen)))
            market = market_of(puzzle)
            if (
                game in unused
                and puzzle.id not in known
                and all(len(market & other) <= MOST_IN_COMMON for other in markets)
            ):
                unused.remove(game)
                known.add(puzzle.id)
                markets.append(market)
                seen.update(_ideas(puzzle))
                alike.append(puzzle)
                new.append(puzzle)
    return new


def market_of(puzzle: Puzzle) -> frozenset[int]:
    return frozenset(card.id for card in face_up(puzzle.start.market))


def daily_order(puzzles: Iterable[Puzzle]) -> tuple[str, ...]:
    """Only for a file that has none yet. A day's puzzle should be neither a glance nor an evening's work."""
    fit = (puzzle.id for puzzle in puzzles if puzzle.turns == 2 or (puzzle.turns == 1 and puzzle.grade > 1))
    return tuple(sorted(fit, key=lambda id: lot(f"daily/{id}")))


def _ideas(puzzle: Puzzle) -> tuple[str, ...]:
    """The kind of first move, and then the themes."""
    return puzzle.first.split()[0], *puzzle.themes


def _staleness(seen: Counter[str], puzzle: Puzzle) -> float:
    verb, *themes = _ideas(puzzle)
    return seen[verb] / 2 + min((seen[theme] for theme in themes), default=seen[verb])
