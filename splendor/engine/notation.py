"""Reading moves from text. Gems may come in any order, and any letter case and spacing will do."""

from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import KINDS, Tokens
from splendor.engine.refusals import Reason, Refusal

_GEMS = {gem.word: gem for gem in KINDS}
_MOST_DIGITS = 6
_MOST_QUOTED = 60


def parse(text: str) -> Move:
    words = text.lower().split()
    match words:
        case ["take", *gems] if _are_gems(gems):
            return Take(_tokens(gems))
        case ["reserve", "deck", level] if _is_number(level):
            return ReserveBlind(int(level))
        case ["reserve", card] if _is_number(card):
            return Reserve(int(card))
        case ["buy", card] if _is_number(card):
            return Buy(int(card))
        case ["buy", card, "keep", *gems] if _is_number(card) and _are_gems(gems):
            return Buy(int(card), _tokens(gems))
        case ["noble", noble] if _is_number(noble):
            return ChooseNoble(int(noble))
        case ["return", *gems] if _are_gems(gems):
            return Return(_tokens(gems))
        case ["pass"]:
            return Pass()
    raise Refusal(Reason.UNREADABLE, text=_quoted(text), verb=words[0] if words else "")


def _is_number(word: str) -> bool:
    return word.isascii() and word.isdigit() and len(word) <= _MOST_DIGITS


def _are_gems(words: list[str]) -> bool:
    return bool(words) and all(word in _GEMS for word in words)


def _tokens(words: list[str]) -> Tokens:
    return Tokens.of(*(_GEMS[word] for word in words))


def _quoted(text: str) -> str:
    """Enough of the text to recognise it, with nothing that could upset a terminal."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:_MOST_QUOTED]).strip()
    return shown + "…" if len(text) > _MOST_QUOTED else shown
