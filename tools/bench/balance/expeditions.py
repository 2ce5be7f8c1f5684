"""How often each level clears each tide: `python -m tools.bench.balance.expeditions casual:1:both expert:10`.

Whole runs are played by the real levels against the real rivals, with the first kit and the first charms unless told
otherwise. At the level `one-pass` the network plays both seats instead, which is quick and serves to compare kits.
The player takes the crossing with the lowest-rated rival. It chooses a charm at `random` or `well`: the one that makes
the best hand, by `charm_model`, for the legs that are left. `both` plays each seed both ways, with the same chart and
deals, and gives the difference.
"""

import argparse
import math
from functools import cache, partial
from itertools import product
from multiprocessing import Pool
from random import Random
from statistics import fmean, stdev

from splendor.ai.bots.arena import WinShare
from splendor.ai.opponents.levels import choose_move
from splendor.ai.weights import shipped_weights
from splendor.content.cast import Level
from splendor.content.expeditions import CHARMS_FOR_CLEARS, CHARMS_FOR_STARS, KITS, TIDES
from splendor.content.shuffle import lot
from splendor.engine.charms import Charm
from splendor.play.expeditions.expedition import LEG_GOALS, LEGS, Expedition
from splendor.play.expeditions.run import Run
from tools.bench.balance.charm_model import ONE_PASS, worth
from tools.bench.kernel_games import KernelGame

_CHOOSERS = {"well": ("well",), "random": ("random",), "both": ("well", "random")}


def _best_offered(run: Run, level: Level | None) -> Charm:
    """The last crossing counts twice, since it must be won and may be tried again."""
    goal = round(fmean((*LEG_GOALS[len(run.passages) :], LEG_GOALS[-1])))
    player = level if level is Level.CASUAL else ONE_PASS
    return max(run.offer, key=lambda charm: worth((*run.charms, charm), goal, player))


@cache  # Two ways of choosing share their games until they first differ.
def _played(run: Run, level: Level | None) -> Run:
    """The run after the game that is under way. With no level, it is a one-pass game."""
    game, crossing = run.new_game(), run.sailed[-1][0]
    if level is None:
        quick = KernelGame(game.start, [shipped_weights(2)] * 2, lot(run.game_key))
        return run.ended(quick.shares()[crossing.seat] > 0, quick.position.round - 1)
    while not (outcome := game.state.outcome):
        seat, seed = game.state.seat, lot(f"{run.game_key}/{game.cursor}")
        game.play(choose_move(game.view(seat), level if seat == crossing.seat else crossing.rival, seed=seed))
    return run.ended(crossing.seat in outcome.winners, game.state.round)


def play_run(expedition: Expedition, level: Level | None, chooser: str) -> Run:
    run, rng = Run(expedition), Random(expedition.seed)
    while not run.is_over:
        run = _played(run.sailing(min(run.choices, key=lambda each: each.rival.rating).row), level)
        if run.offer:
            run = run.taking((_best_offered(run, level) if chooser == "well" else rng.choice(run.offer)).id)
    return run


def _play_each_way(level: Level | None, choosers: tuple[str, ...], expedition: Expedition) -> list[Run]:
    return [play_run(expedition, level, chooser) for chooser in choosers]


def _report(runs: list[Run]) -> str:
    clears = WinShare(sum(run.is_cleared for run in runs), len(runs))
    games = [(crossing.leg, passage) for run in runs for crossing, passage in run.sailed]
    by_leg = ([bool(passage.won) for at, passage in games if at == leg] for leg in range(LEGS))
    wins = " ".join(f"{100 * fmean(leg):.0f}" for leg in by_leg if leg)
    rounds = [passage.rounds for _, passage in games]
    return (
        f"clears {clears.rate:.1%} ({clears.interval[0]:.1%} to {clears.interval[1]:.1%}) of {len(runs)} runs; "
        f"wins by leg {wins}; {len(games) / len(runs):.1f} games a run, of {fmean(rounds):.1f} rounds "
        f"(at most {max(rounds)})"
    )


def _gain(pairs: list[list[Run]]) -> str:
    gains = [100 * (well.is_cleared - at_random.is_cleared) for well, at_random in pairs]
    return f"choosing well gains {fmean(gains):.1f} ± {1.96 * stdev(gains) / math.sqrt(len(gains)):.1f} points"


def _trial(text: str) -> tuple[Level | None, int, tuple[str, ...]]:
    level, tide, chooser = (*text.split(":"), "well")[:3]
    if int(tide) not in TIDES or chooser not in _CHOOSERS:
        raise ValueError(text)
    return None if level == ONE_PASS else Level(level), int(tide), _CHOOSERS[chooser]


def main() -> None:
    kits = [kit.id for kit in KITS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", type=_trial, metavar="LEVEL:TIDE[:well|random|both]")
    parser.add_argument("--runs", type=int, default=100, help="for each figure")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--kits", nargs="+", choices=kits, default=kits[:1])
    parser.add_argument("--all-charms", action="store_true", help="offer those that must be opened too")
    parser.add_argument("--processes", type=int, default=2)
    arguments = parser.parse_args()
    opened = (len(CHARMS_FOR_CLEARS), len(CHARMS_FOR_STARS)) if arguments.all_charms else (0, 0)
    seeds = range(arguments.first_seed, arguments.first_seed + arguments.runs)
    with Pool(arguments.processes) as pool:
        for (level, tide, choosers), kit in product(arguments.trials, arguments.kits):
            expeditions = [Expedition(seed, tide, kits.index(kit), *opened) for seed in seeds]
            by_seed = pool.map(partial(_play_each_way, level, choosers), expeditions, chunksize=2)
            for number, chooser in enumerate(choosers):
                report = _report([runs[number] for runs in by_seed])
                print(f"{level or ONE_PASS}, tide {tide}, {kit}, {chooser}: {report}", flush=True)
            if len(choosers) > 1:
                print(_gain(by_seed), flush=True)


if __name__ == "__main__":
    main()
