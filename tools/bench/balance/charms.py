"""What each charm is worth between equals: `python -m tools.bench.balance.charms [--games N] [--goal N] [ID[+ID] ...]`.

Two players with the same network play one pass a turn on our deck. Each deal is played twice, with the charms in
either seat. A figure is the owner's share of the wins less a half, in points, with its 95% margin. For charms joined
by +, it also gives how much more they are worth together than apart, on a log-odds scale, where strengths add up.
"""

import argparse
import math
import time
from dataclasses import replace
from functools import cache
from statistics import fmean, stdev

from splendor.ai.weights import shipped_weights
from splendor.content.charms import CHARMS
from splendor.content.decks import deck_named
from splendor.engine.charms import Charm
from splendor.engine.deal import shuffled
from splendor.engine.rules import GOALS, USUAL_GOAL, Rules
from tools.bench.kernel_games import KernelGame


@cache
def owners_share(charms: tuple[Charm, ...], goal: int, deals: range) -> tuple[float, float]:
    """The mean, and its standard error."""
    plain, weights = Rules.standard(deck_named("skerry"), 2, goal), [shipped_weights(2)] * 2
    seatings = replace(plain, charms=(charms,)), replace(plain, charms=((), charms))
    shares = [
        fmean(KernelGame(shuffled(rules, 2, deal), weights, deal).shares()[seat] for seat, rules in enumerate(seatings))
        for deal in deals
    ]
    return fmean(shares), stdev(shares) / math.sqrt(len(shares))


def _log_odds(share: float, error: float) -> tuple[float, float]:
    return math.log(share / (1 - share)), error / (share * (1 - share))


def _report(charms: tuple[Charm, ...], goal: int, deals: range) -> str:
    share, error = owners_share(charms, goal, deals)
    line = f"{100 * share - 50:+5.1f} ± {196 * error:.1f}"
    if len(charms) == 1:
        return line
    together = _log_odds(share, error)
    apart = [_log_odds(*owners_share((charm,), goal, deals)) for charm in charms]
    added = sum(odds for odds, _ in apart)
    margin = 1.96 * math.hypot(together[1], *(error for _, error in apart))
    expected = 100 / (1 + math.exp(-added)) - 50
    return f"{line}, against {expected:+.1f} if they only added up: {together[0] - added:+.2f} ± {margin:.2f} log-odds"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(CHARMS), help="such as prism or prism+starfish (default: each)")
    parser.add_argument("--games", type=int, default=2000, help="for each figure")
    parser.add_argument("--goal", type=int, choices=GOALS, default=USUAL_GOAL)
    parser.add_argument("--first-deal", type=int, default=0)
    arguments = parser.parse_args()
    if unknown := {name for names in arguments.sets for name in names.split("+")} - set(CHARMS):
        parser.error(f"no such charm: {', '.join(sorted(unknown))}")
    deals = range(arguments.first_deal, arguments.first_deal + arguments.games // 2)
    for names in arguments.sets:
        print(
            f"{names:28} {_report(tuple(CHARMS[name] for name in names.split('+')), arguments.goal, deals)}", flush=True
        )
    print(f"{time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
