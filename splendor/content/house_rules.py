"""Checks a list of twists and deals a game from it: for free games, the voyage, expeditions and the public API.

Every fault is an `Impossible` that names the twist. A list that passes gives a game that can end, whatever the deal.
"""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from random import Random
from typing import get_args

import msgspec

from splendor.content import shuffle
from splendor.content import twists as kinds
from splendor.content.decks import OUR_DECK, deck_named
from splendor.content.table_options import HEAD_STARTS
from splendor.content.twists import Twist, Who
from splendor.engine.deal import dealt, shuffled
from splendor.engine.pieces import SLOTS_PER_LEVEL
from splendor.engine.player import Player
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import NOBLE_NUMBERS, USUAL_GOAL, Rules, check_players
from splendor.engine.stalemate import could_ever_buy
from splendor.engine.state import State
from splendor.engine.validation import check_start

MOST_TWISTS = 40
HANDICAP = "handicap"  # Stands for a kind of twist in a fault.
KINDS: dict[str, type[Twist]] = {str(kind.__struct_config__.tag): kind for kind in get_args(Twist)}
_CHOOSING = (kinds.ShortDeck, kinds.MissingLevel, kinds.MissingColour, kinds.StartingCards, kinds.DealtCharms)
# The twists that can put the cheapest cards out of reach.
_TIGHTENING = (kinds.Piles, kinds.ScarceColour, kinds.NoGold, kinds.TokenLimit, kinds.HandLimit, kinds.MissingLevel)


def read_twists(data: object) -> tuple[Twist, ...]:
    """From a list of plain objects, spelt as in docs/programming.md."""
    if not isinstance(data, list | tuple) or len(data) > MOST_TWISTS:
        raise Impossible(Flaw.NOT_TWISTS, most=MOST_TWISTS)
    return tuple(map(_read_twist, data))


def twisted_start(
    twists: Iterable[Twist],
    players: int,
    key: str,
    *,
    you: int | None = None,
    deck: str = OUR_DECK,
    goal: int = USUAL_GOAL,
    deal: Callable[[Rules], State] | None = None,
) -> State:
    """The starting position. The same `key` gives the same one in every release, in whatever order the twists come.

    `you` is the person's seat, for twists that tell them from their rivals. `deal` replaces the shuffle by `key`.
    """
    standard = rules = Rules.standard(deck_named(deck), players, goal)
    twists = in_order(twists)
    _check_together(twists, you, goal)
    for twist in twists:
        rules = twist.change_rules(rules)
    plain = deal(rules) if deal else shuffle.deal(rules, players, key)
    for tried in (*_with_each_dealt_charm(twists), twists):
        state = plain
        for twist in tried:
            state = twist.change_deal(state, you or 0, key)
    _check_first_purchase(twists, rules)
    if state != plain or rules != replace(standard, goal=rules.goal):
        state = replace(state, rules=replace(state.rules, stalemate=True))
    check_start(state)
    return state


def seeded_start(twists: Iterable[Twist], players: int, seed: int | None, deck: str, goal: int) -> State:
    """For the API and the arena, whose seeds keep the deals that they have without twists."""
    key = f"seed/{Random(seed).getrandbits(64)}"
    return twisted_start(twists, players, key, deck=deck, goal=goal, deal=lambda rules: shuffled(rules, players, seed))


def given_start(
    twists: Sequence[Twist], players: int, decks: Iterable[Iterable[int]], nobles: Iterable[int], deck: str, goal: int
) -> State:
    """From whole decks and the nobles, by number. No twist may choose among them."""
    check_players(players)
    nobles, counted = list(nobles), any(isinstance(twist, kinds.NobleCount) for twist in twists)
    for twist in twists:
        if isinstance(twist, _CHOOSING) or (isinstance(twist, kinds.NobleCount) and twist.nobles != len(nobles)):
            raise Impossible(Flaw.TWIST_CHOOSES_CARDS, twist=twist.kind)
    # A plain deal takes only the usual number of nobles, so any others are seated afterwards.
    usual = NOBLE_NUMBERS[: players + 1] if counted else nobles
    state = twisted_start(twists, players, "", deck=deck, goal=goal, deal=lambda r: dealt(r, players, decks, usual))
    return replace(state, nobles=tuple(map(state.rules.deck.noble, nobles)))


def check_handicaps(twists: Iterable[Twist], handicaps: Sequence[int]) -> None:
    """A seat's head start needs the usual gold, or a whole level 1 deck with cards that are worth nothing."""
    gold, cards = (any(getattr(HEAD_STARTS[step], part) for step in handicaps) for part in ("gold", "cards"))
    for twist in twists:
        match twist:
            case kinds.StartingGold() if gold or cards:
                at_odds = True
            case kinds.NoGold():
                at_odds = gold
            case kinds.ShortDeck() | kinds.StartingCards() | kinds.MissingLevel(1) | kinds.RichLevel(1):
                at_odds = cards
            case _:
                at_odds = False
        if at_odds:
            raise Impossible(Flaw.TWISTS_AT_ODDS, twist=twist.kind, other=HANDICAP)


def in_order(twists: Iterable[Twist]) -> tuple[Twist, ...]:
    """The order in which they take effect."""
    return tuple(sorted(twists, key=lambda twist: (list(KINDS).index(twist.kind), msgspec.json.encode(twist))))


def _with_each_dealt_charm(twists: Sequence[Twist]) -> Iterator[list[Twist]]:
    """Starting cards must suit whichever charm is dealt, so each is tried in turn."""
    if kinds.DealtCharms() in twists and any(isinstance(twist, kinds.StartingCards) for twist in twists):
        for id in kinds.DEALT_CHARMS:
            yield [kinds.GivenCharms(Who.ALL, (id,)) if twist == kinds.DealtCharms() else twist for twist in twists]


def _read_twist(data: object) -> Twist:
    kind = data.get("kind") if isinstance(data, dict) else None
    if not isinstance(kind, str) or kind not in KINDS:
        raise Impossible(Flaw.UNKNOWN_TWIST, twist=data if kind is None else kind)
    try:
        return msgspec.convert(data, KINDS[kind])
    except msgspec.ValidationError as error:
        raise Impossible(Flaw.BAD_TWIST, twist=kind, fault=error) from None


def _check_together(twists: Sequence[Twist], you: int | None, goal: int) -> None:
    for twist in twists:
        if you is None and (isinstance(twist, kinds.HalfPlayed) or getattr(twist, "who", "") in (Who.YOU, Who.RIVALS)):
            raise Impossible(Flaw.TWIST_NEEDS_YOU, twist=twist.kind)
        if isinstance(twist, kinds.Goal) and goal not in (USUAL_GOAL, twist.points):
            raise Impossible(Flaw.TWIST_TWICE, twist=twist.kind)
    for first, second in combinations(twists, 2):
        if first.subject == second.subject:
            raise Impossible(Flaw.TWIST_TWICE, twist=first.kind)
        if _undoes(first, second) or _undoes(second, first):
            raise Impossible(Flaw.TWISTS_AT_ODDS, twist=first.kind, other=second.kind)


def _undoes(twist: Twist, other: Twist) -> bool:
    """Whether `twist` takes away what `other` needs."""
    match twist, other:
        case kinds.NoGold(), kinds.StartingGold():
            return True
        case kinds.NobleCount(0), kinds.NobleWorth() | kinds.EasyNobles():
            return True
        case kinds.MissingLevel(level), kinds.RichLevel() | kinds.Price() | kinds.StartingCards() as needing:
            return needing.level == level
        case kinds.MissingColour(colour), kinds.RichColour(rich):
            return rich == colour
        case kinds.HandLimit(limit), kinds.StartingCards(cards=cards, reserved=True):
            return cards > limit
        case kinds.ShortDeck(sizes), kinds.StartingCards(cards=cards, level=level):
            return cards > sizes[level - 1] - SLOTS_PER_LEVEL
        case kinds.RoundLimit(rounds), kinds.HalfPlayed(round=round):
            return round > rounds
    return False


def _check_first_purchase(twists: Sequence[Twist], rules: Rules) -> None:
    """Half of the lowest level's cards must be within a newcomer's reach, or many a deal would begin in stalemate."""
    lowest = min((card.level for card in rules.deck.cards), default=1)
    cards, player = rules.deck.of_level(lowest), Player(rules=rules.for_seat(0))
    within_reach = sum(could_ever_buy(player, card, rules.supply, player.hand_room) for card in cards)
    if not cards or 2 * within_reach < len(cards):
        culprits = (each for each in twists if isinstance(each, (*_TIGHTENING, kinds.MissingColour, kinds.Price)))
        raise Impossible(Flaw.NOTHING_TO_BUY, twists=tuple(dict.fromkeys(each.kind for each in culprits)))
