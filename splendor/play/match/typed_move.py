"""Reading a move as a player types it: gems by their names on screen, and cards by where they lie.

English is understood in every language. Whether the move is legal is for the engine to say.
"""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import LEVELS, SLOTS_PER_LEVEL, Card, Gem, Tokens
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft
from splendor.text import typed_words
from splendor.text.language import tr
from splendor.text.players import name_of
from splendor.text.typed_words import Word, plain

T = TypeVar("T")
Spellings = Mapping[Word, set[str]]
_MOST_OF_A_GEM = 9
_NUMBERS = Word.ONE, Word.TWO, Word.THREE, Word.FOUR
# Of two verbs the earlier here counts, since a language may have one word for "reserve" and "reserved".
_VERBS = Word.BUY, Word.RESERVE, Word.NOBLE, Word.RETURN, Word.PASS, Word.TAKE
_UNSAID = {Phase.RETURN: Word.RETURN, Phase.NOBLE: Word.NOBLE}


class NotAMove(ValueError):
    """`str(error)` tells the player why."""


def read_move(text: str, draft: Draft, court: Court) -> Move:
    forms = typed_words.spellings()
    nobles = {
        plain(name): each.id for each in draft.view.nobles for name in (court[each.id].name, name_of(court[each.id]))
    }
    names = {*typed_words.gems(), *nobles}
    figures = {form: str(number) for number, word in enumerate(_NUMBERS, 1) for form in forms[word]}
    typed = typed_words.words_in(text, names.union(*forms.values()), names)
    words = [figures.get(word, word) for word in typed if word in figures or word not in forms[Word.FILLER]]
    if not words:
        # Translators: examples must work: use your “typed in a move” words and gem names, with spaces between.
        raise NotAMove(tr("Type a move, such as: take ruby onyx emerald."))
    verb, rest = _verb(words, forms)
    match verb or _UNSAID.get(draft.view.phase, Word.TAKE):
        case Word.TAKE:
            return Take(_tokens(rest))
        case Word.RETURN:
            return Return(_tokens(rest))
        case Word.BUY:
            return _purchase(rest, forms, draft)
        case Word.RESERVE:
            place = _place(rest, forms)
            level = [word for word in place if word not in forms[Word.DECK]]
            if level == place:
                return Reserve(_card(place, forms, draft).id)
            return ReserveBlind(_level(level[0] if len(level) == 1 else ""))
        case Word.NOBLE:
            if (noble := _one(plain(" ".join(word for word in rest if word not in forms[Word.TAKE])), nobles)) is None:
                raise NotAMove(tr("Name one of the nobles on the table."))
            return ChooseNoble(noble)
    return Pass()


def _verb(words: list[str], forms: Spellings) -> tuple[Word | None, list[str]]:
    """The verb, and the other words. A whole verb may stand anywhere, and its first letters only at the start."""
    verbs = {"r": Word.RESERVE} | {form: verb for verb in reversed(_VERBS) for form in forms[verb]}
    # A lone letter is a verb's, and a gem's whole name is never one.
    first = None if words[0] in typed_words.gems() else _one(words[0], verbs)
    for verb in _VERBS:
        if verb is first or forms[verb].intersection(words):
            return verb, [word for word in words[verb is first :] if word not in forms[verb]]
    return None, words


def _one(word: str, meanings: Mapping[str, T]) -> T | None:
    """What the word means, whole or as the start of only one thing's name."""
    if word in meanings:
        return meanings[word]
    found = {meaning for name, meaning in meanings.items() if word and name.startswith(word)}
    return found.pop() if len(found) == 1 else None


def _purchase(words: list[str], forms: Spellings, draft: Draft) -> Buy:
    """The card comes first. "Keep" stands before its gems, or last of all."""
    place = _place(words, forms)
    at = next((index for index, word in enumerate(place) if index and word in forms[Word.KEEP]), None)
    if at is None:
        return Buy(_card(place, forms, draft).id)
    end = min(at, 2) if at == len(place) - 1 else at
    return Buy(_card(place[:end], forms, draft).id, _tokens(place[end:at] + place[at + 1 :]))


def _place(words: list[str], forms: Spellings) -> list[str]:
    """Without the words "level" and "column", and with the level first."""
    named = [word in forms[Word.COLUMN] for word in words if word in forms[Word.LEVEL] | forms[Word.COLUMN]]
    rest = [word for word in words if word not in forms[Word.LEVEL] | forms[Word.COLUMN]]
    return [*rest[1::-1], *rest[2:]] if named == [True, False] else rest


def _gem(word: str) -> Gem:
    if (gem := _one(word, typed_words.gems())) is None:
        raise NotAMove(tr("This is not a move’s word or a gem’s name: {word}.", word=word[:20]))
    return gem


def _tokens(words: Sequence[str]) -> Tokens:
    gems: list[Gem] = []
    count = None
    counts_follow = words and not words[0].isdecimal() and (words[-1].isdecimal() or typed_words.counts_follow())
    for word in reversed(words) if counts_follow else words:
        if not word.isdecimal():
            gems += [_gem(word)] * (count or 1)
            count = None
        elif count is None and 1 <= int(word) <= _MOST_OF_A_GEM:
            count = int(word)
        else:
            # Translators: the example is typed, so use your gem names.
            raise NotAMove(tr("Put one number before each gem, such as: 2 rubies."))
    if count or not gems:
        # Translators: the examples are typed, so use your gem names, with spaces between.
        raise NotAMove(tr("Name the gems, such as: ruby onyx emerald, or 2 rubies."))
    return Tokens.of(*gems)


def _level(word: str) -> int:
    if not (word.isdecimal() and int(word) in LEVELS):
        raise NotAMove(tr("The level must be 1, 2 or 3."))
    return int(word)


def _card(words: Sequence[str], forms: Spellings, draft: Draft) -> Card:
    reserved = dict.fromkeys(forms[Word.RESERVED], True)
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
    # Translators: the examples are typed, so use your “typed in a move” words.
    raise NotAMove(tr("Give the card’s level and column, such as: buy 2 4, or buy reserved 1."))
