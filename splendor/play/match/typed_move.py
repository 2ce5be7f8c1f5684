"""Reading a move as a player types it: gems by their names on screen, and cards by where they lie.

English is understood in every language. Whether the move is legal is for the engine to say.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import TypeVar

from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import KINDS, LEVELS, SLOTS_PER_LEVEL, Card, Gem, Tokens
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft
from splendor.text import pieces
from splendor.text.language import tr, trc

T = TypeVar("T")
_MOST_OF_A_GEM = 9
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4"}


class NotAMove(ValueError):
    """`str(error)` tells the player why."""


def read_move(text: str, draft: Draft, court: Court) -> Move:
    fillers = _spellings(
        {"and": trc("typed in a move", "and"), "level": trc("typed in a move", "level")}
        | {"column": trc("typed in a move", "column"), "card": trc("typed in a move", "card")}
    )
    words = [_NUMBERS.get(word, word) for word in _words(text) if word not in fillers]
    if not words:
        raise NotAMove(tr("Type a move, such as: take ruby onyx emerald."))
    # A lone letter is a verb's, and a gem's whole name is never one.
    verb = _one(words[0], _verbs()) if words[0] not in _gems() else None
    rest = words[1:] if verb else words
    phase = draft.view.phase
    match verb or ("return" if phase is Phase.RETURN else "noble" if phase is Phase.NOBLE else "take"):
        case "take":
            return Take(_tokens(rest))
        case "return":
            return Return(_tokens(rest))
        case "buy":
            keep = _spellings({"keep": trc("typed in a move", "keep")})
            end = next((index for index, word in enumerate(rest) if word in keep), len(rest))
            card = _card(rest[:end], draft).id
            return Buy(card, _tokens(rest[end + 1 :])) if end < len(rest) else Buy(card)
        case "reserve":
            deck = _spellings({"deck": trc("typed in a move", "deck"), "blind": trc("typed in a move", "blind")})
            place = [word for word in rest if word not in deck]
            if place == rest:
                return Reserve(_card(rest, draft).id)
            return ReserveBlind(_level(place[0] if len(place) == 1 else ""))
        case "noble":
            names = {"".join(_words(court[noble.id].name)): noble.id for noble in draft.view.nobles}
            if (noble := _one("".join(rest), names)) is None:
                raise NotAMove(tr("Name one of the nobles on the table."))
            return ChooseNoble(noble)
    return Pass()


def _words(text: str) -> list[str]:
    """In lower case, with no accents on Latin letters, and with figures apart from letters."""
    plain = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text.casefold()))
    return re.findall(r"\d+|[^\W\d_]+", unicodedata.normalize("NFC", plain))


def _spellings(translated: Mapping[str, str]) -> dict[str, str]:
    """The English word for each way of typing it."""
    return {"".join(_words(word)): english for english in translated for word in (english, translated[english])}


def _verbs() -> dict[str, str]:
    verbs = {
        "take": trc("typed in a move", "take"),
        "buy": trc("typed in a move", "buy"),
        "reserve": trc("typed in a move", "reserve"),
        "return": trc("typed in a move", "return"),
        "noble": trc("typed in a move", "noble"),
        "pass": trc("typed in a move", "pass"),
    }
    return {"r": "reserve"} | _spellings(verbs)


def _gems() -> dict[str, Gem]:
    def names(gem: Gem) -> Iterable[str]:
        return gem.word, pieces.gem_name(gem), *(pieces.counted(gem, count) for count in (1, 2, 5))

    return {"".join(filter(str.isalpha, _words(name))): gem for gem in KINDS for name in names(gem)}


def _one(word: str, meanings: Mapping[str, T]) -> T | None:
    """What the word means, whole or as the start of only one thing's name."""
    if word in meanings:
        return meanings[word]
    found = {meaning for name, meaning in meanings.items() if word and name.startswith(word)}
    return found.pop() if len(found) == 1 else None


def _gem(word: str) -> Gem:
    if (gem := _one(word, _gems())) is None:
        raise NotAMove(tr("This is not a move’s word or a gem’s name: {word}.", word=word[:20]))
    return gem


def _tokens(words: Sequence[str]) -> Tokens:
    gems: list[Gem] = []
    count = None
    for word in words:
        if not word.isdecimal():
            gems += [_gem(word)] * (count or 1)
            count = None
        elif count is None and 1 <= int(word) <= _MOST_OF_A_GEM:
            count = int(word)
        else:
            raise NotAMove(tr("Put one number before each gem, such as: 2 rubies."))
    if count or not gems:
        raise NotAMove(tr("Name the gems, such as: ruby onyx emerald, or 2 rubies."))
    return Tokens.of(*gems)


def _level(word: str) -> int:
    if not (word.isdecimal() and int(word) in LEVELS):
        raise NotAMove(tr("The level must be 1, 2 or 3."))
    return int(word)


def _card(words: Sequence[str], draft: Draft) -> Card:
    reserved = _spellings({"reserved": trc("typed in a move", "reserved"), "hand": trc("typed in a move", "hand")})
    hand = draft.player.hand
    match words:
        case [word] if _one(word, reserved) and len(hand) == 1:
            return hand[0]
        case [word, number] if _one(word, reserved) and number.isdecimal():
            if not 1 <= int(number) <= len(hand):
                raise NotAMove(tr("You have no reserved card {number}.", number=int(number)))
            return hand[int(number) - 1]
        case [level, column] if level.isdecimal() and column.isdecimal():
            row = draft.view.market[_level(level) - 1]
            if not (1 <= int(column) <= SLOTS_PER_LEVEL and (card := row[int(column) - 1])):
                raise NotAMove(tr("Level {level} has no card in column {column}.", level=level, column=column))
            return card
        case [level, bonus] if level.isdecimal():
            gem = _gem(bonus)
            found = [card for card in draft.view.market[_level(level) - 1] if card and card.bonus is gem]
            if len(found) > 1:
                raise NotAMove(tr("Level {level} has several such cards. Give the column.", level=level))
            if not found:
                raise NotAMove(tr("Level {level} has no card with that bonus.", level=level))
            return found[0]
    raise NotAMove(tr("Give the card’s level and column, such as: buy 2 4, or buy reserved 1."))
