"""Finding openings and middle games in which deep searches agree that one move is clearly best."""

from collections.abc import Iterator, Mapping
from statistics import fmean

from msgspec import Struct

from splendor.ai.analysis import Analysis
from splendor.ai.kernel.search import Search
from splendor.ai.kernel.sizes import RESERVE, SLOTS, TAKE
from splendor.ai.kernel_bridge import WholeTurn, first_moves
from splendor.ai.review.grades import least_error
from splendor.content.puzzles import Puzzle, unpacked, with_decks
from splendor.engine.moves import Buy, Move
from splendor.engine.notation import parse
from splendor.engine.view import View
from tools.puzzles.finding import FEWEST_ACTIONS, action_of
from tools.puzzles.self_play import turns

MOST_POINTS = 10  # Once anybody has more, it is an ending.
BUYS_EVERY = 5  # Games. Purchases are so often the answer that in the others they are not searched.
MOST_ANSWERS = 2
# Losses of win chance, as multiples of the least that the review calls an error at that table size.
AS_GOOD, WORSE, WORSE_ON_AVERAGE, WORSE_AT_A_GLANCE = 0.5, 1.0, 1.2, 1.1
SHORT, DEEP, SEEDS = 600, 6000, (1, 2, 3)
CHALLENGERS = 4  # The other moves that share half of a search, since by itself it would hardly look at them.
ROUNDS_APART = 5

Chances = Mapping[int, float]  # The mover's, by the kernel's number for the turn.


class Candidate(Struct, frozen=True):
    """A position, and the mean chance over the deep searches of the likeliest turns, best first."""

    position: str
    chances: dict[int, float]


def candidates(players: int, seed: int) -> Iterator[Candidate]:
    """Those of one game. Each test is dearer than the one before, and sees only what that let through."""
    next_round = 2
    for packed, position, search in turns(players, seed):
        if max(position.points) > MOST_POINTS:
            return
        if position.round >= next_round and _stands_out(search, position.mover, players, seed % BUYS_EVERY == 0):
            state = with_decks(unpacked(packed))
            if chances := _agreed(View.of(state, state.seat)):
                next_round = position.round + ROUNDS_APART
                yield Candidate(packed, dict(list(chances.items())[:60]))


def _stands_out(search: Search, seat: int, players: int, may_buy: bool) -> bool:
    """Whether one pass sees a gap below its first action or two, in a game that is still open."""
    best: dict[int, float] = {}
    for edge in range(search.root_turns()):
        number, _, chances = search.report(edge)
        best.setdefault(number if number & 255 == TAKE else number & 255, chances[seat])
        if len(best) > MOST_ANSWERS:
            break
    else:
        return False
    (action, top), *others = best.items()
    losses = [(top - chance) / least_error(players) for _, chance in others]
    if not 0.5 / players < top < 0.85 or RESERVE + SLOTS <= action < TAKE or (action < RESERVE and not may_buy):
        return False
    if next((loss for loss in losses if loss > AS_GOOD), 0) < WORSE_AT_A_GLANCE:
        return False
    # Where only one card can be bought, buying it is no discovery.
    return action >= RESERVE or any(
        action != search.report(edge)[0] & 255 < RESERVE for edge in range(search.root_turns())
    )


def _agreed(view: View) -> Chances | None:
    if len(set(map(action_of, view.legal))) < FEWEST_ACTIONS:
        return None
    agreed = answers(view, searched(view, 0, 0), WORSE)
    if not agreed or has_obvious_buy(view, agreed) or answers(view, searched(view, 0, SHORT), WORSE) != agreed:
        return None
    searches = []
    for seed in SEEDS:
        searches.append(searched(view, seed, DEEP))
        if answers(view, searches[-1], WORSE) != agreed:
            return None
    means = {number: fmean(each[number] for each in searches) for number in searches[0]}
    means = dict(sorted(means.items(), key=lambda item: -item[1]))
    return means if answers(view, means, WORSE_ON_AVERAGE) == agreed else None


def searched(view: View, seed: int, simulations: int) -> Chances:
    """Best first."""
    analysis = Analysis(view, seed, simulations)
    if simulations:
        analysis.deepen(simulations // 2)
        lines = {action_in(view, line.number): line for line in reversed(analysis.lines())}
        for line in sorted(lines.values(), key=lambda line: -line.win_chance)[1 : 1 + CHALLENGERS]:
            analysis.deepen(simulations // 2 // CHALLENGERS, focus=line)
    return {line.number: line.win_chance for line in sorted(analysis.lines(), key=lambda line: -line.win_chance)}


def answers(view: View, chances: Chances, gap: float) -> frozenset[Move]:
    """The actions as good as the best, if they are few and every other is worse by `gap`. Otherwise none."""
    top, unit = max(chances.values()), least_error(len(view.players))
    losses: dict[Move, float] = {}
    for number, chance in chances.items():
        if (loss := (top - chance) / unit) >= gap:
            break
        losses.setdefault(action_in(view, number), loss)
    return frozenset(losses if len(losses) <= MOST_ANSWERS and max(losses.values()) <= AS_GOOD else ())


def action_in(view: View, number: int) -> Move:
    return action_of(first_moves(view, WholeTurn.of(view, number))[0])


def has_obvious_buy(view: View, actions: frozenset[Move]) -> bool:
    """Whether an answer buys a card with as many points as any that can be bought."""
    points = {move: view.card(move.card).points for move in map(action_of, view.legal) if isinstance(move, Buy)}
    return any(points[move] == max(points.values()) for move in actions if move in points)


def lead(puzzle: Puzzle, seed: int, simulations: int) -> float:
    """By a fresh search: how far the accepted actions are ahead of all others, as a multiple of the least error."""
    view = View.of(puzzle.start, puzzle.start.seat)
    accepted = {action_of(parse(turn[0])) for turn in (puzzle.judgement.accepted if puzzle.judgement else ())}
    chances = searched(view, seed, simulations)
    best = {action_in(view, number) in accepted: chance for number, chance in reversed(list(chances.items()))}
    return (best[True] - best[False]) / least_error(len(view.players))
