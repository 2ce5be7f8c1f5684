"""`save` and `load`, as the Python API offers them."""

import os
from pathlib import Path

from splendor.engine.game import Game
from splendor.storage import atomic, codec, document
from splendor.storage.errors import SaveError, cause
from splendor.storage.record import Record


def save(game: Game, path: str | os.PathLike[str]) -> None:
    """Write the deal and the whole history, redo tail included. On SaveError an earlier file is still whole."""
    data = codec.encode(Record(game, seats=()))
    try:
        # Write through a link, not over it.
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise SaveError("The game could not be saved: that is a folder or a device, not a file.")
        atomic.write(target, data)
    except (OSError, ValueError) as error:
        raise SaveError(f"The game could not be saved: {cause(error)}.") from error


def load(path: str | os.PathLike[str]) -> Game:
    """Replay and check any save, the window's included. SaveError names the cause; the file is never changed."""
    return codec.decode(document.read(Path(path))).game
