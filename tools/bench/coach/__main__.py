"""Measure the coach: whether what it says is true, and whether the reasons in a list of hints differ.

python -m tools.bench.coach --games 100
python -m tools.bench.coach --games 4 --read     # also print every explanation, with its position
python -m tools.bench.coach --charms 4           # deal each seat up to four charms
"""

import argparse
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random

from splendor.ai.coach.hints import explain, explain_mistake, suggest
from splendor.ai.coach.reasons import MoveReason
from splendor.ai.coach.threats import threats
from splendor.content.cast import COURT
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.state import State
from splendor.engine.view import View
from splendor.text.coach_reasons import reason_for
from splendor.text.moves import move_name
from tools.bench.coach.fact_checker import EMPTY, false_facts, threats_hold
from tools.bench.coach.games import NAMES, described, game_between


def sample(game: Game, rng: Random) -> Iterator[int]:
    """One position from each half of the game, and one from its last two rounds."""
    ending = next(index for index in range(game.cursor) if game.state_at(index).round >= game.state.round - 1)
    for first, last in ((0, ending // 2), (ending // 2, ending), (ending, game.cursor)):
        yield rng.randrange(first, last)


def examine(state: State, played: Move, simulations: int, tally: Counter[str], *, read: bool) -> None:
    """The hints, the case against the move that was played and for the best, and the threats."""
    view = View.of(state, state.seat)
    hints = suggest(view, simulations=simulations)
    told = [(f"{hint.win_chance:.0%}", hint.move, hint.reason) for hint in hints]
    if len(hints) > 1:
        tally["lists"] += 1
        tally["different"] += len({reason_for(hint.reason, NAMES, COURT) for hint in hints}) == len(hints)
        tally["different first"] += len({reason_for(_first(hint.reason), NAMES, COURT) for hint in hints}) == len(hints)
    if played not in (hint.move for hint in hints):
        best = hints[0].move
        told += [
            ("played", played, explain_mistake(view, played, best)),
            ("best", best, explain(view, best, against=[played])),
        ]
    if read:
        print(described(view))
    for label, move, reason in told:
        tally["reasons"] += 1
        tally["facts"] += len(reason.facts)
        tally["empty"] += all(fact.kind in EMPTY for fact in reason.facts)
        if read:
            print(f"  {label:>6} {move_name(view, move, COURT)}: {reason_for(reason, NAMES, COURT)}")
        for fact in false_facts(state, move, reason):
            tally["false"] += 1
            print(f"FALSE {move}: {fact.kind.name}: {reason_for(_first(fact), NAMES, COURT)}\n{described(view)}")
    for seat in range(len(view.players)):
        tally["threat views"] += 1
        if not threats_hold(state, seat, threats(View.of(state, seat), seat)):
            tally["false"] += 1
            print(f"FALSE threats to {NAMES[seat]}\n{described(view)}")


def _first(reason: MoveReason) -> MoveReason:
    return replace(reason, also=None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--games", type=int, default=100, help="at each table size")
    parser.add_argument("--players", type=int, nargs="+", default=[2, 3, 4])
    parser.add_argument("--simulations", type=int, default=400, help="to rank the hints; 0 is the game's own budget")
    parser.add_argument("--charms", type=int, default=0, help="the most that a seat is dealt")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--read", action="store_true")
    options = parser.parse_args()
    false = 0
    for players in options.players:
        tally, began = Counter[str](), time.process_time()
        for seed in range(options.seed, options.seed + options.games):
            game = game_between(players, 10 * seed + players, options.charms)
            for index in sample(game, Random(f"{players} {seed}")):
                examine(game.state_at(index), game.steps[index].move, options.simulations, tally, read=options.read)
        false += tally["false"]
        print(
            f"{players} players, {options.games} games: {tally['false']} false among {tally['facts']} facts and "
            f"{tally['threat views']} threat views; reasons all differ in {tally['different']} of {tally['lists']} "
            f"lists, and their first sentences in {tally['different first']}; {tally['empty']} of {tally['reasons']} "
            f"reasons name nothing; {time.process_time() - began:.0f} s of CPU",
            flush=True,
        )
    raise SystemExit(bool(false))


if __name__ == "__main__":
    main()
