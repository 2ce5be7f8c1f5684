"""Fit what any hand of charms is worth, into charm_model.json: `python -m tools.bench.balance.charm_model PLAYER`.

Each game gives both seats a few charms at random and has the goal of one of an expedition's legs. A logistic regression
finds the log-odds that each charm adds, how that changes with the goal, and what each pair adds besides. One-pass
players and Casual ones have a fit each, since they get quite different things from a charm, and from a pair above all.

It prints the pairs that add most. Luck flatters the best of so many: measure them again with `balance.charms`.
"""

import argparse
import json
from collections.abc import Iterable
from dataclasses import replace
from functools import cache, partial
from itertools import combinations
from multiprocessing import Pool
from pathlib import Path
from random import Random

import numpy as np

from splendor.ai.bots.arena import ROUND_LIMIT
from splendor.ai.opponents.levels import choose_move
from splendor.ai.weights import shipped_weights
from splendor.content.cast import Level
from splendor.content.charms import CHARMS
from splendor.content.decks import deck_named
from splendor.content.expeditions import FIRST_CHARMS
from splendor.engine.charms import Charm
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.rules import Rules
from splendor.play.expeditions.expedition import LEG_GOALS
from tools.bench.kernel_games import KernelGame

_FILE = Path(__file__).with_suffix(".json")
_HELD, _PAIRS_SHOWN, _NEWTON_STEPS = 5, 12, 5
_FIRST_DEAL = 1_000_000  # Far from the deals that charms are measured on.
_MIDDLE_GOAL = 13
ONE_PASS = "one-pass"
# How far from 0 each kind of term is expected. Casual's pairs are small: so says a check on held-out games.
_SPREADS = {
    ONE_PASS: {"charm": 1.0, "goal": 0.1, "pair": 0.25},
    Level.CASUAL.value: {"charm": 0.15, "goal": 0.03, "pair": 0.07},
}


def worth(charms: Iterable[Charm], goal: int, player: str) -> float:
    """In log-odds of a win. It compares only hands of one size, since both seats always held as many."""
    return sum(_models()[player][term] * size for term, size in _terms(charms, goal).items())


@cache
def _models() -> dict[str, dict[str, float]]:
    return dict(json.loads(_FILE.read_text()))


def _terms(charms: Iterable[Charm], goal: int) -> dict[str, int]:
    ids = sorted(charm.id for charm in charms)
    sizes = {"charm": 1, "goal": goal - _MIDDLE_GOAL}
    singles = {f"{kind} {id}": size for kind, size in sizes.items() for id in ids}
    return singles | {f"pair {first}+{second}": 1 for first, second in combinations(ids, 2)}


_COLUMNS = {term: column for column, term in enumerate(_terms(CHARMS.values(), _MIDDLE_GOAL))}


def _game(player: str, deal: int) -> tuple[np.ndarray, float]:
    """The first seat's terms less the second's, and its share of the win."""
    rng = Random(f"charms/{deal}")
    ids = rng.sample(list(CHARMS) if player == ONE_PASS else FIRST_CHARMS, 2 * _HELD)
    hands = tuple(tuple(CHARMS[id] for id in ids[seat::2]) for seat in range(2))
    goal, row = rng.choice(LEG_GOALS), np.zeros(len(_COLUMNS), np.float32)
    for hand, sign in zip(hands, (1, -1), strict=True):
        for term, size in _terms(hand, goal).items():
            row[_COLUMNS[term]] += sign * size
    rules = replace(Rules.standard(deck_named("skerry"), 2, goal), charms=hands, round_limit=ROUND_LIMIT)
    start = shuffled(rules, 2, deal)
    if player == ONE_PASS:
        return row, KernelGame(start, [shipped_weights(2)] * 2, deal).shares()[0]
    game = Game(start)
    while not (outcome := game.state.outcome):
        game.play(choose_move(game.view(game.state.seat), Level(player), seed=rng.getrandbits(31)))
    return row, (0 in outcome.winners) / len(outcome.winners)


def _fitted(rows: np.ndarray, shares: np.ndarray, spreads: dict[str, float]) -> dict[str, float]:
    shrinkage = np.diag([spreads[term.split()[0]] ** -2 for term in _COLUMNS])
    fit = np.zeros(len(_COLUMNS))
    for _ in range(_NEWTON_STEPS):
        chances = 1 / (1 + np.exp(-rows @ fit))
        curvature = (rows.T * (chances * (1 - chances))) @ rows + shrinkage
        fit += np.linalg.solve(curvature, rows.T @ (shares - chances) - shrinkage @ fit)
    return {term: round(float(fit[column]), 2) for term, column in _COLUMNS.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("player", choices=_SPREADS)
    parser.add_argument("--games", type=int, default=24_000)
    arguments = parser.parse_args()
    with Pool(2) as pool:
        games = pool.map(partial(_game, arguments.player), range(_FIRST_DEAL, _FIRST_DEAL + arguments.games), 20)
    rows, shares = map(np.array, zip(*games, strict=True))
    model = _fitted(rows, shares, _SPREADS[arguments.player])
    _FILE.write_text(json.dumps(_models() | {arguments.player: model}, indent=0) + "\n")
    for term in sorted((term for term in model if term.startswith("pair")), key=model.__getitem__)[::-1][:_PAIRS_SHOWN]:
        print(f"{term:34} {model[term]:+.2f}")


if __name__ == "__main__":
    main()
