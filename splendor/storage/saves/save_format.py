"""The save format. Every later release must open every version: add keys with defaults, and never reuse one."""

from datetime import datetime
from io import FileIO
from typing import Annotated

from msgspec import Meta, Struct, field, json

from splendor.content.cast import Level
from splendor.content.challenges import Challenger
from splendor.content.decks import LEGACY_DECK, deck_named
from splendor.content.house_rules import MOST_TWISTS
from splendor.content.position import PositionData, RulesData
from splendor.content.table_options import TimeControl
from splendor.content.twists import Twist
from splendor.engine.deal import dealt
from splendor.engine.rules import Rules
from splendor.engine.state import Phase, State
from splendor.storage.account.rules import is_rated
from splendor.storage.errors import SaveError
from splendor.storage.json_format import MAX_TEXT, Count, Format, GameId, PerSeat, Text, as_read, in_utc
from splendor.storage.saves import replay
from splendor.storage.saves.game_setup import Evening, GameSetup, Origin
from splendor.storage.saves.record import (
    MAX_TITLE,
    HelpTaken,
    Record,
    Rewind,
    Seat,
    Status,
    clean_name,
    cleaned,
    with_clock,
)
from splendor.text.files import FileFault

VERSION = 4
MAX_REWINDS = 1_000
_TOP = 4_096  # Bytes that hold any heading.


class Summary(Struct):
    """The position at the cursor, so that a list of saves needs no replay. Loading never trusts it."""

    round: Count
    scores: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=4)]
    winners: Annotated[tuple[Count, ...], PerSeat]


class Heading(Struct, kw_only=True):
    """All that a list of saves reads. `sorts_as` orders an autosave made after the system clock was set back."""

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
    line: Text = ""  # For a list of saves: the `checksum` of all the moves.
    summary: Summary


class Top(Struct):
    """The first keys of a save, which are enough to put autosaves in order."""

    version: Annotated[int, Meta(le=VERSION)]
    saved_at: datetime
    sorts_as: datetime | None = None
    finished: bool = False


class _Save(Heading, kw_only=True):
    cursor: Count
    copy_of: Text = ""
    twists: Annotated[tuple[Twist, ...], Meta(max_length=MOST_TWISTS)] = ()
    challenger: Challenger | None = None
    rewinds: Annotated[tuple[Rewind, ...], Meta(max_length=MAX_REWINDS)] = ()
    code: Text = ""
    clock: TimeControl | None = None  # Until version 4, one clock for every person. Now each seat has its own.
    clock_set: Annotated[dict[Count, Count], PerSeat] = {}
    stopped: bool = False
    evening: Evening = field(default_factory=Evening)
    took_back: bool = False
    away: Annotated[dict[Count, Text], PerSeat] = {}
    replaced: Annotated[tuple[Count, ...], PerSeat] = field(default=(), name="relieved")
    elapsed: replay.Milliseconds = field(default=0, name="pondered")
    notes: Annotated[tuple[replay.SavedNotes, ...], Meta(max_length=replay.MAX_MOVES + 1)] = field(
        default=(), name="margins"
    )
    moves: list[replay.SavedMove]

    def start(self) -> State:
        raise NotImplementedError


class _Deal(Struct):
    """How version 1 began a game: always on the legacy deck, to 15."""

    players: Count
    decks: tuple[tuple[Count, ...], tuple[Count, ...], tuple[Count, ...]]
    nobles: tuple[Count, ...]


class _Version1(_Save, kw_only=True):
    deal: _Deal

    def start(self) -> State:
        deal = self.deal
        return dealt(Rules.standard(deck_named(LEGACY_DECK), deal.players), deal.players, deal.decks, deal.nobles)


class _Version2(_Save, kw_only=True):
    """Versions 3 and 4 only add keys, but a release that ignored them would lose a clock, an island or a charm."""

    rules: RulesData
    position: PositionData = field(name="start")

    def start(self) -> State:
        return self.position.to_state(self.rules.to_rules())


SAVE: Format[_Save] = Format("splendor-save", VERSION, _Version2, {1: _Version1}, FileFault.NOT_A_SAVE)
_HEADING = Format(SAVE.name, SAVE.version, Heading, wrong_kind=SAVE.wrong_kind)
_TOP_DECODER = json.Decoder(Top)


def encode(record: Record, sorts_as: datetime | None = None) -> bytes:
    game, state, setup, status = record.game, record.game.state, record.setup, record.status
    save = _Version2(
        id=record.id,
        title=clean_name(record.title, MAX_TITLE),
        saved_at=record.saved_at,
        sorts_as=sorts_as,
        seats=cleaned(record.seats),
        allow_hints=setup.allow_hints,
        allow_undo=setup.allow_undo,
        assisted=tuple(sorted(record.help.assisted)),
        given_up=status.given_up,
        branched=setup.branched,
        finished=status.finished or record.outcome is not None,
        origin=setup.origin,
        rated=is_rated(record),
        line=replay.checksum(game.steps),
        summary=Summary(
            state.round,
            tuple(player.points for player in state.players),
            record.outcome.winners if record.outcome else (),
        ),
        rules=RulesData.of(game.start.rules),
        position=PositionData.of(game.start),
        cursor=game.cursor,
        copy_of=setup.copy_of,
        twists=setup.twists,
        challenger=setup.challenger,
        rewinds=record.help.rewinds[-MAX_REWINDS:],
        code=setup.code,
        clock_set=record.clock_set,
        stopped=status.stopped,
        evening=setup.evening,
        took_back=record.help.took_back,
        away=record.away,
        replaced=tuple(sorted(record.help.replaced)),
        elapsed=record.elapsed,
        notes=replay.saved_notes(game),
        moves=replay.saved_moves(game),
    )
    return SAVE.encode(save, record.as_read)


def decode(data: bytes) -> Record:
    """Replay the whole history, redo tail included. SaveError names what is wrong, and the move if there is one."""
    save = SAVE.decode(data)
    game = replay.replay(save.start, save.moves, save.notes, save.cursor)
    _clean_heading(save, game.players)
    _check_seat_fields(save)
    code, finished = clean_name(save.code, MAX_TEXT), save.finished or save.given_up or game.state.phase is Phase.OVER
    challenger = save.challenger and Challenger(clean_name(save.challenger.name), save.challenger.score)
    return Record(
        game,
        with_clock(save.seats, save.clock) if save.clock else save.seats,
        GameSetup(
            save.allow_hints,
            save.allow_undo,
            save.origin,
            save.evening,
            code,
            save.branched,
            save.copy_of,
            save.twists,
            challenger,
        ),
        HelpTaken(frozenset(save.assisted), frozenset(save.replaced), save.took_back, save.rewinds),
        Status(finished or save.stopped, save.given_up, save.stopped),
        away=save.away,
        elapsed=save.elapsed,
        clock_set=save.clock_set,
        id=save.id,
        title=save.title,
        saved_at=save.saved_at,
        as_read=as_read(data, save),
    )


def heading(data: bytes) -> Heading:
    found = _HEADING.decode(data)
    _clean_heading(found, len(found.summary.scores))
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
        raise SaveError(FileFault.SEAT_COUNT, seats=len(seats), players=players)
    if any(len(seat.name) > MAX_TEXT for seat in seats):
        raise SaveError(FileFault.NAME_TOO_LONG, limit=MAX_TEXT)
    seats = cleaned(seats)
    for seat in seats:
        if seat.level is not None and seat.level not in tuple(Level):
            raise SaveError(FileFault.NO_SUCH_LEVEL, level=clean_name(seat.level))
    return seats


def check_seat_numbers(numbers: tuple[int, ...], players: int) -> None:
    for number in numbers:
        if number >= players:
            raise SaveError(FileFault.NO_SUCH_SEAT, seat=number, last=players - 1)


def _clean_heading(found: Heading, players: int) -> None:
    found.seats = checked_seats(found.seats or (Seat(""),) * players, players)
    found.title = clean_name(found.title, MAX_TITLE)
    found.saved_at = in_utc(found.saved_at)
    found.sorts_as = found.sorts_as and in_utc(found.sorts_as)
    check_seat_numbers(found.assisted, players)


def _check_seat_fields(save: _Save) -> None:
    check_seat_numbers((*(each.seat for each in save.rewinds), *save.away, *save.replaced), len(save.seats))
    check_seat_numbers(tuple(save.clock_set), len(save.seats))
    if len(save.evening.wins) not in (0, len(save.seats)):
        raise SaveError(FileFault.BAD_TALLY)
    if save.away and not set(save.away) < {number for number, seat in enumerate(save.seats) if seat.level is None}:
        raise SaveError(FileFault.BAD_STAND_IN)
