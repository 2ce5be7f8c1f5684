"""A game together with who plays it and how: all that a save holds."""

import os
import re
import unicodedata
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from splendor.content.cast import Character, character_for
from splendor.content.decks import OUR_DECK
from splendor.content.table_options import Handicap, TimeControl
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.player import Player
from splendor.engine.rules import USUAL_GOAL
from splendor.storage.json_format import GameId, Text
from splendor.storage.saves.origin import Evening, Origin, OriginKind, Unrated
from splendor.text.language import tr

MAX_NAME = 24
MAX_TITLE = 60

_LONGEST_READ = 1_000
_UNSEEN = {"Cc", "Cf", "Cs"}  # Control codes, direction overrides and the like, and halves of a character.
# Unseen too, but Persian, Indic and Mongolian spelling need them, and so do some emoji and flags.
_JOINERS = "\u200c\u200d\u2060\u180e" + "".join(map(chr, range(0xE0020, 0xE0080)))
_BREAKS = re.compile(r"[ \t-\r\x1c-\x1f\x85\u2028\u2029]+")  # Not full-width or no-break spaces, which are meant.
_last_time = datetime.fromtimestamp(0, UTC)


def clean_name(text: str, limit: int = MAX_NAME) -> str:
    """One line of at most `limit` characters, without control characters. It may be empty.

    Spaces at the ends go too, so use it on a finished name and not after each key.
    """
    kept = (c for c in text[:_LONGEST_READ] if c.isspace() or c in _JOINERS or unicodedata.category(c) not in _UNSEEN)
    name = unicodedata.normalize("NFC", _BREAKS.sub(" ", "".join(kept))).strip()[:limit].rstrip()
    return "" if all(c.isspace() or c in _JOINERS for c in name) else name


@dataclass(frozen=True, slots=True)
class Seat:
    """`level` is a Level's text for an AI, and None for a person. `character` is the AI's id, where one was chosen.

    `profile` is a person's id, which outlasts their name. `handicap` is a step of `HEAD_STARTS`.
    """

    name: str
    level: str | None = None
    character: str | None = None
    profile: GameId | None = None
    emblem: Text | None = None
    handicap: Handicap = 0

    @staticmethod
    def of(character: Character) -> "Seat":
        return Seat(character.name, character.level.value, character.id)

    @property
    def opponent(self) -> Character | None:
        return character_for(self.level, self.character) if self.level else None


def people(count: int) -> tuple[Seat, ...]:
    return tuple(Seat(tr("Player {number}", number=number)) for number in range(1, count + 1))


def cleaned(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats with names that are safe to draw and never empty, and levels in their usual spelling."""
    return tuple(
        replace(seat, name=clean_name(seat.name) or nameless.name, level=seat.level and seat.level.strip().lower())
        for seat, nameless in zip(seats, people(len(seats)), strict=True)
    )


def fresh_id() -> str:
    return os.urandom(8).hex()


def now() -> datetime:
    """Never the same twice. Windows' clock ticks every 16 ms, and saves are put in order by their times."""
    global _last_time
    time = datetime.now(UTC)
    stood_still = timedelta(0) <= _last_time - time < timedelta(seconds=1)
    _last_time = _last_time + timedelta(microseconds=1) if stood_still else time
    return _last_time


@dataclass(frozen=True, slots=True)
class Slot:
    """A game's autosave file, and the bytes that we last saw in it, if any."""

    path: Path
    contents: bytes | None
    damaged: bool = False


@dataclass(frozen=True, slots=True)
class Rewind:
    """An undo that gave `seat` its turn in `round` again, while it held a blind card. `at` moves come before it."""

    at: int
    seat: int
    round: int


@dataclass(slots=True)
class Record:
    """Change a record in place: it remembers its autosave file, and a copy made by `replace` gets one of its own.

    `seats` are in playing order. `id` stays the same through saves and undos, and keys the statistics. `assisted`
    holds the seats that used a hint or knew a card too early. A `branched` game began with "Play from here" and is not
    counted. An `uncounted` one ended while its result could not be written. `saved_at` is in UTC; show it with
    `.astimezone()`.

    `code` deals the same game, so it is a secret until the end. `took_back` says that a move was undone after it had
    been answered. `away` has the id of the character who now plays for a person, by seat, and `relieved` the seats
    for which one ever moved. By the number of moves before a decision, `hinted` has the move that a hint put first,
    `spent` the milliseconds on the clock, and `stood_in` the moves that an AI made for a person away or out of time.
    `pondered` is the time spent so far on the decision at the cursor.
    """

    game: Game
    seats: tuple[Seat, ...]
    id: str = field(default_factory=fresh_id)
    title: str = ""
    allow_hints: bool = True
    allow_undo: bool = True
    assisted: set[int] = field(default_factory=set)
    given_up: bool = False
    branched: bool = False
    finished: bool = False
    uncounted: bool = False
    rewinds: tuple[Rewind, ...] = ()
    origin: Origin = field(default_factory=Origin)
    code: str = ""
    clock: TimeControl | None = None
    evening: Evening = field(default_factory=Evening)
    took_back: bool = False
    away: dict[int, str] = field(default_factory=dict)
    relieved: set[int] = field(default_factory=set)
    hinted: dict[int, Move] = field(default_factory=dict)
    spent: dict[int, int] = field(default_factory=dict)
    pondered: int = 0
    stood_in: set[int] = field(default_factory=set)
    saved_at: datetime = field(default_factory=now)
    slot: Slot | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def people(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.level is None)

    @property
    def rated(self) -> bool:
        return self.why_unrated is None

    @property
    def why_unrated(self) -> Unrated | None:
        start = self.game.start
        is_usual = start.rules.name(len(start.players)) == OUR_DECK and set(start.players) == {Player()}
        reasons = {
            Unrated.COMPANY: len(self.people) != 1,
            Unrated.ISLAND: self.origin.kind is OriginKind.ISLAND,
            Unrated.BRANCH: self.branched,
            Unrated.GOAL: start.rules.goal != USUAL_GOAL,
            Unrated.HANDICAP: any(seat.handicap for seat in self.seats),
            Unrated.RULES: not is_usual,
            Unrated.KNOWN_DEAL: self.origin.kind is OriginKind.CODE or not self.origin.first_try,
            Unrated.UNDO: self.took_back,
            Unrated.HELP: bool(self.assisted),
        }
        return next((reason for reason, holds in reasons.items() if holds), None)

    def forget_after(self, moves: int) -> None:
        """A new line of play begins with the move that so many come before."""
        self.hinted = {at: move for at, move in self.hinted.items() if at <= moves}
        self.spent = {at: time for at, time in self.spent.items() if at < moves}
        self.stood_in = {at for at in self.stood_in if at < moves}
        self.rewinds = tuple(replace(rewind, at=min(rewind.at, moves)) for rewind in self.rewinds)
