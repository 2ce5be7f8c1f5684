"""Positions from seeded games, shared by the AI's tests."""

import random
from dataclasses import replace
from functools import cache

from splendor import Game
from splendor.ai.bots.arena import entrant, play_game
from splendor.engine.apply import fold
from splendor.engine.deal import shuffled
from splendor.engine.decide import decide
from splendor.engine.rules import Rules
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from tests.support.given import CARDS, DECKS, RECORDED, given, played_at_random, random_game, recorded
from tools.train.openings import TWISTS, head_start
from tools.train.random_decks import mixed_deck

NAMES = ("Ann", "Matteo", "Zoë", "Bartholomew the Magnificent")
ELEVEN_POINTS = (78, 82, 47)  # No ruby, onyx or diamond bonus among them.
TWELVE_POINTS = (86, 84, 83)


def states_of(game):
    """Every position of the game in which someone is to move."""
    return [state for state in map(game.state_at, range(game.cursor + 1)) if state.phase is not Phase.OVER]


@cache
def varied_states():
    """Random play and the recorded games: between them, every phase, empty decks, blind cards and passes."""
    games = [random_game(seed, deck=("legacy", "skerry")[seed % 2], goal=10 + seed) for seed in range(12)]
    games += [recorded(record) for record in RECORDED]
    return [state for game in games for state in states_of(game)]


@cache
def twisted_games():
    """Random play on made-up decks, under every twist that the trainer knows, from uneven starts."""
    games = []
    for seed, twist in enumerate(TWISTS * 2):
        rng, players = random.Random(seed), 2 + seed % 3
        rules = twist(Rules.standard(mixed_deck(rng), players, 10 + seed), rng)
        games.append(played_at_random(Game(head_start(shuffled(rules, players, seed), rng)), rng))
    return games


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
    out = {*face_up(state.market), *(card for player in players for card in (*player.cards, *player.hand))}
    supply = state.supply
    for player in players:
        supply = supply.beyond(player.tokens)
    decks = tuple(tuple(CARDS[card] for card in deck if CARDS[card] not in out) for deck in DECKS.values())
    return replace(state, decks=decks, supply=supply)


def reshuffled(state, rng):
    """The same table, with the decks and the rivals' blind cards dealt afresh."""
    pools = [list(deck) for deck in state.decks]
    rivals = [seat for seat in range(len(state.players)) if seat != state.seat]
    for held in (held for seat in rivals for held in state.players[seat].reserved if held.blind):
        pools[held.level - 1].append(held.card)
    for pool in pools:
        rng.shuffle(pool)
    for seat in rivals:
        hand = [replace(h, card=pools[h.level - 1].pop()) if h.blind else h for h in state.players[seat].reserved]
        state = state.with_player(seat, replace(state.players[seat], reserved=tuple(hand)))
    return replace(state, decks=tuple(map(tuple, pools)))
