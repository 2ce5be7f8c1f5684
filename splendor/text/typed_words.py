"""The words of a typed move, in English and in the player's language, and finding them in what was typed."""

import re
import unicodedata
from collections.abc import Collection, Iterable
from enum import Enum, auto

from splendor.engine.pieces import KINDS, Gem
from splendor.text import pieces
from splendor.text.language import trc
from splendor.text.reading import UNSPACED

_PIECE = re.compile(rf"\d+|[{UNSPACED}]|[^\W\d_{UNSPACED}]+")


class Word(Enum):
    BUY = auto()
    RESERVE = auto()
    NOBLE = auto()
    RETURN = auto()
    PASS = auto()
    TAKE = auto()
    KEEP = auto()
    DECK = auto()
    RESERVED = auto()
    LEVEL = auto()
    COLUMN = auto()
    FILLER = auto()
    ONE = auto()
    TWO = auto()
    THREE = auto()
    FOUR = auto()


def spellings() -> dict[Word, set[str]]:
    """A translation lists as many forms as it likes, with commas between."""
    listed = {
        Word.BUY: ("buy", trc("typed in a move; list its forms, with commas", "buy")),
        Word.RESERVE: ("reserve", trc("typed in a move; list its forms, with commas", "reserve")),
        Word.NOBLE: ("noble, choose", trc("typed in a move; list its forms, with commas", "noble, choose")),
        Word.RETURN: ("return, give back", trc("typed in a move; list its forms, with commas", "return, give back")),
        Word.PASS: ("pass", trc("typed in a move; list its forms, with commas", "pass")),
        Word.TAKE: ("take", trc("typed in a move; list its forms, with commas", "take")),
        Word.KEEP: ("keep", trc("typed in a move; list its forms, with commas", "keep")),
        Word.DECK: ("deck, blind", trc("typed in a move; list its forms, with commas", "deck, blind")),
        Word.RESERVED: ("reserved, hand", trc("typed in a move; list its forms, with commas", "reserved, hand")),
        Word.LEVEL: ("level, row", trc("typed in a move; list its forms, with commas", "level, row")),
        Word.COLUMN: ("column", trc("typed in a move; list its forms, with commas", "column")),
        Word.FILLER: (
            "and, the, from, card",
            trc("skipped in a typed move; list articles, particles and counters, with commas", "and, the, from, card"),
        ),
        Word.ONE: ("one", trc("typed in a move; list its forms, with commas", "one")),
        Word.TWO: ("two", trc("typed in a move; list its forms, with commas", "two")),
        Word.THREE: ("three", trc("typed in a move; list its forms, with commas", "three")),
        Word.FOUR: ("four", trc("typed in a move; list its forms, with commas", "four")),
    }
    return {word: set(map(plain, re.split("[,，、]", ",".join(forms)))) - {""} for word, forms in listed.items()}


def gems() -> dict[str, Gem]:
    """By every name that the screen gives them."""

    def names(gem: Gem) -> Iterable[str]:
        counted = (re.sub(r"\d", "", pieces.counted(gem, count)) for count in (1, 2, 5))
        return gem.word, pieces.gem_name(gem), pieces.gem_title(gem), *counted

    return {plain(name): gem for gem in KINDS for name in names(gem)}


def counts_follow() -> bool:
    """Whether the language puts a number after its gem, as Japanese may."""
    return plain(pieces.counted(Gem.RUBY, 2)).startswith(plain(pieces.gem_name(Gem.RUBY)))


def plain(text: str) -> str:
    return _joined(_pieces(text))


def words_in(text: str, known: Collection[str], names: Collection[str]) -> list[str]:
    """Split text into the longest `known` words. Where a script has no spaces, the start of a name is a word too."""
    rest, words, unknown = _pieces(text), list[str](), ""
    while rest:
        runs = ((length, _joined(rest[:length])) for length in range(len(rest), 0, -1))
        found = (
            (length, run)
            for length, run in runs
            if run in known or (_is_unspaced(run) and any(name.startswith(run) for name in names))
        )
        length, word = next(found, (0, rest[0]))
        if length or not _is_unspaced(word):
            words += filter(None, (unknown, word))
            unknown = ""
        else:
            unknown += word
        del rest[: length or 1]
    return [*words, unknown] if unknown else words


def _pieces(text: str) -> list[str]:
    """Numbers, words and single kana or Chinese characters, in lower case and without accents."""
    bare = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return _PIECE.findall(unicodedata.normalize("NFC", bare))


def _joined(parts: Iterable[str]) -> str:
    return re.sub(f"(?<=[{UNSPACED}]) (?=[{UNSPACED}])", "", " ".join(parts))


def _is_unspaced(text: str) -> bool:
    return re.fullmatch(f"[{UNSPACED}]+", text) is not None
