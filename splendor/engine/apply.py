"""From an event to the next position. Nothing here refuses: `decide` has already said yes."""

from collections.abc import Iterable
from dataclasses import replace
from functools import reduce
from typing import assert_never

from splendor.engine.events import (
    CardBought,
    CardDealt,
    CardReserved,
    ChoiceAsked,
    Event,
    GameEnded,
    LastRoundBegan,
    NobleVisited,
    Passed,
    TokensPaid,
    TokensReturned,
    TokensTaken,
    TurnBegan,
)
from splendor.engine.pieces import NOTHING, Card, Tokens
from splendor.engine.player import Reserved
from splendor.engine.state import Phase, State


def fold(state: State, events: Iterable[Event]) -> State:
    return reduce(apply, events, state)


def apply(state: State, event: Event) -> State:
    match event:
        case TokensTaken(seat, tokens):
            return replace(_hand_over(state, seat, tokens), passes=0)
        case TokensPaid(seat, tokens) | TokensReturned(seat, tokens):
            return _hand_over(state, seat, NOTHING - tokens)
        case CardReserved():
            return _reserve(state, event)
        case CardBought():
            return _buy(state, event)
        case CardDealt(card, level, slot):
            return _place(_draw(state, level), level, slot, card)
        case NobleVisited():
            return _visit(state, event)
        case Passed():
            return replace(state, passes=state.passes + 1)
        case ChoiceAsked(_, phase):
            return replace(state, phase=phase)
        case LastRoundBegan():
            return state  # The points on the table already say so.
        case TurnBegan(seat, number):
            return replace(state, seat=seat, round=number, phase=Phase.ACTION)
        case GameEnded(outcome):
            return replace(state, phase=Phase.OVER, outcome=outcome)
        case _:
            assert_never(event)


def _hand_over(state: State, seat: int, tokens: Tokens) -> State:
    player = state.players[seat]
    return replace(
        state.with_player(seat, replace(player, tokens=player.tokens + tokens)), supply=state.supply - tokens
    )


def _reserve(state: State, event: CardReserved) -> State:
    state = _draw(state, event.level) if event.slot is None else _place(state, event.level, event.slot, None)
    player = state.players[event.seat]
    held = Reserved(event.card, event.level, blind=event.slot is None)
    return replace(state.with_player(event.seat, replace(player, reserved=(*player.reserved, held))), passes=0)


def _buy(state: State, event: CardBought) -> State:
    if event.slot is not None:
        state = _place(state, event.level, event.slot, None)
    player = state.players[event.seat]
    hand = tuple(held for held in player.reserved if held.card != event.card)
    player = replace(player, cards=(*player.cards, event.card), reserved=hand)
    return replace(state.with_player(event.seat, player), passes=0)


def _visit(state: State, event: NobleVisited) -> State:
    player = state.players[event.seat]
    state = state.with_player(event.seat, replace(player, nobles=(*player.nobles, event.noble)))
    return replace(state, nobles=tuple(noble for noble in state.nobles if noble != event.noble))


def _draw(state: State, level: int) -> State:
    decks = list(state.decks)
    decks[level - 1] = decks[level - 1][1:]
    return replace(state, decks=tuple(decks))


def _place(state: State, level: int, slot: int, card: Card | None) -> State:
    rows = list(state.market)
    rows[level - 1] = (*rows[level - 1][:slot], card, *rows[level - 1][slot + 1 :])
    return replace(state, market=tuple(rows))
