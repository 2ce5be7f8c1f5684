"""Positions from seeded games, shared by the AI's tests."""

import random
from dataclasses import replace
from functools import cache

from splendor import Game
from splendor.ai.bots.arena import entrant, play_game
from splendor.content.charms import CHARMS
from splendor.content.decks import deck_named
from splendor.engine.apply import fold
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS
from splendor.engine.deal import shuffled
from splendor.engine.decide import decide
from splendor.engine.rules import Rules
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from tests.support.given import (
    CARDS,
    DECKS,
    PRICE_OF_72,
    baseline_game,
    dealt,
    given,
    played_at_random,
    player,
    random_game,
)
from tools.train.openings import head_start
from tools.train.random_charms import random_charms
from tools.train.random_decks import invented_deck
from tools.train.random_rules import house_game

NAMES = ("Ann", "Matteo", "Zoë", "Bartholomew the Magnificent")
ELEVEN_POINTS = (78, 82, 47)  # No ruby, onyx or diamond bonus among them.
TWELVE_POINTS = (86, 84, 83)
RARE_SEEDS = (43, 50, 102, 114, 139)  # Random games with a choice of nobles or a pass, which are rare.


def states_of(game):
    """Every position of the game in which someone is to move."""
    return [state for state in map(game.state_at, range(game.cursor + 1)) if state.phase is not Phase.OVER]


@cache
def varied_games():
    """Sensible and random play at every table: between them, every phase, empty decks, blind cards and passes."""
    games = [baseline_game(2 + seed % 3, seed=seed) for seed in range(18)]
    games += [random_game(seed, goal=10 + seed) for seed in range(12)]
    return games + [random_game(seed, goal=21) for seed in RARE_SEEDS]


@cache
def varied_states():
    return [state for game in varied_games() for state in states_of(game)]


@cache
def twisted_games():
    """Random play under house rules, and on made-up decks from uneven starts."""
    games = []
    for seed in range(12):
        rng, players = random.Random(seed), 2 + seed % 3
        strange = head_start(shuffled(Rules.standard(invented_deck(rng), players, 10 + seed), players, seed), rng)
        games.append(played_at_random(Game(house_game(players, rng, charms=(0,)) if seed % 4 else strange), rng))
    return games


@cache
def charmed_game(seed):
    """Random play to 10 under random limits. Even seeds deal each seat real charms, and odd ones made-up ones."""
    rng, players = random.Random(seed), 2 + seed % 3
    limits = {"token_limit": rng.choice(TOKEN_LIMITS), "hand_limit": rng.choice(HAND_LIMITS)}
    charms = tuple(
        random_charms(rng, 7) if seed % 2 else tuple(rng.sample(list(CHARMS.values()), rng.randint(1, 8)))
        for _ in range(players)
    )
    rules = replace(Rules.standard(deck_named("skerry"), players, 10), charms=charms, **limits)
    return played_at_random(Game(shuffled(rules, players, seed)), rng)


@cache
def sample_views():
    states = varied_states()
    rare = [state for state in states if state.phase is Phase.NOBLE][:6]
    return [view_of(state) for state in states[::60] + rare]


@cache
def sensible_game(level, players, number=0):
    return play_game([entrant(level)] * players, number, seed=1).game


def view_of(state):
    return View.of(state, state.seat)


def played(state, move):
    return fold(state, decide(state, move))


def table(*players, market=((1, 2, 3, 4), (41, 42, 43, 44), (71, 72, 73, 74)), **changes):
    """A made-up position whose decks hold just the cards that are nowhere else."""
    state = given(*players, market=market, **changes).state
    out = {*face_up(state.market), *(card for each in players for card in (*each.cards, *each.hand))}
    supply = state.supply
    for each in players:
        supply = supply.beyond(each.tokens)
    decks = tuple(tuple(CARDS[card] for card in deck if CARDS[card] not in out) for deck in DECKS.values())
    return replace(state, decks=decks, supply=supply)


def lost_last_turn():
    """The first seat has 16 points. The second has 10 and a choice of cards, of which card 58 is worth most."""
    beaten = player("1 diamond, 1 sapphire, 2 emerald, 4 ruby, 1 gold", cards=(86, 84, 32), hand=(47,))
    market = ((1, 2, 3, 4), (41, 56, 43, 58), (71, 72, 73, 75))
    return table(player(cards=(74, 78, 82, 8)), beaten, market=market, seat=1)


def one_move_from_a_tie():
    """The second seat has the last turn. With card 43 it draws level on points and on cards."""
    second = player("2 sapphire, 4 emerald", cards=(74, 78, 88))
    market = ((1, 2, 3, 4), (41, 42, 43, 44), (71, 72, 73, 75))
    return Game(table(player(cards=(82, 86, 90, 8)), second, market=market, seat=1, round=20))


def in_danger():
    """Unless card 72 goes, the second seat wins with it. If it does, the first seat is well ahead."""
    game = dealt()
    game.start = table(
        player("2 diamond, 3 sapphire, 2 emerald", cards=(86, 84, 64, 8)), player(PRICE_OF_72, cards=(78, 82, 47))
    )
    return game


def reshuffled(state, seat, rng):
    """The same position for all that this seat can know, with every unseen card moved."""
    unseen = [list(deck) for deck in state.decks]
    secrets = [held for owner, p in enumerate(state.players) for held in p.reserved if held.blind and owner != seat]
    for held in secrets:
        unseen[held.level - 1].append(held.card)
    for cards in unseen:
        rng.shuffle(cards)
    swapped = {held: replace(held, card=unseen[held.level - 1].pop()) for held in secrets}
    players = tuple(replace(p, reserved=tuple(swapped.get(held, held) for held in p.reserved)) for p in state.players)
    return replace(state, players=players, decks=tuple(map(tuple, unseen)))
