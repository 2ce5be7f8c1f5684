"""Deciding a move into events. `decide` may refuse, but changes nothing."""

from typing import assert_never

from splendor.engine.apply import fold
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
from splendor.engine.legal import colours_left, legal_moves, willing_nobles
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.outcome import Ending, Outcome
from splendor.engine.pieces import LEVELS, Card, Gem, Tokens, gold
from splendor.engine.player import Player
from splendor.engine.refusals import Reason, Refusal
from splendor.engine.stalemate import is_stalemate
from splendor.engine.state import Phase, State, face_up

Events = tuple[Event, ...]


def decide(state: State, move: Move) -> Events:
    """The move's own events, then all that follows from it up to the next decision."""
    _check_phase(state, move)
    events = _own_events(state, move)
    after = fold(state, events)
    if state.phase is Phase.ACTION:
        return events + _nobles_step(after)
    return events + _limit_step(after)


def _check_phase(state: State, move: Move) -> None:
    needed = {ChooseNoble: Phase.NOBLE, Return: Phase.RETURN}.get(type(move), Phase.ACTION)
    if state.phase is not needed:
        reasons = {
            Phase.ACTION: Reason.ACTION_FIRST,
            Phase.NOBLE: Reason.NOBLE_FIRST,
            Phase.RETURN: Reason.RETURN_FIRST,
            Phase.OVER: Reason.GAME_OVER,
        }
        raise Refusal(reasons[state.phase], count=state.mover.excess, limit=state.mover.rules.token_limit)


def _own_events(state: State, move: Move) -> Events:
    match move:
        case Take(gems):
            check_take(state.mover, state.supply, gems)
            return (TokensTaken(state.seat, gems),)
        case Reserve(card):
            return _reserve(state, card)
        case ReserveBlind(level):
            return _reserve_blind(state, level)
        case Buy(card, keep):
            return _buy(state, card, keep)
        case ChooseNoble(noble):
            return _choose_noble(state, noble)
        case Return(tokens):
            return _return(state, tokens)
        case Pass():
            if legal_moves(state) != (move,):
                raise Refusal(Reason.CANNOT_PASS)
            return (Passed(state.seat),)
        case _:
            assert_never(move)


def check_picked(player: Player, supply: Tokens, gems: Tokens) -> None:
    """Refuse gems that no further pick could make into a legal take."""
    kinds = gems.kinds()
    if gems[Gem.GOLD]:
        raise Refusal(Reason.GOLD_ONLY_BY_RESERVING)
    for gem in kinds:
        if not supply[gem]:
            raise Refusal(Reason.PILE_EMPTY, gem=gem)
    if len(kinds) == 1 and gems.total == 2:
        if supply[kinds[0]] < player.rules.pile_for_pair:
            raise Refusal(
                Reason.PILE_TOO_SMALL, gem=kinds[0], count=supply[kinds[0]], needed=player.rules.pile_for_pair
            )
    elif gems != Tokens.of(*kinds) or not 1 <= len(kinds) <= player.rules.colours_per_take:
        raise Refusal(Reason.NOT_A_TAKE, most=player.rules.colours_per_take)


def check_take(player: Player, supply: Tokens, gems: Tokens) -> None:
    check_picked(player, supply, gems)
    if len(gems.kinds()) == gems.total < 3 <= len(colours_left(supply)):
        raise Refusal(Reason.THREE_COLOURS_LEFT)


def _reserve(state: State, number: int) -> Events:
    check_hand(state.mover)
    card = next((card for card in face_up(state.market) if card.id == number), None)
    if card is None:
        raise Refusal(Reason.NOT_ON_TABLE, card=number)
    level = card.level
    slot = state.market[level - 1].index(card)
    return (CardReserved(state.seat, card, level, slot), *_gold_for_reserving(state), *_refill(state, level, slot))


def _reserve_blind(state: State, level: int) -> Events:
    check_hand(state.mover)
    if level not in LEVELS:
        raise Refusal(Reason.NO_SUCH_DECK)
    if not state.decks[level - 1]:
        raise Refusal(Reason.DECK_EMPTY, level=level)
    return (CardReserved(state.seat, state.decks[level - 1][0], level, None), *_gold_for_reserving(state))


def check_hand(player: Player) -> None:
    if player.hand_room <= 0:
        raise Refusal(Reason.HAND_FULL, limit=player.rules.hand_limit)


def _gold_for_reserving(state: State) -> Events:
    count = min(state.supply[Gem.GOLD], state.mover.rules.gold_per_reserve)
    return (TokensTaken(state.seat, gold(count)),) if count else ()


def _refill(state: State, level: int, slot: int) -> Events:
    deck = state.decks[level - 1]
    return (CardDealt(deck[0], level, slot),) if deck else ()


def _buy(state: State, number: int, keep: Tokens) -> Events:
    card = next((card for card in (*state.mover.hand, *face_up(state.market)) if card.id == number), None)
    if card is None:
        raise Refusal(Reason.NOT_FOR_SALE, card=number)
    payment = _payment(state.mover, card, keep)
    paid = (TokensPaid(state.seat, payment),) if payment else ()
    if card in state.mover.hand:
        return (*paid, CardBought(state.seat, card, card.level, None))
    slot = state.market[card.level - 1].index(card)
    return (*paid, CardBought(state.seat, card, card.level, slot), *_refill(state, card.level, slot))


def _payment(player: Player, card: Card, keep: Tokens) -> Tokens:
    if player.short_by(card):
        raise Refusal(Reason.CANNOT_AFFORD, missing=player.missing(card), gold=player.tokens[Gem.GOLD])
    least = player.payment(card)
    if keep[Gem.GOLD] or not least.covers(keep):
        raise Refusal(Reason.KEEP_NOT_PAID)
    spare = player.tokens[Gem.GOLD] - least[Gem.GOLD]
    if keep.total > spare:
        raise Refusal(Reason.KEEP_NEEDS_GOLD, count=spare)
    return player.payment(card, keep)


def _choose_noble(state: State, number: int) -> Events:
    noble = next((noble for noble in state.nobles if noble.id == number), None)
    if noble is None:
        raise Refusal(Reason.NOBLE_ABSENT, noble=number)
    if not state.mover.attracts(noble):
        raise Refusal(Reason.NOBLE_UNMOVED, noble=number)
    return (NobleVisited(state.seat, noble),)


def _return(state: State, tokens: Tokens) -> Events:
    if not state.mover.tokens.covers(tokens):
        raise Refusal(Reason.RETURN_NOT_HELD)
    if tokens.total != state.mover.excess:
        raise Refusal(Reason.RETURN_COUNT, count=state.mover.excess, limit=state.mover.rules.token_limit)
    return (TokensReturned(state.seat, tokens),)


def _nobles_step(state: State) -> Events:
    willing = willing_nobles(state)
    if len(willing) > 1:
        return (ChoiceAsked(state.seat, Phase.NOBLE),)
    visits = tuple(NobleVisited(state.seat, noble) for noble in willing)
    return visits + _limit_step(fold(state, visits))


def _limit_step(state: State) -> Events:
    if state.mover.excess:
        return (ChoiceAsked(state.seat, Phase.RETURN),)
    return _end_turn(state)


def _end_turn(state: State) -> Events:
    reached = [seat for seat, player in enumerate(state.players) if state.rules.is_at_goal(player)]
    next_seat = (state.seat + 1) % len(state.players)
    round_over = next_seat == 0
    endings = {
        Ending.GOAL: round_over and bool(reached),
        Ending.ALL_PASSED: state.passes >= len(state.players),
        Ending.ROUND_LIMIT: round_over and state.round == state.rules.round_limit,
        Ending.STALEMATE: round_over and state.rules.stalemate and is_stalemate(state),
    }
    for ending, has_come in endings.items():
        if has_come:
            return (GameEnded(Outcome.scored(state.players, ending)),)
    turn = TurnBegan(next_seat, state.round + round_over)
    return (LastRoundBegan(state.seat), turn) if reached == [state.seat] else (turn,)
