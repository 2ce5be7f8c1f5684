"""`Record` is all that a save holds: a game's history, its seats and set-up, the help taken, and its status."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import UTC, datetime, timedelta
from pathlib import Path

from splendor.content.cast import BY_ID, Character, character_for
from splendor.content.table_options import Handicap, TimeControl
from splendor.engine.game import Game
from splendor.engine.outcome import Ending, Outcome
from splendor.storage.json_format import AsRead, Count, GameId, Text
from splendor.storage.saves.game_setup import GameSetup
from splendor.text import default_names
from splendor.text.language import tr
from splendor.text.players import name_of

MAX_NAME = 24
MAX_TITLE = 60

_CAST_BY_NAME = {character.name: character for character in BY_ID.values()}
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

    `profile` is a person's id, kept on renaming. `handicap` is a step of `HEAD_STARTS`. Only a person has a `clock`.
    """

    name: str
    level: str | None = None
    character: str | None = None
    profile: GameId | None = None
    emblem: Text | None = None
    handicap: Handicap = 0
    clock: TimeControl | None = None

    @staticmethod
    def of(character: Character) -> "Seat":
        return Seat(character.name, character.level.value, character.id)

    @property
    def shown_name(self) -> str:
        """An AI's `name` is its character's in English, perhaps with a numeral, so that files suit any language."""
        first, space, numeral = self.name.partition(" ")
        if self.level and first in _CAST_BY_NAME:
            return name_of(_CAST_BY_NAME[first]) + space + numeral
        # The tutorial's learner has no profile. Somebody who has one may really be called You.
        return tr(self.name) if self.name == default_names.YOU and not self.profile else default_names.shown(self.name)

    @property
    def opponent(self) -> Character | None:
        return character_for(self.level, self.character) if self.level else None


def numbered_seats(count: int) -> tuple[Seat, ...]:
    return tuple(Seat(default_names.player(number)) for number in range(1, count + 1))


def with_clock(seats: Iterable[Seat], clock: TimeControl | None) -> tuple[Seat, ...]:
    """The seats, with the same clock for every person."""
    return tuple(replace(seat, clock=None if seat.level else clock) for seat in seats)


def common_clock(seats: Iterable[Seat]) -> TimeControl | None:
    """The clock that every person has, or None if theirs differ."""
    clocks = {seat.clock for seat in seats if seat.level is None}
    return clocks.pop() if len(clocks) == 1 else None


def cleaned(seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
    """The seats with names that are safe to draw and never empty, and levels in their usual spelling."""
    return tuple(
        replace(seat, name=clean_name(seat.name) or nameless.name, level=seat.level and seat.level.strip().lower())
        for seat, nameless in zip(seats, numbered_seats(len(seats)), strict=True)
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
class AutosaveFile:
    """A game's autosave file, and the bytes that we last saw in it, if any."""

    path: Path
    contents: bytes | None
    damaged: bool = False


@dataclass(frozen=True, slots=True)
class Rewind:
    """An undo that gave `seat` its turn in `round` again, while it held a blind card. `at` moves come before it."""

    at: Count
    seat: Count
    round: Count


@dataclass(frozen=True, slots=True)
class HelpTaken:
    """Kept beside the history and not in its steps, because an undo must not erase it."""

    assisted: frozenset[int] = frozenset()  # The seats that used a hint or knew a card too early.
    replaced: frozenset[int] = frozenset()  # The seats for which an AI moved while their person was away.
    took_back: bool = False  # A move was undone after it had been answered.
    rewinds: tuple[Rewind, ...] = ()

    @property
    def any(self) -> bool:
        return bool(self.assisted or self.replaced or self.took_back)

    def plus(self, assisted: Iterable[int], replaced: Iterable[int], *, took_back: bool) -> "HelpTaken":
        seats = self.assisted.union(assisted), self.replaced.union(replaced)
        return HelpTaken(*seats, self.took_back or took_back, self.rewinds)


@dataclass(frozen=True, slots=True)
class Status:
    finished: bool = False
    given_up: bool = False
    stopped: bool = False  # The players ended it early, to be scored as it stood.


@dataclass(slots=True)
class Record:
    """Change a record in place: it remembers its autosave file, and a copy made by `replace` gets one of its own."""

    game: Game
    seats: tuple[Seat, ...]  # In playing order.
    setup: GameSetup = field(default_factory=GameSetup)
    help: HelpTaken = field(default_factory=HelpTaken)
    status: Status = field(default_factory=Status)
    away: dict[int, str] = field(default_factory=dict)  # By seat, the id of the character who plays for its person.
    elapsed: int = 0  # Milliseconds on the clock so far, for the move now being chosen.
    clock_set: dict[int, int] = field(default_factory=dict)  # By seat, the moves made before its clock was changed.
    id: str = field(default_factory=fresh_id)  # The same through saves and undos. The game's result has it too.
    title: str = ""
    saved_at: datetime = field(default_factory=now)  # In UTC.
    file: AutosaveFile | None = field(default=None, init=False, repr=False, compare=False)
    just_opened: bool = field(default=False, init=False, repr=False, compare=False)  # And not yet checked for a copy.
    as_read: AsRead | None = field(default=None, repr=False, compare=False)  # For a later release's keys.

    @property
    def outcome(self) -> Outcome | None:
        """How the game ended, by the rules or by the players' choice."""
        if self.status.given_up:
            return Outcome(Ending.GIVEN_UP)
        state = self.game.state
        return state.outcome or (Outcome.scored(state.players, Ending.STOPPED) if self.status.stopped else None)

    @property
    def human_seats(self) -> tuple[int, ...]:
        return tuple(number for number, seat in enumerate(self.seats) if seat.level is None)

    def add_help(self, assisted: Iterable[int] = (), *, replaced: Iterable[int] = (), took_back: bool = False) -> None:
        self.help = self.help.plus(assisted, replaced, took_back=took_back)
