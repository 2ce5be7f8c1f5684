"""Splendor. The names exported here are the public API; every submodule is internal."""

from splendor.engine.game import Game
from splendor.engine.refusals import IllegalMove
from splendor.storage.api import load, save
from splendor.storage.errors import SaveError

__all__ = ["Game", "IllegalMove", "SaveError", "load", "save"]
