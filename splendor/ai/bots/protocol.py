"""Our side of the bot protocol: views come in as lines of JSON, and moves go out as lines of text."""

import json
from collections.abc import Callable
from typing import IO, Any, TypeVar

from splendor.engine.catalog import CARDS, DECKS, NOBLES
from splendor.engine.deal import GEMS_PER_PILE, GOLD_IN_SUPPLY
from splendor.engine.moves import Move
from splendor.engine.pieces import COLOURS, HAND_LIMIT, KINDS, LEVELS, SLOTS_PER_LEVEL, TOKEN_LIMIT, Gem, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.state import Phase, State, face_up
from splendor.engine.view import View

LONGEST_LINE = 1_000_000  # Bytes. A real view is under 10,000.
MOST_GEMS = max(GEMS_PER_PILE.values())
T = TypeVar("T")


class BadView(ValueError):
    """A line that is not a view with a move to make. The message says why."""


def serve(views: IO[bytes], moves: IO[str], choose: Callable[[View], Move]) -> None:
    """Answer until the input ends. A bad line raises BadView, since leaving it unanswered would hang the caller."""
    for number, line in enumerate(iter(lambda: views.readline(LONGEST_LINE + 1), b""), start=1):
        if line.strip():
            try:
                view = read_view(line)
            except BadView as error:
                raise BadView(f"line {number} of the input: {error}") from None
            print(choose(view), file=moves, flush=True)


def read_view(line: bytes | str) -> View:
    """The kernel checks no array bounds, so every number is checked here."""
    if len(line) > LONGEST_LINE:
        raise BadView("it is far too long to be a view")
    try:
        data = json.loads(line)
    except (ValueError, RecursionError):
        raise BadView("it is not JSON") from None
    if not isinstance(data, dict):
        raise BadView("a view is a JSON object")
    state = _state(data)
    _check_cards(state)
    _check_tokens(state)
    view = View.of(state, state.seat)
    if not view.legal or sorted(map(str, _field(data, "legal", list))) != sorted(map(str, view.legal)):
        raise BadView("“legal” does not list the moves that this position allows")
    return view


def _state(data: dict[str, Any]) -> State:
    phase = _field(data, "phase", str)
    if phase == Phase.OVER:
        raise BadView("the game is over, so there is no move to make")
    if phase not in tuple(Phase):
        raise BadView("“phase” must be action, noble, return or over")
    players = tuple(map(_player, _items(data, "players", 2, 4)))
    seat = _number(data.get("to_move"), "to_move", 0, len(players) - 1)
    if _number(data.get("seat"), "seat", 0, len(players) - 1) != seat:
        raise BadView("it is not this seat’s turn")
    rows = _items(data, "market", len(LEVELS), len(LEVELS))
    sizes = _items(data, "decks", len(LEVELS), len(LEVELS))
    return State(
        supply=_tokens(data, "supply"),
        market=tuple(map(_row, rows, LEVELS)),
        # Only the decks' sizes are known, and only their sizes decide what is legal.
        decks=tuple(
            (0,) * _number(size, "decks", 0, len(DECKS[level])) for size, level in zip(sizes, LEVELS, strict=True)
        ),
        nobles=_ids(data, "nobles", len(NOBLES), most=5),
        players=players,
        seat=seat,
        phase=Phase(phase),
        round=_number(data.get("round"), "round", 1, 1_000_000),
    )


def _player(data: object) -> Player:
    return Player(
        tokens=_tokens(data, "tokens"),
        cards=_ids(data, "cards", len(CARDS), most=len(CARDS)),
        reserved=tuple(map(_reserved, _items(data, "reserved", 0, HAND_LIMIT))),
        nobles=_ids(data, "nobles", len(NOBLES), most=5),
    )


def _reserved(data: object) -> Reserved:
    blind = _field(data, "blind", bool)
    level = _number(_field(data, "level", object), "level", LEVELS[0], LEVELS[-1])
    card = _card(_field(data, "card", object), "reserved", level)
    if card is None and not blind:
        raise BadView("only a blind reserved card can be null")
    return Reserved(card, level, blind)


def _row(row: object, level: int) -> tuple[int | None, ...]:
    if not isinstance(row, list) or len(row) != SLOTS_PER_LEVEL:
        raise BadView(f"each row of “market” must list {SLOTS_PER_LEVEL} slots")
    return tuple(_card(card, "market", level) for card in row)


def _card(card: object, name: str, level: int) -> int | None:
    return None if card is None else _number(card, name, DECKS[level][0], DECKS[level][-1])


def _check_cards(state: State) -> None:
    cards = [*face_up(state.market), *(card for player in state.players for card in (*player.cards, *player.hand))]
    nobles = [*state.nobles, *(noble for player in state.players for noble in player.nobles)]
    if len(set(cards)) < len(cards) or len(set(nobles)) < len(nobles):
        raise BadView("a card or a noble is in two places")
    if len(state.mover.hand) < len(state.mover.reserved):
        raise BadView("a seat’s own reserved cards cannot be null")


def _check_tokens(state: State) -> None:
    total = sum((player.tokens for player in state.players), state.supply)
    if total[Gem.GOLD] > GOLD_IN_SUPPLY or any(total[gem] > MOST_GEMS for gem in COLOURS):
        raise BadView("there are more tokens than the game has")
    for seat, player in enumerate(state.players):
        mid_turn = seat == state.seat and state.phase is not Phase.ACTION
        if player.excess > (3 if mid_turn else 0):
            raise BadView(f"seat {seat} holds more than {TOKEN_LIMIT} tokens")
    if state.phase is Phase.RETURN and not state.mover.excess:
        raise BadView("there are no tokens to return")


def _tokens(data: object, name: str) -> Tokens:
    counts = _field(data, name, dict)
    return Tokens(tuple(_number(counts.get(kind.word), kind.word, 0, MOST_GEMS) for kind in KINDS))


def _ids(data: object, name: str, highest: int, *, most: int) -> tuple[int, ...]:
    return tuple(_number(number, name, 1, highest) for number in _items(data, name, 0, most))


def _items(data: object, name: str, least: int, most: int) -> list[object]:
    items: list[object] = _field(data, name, list)
    if not least <= len(items) <= most:
        raise BadView(f"“{name}” must list {most if least == most else f'from {least} to {most}'} entries")
    return items


def _field(data: object, name: str, kind: type[T]) -> T:
    if not isinstance(data, dict) or name not in data:
        raise BadView(f"“{name}” is missing")
    value = data[name]
    if not isinstance(value, kind):
        raise BadView(f"“{name}” is of the wrong kind")
    return value


def _number(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise BadView(f"“{name}” needs a whole number from {least} to {most}")
    return value
