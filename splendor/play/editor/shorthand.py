"""Reads and writes the editor's shorthand, in which "r 2 3d 2s" is a ruby card of 2 points that costs 3 and 2 gems."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass, replace

from splendor.content.charms import CHARMS
from splendor.engine.pieces import KINDS, LARGEST_FIGURE, LEVELS, NOTHING, Card, Gem, Noble, Tokens
from splendor.text.charms import charm_name
from splendor.text.editor import BadEntry, EntryFault
from splendor.text.language import later, tr
from splendor.text.pieces import gem_name

EMPTY_SLOT = "-"
_LETTERS = {gem.word[0]: gem for gem in KINDS}
# Translators: these six are typed in the editor for the gems' colours. One word each.
_COLOUR_WORDS = later("white"), later("blue"), later("green"), later("red"), later("black"), later("yellow")
_PLURALS = "diamonds", "sapphires", "emeralds", "rubies", "onyxes", "gold"
_WORD = re.compile(r"\d+|-(?=\d)|[^\d\s,;:+/·.()、。・-]+")
_DASHES = EMPTY_SLOT, "ー", "−", "–", "—"  # What the hyphen’s key may give, as in Japanese.
_LEVEL = re.compile(r"\bl(?:evel)?\s*(\d+)")
_POINTS = re.compile(r"(\d+)\s*(?:points?|pts?|p)\b")
_APART = re.compile(r"\s*[^\d\s]*\s*(\d+)\s+([dserog]+)(?![^\W\d])")
_SHOWN = 20  # Letters of a wrong word that a message repeats.


@dataclass(frozen=True, slots=True)
class Typed:
    """As much of a card or a noble as has been given. `gems` is its cost or demand."""

    bonus: Gem | None = None
    points: int | None = None
    gems: Tokens | None = None
    level: int | None = None
    blind: bool = False

    @staticmethod
    def of(piece: Card | Noble) -> "Typed":
        if isinstance(piece, Noble):
            return Typed(None, piece.points, piece.demand)
        return Typed(piece.bonus, piece.points, piece.cost, piece.level)

    def __str__(self) -> str:
        bonus, points = "" if self.bonus is None else self.bonus.word[0], "" if self.points is None else self.points
        gems = "" if self.gems is None else write_gems(self.gems) or "0d"
        parts = f"L{self.level}" * bool(self.level), bonus, str(points), gems, "?" * self.blind
        return " ".join(filter(None, parts))

    def begins(self, piece: Card | Noble) -> bool:
        """Whether the piece has everything that was given, though it may cost other colours too."""
        whole, gems = Typed.of(piece), self.gems or NOTHING
        pairs = (self.bonus, whole.bonus), (self.points, whole.points), (self.level, whole.level)
        same_gems = all((whole.gems or NOTHING)[gem] == gems[gem] for gem in gems.kinds())
        return same_gems and all(given in (None, figure) for given, figure in pairs)

    def names(self, piece: Card | Noble) -> bool:
        return self.gems == (piece.cost if isinstance(piece, Card) else piece.demand) and self.begins(piece)


def read_card(text: str) -> Typed:
    text, level, blind = _plain(text).replace("?", " "), None, "?" in _plain(text)
    if found := _LEVEL.search(text):
        text, level = _LEVEL.sub(" ", text, count=1), int(found[1])
        if level not in LEVELS:
            raise BadEntry(EntryFault.NO_LEVEL)
    text, points = _without_points(text)
    words, bonus = _words(text), None
    if words and isinstance(words[0], Gem):
        bonus = Gem(words.pop(0))
    if bonus is Gem.GOLD:
        raise BadEntry(EntryFault.GOLD)
    return replace(_figures(words, points), bonus=bonus, level=level, blind=blind)


def read_noble(text: str) -> Typed:
    text, points = _without_points(_plain(text))
    return _figures(_words(text), points)


def read_gems(text: str, *, with_gold: bool) -> Tokens:
    """From "2d 1r", "ddr" or "2 diamonds, 1 ruby"."""
    text = _plain(text).strip()
    return NOTHING if text == "0" or is_dash(text) else _counted(_words(text), with_gold=with_gold)


def is_dash(text: str) -> bool:
    """Whether it says that nothing is here."""
    return _plain(text).strip() in _DASHES


def write_gems(gems: Tokens) -> str:
    return " ".join(f"{gems[gem]}{gem.word[0]}" for gem in gems.kinds())


def read_number(text: str, allowed: range) -> int:
    """No text stands for the least that is allowed."""
    text = _plain(text).strip() or str(allowed[0])
    if not text.isdecimal() or int(text) not in allowed:
        raise BadEntry(EntryFault.NOT_A_NUMBER, least=allowed[0], most=allowed[-1])
    return int(text)


def read_charms(text: str, others: Iterable[str] = ()) -> list[str]:
    """Ids, from ids or the beginnings of names with commas between. `others` are ids that this release lacks."""
    known, ids = {*CHARMS, *others}, []
    for word in filter(None, map(str.strip, re.split("[,，、]", text))):
        typed, names = _plain(word), {id: _plain(charm_name(charm)) for id, charm in CHARMS.items()}
        whole = [id for id in known if id in (word, typed)] or [id for id in names if names[id] == typed]
        begun = [id for id in names if names[id].startswith(typed)]
        found = whole or begun or [id for id in CHARMS if id.startswith(typed)]
        if len(found) != 1:
            raise BadEntry(EntryFault.UNKNOWN_CHARM, word=word[:_SHOWN])
        ids += found
    return list(dict.fromkeys(ids))


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).casefold().replace("\N{SOFT HYPHEN}", "")


def _without_points(text: str) -> tuple[str, int | None]:
    """Takes out points that are marked as such, or that stand apart before a run of letters, as in "r 2 ddds"."""
    found = _POINTS.search(text)
    if not found and (apart := _APART.match(text)):
        if len(apart[2]) == 1:
            raise BadEntry(EntryFault.POINTS_OR_COUNT, number=apart[1][:_SHOWN], letter=apart[2])
        found = apart if len(_colours(apart[2])) > 1 else None
    if not found:
        return text, None
    return f"{text[: found.start(1)]} {text[found.end(1 if found.re is _APART else 0) :]}", int(found[1])


def _words(text: str) -> list[int]:
    """Numbers, and colours as Gems."""
    return [each for word in _WORD.findall(text) for each in ([int(word)] if word.isdecimal() else _colours(word))]


def _colours(word: str) -> list[Gem]:
    if word in _LETTERS:
        return [_LETTERS[word]]
    names = {gem: (_PLURALS[gem], gem.word, gem_name(gem), _COLOUR_WORDS[gem], tr(_COLOUR_WORDS[gem])) for gem in KINDS}
    whole = [gem for gem in KINDS if word in map(_plain, names[gem])]
    is_letters = set(word) <= set(_LETTERS)  # So "re" is a ruby and an emerald, though "red" begins with it.
    if is_letters and not whole:
        return [_LETTERS[letter] for letter in word]
    found = whole or [gem for gem in KINDS if any(_plain(name).startswith(word) for name in names[gem])]
    if len(found) != 1:
        raise BadEntry(EntryFault.UNCLEAR_WORD if found else EntryFault.UNKNOWN_WORD, word=word[:_SHOWN])
    return found


def _figures(words: list[int], points: int | None) -> Typed:
    """A first number with no colour after it is the points."""
    if points is None and words and not any(isinstance(word, Gem) for word in words[:2]):
        points, *words = words
    gems = _counted(words, with_gold=False)
    if (largest := max(points or 0, *gems.counts)) > LARGEST_FIGURE:
        raise BadEntry(EntryFault.TOO_LARGE, number=str(largest)[:_SHOWN])
    return Typed(None, points, gems if words else None)


def _counted(words: list[int], *, with_gold: bool) -> Tokens:
    counts, number = [0] * len(KINDS), None
    for word in words:
        if isinstance(word, Gem):
            counts[word], number = counts[word] + (1 if number is None else number), None
        elif number is None:
            number = word
        else:
            break
    if number is not None:
        raise BadEntry(EntryFault.NO_COLOUR_AFTER, number=str(number)[:_SHOWN])
    if counts[Gem.GOLD] and not with_gold:
        raise BadEntry(EntryFault.GOLD)
    return Tokens(tuple(counts))
