"""Which of the mover's charms make a difference to a move, so that the table can show them at work."""

from dataclasses import replace

from splendor.engine.apply import fold
from splendor.engine.charms import Charm
from splendor.engine.decide import decide
from splendor.engine.events import GameEnded, LastRoundBegan, TurnBegan
from splendor.engine.moves import Move
from splendor.engine.refusals import Refusal
from splendor.engine.state import State


def charms_acting(state: State, move: Move) -> tuple[Charm, ...]:
    """Those without which the move would be refused, lead to other events, or gain other points or bonuses."""
    charms = state.mover.rules.charms
    with_all = _result(state, move) if charms else None
    return tuple(charm for charm in charms if _result(_without(state, charm), move) != with_all)


def _without(state: State, charm: Charm) -> State:
    rules = state.mover.rules
    fewer = replace(rules, charms=tuple(each for each in rules.charms if each != charm))
    return state.with_player(state.seat, replace(state.mover, rules=fewer))


def _result(state: State, move: Move) -> object:
    try:
        events = decide(state, move)
    except Refusal:
        return None
    before, after = state.mover, fold(state, events).players[state.seat]
    own = [event for event in events if not isinstance(event, LastRoundBegan | TurnBegan | GameEnded)]
    return own, after.points - before.points, after.bonuses - before.bonuses
