"""Whether a position is a puzzle, and one worth setting."""

from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace

from msgspec import structs

from splendor.ai.kernel.sizes import TAKE
from splendor.ai.solver import UNLIMITED, Solver
from splendor.content.puzzles import Puzzle, PuzzleKind, packed
from splendor.engine.moves import Buy, Move, Reserve, Take
from splendor.engine.state import State, face_up
from splendor.engine.view import View

LONGEST_WIN, LONGEST_DEFENCE = 3, 2
FEWEST_ACTIONS = 8
UNRATED = "00000"


def action_of(move: Move) -> Move:
    """Ways of paying for one card count as one action."""
    return Buy(move.card) if isinstance(move, Buy) else move


def puzzle_at(state: State) -> Puzzle | None:
    """With neither themes nor a rating yet."""
    view = View.of(state, state.seat)
    if len(set(map(action_of, view.legal))) < FEWEST_ACTIONS:
        return None
    solver = Solver(view, LONGEST_WIN, UNLIMITED)
    for kind, turns, numbers in _tasks(solver):
        if len({number & 255 for number in numbers}) > 1 or (numbers[0] & 255 == TAKE and len(numbers) > 40):
            continue  # Plainly several actions, which saves spelling them out.
        right = list(dict.fromkeys(move for number in numbers for move in solver.moves(number)))
        if len(set(map(action_of, right))) == 1 and not is_greedy(view, right):
            return with_id(Puzzle("", kind, turns, str(right[0]), (), UNRATED, packed(state)))
    return None


def with_id(puzzle: Puzzle) -> Puzzle:
    return structs.replace(puzzle, id=puzzle.digest)


def _tasks(solver: Solver) -> Iterator[tuple[PuzzleKind, int, list[int]]]:
    """The quickest win. Or, with none, each threat that can be parried for a turn longer than it takes."""
    for turns in range(1, LONGEST_WIN + 1):
        if wins := solver.winning(turns):
            yield PuzzleKind.WIN, turns, wins
            return
    rival, safe = 1 - solver.seat, solver.numbers
    for turns in range(1, LONGEST_DEFENCE + 1):
        if not solver.view.last_round and solver.is_in_reach(rival, turns):
            safe = [number for number in safe if not solver.forces(number, rival, turns)]
            if len({number & 255 for number in safe}) == 1 and not all(
                solver.forces(number, rival, turns + 1) for number in safe
            ):
                yield PuzzleKind.DEFEND, turns, safe


def is_greedy(view: View, right: Collection[Move]) -> bool:
    """Whether a thoughtless rule finds a right move at least half the time.

    The rules: buy the most points; reserve the most points; take the gems that put the most points within reach.
    """
    player = view.mover
    cards = (*face_up(view.market), *player.hand)

    def within_reach(take: Take) -> int:
        richer = replace(player, tokens=player.tokens + take.gems)
        return max((card.points for card in cards if not richer.short_by(card)), default=0)

    def works(moves: Iterable[Move], points: Callable[..., int]) -> bool:
        worth = {move: points(move) for move in moves}
        best = [move for move in worth if worth[move] == max(worth.values())]
        return bool(best) and 2 * sum(move in right for move in best) >= len(best)

    def printed(move: Buy | Reserve) -> int:
        return view.card(move.card).points

    return (
        works((move for move in view.legal if isinstance(move, Buy) and not move.keep), printed)
        or works((move for move in view.legal if isinstance(move, Reserve)), printed)
        or works((move for move in view.legal if isinstance(move, Take)), within_reach)
    )
