"""Comparing the kernel's turns with the engine's moves."""

from splendor.ai.kernel.sizes import FACE_DOWN
from splendor.ai.kernel.turns import Turns
from splendor.ai.kernel_bridge import WholeTurn, first_moves, position_of
from splendor.engine.legal import legal_moves
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from tests.support.given import ids
from tests.support.positions import played, view_of


def turns_in(view, thorough=True):
    turns = Turns()
    turns.generate(position_of(view), thorough, next((gem for gem in range(5) if view.mover.tokens.counts[gem]), 0))
    return turns.listed()


def after_turn(view, turn):
    position = position_of(view)
    position.play(turn)
    return position


def summary(position, known):
    """What both sides must agree on. A card that the mover had not seen counts only by its level."""

    def veiled(cards):
        return tuple(c if c in known or c == 0 or c >= FACE_DOWN else FACE_DOWN + (c > 40) + (c > 70) for c in cards)

    return (
        *(tuple(map(tuple, part)) for part in (position.tokens, position.bonuses, map(veiled, position.hands))),
        *map(tuple, (position.supply, position.decks, position.points, position.bought, veiled(position.market))),
        tuple(filter(None, position.nobles)),
    )


def turn_ends(state, move):
    """Every position in which the engine can end a turn that begins with this move."""
    after = played(state, move)
    if after.phase in (Phase.NOBLE, Phase.RETURN):
        return [end for follow_up in legal_moves(after) for end in turn_ends(after, follow_up)]
    return [after]


def assert_same_outcomes(state):
    view = view_of(state)
    known = set(ids([*face_up(view.market), *(card for player in view.players for card in player.hand)]))
    ours = {}
    for turn in turns_in(view):
        for move in first_moves(view, WholeTurn.of(view, turn)):
            ours.setdefault(move, set()).add(summary(after_turn(view, turn), known))
    theirs = {
        move: {summary(position_of(View.of(end, state.seat)), known) for end in turn_ends(state, move)}
        for move in view.legal
    }
    assert ours == theirs
