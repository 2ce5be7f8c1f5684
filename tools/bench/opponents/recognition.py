"""Telling two characters apart from the moves of three games."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from splendor.content.cast import Habit
from tools.bench.opponents.game_cache import GameResult

GAMES_SEEN = 3
_TRIALS = 500  # Of each character, for each half.
Figures = NDArray[np.float64]


def figures_of(name: str, games: Sequence[GameResult]) -> Figures:
    """A row for each game that it played, and a column for each habit."""
    own = (game.traits[game.names.index(name)] for game in games if name in game.names)
    return np.array([[traits[habit] for habit in Habit] for traits in own], dtype=float)


def recognition_rate(first: str, second: str, games: Sequence[GameResult]) -> float:
    """How often the nearer average names the player, with each figure scaled by its spread.

    It is fitted to the odd deals and tested on the even ones, and then the other way round.
    """
    rng = np.random.default_rng(0)
    halves = [
        [figures_of(name, [game for game in games if game.deal % 2 == half]) for name in (first, second)]
        for half in (0, 1)
    ]
    scores = []
    for known, unknown in (halves, halves[::-1]):
        centres = np.array([rows.mean(axis=0) for rows in known])
        spread = np.sqrt(np.mean([rows.var(axis=0) for rows in known], axis=0)) + 0.01
        for truth, rows in enumerate(unknown):
            seen = np.array([rng.choice(rows, GAMES_SEEN, replace=False).mean(axis=0) for _ in range(_TRIALS)])
            distances = (((seen[:, None] - centres) / spread) ** 2).sum(axis=2)
            scores.append(np.mean(distances.argmin(axis=1) == truth))
    return float(np.mean(scores))
