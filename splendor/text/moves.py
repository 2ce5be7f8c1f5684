"""A move in words, and the name that tells a card from the others on the table."""

from typing import assert_never

from splendor.ai.coach.card_naming import CardName, Qualifier, name_card
from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.view import View
from splendor.text import pieces
from splendor.text.language import later, tr, trc, trn
from splendor.text.players import name_of

# Each frame is joined to each card before translation, so that translators get whole messages.
_FRAMES = _LABEL, _BUY, _RESERVE = "{}", "Buy {} card", "Reserve {} card"
_CARDS = {
    Qualifier.ONLY: "the {count}-point {gem}",
    Qualifier.YOURS: "your reserved {count}-point {gem}",
    Qualifier.THEIRS: "their reserved {count}-point {gem}",
    Qualifier.FACE_UP: "the unreserved {count}-point {gem}",
    Qualifier.LEFT: "the left-hand {count}-point {gem}",
    Qualifier.MIDDLE: "the middle {count}-point {gem}",
    Qualifier.RIGHT: "the right-hand {count}-point {gem}",
    Qualifier.UPPER: "the upper {count}-point {gem}",
    Qualifier.LOWER: "the lower {count}-point {gem}",
}
_TAKE_DIFFERENT = (
    # Translators: the name of a move. Each placeholder is one gem, such as "ruby".
    later("Take {first}"),
    # Translators: the name of a move. Each placeholder is one gem, such as "ruby".
    later("Take {first} and {second}"),
    # Translators: the name of a move. Each placeholder is one gem, such as "ruby".
    later("Take {first}, {second} and {third}"),
    # Translators: the name of a move. Each placeholder is one gem, such as "ruby".
    later("Take {first}, {second}, {third} and {fourth}"),
)
_TAKE_TWO = [f"Take 2 {gems}" for gems in ("diamonds", "sapphires", "emeralds", "rubies", "onyx")]


def move_name(view: View, move: Move, court: Court) -> str:
    match move:
        case Take(gems) if gems.total > len(gems.kinds()):
            return tr(_TAKE_TWO[gems.kinds()[0]])
        case Take(gems):
            names = dict(zip(("first", "second", "third", "fourth"), map(pieces.gem_name, gems.kinds()), strict=False))
            return tr(_TAKE_DIFFERENT[gems.total - 1], **names)
        case Reserve(card):
            return _framed(_RESERVE, name_card(view, view.card(card)))
        case ReserveBlind(level):
            return tr("Reserve from the level {level} deck", level=level)
        case Buy(card, keep):
            buy = _framed(_BUY, name_card(view, view.card(card)))
            # Translators: a purchase in which gold is paid so that these gems can be kept.
            return tr("{move} (keeping: {gems})", move=buy, gems=pieces.handful(keep)) if keep else buy
        case ChooseNoble(noble):
            # Translators: the name of a move, not a greeting: to choose this noble.
            return tr("Welcome {noble}", noble=name_of(court[noble]))
        case Return(gems):
            which = pieces.handful(gems)
            return trn("Return a token ({gems})", "Return {count} tokens ({gems})", gems.total, gems=which)
        case Pass():
            return trc("make no move", "Pass")
        case _:
            assert_never(move)


def card_label(name: CardName) -> str:
    """To follow a colon, in a sentence that speaks of "a card"."""
    if name.qualifier is Qualifier.UNTOLD:
        # Translators: the coach holds the card back: "…a card: yours to find."
        return trc("in place of a card’s name", "yours to find")
    return _framed(_LABEL, name)


def messages() -> list[str | tuple[str, str]]:
    """All that is built from parts, for the catalogue."""
    return [*_TAKE_TWO, *((frame.format(card),) * 2 for frame in _FRAMES for card in _CARDS.values())]


def _framed(frame: str, name: CardName) -> str:
    card, by_cost = name.shown, name.qualifier is Qualifier.BY_COST
    message = frame.format(_CARDS[Qualifier.ONLY if by_cost else name.qualifier])
    text = trn(message, message, card.points, gem=pieces.gem_modifier(card.bonus))
    return tr("{card} (cost: {gems})", card=text, gems=pieces.cost(card)) if by_cost else text
