"""The notes of a game's steps, as a save holds them under the key "margins"."""

from typing import Annotated

from msgspec import Meta, Struct

from splendor.engine.game import Game, Notes
from splendor.engine.notation import parse
from splendor.engine.refusals import Refusal
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Text
from splendor.text.files import FileFault

Milliseconds = Annotated[int, Meta(ge=0, le=10**11)]


class SavedNotes(Struct, omit_defaults=True):
    """`at` moves come before the one that these are about, which may not have been made yet."""

    at: Count
    hinted: Text | None = None
    milliseconds: Milliseconds = 0
    stood_in: bool = False


def saved_notes(game: Game) -> tuple[SavedNotes, ...]:
    noted = ((at, notes) for at in range(len(game.steps) + 1) if (notes := game.notes_at(at)) != Notes())
    return tuple(SavedNotes(at, str(n.hint) if n.hint else None, n.milliseconds, n.stand_in) for at, n in noted)


def restore_notes(game: Game, saved: SavedNotes) -> None:
    number, moves = saved.at + 1, len(game.steps)
    if saved.at > moves:
        raise SaveError(FileFault.BAD_NOTE, number=number, moves=moves)
    try:
        hint = None if saved.hinted is None else parse(saved.hinted)
    except Refusal:
        raise SaveError(FileFault.BAD_HINT, number=number) from None
    game.annotate(saved.at, Notes(hint, saved.milliseconds, saved.stood_in))
