"""Ratings on Elo's scale that best explain a set of two-player games (the Bradley-Terry model)."""

from collections.abc import Sequence
from math import log

import numpy as np

from tools.bench.opponents.game_cache import GameResult

_POINTS = 400 / log(10)  # For one unit of log-odds.
_PRIOR = 1500  # A spread so wide that all it does is keep an unbeaten player's rating finite.


def fit(games: Sequence[GameResult], anchor: str, rating: float) -> dict[str, tuple[float, float]]:
    """Each name's rating, with the anchor's as given, and half of its 95% interval beside the average of them all."""
    names = sorted({name for game in games for name in game.names})
    sides = np.array([[(name == game.names[0]) - (name == game.names[1]) for name in names] for game in games])
    scores, prior = np.array([game.shares[0] for game in games]), (_POINTS / _PRIOR) ** 2
    strengths = np.zeros(len(names))
    for _ in range(30):  # Newton's method.
        expected = 1 / (1 + np.exp(-sides @ strengths))
        curvature = (sides.T * expected * (1 - expected)) @ sides + prior * np.eye(len(names))
        strengths += np.linalg.solve(curvature, sides.T @ (scores - expected) - prior * strengths)
    centring = np.eye(len(names)) - 1 / len(names)
    margins = 1.96 * _POINTS * np.sqrt(np.diag(centring @ np.linalg.inv(curvature) @ centring))
    ratings = rating + _POINTS * (strengths - strengths[names.index(anchor)])
    return {name: (float(ratings[index]), float(margins[index])) for index, name in enumerate(names)}
