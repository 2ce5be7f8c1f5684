"""The save format. Every later release must open every version: add keys with defaults, and never reuse one."""

from datetime import datetime
from io import FileIO
from typing import Annotated

from msgspec import Meta, Struct, field, json

from splendor.content.cast import Level
from splendor.engine.game import Game, Step
from splendor.engine.refusals import Impossible, Refusal
from splendor.engine.state import Phase, State
from splendor.storage.document import MAX_TEXT, Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.errors import SaveError
from splendor.storage.event_text import spell
from splendor.storage.record import MAX_TITLE, Record, Rewind, Seat, clean_name, cleaned, people
from splendor.storage.setting_out import (
    SavedDeal,
    SavedRules,
    SavedStart,
    saved_rules,
    saved_start,
    start_of,
    start_of_deal,
)
from splendor.text.language import later, tr
from splendor.text.refusals import why_impossible, why_refused

VERSION = 2
MAX_MOVES = 5_000
MAX_REWINDS = 1_000
_TOP = 4_096  # Bytes that hold any heading.


class Summary(Struct):
    """The position at the cursor, so that a list of saves needs no replay. Loading never trusts it."""

    round: Count
    scores: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=4)]
    winners: Annotated[tuple[Count, ...], PerSeat]


class Heading(Struct, kw_only=True):
    """All that a list of saves reads. `sorts_as` ranks an autosave made while the clock stood behind an earlier one."""

    id: GameId
    title: Text = ""
    saved_at: datetime
    sorts_as: datetime | None = None
    seats: Annotated[tuple[Seat, ...], PerSeat] = ()
    allow_hints: bool = True
    allow_undo: bool = True
    assisted: Annotated[tuple[Count, ...], PerSeat] = ()
    given_up: bool = False
    branched: bool = False
    finished: bool = False
    summary: Summary


class Top(Struct):
    """The least that ranks an autosave."""

    version: Annotated[int, Meta(le=VERSION)]
    saved_at: datetime
    sorts_as: datetime | None = None
    finished: bool = False


class _Rewind(Struct):
    at: Count
    seat: Count
    round: Count


class _Move(Struct):
    move: Text
    events: tuple[Text, ...]


class _History(Heading, kw_only=True):
    cursor: Count
    uncounted: bool = False
    rewinds: Annotated[tuple[_Rewind, ...], Meta(max_length=MAX_REWINDS)] = ()
    moves: list[_Move]

    def start(self) -> State:
        raise NotImplementedError


class _Version1(_History, kw_only=True):
    deal: SavedDeal

    def start(self) -> State:
        return start_of_deal(self.deal)


class _Version2(_History, kw_only=True):
    rules: SavedRules
    position: SavedStart = field(name="start")

    def start(self) -> State:
        return start_of(self.rules, self.position)


SAVE: Format[_History] = Format(
    "splendor-save", VERSION, later("The file is not a saved game."), _Version2, {1: _Version1}
)
_HEADING = Format(SAVE.name, SAVE.version, SAVE.stranger, Heading)
_TOP_DECODER = json.Decoder(Top)


def encode(record: Record, sorts_as: datetime | None = None) -> bytes:
    game, state = record.game, record.game.state
    _check_length(len(game.steps))
    save = _Version2(
        id=record.id,
        title=clean_name(record.title, MAX_TITLE),
        saved_at=record.saved_at,
        sorts_as=sorts_as,
        seats=cleaned(record.seats),
        allow_hints=record.allow_hints,
        allow_undo=record.allow_undo,
        assisted=tuple(sorted(record.assisted)),
        given_up=record.given_up,
        branched=record.branched,
        finished=record.finished or record.given_up or state.phase is Phase.OVER,
        summary=Summary(
            state.round,
            tuple(player.points for player in state.players),
            state.outcome.winners if state.outcome else (),
        ),
        rules=saved_rules(game.start.rules),
        position=saved_start(game.start),
        cursor=game.cursor,
        uncounted=record.uncounted,
        rewinds=tuple(_Rewind(each.at, each.seat, each.round) for each in record.rewinds[-MAX_REWINDS:]),
        moves=[_Move(str(step.move), _events(step)) for step in game.steps],
    )
    return SAVE.encode(save)


def decode(data: bytes) -> Record:
    """Replay the whole history, redo tail included. SaveError names what is wrong, and the move if there is one."""
    save = SAVE.decode(data)
    game = _replay(save)
    _tidy(save, game.players)
    check_seat_numbers(tuple(each.seat for each in save.rewinds), game.players)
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
        uncounted=save.uncounted,
        rewinds=tuple(Rewind(each.at, each.seat, each.round) for each in save.rewinds),
        saved_at=save.saved_at,
    )


def heading(data: bytes) -> Heading:
    found = _HEADING.decode(data)
    _tidy(found, len(found.summary.scores))
    check_seat_numbers(found.summary.winners, len(found.seats))
    return found


def top_of(path: str) -> Top:
    """From the first lines of a file laid out as `encode` does it. Raises OSError, or ValueError for any other."""
    with FileIO(path) as file:
        data = file.read(_TOP)
    top = data[: data.index(b',\n  "summary"')]
    if b'"finished"' not in top:
        raise ValueError("The keys are in another order.")
    return _TOP_DECODER.decode(top + b"}")


def checked_seats(seats: tuple[Seat, ...], players: int) -> tuple[Seat, ...]:
    if len(seats) != players:
        raise SaveError(
            tr("The file lists {seats} seats for a game of {players} players.", seats=len(seats), players=players)
        )
    if any(len(seat.name) > MAX_TEXT for seat in seats):
        raise SaveError(tr("A name in the file is too long: the limit is {limit} characters.", limit=MAX_TEXT))
    seats = cleaned(seats)
    for seat in seats:
        if seat.level is not None and seat.level not in tuple(Level):
            raise SaveError(
                tr("The file has an AI level that does not exist: “{level}”.", level=clean_name(seat.level))
            )
    return seats


def check_seat_numbers(numbers: tuple[int, ...], players: int) -> None:
    for number in numbers:
        if number >= players:
            raise SaveError(
                tr("The file speaks of seat {seat}, but its seats are 0 to {last}.", seat=number, last=players - 1)
            )


def _tidy(found: Heading, players: int) -> None:
    found.seats = checked_seats(found.seats or people(players), players)
    found.title = clean_name(found.title, MAX_TITLE)
    found.saved_at = in_utc(found.saved_at)
    found.sorts_as = found.sorts_as and in_utc(found.sorts_as)
    check_seat_numbers(found.assisted, players)


def _check_length(moves: int) -> None:
    if moves > MAX_MOVES:
        raise SaveError(
            tr(
                "The game is too long: it has {moves:,} moves, and a save holds {limit:,}.",
                moves=moves,
                limit=MAX_MOVES,
            )
        )


def _events(step: Step) -> tuple[str, ...]:
    return tuple([spell(event) for event in step.events])


def _replay(save: _History) -> Game:
    _check_length(len(save.moves))
    try:
        game = Game(save.start())
    except Impossible as error:
        raise SaveError(
            tr("The save has impossible rules or an impossible start. {why}", why=why_impossible(error))
        ) from None
    for number, saved in enumerate(save.moves, start=1):
        try:
            game.play(saved.move)
        except Refusal as error:
            raise SaveError(
                tr(
                    "Move {number} of the save, “{move}”, is impossible. {why}",
                    number=number,
                    move=_shown(saved),
                    why=why_refused(error),
                )
            ) from None
        if _events(game.steps[-1]) != saved.events:
            raise SaveError(
                tr(
                    "Move {number} of the save, “{move}”, does not lead to what the save says happened.",
                    number=number,
                    move=_shown(saved),
                )
            )
    if save.cursor > len(save.moves):
        raise SaveError(
            tr("The save stands at move {cursor}, but has {moves} moves.", cursor=save.cursor, moves=len(save.moves))
        )
    game.cursor = save.cursor
    return game


def _shown(saved: _Move) -> str:
    return clean_name(saved.move, MAX_TITLE)
