"""How often each level clears each tide: `python -m tools.bench.balance.expeditions casual:1 expert:10:random`.

Whole runs are played by the real levels against the real rivals, with the first kit and the first charms unless told
otherwise. The player takes the crossing with the lowest-rated rival. It chooses a charm `well`, by a fixed ranking,
or at `random`. A seed gives the same chart for every level and way of choosing.
"""

import argparse
import time
from random import Random
from statistics import fmean

from splendor.ai.bots.arena import WinShare
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.expeditions import CHARMS_FOR_CLEARS, CHARMS_FOR_STARS, KITS, TIDES
from splendor.content.shuffle import lot
from splendor.engine.charms import Charm
from splendor.play.expeditions.expedition import LEGS, Expedition
from splendor.play.expeditions.run import Run

# Drawn up from `tools.bench.balance.charms`, and from Casual's wins with each charm in the runs with seeds under 300.
_BEST_FIRST = (
    *("whale-fluke", "bone-hook", "anchor", "deep-creel", "twin-mussels", "north-star", "harbour-bell", "sea-chest"),
    *("slow-kiln", "icicle", "starfish", "moth-candle", "shed-antler", "prism", "drift-bottle", "raven-quill"),
    *("ember-pot", "wide-net", "sunstone", "kelp-frond", "neap-moon", "herring", "grindstone", "tern-egg"),
)


def _choose_well(run: Run, _: Random) -> Charm:
    return min(run.offer, key=lambda charm: _BEST_FIRST.index(charm.id))


def _choose_at_random(run: Run, rng: Random) -> Charm:
    return rng.choice(run.offer)


CHOOSERS = {"well": _choose_well, "random": _choose_at_random}


def play_run(expedition: Expedition, level: Level, chooser: str) -> Run:
    run, rng = Run(expedition), Random(expedition.seed)
    while not run.is_over:
        crossing = min(run.choices, key=lambda each: each.rival.rating)
        run = run.sailing(crossing.row)
        game = run.new_game()
        while not (outcome := game.state.outcome):
            seat, seed = game.state.seat, lot(f"{run.game_key}/{game.cursor}")
            game.play(choose_move(game.view(seat), level if seat == crossing.seat else crossing.rival, seed=seed))
        run = run.ended(crossing.seat in outcome.winners, game.state.round)
        if run.offer:
            run = run.taking(CHOOSERS[chooser](run, rng).id)
    return run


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


def _trial(text: str) -> tuple[Level, int, str]:
    level, tide, chooser = (*text.split(":"), "well")[:3]
    if int(tide) not in TIDES or chooser not in CHOOSERS:
        raise ValueError(text)
    return Level(level), int(tide), chooser


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("trials", nargs="+", type=_trial, metavar="LEVEL:TIDE[:well|random]")
    parser.add_argument("--runs", type=int, default=100, help="for each figure")
    parser.add_argument("--first-seed", type=int, default=0)
    parser.add_argument("--kit", type=int, choices=range(len(KITS)), default=0, help="its place in the list")
    parser.add_argument("--all-charms", action="store_true", help="offer those that must be opened too")
    arguments = parser.parse_args()
    opened = (len(CHARMS_FOR_CLEARS), len(CHARMS_FOR_STARS)) if arguments.all_charms else (0, 0)
    for level, tide, chooser in arguments.trials:
        seeds = range(arguments.first_seed, arguments.first_seed + arguments.runs)
        runs = [play_run(Expedition(seed, tide, arguments.kit, *opened), level, chooser) for seed in seeds]
        print(f"{level}, tide {tide}, {chooser}: {_report(runs)} [{time.process_time():.0f} s of CPU]", flush=True)


if __name__ == "__main__":
    main()
