"""One of each level against a table of the level below, with the cards, nobles and reserves of both.

python -m tools.bench.opponents.ladder [WINNER ...] [--players N ...]
"""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from tqdm import trange

from splendor.ai.bots.arena import WinShare
from tools.bench.opponents.game_cache import SEED, GameCache
from tools.bench.opponents.habit_stats import Tally


@dataclass(frozen=True, slots=True)
class Rung:
    stronger: str
    weaker: str
    games: dict[int, int]  # By the number of players.


RUNGS = {
    "baseline": Rung("baseline", "random", {2: 200}),
    "novice": Rung("tolm", "random", {2: 100}),
    "casual": Rung("burr", "tolm", {2: 200, 3: 90, 4: 80}),
    "skilled": Rung("sefa", "burr", {2: 200, 3: 90, 4: 80}),
    "expert": Rung("isk", "sefa", {2: 120, 3: 60, 4: 48}),
    "master": Rung("master", "isk", {2: 80, 3: 60, 4: 48}),
}
RATED_RUNGS = [RUNGS[name] for name in ("casual", "skilled", "expert")]


def averages(tallies: Sequence[Tally]) -> str:
    cards, nobles = fmean(each.cards for each in tallies), fmean(each.nobles for each in tallies)
    reserves = fmean(each.reserve_share for each in tallies)
    return f"{cards:4.1f} cards, {nobles:.2f} nobles, a reserve in {reserves:.1%} of turns"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", metavar="WINNER", help=f"any of {', '.join(RUNGS)} (default: all)")
    parser.add_argument("--players", type=int, nargs="+", choices=(2, 3, 4), default=(2, 3, 4))
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    if unknown := set(args.rungs) - set(RUNGS):
        parser.error(f"there is no rung for {', '.join(sorted(unknown))}")
    games_played = GameCache(args.seed)
    for players in args.players:
        for rung in (RUNGS[name] for name in args.rungs or RUNGS if players in RUNGS[name].games):
            table = [rung.stronger, *[rung.weaker] * (players - 1)]
            games = [
                games_played.game(table, number) for number in trange(rung.games[players], unit="game", leave=False)
            ]
            score, rounds = WinShare(sum(game.shares[0] for game in games), len(games)), [game.rounds for game in games]
            match = f"{rung.stronger:>8} v {players - 1} {rung.weaker:<7}"
            print(f"{match}{score}, {fmean(rounds):.1f} rounds, at most {max(rounds)}")
            for name, entrants in ((rung.stronger, slice(1)), (rung.weaker, slice(1, None))):
                print(
                    f"{name:>16}: {averages([each for game in games for each in game.tallies[entrants]])}", flush=True
                )


if __name__ == "__main__":
    main()
