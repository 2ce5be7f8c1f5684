"""All that can differ from one game to the next before anything is shuffled. None of it is secret."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, fields, is_dataclass
from enum import StrEnum
from typing import Any

from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS, USUAL_HAND_LIMIT, USUAL_TOKEN_LIMIT, Charm, SeatRules
from splendor.engine.pieces import COLOURS, KINDS, LARGEST_FIGURE, Card, Gem, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.refusals import Flaw, Impossible

CUSTOM = "custom"
USUAL_GOAL = 15
GOALS = range(10, 22)
GEMS_PER_PILE = {2: 4, 3: 5, 4: 7}
GOLD_IN_SUPPLY = 5
# Every deck is numbered alike, so that a number always has a picture and a place in the AI's tables.
CARD_NUMBERS = {1: range(1, 41), 2: range(41, 71), 3: range(71, 91)}
NOBLE_NUMBERS = range(1, 11)


@dataclass(frozen=True, slots=True)
class Deck:
    """The cards and nobles that a game may use. One that is not shipped under a name is called CUSTOM."""

    name: str
    cards: tuple[Card, ...] = field(repr=False, hash=False)
    nobles: tuple[Noble, ...] = field(repr=False, hash=False)
    _cards: dict[int, Card] = field(init=False, repr=False, compare=False)

    def __post_init__(self) -> None:
        for card in self.cards:
            numbered = card.id in CARD_NUMBERS.get(card.level, ())
            if not (numbered and card.bonus in COLOURS and _are_figures(card.points, card.cost)):
                raise Impossible(Flaw.CARD_NUMBERS, card=card.id)
        for noble in self.nobles:
            if not (noble.id in NOBLE_NUMBERS and noble.demand and _are_figures(noble.points, noble.demand)):
                raise Impossible(Flaw.NOBLE_NUMBERS, noble=noble.id)
        check_once(self.cards, self.nobles)
        object.__setattr__(self, "_cards", {card.id: card for card in self.cards})

    def card(self, number: int) -> Card:
        if type(number) is not int or number not in self._cards:
            raise Impossible(Flaw.NO_SUCH_CARD, card=number)
        return self._cards[number]

    def noble(self, number: int) -> Noble:
        found = next((noble for noble in self.nobles if noble.id == number), None)
        if type(number) is not int or found is None:
            raise Impossible(Flaw.NO_SUCH_NOBLE, noble=number)
        return found

    def of_level(self, level: int) -> tuple[Card, ...]:
        return tuple(card for card in self.cards if card.level == level)


@dataclass(frozen=True, slots=True)
class Rules:
    """`supply` is every token in the game. After round `round_limit`, the game is scored as it stands.

    `charms` lists each seat's, in playing order, up to the last seat that has any. With `stalemate`, the game is
    also scored after a round that leaves nobody able ever to buy a card.
    """

    deck: Deck
    supply: Tokens
    goal: int = USUAL_GOAL
    round_limit: int | None = None
    token_limit: int = USUAL_TOKEN_LIMIT
    hand_limit: int = USUAL_HAND_LIMIT
    charms: tuple[tuple[Charm, ...], ...] = ()
    stalemate: bool = False

    def __post_init__(self) -> None:
        if type(self.goal) is not int or self.goal not in GOALS:
            raise Impossible(Flaw.GOAL, goal=self.goal)
        if not all(0 <= self.supply[kind] <= LARGEST_FIGURE for kind in KINDS):
            raise Impossible(Flaw.SUPPLY)
        if self.round_limit is not None and self.round_limit < 1:
            raise Impossible(Flaw.ROUND_LIMIT)
        if self.token_limit not in TOKEN_LIMITS:
            raise Impossible(Flaw.TOKEN_LIMIT, limit=self.token_limit)
        if self.hand_limit not in HAND_LIMITS:
            raise Impossible(Flaw.HAND_LIMIT, limit=self.hand_limit)
        while self.charms and not self.charms[-1]:  # So that equal rules compare equal.
            object.__setattr__(self, "charms", self.charms[:-1])

    @staticmethod
    def standard(deck: Deck, players: int, goal: int = USUAL_GOAL) -> Rules:
        check_players(players)
        return Rules(deck, Tokens((GEMS_PER_PILE[players],) * len(COLOURS) + (GOLD_IN_SUPPLY,)), goal)

    def for_seat(self, seat: int) -> SeatRules:
        return SeatRules(self.token_limit, self.hand_limit, self.charms[seat] if seat < len(self.charms) else ())

    def is_at_goal(self, player: Player) -> bool:
        return player.points >= self.goal

    def name(self, players: int) -> str:
        """The deck's name if that and the goal say everything, and otherwise CUSTOM."""
        return self.deck.name if self == Rules.standard(self.deck, players, self.goal) else CUSTOM

    def as_dict(self) -> dict[str, Any]:
        """As a save spells them, with the cards and nobles written out. Rules at their defaults are left out."""
        pieces = {"cards": _plain(self.deck.cards), "nobles": _plain(self.deck.nobles)}
        return {**_plain(self), "deck": CUSTOM, "goal": self.goal, **pieces}


def check_players(players: int) -> None:
    if type(players) is not int or players not in GEMS_PER_PILE:
        raise Impossible(Flaw.PLAYERS, players=players)


def check_once(cards: Iterable[Card], nobles: Iterable[Noble]) -> None:
    if (twice := _repeated(cards)) is not None:
        raise Impossible(Flaw.CARD_TWICE, card=twice)
    if (twice := _repeated(nobles)) is not None:
        raise Impossible(Flaw.NOBLE_TWICE, noble=twice)


def _plain(value: Any) -> Any:
    """The value as JSON can hold it."""
    match value:
        case Deck():
            return value.name
        case Tokens():
            return {kind: count for kind, count in value.as_dict().items() if count}
        case Gem():
            return value.word
        case StrEnum():
            return value.value
        case tuple():
            return list(map(_plain, value))
    if not is_dataclass(value):
        return value
    found = ((each, getattr(value, each.name)) for each in fields(value) if each.init)
    return {each.name: _plain(held) for each, held in found if held != each.default}


def _repeated(pieces: Iterable[Card | Noble]) -> int | None:
    seen = set()
    for piece in pieces:
        if piece.id in seen:
            return piece.id
        seen.add(piece.id)
    return None


def _are_figures(points: int, gems: Tokens) -> bool:
    return not gems[Gem.GOLD] and all(0 <= figure <= LARGEST_FIGURE for figure in (points, *gems.counts))
