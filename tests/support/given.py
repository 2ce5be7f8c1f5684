"""Test positions on one line, and games played at random."""

import json
import random
from dataclasses import replace

import pytest

from splendor import Game, IllegalMove
from splendor.ai.opponents import baseline
from splendor.content.decks import LEGACY_DECK, OUR_DECK, deck_named
from splendor.engine.moves import Buy
from splendor.engine.pieces import Gem, Tokens
from splendor.engine.player import Player, Reserved
from splendor.play.setup import share_codes
from tests.support.paths import DATA

CARDS = {card.id: card for card in deck_named(OUR_DECK).cards}
NOBLES = {noble.id: noble for noble in deck_named(OUR_DECK).nobles}
# With no bonuses these tokens just pay for card 72, which is face up in a `given` game and worth 4 points.
PRICE_OF_72 = "1 diamond, 4 onyx, 3 gold"
DECKS = {level: tuple(card.id for card in CARDS.values() if card.level == level) for level in (1, 2, 3)}
RECORDED = [json.loads(line) for line in (DATA / "games.jsonl").read_text("utf-8").splitlines()]


def ids(pieces):
    return tuple(piece and piece.id for piece in pieces)


def rows(*numbers):
    return tuple(tuple(card and CARDS[card] for card in row) for row in numbers)


def tokens(text):
    """Tokens from a text such as "2 ruby, 1 gold"."""
    return Tokens.from_dict({gem: int(count) for count, gem in (part.split() for part in text.split(",") if part)})


def bonuses(text):
    """Level 1 cards, pointless ones first, that give these bonuses."""
    wanted = tokens(text)
    return tuple(card for gem in Gem for card in [card for card in DECKS[1] if CARDS[card].bonus is gem][: wanted[gem]])


def player(holds="", owns="", cards=(), hand=(), nobles=()):
    reserved = tuple(Reserved(CARDS[card], CARDS[card].level, blind=False) for card in hand)
    return Player(tokens(holds), *rows(bonuses(owns) + tuple(cards)), reserved, tuple(NOBLES[n] for n in nobles))


def given(*players, supply=None, nobles=(1, 2, 3), **changes):
    """A game at a made-up position. Cards 1-4, 41-44 and 71-74 are face up, and the decks go on in order."""
    seats = (*players, Player(), Player())[: max(2, len(players))]
    game = Game.from_deal(len(seats), DECKS.values(), range(1, len(seats) + 2), OUR_DECK)
    supply = game.state.supply if supply is None else tokens(supply)
    changes |= {key: rows(*changes[key]) for key in ("market", "decks") if key in changes}
    # Set directly, since an example need not trouble to be a position that a game could reach.
    game.start = replace(game.state, players=seats, supply=supply, nobles=tuple(NOBLES[n] for n in nobles), **changes)
    return game


def after(game, *moves):
    """The position after these moves, leaving the game as it was."""
    trial = game.branch(game.cursor)
    for move in moves:
        trial.play(move)
    return trial.state


def refusal(game, move):
    before = (game.state, list(game.steps))
    with pytest.raises(IllegalMove) as refused:
        game.play(move)
    assert (game.state, game.steps) == before
    return refused.value.reason


def recorded(record, moves=None):
    """One of the recorded games, which are on the legacy deck, played to its end or for so many moves."""
    game = Game.from_deal(record["players"], record["decks"], record["nobles"], LEGACY_DECK)
    for move in record["moves"][:moves]:
        game.play(move)
    return game


def dealt(players=2, deal=1, goal=15):
    """A new game as the window deals it: our deck and our shuffle."""
    return Game(share_codes.start_of(deal, players, goal))


def baseline_game(players=2, moves=400, seed=1):
    """A game between hand-written opponents, to its end or for so many moves."""
    game, rng = dealt(players, seed), random.Random(seed)
    while game.legal_moves() and game.cursor < moves:
        game.play(baseline.choose_move(game.view(game.state.seat), rng))
    return game


def random_game(seed, players=None, moves=400, goal=15):
    """A game of random moves, buying often enough to reach an end."""
    return played_at_random(dealt(players or 2 + seed % 3, seed, goal), random.Random(seed), moves)


def played_at_random(game, rng, moves=400):
    while (legal := game.legal_moves()) and game.cursor < moves:
        buys = [move for move in legal if isinstance(move, Buy)]
        game.play(rng.choice(buys if buys and rng.random() < 0.6 else legal))
    return game
