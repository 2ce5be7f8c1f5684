"""An island's conditions and stars in words. They are made from its data, so they cannot fall out of step with it."""

from collections.abc import Iterator
from typing import assert_never

from splendor.content import twists as kinds
from splendor.content.feats import Feat, Measure
from splendor.content.twists import Twist, Who, gem_named
from splendor.content.voyage import Island, Voyage
from splendor.engine.rules import USUAL_GOAL
from splendor.text import pieces
from splendor.text.language import later, listed, tr, trc, trn

HELP = later("A hint or an undo leaves only the first star")
_ORDER = (
    later("You move first in each round"),
    later("You move second in each round"),
    later("You move third in each round"),
    later("You move fourth in each round"),
)
# Each opening is joined to each ending before translation, so that translators get whole messages.
_BEGINS = {Who.YOU: "You begin with ", Who.RIVALS: "Each rival begins with ", Who.ALL: "Everyone begins with "}
_ONE_RIVAL_BEGINS = "Your rival begins with "
_RESERVED = "{count} level {level} card reserved", "{count} level {level} cards reserved"
_BOUGHT = "{count} card of level {level}", "{count} cards of level {level}"
_GOLD = "{count} gold", "{count} gold"


def twists(island: Island) -> list[str]:
    """But for the goal, which the table always shows."""
    return [_twist(twist, island) for twist in island.twists if not isinstance(twist, kinds.Goal)]


def conditions(island: Island) -> list[str]:
    goal = next((twist.points for twist in island.twists if isinstance(twist, kinds.Goal)), USUAL_GOAL)
    return [*twists(island), _twist(kinds.Goal(goal), island), tr(_ORDER[island.seat])]


def stars(island: Island) -> list[str]:
    return [trc("a task", "Win"), *map(_feat, island.feats)]


def why_closed(voyage: Voyage, island: Island) -> str:
    *others, last = (tr(voyage.islands[id].title) for id in island.after)
    if others:
        return tr("Light {others} or {last} to open a route here.", others=", ".join(others), last=last)
    return tr("Light {island} to open a route here.", island=last)


def messages() -> Iterator[tuple[str, str]]:
    """Every opening with every ending, for the catalogue."""
    for opening in (*_BEGINS.values(), _ONE_RIVAL_BEGINS):
        yield from ((opening + one, opening + several) for one, several in (_RESERVED, _BOUGHT, _GOLD))


def _twist(twist: Twist, island: Island) -> str:
    match twist:
        case kinds.Goal(points):
            return tr("First to {goal} ends the game", goal=points)
        case kinds.RoundLimit(rounds):
            return tr("Whoever leads after round {round} wins", round=rounds)
        case kinds.Piles(gems):
            return trn("{count} gem of each colour in play", "{count} gems of each colour in play", gems)
        case kinds.ScarceColour(colour, gems):
            gem = pieces.gem_name(gem_named(colour))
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
            return tr("No card gives the {gem} bonus", gem=pieces.gem_name(gem_named(colour)))
        case kinds.RichLevel(level):
            return tr("Level {level} cards are worth 1 point more", level=level)
        case kinds.RichColour(colour):
            return tr("{gem} cards are worth 1 point more", gem=pieces.gem_title(gem_named(colour)))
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
            return _begins(who, island, _RESERVED if reserved else _BOUGHT, cards, level)
        case kinds.StartingGold(who, gold):
            return _begins(who, island, _GOLD, gold)
        case kinds.HalfPlayed(round=round):
            scores = [player.points for player in island.new_game("").start.players]
            yours, theirs = scores.pop(island.seat), max(scores)
            return tr("You take over in round {round}, at {yours} to {theirs}", round=round, yours=yours, theirs=theirs)
        case _:
            assert_never(twist)


def _begins(who: Who, island: Island, ending: tuple[str, str], count: int, level: int = 0) -> str:
    opening = _ONE_RIVAL_BEGINS if who is Who.RIVALS and len(island.rivals) == 1 else _BEGINS[who]
    return trn(opening + ending[0], opening + ending[1], count, level=level)


def _feat(feat: Feat) -> str:
    count = feat.count
    match feat.kind:
        case Measure.ROUNDS:
            return tr("Win by round {round}", round=count)
        case Measure.CARDS:
            return trn("Win with at most {count} card", "Win with at most {count} cards", count)
        case Measure.RIVAL_POINTS:
            return trn("Win with no rival above {count} point", "Win with no rival above {count} points", count)
        case Measure.NO_RESERVE:
            return tr("Win without reserving")
        case Measure.NO_GOLD:
            return tr("Win without spending gold")
        case Measure.NO_RETURN:
            return tr("Win without returning a token")
        case Measure.NO_NOBLE:
            return tr("Win without a noble")
        case Measure.NO_GREAT_CARD:
            return tr("Win without a level 3 card")
        case Measure.NO_RIVAL_NOBLE:
            return tr("Win before any rival gains a noble")
        case Measure.MARGIN:
            return trn("Win by {count} point or more", "Win by {count} points or more", count)
        case Measure.POINTS:
            return trn("Win with {count} point or more", "Win with {count} points or more", count)
        case Measure.NOBLES:
            return trn("Win with a noble", "Win with {count} nobles", count)
        case Measure.GREAT_CARDS:
            return trn("Win with a card of level 3", "Win with {count} cards of level 3", count)
        case Measure.ONE_COLOUR:
            return trn("Win with {count} card of one colour", "Win with {count} cards of one colour", count)
        case Measure.EVERY_COLOUR:
            return trn("Win with a card of every colour", "Win with {count} cards of every colour", count)
        case Measure.FREE_CARDS:
            return trn("Win after getting a card free", "Win after getting {count} cards free", count)
        case Measure.FROM_HAND:
            return trn("Win after buying a reserved card", "Win after buying {count} reserved cards", count)
