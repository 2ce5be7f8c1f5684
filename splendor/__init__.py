"""Splendor. The names exported here are the public API; every submodule is internal."""

from splendor.engine.game import Game
from splendor.engine.refusals import IllegalMove

__all__ = ["Game", "IllegalMove"]
