"""What a save notes beside its moves: hints, time, and moves that an AI made for a person."""

from typing import Annotated

from msgspec import Meta, Struct

from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.refusals import Refusal
from splendor.storage.errors import SaveError
from splendor.storage.json_format import Count, Text
from splendor.storage.saves.record import Record
from splendor.storage.saves.replay import MAX_MOVES
from splendor.text.language import tr

Milliseconds = Annotated[int, Meta(ge=0, le=10**11)]


class Margin(Struct, omit_defaults=True):
    """About the decision that `at` moves come before. The last may not have been made yet."""

    at: Count
    hinted: Text | None = None
    milliseconds: Milliseconds = 0
    stood_in: bool = False


Margins = Annotated[tuple[Margin, ...], Meta(max_length=MAX_MOVES + 1)]


def margins_of(record: Record) -> tuple[Margin, ...]:
    hinted = {at: str(move) for at, move in record.hinted.items()}
    # A program may have cut the history short.
    noted = sorted(at for at in {*hinted, *record.spent, *record.stood_in} if at <= len(record.game.steps))
    return tuple(Margin(at, hinted.get(at), record.spent.get(at, 0), at in record.stood_in) for at in noted)


def copy_into(record: Record, margins: tuple[Margin, ...]) -> None:
    moves = len(record.game.steps)
    for margin in margins:
        if margin.at > moves:
            raise SaveError(
                tr("The save has a note on move {number}, but has {moves} moves.", number=margin.at + 1, moves=moves)
            )
        if margin.hinted is not None:
            record.hinted[margin.at] = _hint(margin.hinted, margin.at)
        if margin.milliseconds:
            record.spent[margin.at] = margin.milliseconds
        if margin.stood_in:
            record.stood_in.add(margin.at)


def _hint(text: str, at: int) -> Move:
    try:
        return parse(text)
    except Refusal:
        raise SaveError(tr("The hint that the save keeps for move {number} is not a move.", number=at + 1)) from None
