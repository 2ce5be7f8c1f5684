"""The save format. Every later release must open every version: add keys with defaults, and never reuse one."""

from datetime import datetime
from io import FileIO
from typing import Annotated

from msgspec import Meta, Struct, field, json

from splendor.content.cast import Level
from splendor.content.decks import LEGACY_DECK, deck_named
from splendor.content.position import PositionData, RulesData
from splendor.content.table_options import TimeControl
from splendor.engine.deal import dealt
from splendor.engine.rules import Rules
from splendor.engine.state import Phase, State
from splendor.storage.errors import SaveError
from splendor.storage.json_format import MAX_TEXT, Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.saves.annotations import Margins, Milliseconds, copy_into, margins_of
from splendor.storage.saves.origin import Evening, Origin
from splendor.storage.saves.record import MAX_TITLE, Record, Rewind, Seat, clean_name, cleaned, people
from splendor.storage.saves.replay import SavedMove, replay, saved_moves
from splendor.text.language import later, tr

VERSION = 3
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
    origin: Origin = field(default_factory=Origin)
    rated: bool = False  # For a list of saves. Loading works it out again.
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


class _History(Heading, kw_only=True):
    cursor: Count
    uncounted: bool = False
    rewinds: Annotated[tuple[_Rewind, ...], Meta(max_length=MAX_REWINDS)] = ()
    code: Text = ""
    clock: TimeControl | None = None
    evening: Evening = field(default_factory=Evening)
    took_back: bool = False
    away: Annotated[dict[Count, Text], PerSeat] = {}
    relieved: Annotated[tuple[Count, ...], PerSeat] = ()
    pondered: Milliseconds = 0
    margins: Margins = ()
    moves: list[SavedMove]

    def start(self) -> State:
        raise NotImplementedError


class _Deal(Struct):
    """How version 1 began a game: always on the legacy deck, to 15."""

    players: Count
    decks: tuple[tuple[Count, ...], tuple[Count, ...], tuple[Count, ...]]
    nobles: tuple[Count, ...]


class _Version1(_History, kw_only=True):
    deal: _Deal

    def start(self) -> State:
        deal = self.deal
        return dealt(Rules.standard(deck_named(LEGACY_DECK), deal.players), deal.players, deal.decks, deal.nobles)


class _Version2(_History, kw_only=True):
    """Version 3 only adds keys, but a release that ignored them would lose a clock or an island."""

    rules: RulesData
    position: PositionData = field(name="start")

    def start(self) -> State:
        return self.position.to_state(self.rules.to_rules())


SAVE: Format[_History] = Format(
    "splendor-save", VERSION, later("The file is not a saved game."), _Version2, {1: _Version1}
)
_HEADING = Format(SAVE.name, SAVE.version, SAVE.stranger, Heading)
_TOP_DECODER = json.Decoder(Top)


def encode(record: Record, sorts_as: datetime | None = None) -> bytes:
    game, state = record.game, record.game.state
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
        origin=record.origin,
        rated=record.rated,
        summary=Summary(
            state.round,
            tuple(player.points for player in state.players),
            state.outcome.winners if state.outcome else (),
        ),
        rules=RulesData.of(game.start.rules),
        position=PositionData.of(game.start),
        cursor=game.cursor,
        uncounted=record.uncounted,
        rewinds=tuple(_Rewind(each.at, each.seat, each.round) for each in record.rewinds[-MAX_REWINDS:]),
        code=record.code,
        clock=record.clock,
        evening=record.evening,
        took_back=record.took_back,
        away=record.away,
        relieved=tuple(sorted(record.relieved)),
        pondered=record.pondered,
        margins=margins_of(record),
        moves=saved_moves(game),
    )
    return SAVE.encode(save)


def decode(data: bytes) -> Record:
    """Replay the whole history, redo tail included. SaveError names what is wrong, and the move if there is one."""
    save = SAVE.decode(data)
    game = replay(save.start, save.moves, save.cursor)
    _tidy(save, game.players)
    _check_company(save)
    record = Record(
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
        origin=save.origin,
        code=clean_name(save.code, MAX_TITLE),
        clock=save.clock,
        evening=save.evening,
        took_back=save.took_back,
        away=save.away,
        pondered=save.pondered,
        relieved=set(save.relieved),
        saved_at=save.saved_at,
    )
    copy_into(record, save.margins)
    return record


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


def _check_company(save: _History) -> None:
    check_seat_numbers((*(each.seat for each in save.rewinds), *save.away, *save.relieved), len(save.seats))
    if len(save.evening.wins) not in (0, len(save.seats)):
        raise SaveError(tr("The evening’s tally in the file does not have one figure for each seat."))
    if save.away and not set(save.away) < {number for number, seat in enumerate(save.seats) if seat.level is None}:
        raise SaveError(tr("The file hands a seat to an AI, but that needs a person who leaves and one who stays."))
