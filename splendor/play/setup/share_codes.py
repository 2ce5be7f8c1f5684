"""A deal and its options as a short text to type or paste. Its meaning is frozen: see docs/contributor/content.md."""

import random
import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from splendor.content.house_rules import check_handicaps, twisted_start
from splendor.content.table_options import CLOCKS, HEAD_STARTS, TimeControl, with_handicaps
from splendor.content.twists import Twist
from splendor.engine.refusals import Impossible
from splendor.engine.state import State
from splendor.play.setup import twist_digits
from splendor.storage.saves.record import Record, common_clock
from splendor.text.language import tr

DEALS = 1 << 25
LONGEST_TEXT = 500
_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LENGTHS = range(12, 65, 4)  # Beyond 68 symbols the check would miss some swaps.
# A prime over 32, so that no one wrong symbol and no swap of two leaves the remainder as it was.
_PRIME, _CHECKS = 1021, 32 * 32
EDITIONS, EXPEDITION_EDITION = 3, 2  # A code's lowest digit says what kind it is. A plain deal's is 0.
_SORTS, _HOUSE_RULES = 4, 0  # In edition 1, the next digit says more.
CHALLENGE_DIGITS = (1, EDITIONS), (1, _SORTS)
_CHARACTERS = (
    *(None, "tolm", "burr", "sefa", "isk", "ommer", "molla", "ulmi"),
    *("tivvet", "hjarn", "saelin", "orrow", "nimmet", "rauk", "ilvi", "vessik"),
)
_TABLES, _GOALS = range(2, 5), range(10, 22)
_STEPS = 8  # Room for so many clocks, and so many handicaps.
# Some programs turn 2x4 into 2×4, and a Japanese input method's hyphen key gives a long-vowel mark, which is a letter.
_LOOKALIKES = str.maketrans("OIL×\u2010ー", "011X--")
# Only a code's own symbols can prolong it, since Japanese and Chinese put no space round it.
_IN_A_SENTENCE = re.compile(r"(?<![0-9A-Z])[^\W_]{4}(?:-[^\W_]{4}){2,}(?![0-9A-Z]|-[0-9A-Z]{4}(?![0-9A-Z]))")

T = TypeVar("T")


class BadCode(ValueError):
    """`str(error)` tells the player why."""


@dataclass(frozen=True, slots=True)
class Code:
    """Seats are in playing order. `characters` has an AI's id for each, or None for a person."""

    deal: int
    characters: tuple[str | None, ...]
    goal: int
    allow_hints: bool
    allow_undo: bool
    clock: TimeControl | None
    handicaps: tuple[int, ...]
    twists: tuple[Twist, ...] = ()

    def __str__(self) -> str:
        return spell(self._digits())

    def _digits(self) -> list[tuple[int, int]]:
        """Each with its base, lowest first. What is seldom chosen comes last, where a zero takes no room."""
        return [
            *([(1, EDITIONS), (_HOUSE_RULES, _SORTS)] if self.twists else [(0, EDITIONS)]),
            (self.deal, DEALS),
            (_TABLES.index(len(self.characters)), len(_TABLES)),
            (_GOALS.index(self.goal), len(_GOALS)),
            (self.allow_hints, 2),
            (self.allow_undo, 2),
            *((_CHARACTERS.index(character), len(_CHARACTERS)) for character in self.characters),
            (CLOCKS.index(self.clock), _STEPS),
            *((step, _STEPS) for step in self.handicaps),
            *twist_digits.digits_of(self.twists),
        ]


@dataclass(slots=True)
class Digits:
    """Takes a code's number apart, lowest digit first."""

    rest: int

    def take(self, base: int) -> int:
        self.rest, digit = divmod(self.rest, base)
        return digit


def spell(digits: Sequence[tuple[int, int]]) -> str:
    """The code for these digits, each with its base, lowest first. The first is its edition. ValueError if too many."""
    number = 0
    for digit, base in reversed(digits):
        number = number * base + digit
    length = min(length for length in _LENGTHS if number * _CHECKS < 32**length)
    number = number * _CHECKS + (length - number * _CHECKS) % _PRIME
    symbols = "".join(_SYMBOLS[number // 32**place % 32] for place in reversed(range(length)))
    return "-".join(symbols[start : start + 4] for start in range(0, length, 4))


def fresh_deal() -> int:
    return random.randrange(DEALS)


def start_of(
    deal: int,
    players: int,
    goal: int,
    twists: Sequence[Twist] = (),
    handicaps: Sequence[int] = (),
    you: int | None = None,
) -> State:
    """Impossible says why these rules cannot be played."""
    check_handicaps(twists, handicaps)
    start = twisted_start(twists, players, f"code/{deal}", you=you, goal=goal)
    return with_handicaps(start, list(handicaps)) if any(handicaps) else start


def code_for(deal: int, record: Record) -> str:
    """Empty for a table that only an edited save can lead to, such as one with a clock of its own."""
    setup, characters = record.setup, tuple(seat.opponent.id if seat.opponent else None for seat in record.seats)
    clock = common_clock(record.seats)  # A code holds one clock for everybody, or none.
    if clock not in CLOCKS or not set(characters) <= set(_CHARACTERS):
        return ""
    handicaps, goal = tuple(seat.handicap for seat in record.seats), record.game.start.rules.goal
    try:
        return str(Code(deal, characters, goal, setup.allow_hints, setup.allow_undo, clock, handicaps, setup.twists))
    except ValueError:  # An island's twists may say more than a code can.
        return ""


def read(text: str) -> Code:
    """A deal's code. BadCode says what is wrong."""
    return read_as(unpacked, text)


def read_as(unpack: Callable[[int], T], text: str) -> T:
    """What `unpack` makes of the number in a code, as it was typed or pasted with a message round it."""
    if len(text) > LONGEST_TEXT:
        raise BadCode(tr("That is too long to be a code. Paste only the line that holds it."))
    text = _plain(text)
    # A long dash may be the sentence's punctuation, or a hyphen that a chat program has changed.
    hyphenated = "".join("-" if unicodedata.category(letter) == "Pd" or letter == "−" else letter for letter in text)
    unwrapped = re.sub(r"[\s>]*-[\s>]*", "-", hyphenated)  # Mail breaks a line at a hyphen, and may quote the next.
    fault = None
    for attempt in (*(code for each in (text, hyphenated, unwrapped) for code in _IN_A_SENTENCE.findall(each)), text):
        try:
            return unpack(_checked("".join(filter(str.isalnum, attempt))))
        except BadCode as error:
            fault = fault or error
    assert fault
    raise fault


def _plain(text: str) -> str:
    """Undo what keyboards and chat programs do: full-width forms, and marks that cannot be seen."""
    kept = (letter for letter in unicodedata.normalize("NFKC", text) if unicodedata.category(letter) != "Cf")
    # A Turkish keyboard's capital of i has a dot.
    return "".join(kept).upper().replace("İ", "I").translate(_LOOKALIKES)


def _checked(symbols: str) -> int:
    if not symbols:
        raise BadCode(tr("Type or paste a code first."))
    if len(symbols) not in _LENGTHS:
        raise BadCode(
            tr("A code has 12, 16 or more letters and digits, in fours, and this has {count}.", count=len(symbols))
        )
    number = 0
    for place, symbol in enumerate(symbols, 1):
        if symbol not in _SYMBOLS:
            # Translators: a character is a letter or digit; {place} counts from 1.
            raise BadCode(tr("Character {place} is “{symbol}”, which no code holds.", place=place, symbol=symbol))
        number = number * 32 + _SYMBOLS.index(symbol)
    if number % _PRIME != len(symbols):
        raise BadCode(tr("This code fails its check: a character is wrong, or two have changed places."))
    return number // _CHECKS


def unpacked(number: int) -> Code:
    if number % EDITIONS == EXPEDITION_EDITION:
        # Translators: “Expeditions” is a button of the main menu.
        raise BadCode(tr("This is the code of an expedition. Enter it under Expeditions."))

    digits = Digits(number)
    take, edition = digits.take, digits.take(EDITIONS)
    if edition and take(_SORTS) != _HOUSE_RULES:
        raise unknown_code()
    deal, seats, goal = take(DEALS), _TABLES[take(len(_TABLES))], _GOALS[take(len(_GOALS))]
    hints, undo = bool(take(2)), bool(take(2))
    characters = tuple(_CHARACTERS[take(len(_CHARACTERS))] for _ in range(seats))
    clock = take(_STEPS)
    handicaps = tuple(take(_STEPS) for _ in range(seats))
    try:
        twists = twist_digits.twists_from(take) if edition else ()
        if digits.rest or max(handicaps) >= len(HEAD_STARTS) or bool(twists) != bool(edition):
            raise unknown_code()
        if twists:
            start_of(deal, seats, goal, twists, handicaps)
        return Code(deal, characters, goal, hints, undo, CLOCKS[clock], handicaps, twists)
    except (IndexError, Impossible):
        raise unknown_code() from None


def unknown_code() -> BadCode:
    return BadCode(tr("This code is mistyped, or comes from a newer version of the game."))
