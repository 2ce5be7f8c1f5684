"""The games that the networks learn from: both decks and made-up ones, any goal, and now and then a twist."""

from collections.abc import Callable
from dataclasses import replace
from random import Random

from splendor.ai.kernel.position import Position
from splendor.ai.kernel.sizes import FACE_DOWN
from splendor.ai.kernel_bridge import position_of
from splendor.content.decks import LEGACY_DECK, OUR_DECK, deck_named
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS
from splendor.engine.deal import shuffled
from splendor.engine.pieces import LARGEST_FIGURE, Gem, Tokens, gold
from splendor.engine.rules import CUSTOM, GOALS, USUAL_GOAL, Deck, Rules
from splendor.engine.state import State
from splendor.engine.view import View
from tools.train.random_charms import random_charms
from tools.train.random_decks import invented_deck, mixed_deck

INVENTED, MIXED, OTHER_GOAL, TWISTED, CHARMED, UNEVEN = 0.3, 0.03, 0.25, 0.15, 0.15, 0.06  # Shares of the games.


def opening(players: int, rng: Random) -> Position:
    rules = Rules.standard(_deck(rng), players, rng.choice(GOALS) if rng.random() < OTHER_GOAL else USUAL_GOAL)
    if rng.random() < TWISTED:
        rules = rng.choice(TWISTS)(rules, rng)
    if rng.random() < CHARMED:
        rules = replace(rules, charms=tuple(random_charms(rng) for _ in range(players)))
    start = shuffled(rules, players, rng.getrandbits(32))
    return face_down(head_start(start, rng) if rng.random() < UNEVEN else start)


def face_down(start: State) -> Position:
    """The position with its market still to be turned up."""
    position = position_of(View.of(start, None, with_moves=False))
    market = list(position.market)
    position.unseen = [int(unseen or (card > 0 and card in market)) for card, unseen in enumerate(position.unseen)]
    position.market = [card and FACE_DOWN + slot // 4 for slot, card in enumerate(market)]
    return position


def _deck(rng: Random) -> Deck:
    draw = rng.random()
    if draw < INVENTED + MIXED:
        return invented_deck(rng) if draw < INVENTED else mixed_deck(rng)
    return deck_named(rng.choice((OUR_DECK, OUR_DECK, LEGACY_DECK)))


def head_start(start: State, rng: Random) -> State:
    """One seat begins with a few level 1 cards, some gold, or both."""
    cards, coins = rng.randint(0, 3), gold(rng.randint(0, min(3, start.supply[Gem.GOLD])))
    seat = rng.randrange(len(start.players))
    start = start.with_player(seat, replace(start.players[seat], tokens=coins, cards=start.decks[0][:cards]))
    return replace(start, supply=start.supply - coins, decks=(start.decks[0][cards:], *start.decks[1:]))


def _other_supply(rules: Rules, rng: Random) -> Rules:
    counts = (min(max(count + rng.choice((-2, -1, 0, 0, 0, 1)), 1), LARGEST_FIGURE) for count in rules.supply.counts)
    return replace(rules, supply=Tokens(tuple(counts)))


def _little_gold(rules: Rules, rng: Random) -> Rules:
    return replace(rules, supply=rules.supply - gold(rng.choice((3, 5))))


def _short_deck(rules: Rules, rng: Random) -> Rules:
    share = rng.uniform(0.5, 0.8)
    cards = tuple(card for card in rules.deck.cards if rng.random() < share)
    return replace(rules, deck=Deck(CUSTOM, cards, rules.deck.nobles))


def _round_limit(rules: Rules, rng: Random) -> Rules:
    return replace(rules, round_limit=rng.randint(12, 26))


def _other_limits(rules: Rules, rng: Random) -> Rules:
    return replace(rules, token_limit=rng.choice(TOKEN_LIMITS), hand_limit=rng.choice(HAND_LIMITS))


def _richer_nobles(rules: Rules, rng: Random) -> Rules:
    points = rng.randint(4, 6)
    nobles = tuple(replace(noble, points=points) for noble in rules.deck.nobles)
    return replace(rules, deck=Deck(CUSTOM, rules.deck.cards, nobles))


TWISTS: tuple[Callable[[Rules, Random], Rules], ...] = (
    _other_supply,
    _little_gold,
    _short_deck,
    _round_limit,
    _richer_nobles,
    _other_limits,
)
