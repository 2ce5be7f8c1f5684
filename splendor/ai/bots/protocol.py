"""Our side of the bot protocol: views come in as lines of JSON, and moves go out as lines of text."""

import json
from collections.abc import Callable
from dataclasses import replace
from typing import IO, Annotated

import msgspec
from msgspec import Meta, Struct

from splendor.content.decks import LEGACY_DECK, deck_named
from splendor.engine.moves import Move
from splendor.engine.pieces import LEVELS, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import CARD_NUMBERS, LARGEST_FIGURE, USUAL_GOAL, Deck, Rules
from splendor.engine.state import Phase, State
from splendor.engine.validation import check_pieces
from splendor.engine.view import View

LONGEST_LINE = 1_000_000  # Bytes. A real view is under 10,000.
_MOST_OVER_LIMIT = 3  # A take adds no more.

_Figure = Annotated[int, Meta(ge=0, le=LARGEST_FIGURE)]
_DeckSize = Annotated[int, Meta(ge=0, le=len(CARD_NUMBERS[1]))]


class _Tokens(Struct):
    diamond: _Figure
    sapphire: _Figure
    emerald: _Figure
    ruby: _Figure
    onyx: _Figure
    gold: _Figure


class _Reserved(Struct):
    card: int | None
    level: Annotated[int, Meta(ge=LEVELS[0], le=LEVELS[-1])]
    blind: bool


class _Player(Struct):
    tokens: _Tokens
    cards: list[int]
    reserved: list[_Reserved]
    nobles: list[int]


class _View(Struct):
    phase: Phase
    seat: int
    to_move: int | None
    round: Annotated[int, Meta(ge=1, le=1_000_000)]
    supply: _Tokens
    market: list[list[int | None]]
    decks: tuple[_DeckSize, _DeckSize, _DeckSize]
    nobles: list[int]
    players: list[_Player]
    legal: list[str]
    deck: str = LEGACY_DECK
    goal: int = USUAL_GOAL


class BadView(ValueError):
    """A line that is not a view with a move to make. The message says why."""


def serve(
    views: IO[bytes], moves: IO[str], choose: Callable[[View], Move], explain: Callable[[Impossible], str]
) -> None:
    """Answer until the input ends. A bad line raises BadView, since leaving it unanswered would hang the caller."""
    for number, line in enumerate(iter(lambda: views.readline(LONGEST_LINE + 1), b""), start=1):
        if line.strip():
            try:
                view = read_view(line)
            except (BadView, Impossible) as error:
                why = explain(error) if isinstance(error, Impossible) else error
                raise BadView(f"line {number} of the input: {why}") from None
            print(choose(view), file=moves, flush=True)


def read_view(line: bytes | str) -> View:
    """Raises BadView or Impossible. The kernel checks no array bounds, so nothing unchecked may pass."""
    if len(line) > LONGEST_LINE:
        raise BadView("it is far too long to be a view")
    try:
        told = msgspec.convert(json.loads(line), _View)
    except msgspec.ValidationError as error:
        raise BadView(f"it is not a view: {str(error)[:200]}") from None
    except (ValueError, RecursionError):
        raise BadView("it is not JSON") from None
    if told.phase is Phase.OVER:
        raise BadView("the game is over, so there is no move to make")
    if told.seat != told.to_move or told.seat not in range(len(told.players)):
        raise BadView("it is not this seat’s turn")
    state = _state(told)
    check_pieces(state)
    _check_turn(state)
    # Only the decks' sizes are known, and only their sizes decide what is legal.
    decks = (state.rules.deck.of_level(level)[:size] for level, size in zip(LEVELS, told.decks, strict=True))
    view = View.of(replace(state, decks=tuple(decks)), state.seat)
    if not view.legal or sorted(told.legal) != sorted(map(str, view.legal)):
        raise BadView("“legal” does not list the moves that this position allows")
    return view


def _state(told: _View) -> State:
    deck = deck_named(told.deck)
    players = tuple(_player(player, deck) for player in told.players)
    supply = _tokens(told.supply)
    return State(
        # A view does not say how many tokens the game has: those that it shows are taken for all.
        rules=Rules(deck, sum((player.tokens for player in players), supply), told.goal),
        supply=supply,
        market=tuple(tuple(None if card is None else deck.card(card) for card in row) for row in told.market),
        decks=((),) * len(LEVELS),
        nobles=tuple(map(deck.noble, told.nobles)),
        players=players,
        seat=told.seat,
        phase=told.phase,
        round=told.round,
    )


def _player(told: _Player, deck: Deck) -> Player:
    if any(held.card is None and not held.blind for held in told.reserved):
        raise BadView("only a blind reserved card can be null")
    hand = (Reserved(None if h.card is None else deck.card(h.card), h.level, h.blind) for h in told.reserved)
    return Player(
        _tokens(told.tokens), tuple(map(deck.card, told.cards)), tuple(hand), tuple(map(deck.noble, told.nobles))
    )


def _tokens(told: _Tokens) -> Tokens:
    return Tokens(msgspec.structs.astuple(told))


def _check_turn(state: State) -> None:
    if len(state.mover.hand) < len(state.mover.reserved):
        raise BadView("a seat’s own reserved cards cannot be null")
    for seat, player in enumerate(state.players):
        mid_turn = seat == state.seat and state.phase is not Phase.ACTION
        if player.excess > (_MOST_OVER_LIMIT if mid_turn else 0):
            raise Impossible(Flaw.TOO_MANY_TOKENS, seat=seat)
    if state.phase is Phase.RETURN and not state.mover.excess:
        raise BadView("there are no tokens to return")
