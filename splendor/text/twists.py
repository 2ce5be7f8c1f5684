"""Each twist as a sentence. They are made from its data, so they cannot fall out of step with it."""

from collections.abc import Iterator
from typing import assert_never

from splendor.content import twists as kinds
from splendor.content.charms import CHARMS
from splendor.content.twists import Twist, Who, gem_named
from splendor.text import pieces
from splendor.text.charms import charm_name
from splendor.text.language import later, listed, tr, trn

_CHARMS = {
    Who.YOU: later("Your charms: {charms}"),
    Who.RIVALS: later("Each rival’s charms: {charms}"),
    Who.ALL: later("Everyone’s charms: {charms}"),
}
# Each opening is joined to each ending before translation, so that translators get whole messages.
_BEGINS = {Who.YOU: "You begin with ", Who.RIVALS: "Each rival begins with ", Who.ALL: "Everyone begins with "}
_ONE_RIVAL_BEGINS = "Your rival begins with "
_RESERVED = "{count} level {level} card reserved", "{count} level {level} cards reserved"
_BOUGHT = "{count} card of level {level}", "{count} cards of level {level}"
_GOLD = "{count} gold", "{count} gold"


def messages() -> Iterator[tuple[str, str]]:
    """Every opening with every ending, for the catalogue."""
    for opening in (*_BEGINS.values(), _ONE_RIVAL_BEGINS):
        yield from ((opening + one, opening + several) for one, several in (_RESERVED, _BOUGHT, _GOLD))


def goal_sentence(points: int) -> str:
    # Translators: {count} is a number of points.
    return trn("First to {count} ends the game", "First to {count} ends the game", points)


def twist_sentence(twist: Twist, rivals: int = 1) -> str:
    match twist:
        case kinds.Goal(points):
            return goal_sentence(points)
        case kinds.RoundLimit(rounds):
            return tr("Whoever leads after round {round} wins", round=rounds)
        case kinds.TokenLimit(tokens):
            return trn("A player may hold {count} token", "A player may hold {count} tokens", tokens)
        case kinds.HandLimit(0):
            return tr("Cards cannot be reserved")
        case kinds.HandLimit(cards):
            return trn("A hand holds {count} reserved card", "A hand holds {count} reserved cards", cards)
        case kinds.Piles(gems):
            return trn("{count} gem of each colour in play", "{count} gems of each colour in play", gems)
        case kinds.ScarceColour(colour, gems):
            gem = pieces.gem_modifier(gem_named(colour))
            return trn("Only {count} {gem} token in play", "Only {count} {gem} tokens in play", gems, gem=gem)
        case kinds.NoGold():
            return tr("There is no gold")
        case kinds.NobleWorth(points):
            return trn("A noble is worth {count} point", "A noble is worth {count} points", points)
        case kinds.EasyNobles():
            return tr("Nobles ask one card fewer of each colour")
        case kinds.NobleCount(0):
            return tr("There are no nobles")
        case kinds.NobleCount(nobles):
            return trn("There is just {count} noble", "There are {count} nobles", nobles)
        case kinds.ShortDeck(cards):
            return tr("The decks are short (cards in each: {counts})", counts=listed(map(str, cards)))
        case kinds.MissingLevel(level):
            return tr("There are no level {level} cards", level=level)
        case kinds.MissingColour(colour):
            return tr("No card gives the {gem} bonus", gem=pieces.gem_modifier(gem_named(colour)))
        case kinds.RichLevel(level):
            return tr("Level {level} cards are worth 1 point more", level=level)
        case kinds.RichColour(colour):
            return tr("Each {gem} card is worth 1 point more", gem=pieces.gem_modifier(gem_named(colour)))
        case kinds.Price(level, change) if change > 0:
            return trn(
                "Level {level} cards cost {count} gem more",
                "Level {level} cards cost {count} gems more",
                change,
                level=level,
            )
        case kinds.Price(level, change):
            return trn(
                "Level {level} cards cost {count} gem less",
                "Level {level} cards cost {count} gems less",
                -change,
                level=level,
            )
        case kinds.StartingCards(who, cards, level, reserved):
            return _begins(who, rivals, _RESERVED if reserved else _BOUGHT, cards, level)
        case kinds.StartingGold(who, gold):
            return _begins(who, rivals, _GOLD, gold)
        case kinds.HalfPlayed(round=round):
            # Translators: the player joins a game that is half played.
            return tr("You take over in round {round}", round=round)
        case kinds.DealtCharms():
            return tr("Everyone is dealt a charm")
        case kinds.GivenCharms(who, ids):
            names = listed(charm_name(CHARMS[id]) for id in ids)
            if isinstance(who, Who):
                return tr(_CHARMS[who], charms=names)
            return tr("Charms for seat {seat}: {charms}", seat=who + 1, charms=names)
        case _:
            assert_never(twist)


def _begins(who: Who, rivals: int, ending: tuple[str, str], count: int, level: int = 0) -> str:
    opening = _ONE_RIVAL_BEGINS if who is Who.RIVALS and rivals == 1 else _BEGINS[who]
    return trn(opening + ending[0], opening + ending[1], count, level=level)
