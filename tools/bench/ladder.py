"""Each level against the one below it, in two-player games: python -m tools.bench.ladder [WINNER ...]"""

import argparse
from statistics import fmean

from tqdm import trange

from splendor.ai.bots.arena import Score, entrant, play_game

# The stronger player: (the weaker, games).
RUNGS = {
    "baseline": ("random", 200),
    "novice": ("random", 200),
    "casual": ("novice", 300),
    "skilled": ("casual", 300),
    "expert": ("skilled", 300),
    "master": ("expert", 80),
}
SECONDS = 0.3


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rungs", nargs="*", metavar="WINNER", help=f"any of {', '.join(RUNGS)} (default: all)")
    parser.add_argument("--seed", type=int, default=2027)
    args = parser.parse_args()
    if unknown := set(args.rungs) - set(RUNGS):
        parser.error(f"there is no rung for {', '.join(sorted(unknown))}")
    for stronger in args.rungs or RUNGS:
        weaker, games = RUNGS[stronger]
        table = [entrant(stronger, SECONDS), entrant(weaker)]
        results = [play_game(table, number, args.seed) for number in trange(games, unit="game", leave=False)]
        score = Score(sum(result.shares[0] for result in results), games)
        rounds = [result.game.state.round for result in results]
        print(f"{stronger:>8} v {weaker:<8}{score}, {fmean(rounds):.1f} rounds, at most {max(rounds)}", flush=True)


if __name__ == "__main__":
    main()
