"""The games that the networks learn from: half of them plain, and the rest on made-up decks or by other rules."""

from dataclasses import replace
from random import Random

from splendor.ai.kernel.position import Position
from splendor.ai.kernel.sizes import FACE_DOWN
from splendor.ai.kernel_bridge import position_of
from splendor.content.charms import CHARMS
from splendor.content.decks import LEGACY_DECK, OUR_DECK, deck_named
from splendor.engine.charms import Charm
from splendor.engine.deal import shuffled
from splendor.engine.pieces import Gem, gold
from splendor.engine.rules import GOALS, USUAL_GOAL, Rules
from splendor.engine.state import State
from splendor.engine.view import View
from tools.train.random_charms import random_charms
from tools.train.random_decks import invented_deck, mixed_deck
from tools.train.random_rules import house_game


def opening(players: int, rng: Random) -> Position:
    kind = rng.choices(list(SHARES), list(SHARES.values()))[0]
    return face_down(kind(players, rng))


def face_down(start: State) -> Position:
    """The position with its market still to be turned up."""
    position = position_of(View.of(start, None, with_moves=False))
    market = list(position.market)
    position.unseen = [int(unseen or (card > 0 and card in market)) for card, unseen in enumerate(position.unseen)]
    position.market = [card and FACE_DOWN + slot // 4 for slot, card in enumerate(market)]
    return position


def head_start(start: State, rng: Random) -> State:
    """One seat begins with a few level 1 cards, some gold, or both."""
    cards, coins = rng.randint(0, 3), gold(rng.randint(0, min(3, start.supply[Gem.GOLD])))
    seat = rng.randrange(len(start.players))
    start = start.with_player(seat, replace(start.players[seat], tokens=coins, cards=start.decks[0][:cards]))
    return replace(start, supply=start.supply - coins, decks=(start.decks[0][cards:], *start.decks[1:]))


def _plain(players: int, rng: Random) -> State:
    deck = deck_named(LEGACY_DECK if rng.random() < 0.25 else OUR_DECK)
    return shuffled(Rules.standard(deck, players), players, rng.getrandbits(32))


def _uneven(players: int, rng: Random) -> State:
    return head_start(_plain(players, rng), rng)


def _strange_deck(players: int, rng: Random) -> State:
    deck = invented_deck(rng) if rng.random() < 0.9 else mixed_deck(rng)
    goal = rng.choice(GOALS) if rng.random() < 0.4 else USUAL_GOAL
    return shuffled(Rules.standard(deck, players, goal), players, rng.getrandbits(32))


def _house_rules(players: int, rng: Random) -> State:
    return house_game(players, rng, charms=(0,) if rng.random() < 0.3 else (0, 1, 1, 2, 2, 3))


def _charms_alone(players: int, rng: Random) -> State:
    rules = Rules.standard(deck_named(OUR_DECK), players, rng.choice(GOALS))
    return shuffled(replace(rules, charms=tuple(_charms(rng) for _ in range(players))), players, rng.getrandbits(32))


def _charms(rng: Random) -> tuple[Charm, ...]:
    """Mostly the game's own. Made-up ones prepare the networks for charms yet to be added."""
    return random_charms(rng, 2) if rng.random() < 0.2 else tuple(rng.sample([*CHARMS.values()], rng.randint(0, 4)))


SHARES = {_plain: 0.5, _uneven: 0.02, _strange_deck: 0.2, _house_rules: 0.2, _charms_alone: 0.08}
