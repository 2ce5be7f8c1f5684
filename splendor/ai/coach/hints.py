"""The best few moves in a view, each with its win chance and a reason; and the reasons for and against any move."""

from collections.abc import Sequence, Set
from dataclasses import dataclass, replace

from splendor.ai.analysis import Analysis, Line, usable_threads
from splendor.ai.coach import reason_selection
from splendor.ai.coach.continuation import continuation
from splendor.ai.coach.move_effects import MoveEffects
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.ai.solver import Solver
from splendor.ai.stop import Stop
from splendor.engine.moves import Buy, Move
from splendor.engine.view import View

MOST_HINTS = 3
# Simulations for each number of players: about a second. A fixed budget means that asking twice gets one answer.
BUDGETS = {2: 30_000, 3: 20_000, 4: 12_000}
_PROVED_TURNS = 3
_ALMOST_SURE = 0.99  # Only a proved win may read 100%.


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    win_chance: float
    reason: MoveReason


def suggest(
    view: View, stop: Stop | None = None, *, simulations: int | None = None, shared: bool = False
) -> tuple[Hint, ...]:
    """Up to three moves, best first, or none if it is not this seat's turn.

    Others can read a `shared` screen, so there the reasons use nothing of the mover's own blind cards.
    """
    if not view.legal:
        return ()
    budget = simulations or BUDGETS[len(view.players)]
    analysis = Analysis(view, seed=0, nodes=budget + MOST_HINTS, threads=usable_threads())
    wins = forced_wins(view, stop)
    if wins or len(view.legal) == 1:
        budget //= 20
    analysis.deepen(budget * 7 // 10, stop)
    # The runners-up have had little of that search, and their figures are about to be shown.
    for line in _leading(analysis, wins).values():
        analysis.deepen(budget // 10, stop, focus=line)
    leading = _leading(analysis, wins)
    chances = {move: 1.0 if move in wins else min(line.win_chance, _ALMOST_SURE) for move, line in leading.items()}
    # Among chances that are shown alike, the search's own order stands: it knows which move wins soonest, or scores.
    moves = sorted(chances, key=lambda move: -round(chances[move], 2))
    shown = for_onlookers(view) if shared else view
    effects = _effects(shown, [move for move in moves if move in shown.legal], _public_wins(wins, view, shown), stop)
    if len(effects) == len(moves):
        effects = _without_repeats(effects, chances)
        moves = [each.move for each in effects]
        worse = [round(chances[move], 2) < round(chances[moves[0]], 2) for move in moves]
        told = dict(zip(moves, reason_selection.reasons_for_hints(effects, worse), strict=True))
    else:
        told = {each.move: reason_selection.reason_in_favour(each) for each in effects}
    return tuple(Hint(move, chances[move], told.get(move, MoveReason(ReasonKind.SECRET))) for move in moves)


def explain(view: View, move: Move, *, against: Sequence[Move] = (), stop: Stop | None = None) -> MoveReason:
    """The reason in favour of any legal move. With moves to compare it `against`, only what sets it apart."""
    first, *others = _effects(view, list(dict.fromkeys([move, *against])), forced_wins(view, stop), stop)
    return reason_selection.reason_to_prefer(first, others) if others else reason_selection.reason_in_favour(first)


def explain_choice(
    view: View,
    played: Move,
    best: Move,
    stop: Stop | None = None,
    *,
    is_slip: bool = False,
    stale: Set[ReasonKind] = frozenset(),
) -> MoveReason:
    """The best move's point, or what a slip costs, or both for a move between them. `stale` kinds are avoided."""
    move, *others = _effects(view, list(dict.fromkeys([played, best])), forced_wins(view, stop), stop)
    if not others:
        return reason_selection.reason_in_favour(move, stale)
    tell = reason_selection.reason_against if is_slip else reason_selection.reason_for_and_against
    return tell(move, others[0], stale)


def explain_mistake(
    view: View, played: Move, best: Move, stop: Stop | None = None, *, shared: bool = False
) -> MoveReason:
    """The reason against `played`: what it costs or allows, and `best` does not."""
    shown = for_onlookers(view) if shared else view
    if played not in shown.legal or best not in shown.legal:
        return MoveReason(ReasonKind.SECRET_FAULT)
    move, better = _effects(shown, [played, best], _public_wins(forced_wins(view, stop), view, shown), stop)
    return reason_selection.reason_against(move, better)


def faults_of(view: View, played: Move, best: Move, stop: Stop | None = None) -> list[MoveReason]:
    """Every reason against `played`, the weightiest first."""
    return reason_selection.reasons_against(*_effects(view, [played, best], forced_wins(view, stop), stop))


def for_onlookers(view: View) -> View:
    """The mover's view without their own blind cards, or the moves that buy them."""
    me = view.mover
    secrets = {held.card for held in me.reserved if held.blind}
    veiled = replace(me, reserved=tuple(replace(held, card=None) if held.blind else held for held in me.reserved))
    players = tuple(veiled if seat == view.to_move else player for seat, player in enumerate(view.players))
    legal = tuple(move for move in view.legal if not (isinstance(move, Buy) and view.card(move.card) in secrets))
    return replace(view, players=players, legal=legal)


def forced_wins(view: View, stop: Stop | None = None) -> dict[Move, int]:
    """The moves that begin the quickest forced win, each with its number of turns."""
    solver = Solver(view, _PROVED_TURNS, stop=stop)
    win = solver.quickest()
    # A proof that was cut short could not tell which moves do not win.
    return dict.fromkeys(win.moves, win.turns) if win and solver.is_complete else {}


def _public_wins(wins: dict[Move, int], view: View, shown: View) -> dict[Move, int]:
    """The wins that may be mentioned on this screen: one that takes more than this turn may rest on a blind card."""
    return {move: turns for move, turns in wins.items() if turns == 1 or shown.players == view.players}


def _effects(view: View, moves: Sequence[Move], wins: dict[Move, int], stop: Stop | None) -> list[MoveEffects]:
    return [MoveEffects(view, move, continuation(view, move, stop), wins.get(move, 0)) for move in moves]


def _without_repeats(effects: Sequence[MoveEffects], chances: dict[Move, float]) -> list[MoveEffects]:
    """On a last turn, moves that leave the same points and the same chance are one."""
    results: dict[object, MoveEffects] = {}
    for each in effects:
        results.setdefault(each.move if each.turns_left else (each.after.points, round(chances[each.move], 2)), each)
    return list(results.values())


def _leading(analysis: Analysis, wins: dict[Move, int]) -> dict[Move, Line]:
    """The best moves that really differ: not one card paid for in two ways, nor two takes with one outcome.

    A forced win stands alone.
    """
    leading: dict[Move, Line] = {}
    ideas = set()
    lines = analysis.by_move()
    if wins:
        plainest = min(
            (move for move in lines if move in wins), key=lambda move: isinstance(move, Buy) and move.keep.total
        )
        return {plainest: lines[plainest]}
    for move, line in lines.items():
        idea = str(move).partition(" keep ")[0]
        if len(leading) < MOST_HINTS and idea not in ideas and line not in leading.values():
            leading[move] = line
            ideas.add(idea)
    return leading
