"""Mid-game tables to enter in the editor, and what a person at one can see of it."""

import random

from splendor.ai.opponents import baseline
from splendor.engine.state import Phase
from splendor.play.editor.shorthand import Typed


def played(game, turns):
    rng = random.Random(1)
    while turns:
        game.play(baseline.choose_move(game.view(game.state.seat), rng))
        turns -= game.state.phase is Phase.ACTION
    return game.state


def what_shows(state):
    seats = [
        (p.tokens, p.bonuses, p.points, len(p.nobles), [(Typed.of(held.card), held.blind) for held in p.reserved])
        for p in state.players
    ]
    pieces = [list(map(Typed.of, row)) for row in (state.nobles, *state.market)]
    return pieces, seats, state.supply, state.seat, state.round, sum(map(len, state.decks))
