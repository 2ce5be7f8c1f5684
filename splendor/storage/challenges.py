"""Challenge files. One holds a share code or else a whole unplayed game, spelt as a save."""

from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any

import msgspec

from splendor.content.challenges import Challenger, Score
from splendor.storage import atomic, json_format
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Format, Text
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record, clean_name
from splendor.text.files import FileFault

FOLDER = "challenges"


@dataclass(frozen=True, slots=True)
class Challenge:
    """What is to be played is a `code`, for a deal or an expedition, or else the start of a `game`."""

    challenger: Challenger
    code: str = ""
    game: Record | None = None


class _File(msgspec.Struct, omit_defaults=True):
    sender: Text
    score: Score | None = None
    code: Text = ""
    game: dict[str, Any] | None = None

    def __post_init__(self) -> None:
        if bool(self.code) == (self.game is not None):
            raise ValueError("a challenge has either a `code` or a `game`")


CHALLENGE = Format("splendor-challenge", 1, _File)


def write(challenge: Challenge, data_folder: Path) -> Path:
    """Into the data folder's own folder for challenges, under a name that no other has. SaveError says why not."""
    game = msgspec.json.decode(save_format.encode(challenge.game)) if challenge.game else None
    data = CHALLENGE.encode(_File(challenge.challenger.name, challenge.challenger.score, challenge.code, game))
    path = data_folder / FOLDER / f"challenge-{sha256(data).hexdigest()[:8]}.skerry"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        atomic.write(path, data)
    except OSError as error:
        raise SaveError(FileFault.NOT_EXPORTED, why=error) from error
    return path


def read(path: Path) -> Challenge:
    """SaveError names what is wrong."""
    file = CHALLENGE.decode(json_format.read(path))
    game = None if file.game is None else save_format.decode(msgspec.json.encode(file.game))
    return Challenge(Challenger(clean_name(file.sender), file.score), file.code, game)
