"""The save format. Every later release must open version 1: add keys with defaults, and never reuse one."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct

from splendor.engine.game import Game, Step
from splendor.engine.refusals import IllegalMove
from splendor.engine.state import Phase
from splendor.storage.document import MAX_TEXT, Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.errors import SaveError
from splendor.storage.event_text import spell
from splendor.storage.record import LEVELS, MAX_TITLE, Record, Seat, clean_name, cleaned, people

MAX_MOVES = 5_000


class Summary(Struct):
    """The position at the cursor, so that a list of saves needs no replay. Loading never trusts it."""

    round: Count
    scores: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=4)]
    winners: Annotated[tuple[Count, ...], PerSeat]


class Heading(Struct, kw_only=True):
    """All that a list of saves reads."""

    id: GameId
    title: Text = ""
    saved_at: datetime
    seats: Annotated[tuple[Seat, ...], PerSeat] = ()
    allow_hints: bool = True
    allow_undo: bool = True
    assisted: Annotated[tuple[Count, ...], PerSeat] = ()
    given_up: bool = False
    branched: bool = False
    finished: bool = False
    summary: Summary


class _Deal(Struct):
    players: Count
    decks: tuple[tuple[Count, ...], tuple[Count, ...], tuple[Count, ...]]
    nobles: tuple[Count, ...]


class _Move(Struct):
    move: Text
    events: tuple[Text, ...]


class _Save(Heading, kw_only=True):
    deal: _Deal
    cursor: Count
    moves: list[_Move]


_SAVE = Format("splendor-save", 1, "Splendor save", _Save)
_HEADING = Format(_SAVE.name, _SAVE.version, _SAVE.noun, Heading)


def encode(record: Record) -> bytes:
    game, state = record.game, record.game.state
    _check_length(len(game.steps))
    save = _Save(
        id=record.id,
        title=clean_name(record.title, MAX_TITLE),
        saved_at=record.saved_at,
        seats=cleaned(record.seats),
        allow_hints=record.allow_hints,
        allow_undo=record.allow_undo,
        assisted=tuple(sorted(record.assisted)),
        given_up=record.given_up,
        branched=record.branched,
        finished=record.finished or record.given_up or state.phase is Phase.OVER,
        summary=Summary(state.round, tuple(player.points for player in state.players), state.winners),
        deal=_Deal(game.deal.players, (game.deal.decks[0], game.deal.decks[1], game.deal.decks[2]), game.deal.nobles),
        cursor=game.cursor,
        moves=[_Move(str(step.move), _events(step)) for step in game.steps],
    )
    return _SAVE.encode(save)


def decode(data: bytes) -> Record:
    """Replay the whole history, redo tail included. SaveError names what is wrong, and the move if there is one."""
    save = _SAVE.decode(data)
    game = _replay(save)
    _tidy(save, game.deal.players)
    return Record(
        game,
        save.seats,
        id=save.id,
        title=save.title,
        allow_hints=save.allow_hints,
        allow_undo=save.allow_undo,
        assisted=set(save.assisted),
        given_up=save.given_up,
        branched=save.branched,
        finished=save.finished or save.given_up or game.state.phase is Phase.OVER,
        saved_at=save.saved_at,
    )


def heading(data: bytes) -> Heading:
    found = _HEADING.decode(data)
    _tidy(found, len(found.summary.scores))
    check_seat_numbers(found.summary.winners, len(found.seats))
    return found


def checked_seats(seats: tuple[Seat, ...], players: int) -> tuple[Seat, ...]:
    if len(seats) != players:
        raise SaveError(f"The file lists {len(seats)} seats for a game of {players} players.")
    if any(len(seat.name) > MAX_TEXT for seat in seats):
        raise SaveError(f"A name in the file is too long: the limit is {MAX_TEXT} characters.")
    seats = cleaned(seats)
    for seat in seats:
        if seat.level is not None and seat.level not in LEVELS:
            raise SaveError(f"The file has an AI level that does not exist: “{clean_name(seat.level)}”.")
    return seats


def check_seat_numbers(numbers: tuple[int, ...], players: int) -> None:
    for number in numbers:
        if number >= players:
            raise SaveError(f"The file speaks of seat {number}, but its seats are 0 to {players - 1}.")


def _tidy(found: Heading, players: int) -> None:
    found.seats = checked_seats(found.seats or people(players), players)
    found.title = clean_name(found.title, MAX_TITLE)
    found.saved_at = in_utc(found.saved_at)
    check_seat_numbers(found.assisted, players)


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise SaveError(f"The game is too long: it has {moves:,} moves, and a save holds {MAX_MOVES:,}.")


def _events(step: Step) -> tuple[str, ...]:
    return tuple([spell(event) for event in step.events])


def _replay(save: _Save) -> Game:
    _check_length(len(save.moves))
    try:
        game = Game.from_deal(save.deal.players, save.deal.decks, save.deal.nobles)
    except ValueError as error:
        raise SaveError(f"The save has an impossible deal. {error}") from None
    for number, saved in enumerate(save.moves, start=1):
        try:
            game.play(saved.move)
        except IllegalMove as error:
            raise SaveError(f"{_naming(number, saved)} is impossible. {error}") from None
        if _events(game.steps[-1]) != saved.events:
            raise SaveError(f"{_naming(number, saved)} does not lead to what the save says happened.")
    if save.cursor > len(save.moves):
        raise SaveError(f"The save stands at move {save.cursor}, but has {len(save.moves)} moves.")
    game.cursor = save.cursor
    return game


def _naming(number: int, saved: _Move) -> str:
    return f"Move {number} of the save, “{clean_name(saved.move, MAX_TITLE)}”,"
