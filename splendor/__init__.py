"""The names exported here are the public API; every submodule is internal."""

from splendor.api import Game, IllegalMove, load, save
from splendor.storage.errors import SaveError

__all__ = ["Game", "IllegalMove", "SaveError", "load", "save"]
