"""Charms: lasting changes to the rules for one seat, as data over a few parameters. The engine knows none by name."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum

from splendor.engine.pieces import COLOURS, LARGEST_FIGURE, Card, Gem, Noble, Tokens

USUAL_TOKEN_LIMIT, TOKEN_LIMITS = 10, range(6, 13)
USUAL_HAND_LIMIT, HAND_LIMITS = 3, range(5)
USUAL_PILE_FOR_PAIR = 4
USUAL_COLOURS_PER_TAKE = 3
_FIGURES = range(LARGEST_FIGURE + 1)


class Parameter(StrEnum):
    """What an effect changes. Saves hold these words."""

    TOKEN_LIMIT = "token limit"
    HAND_LIMIT = "hand limit"
    PILE_FOR_PAIR = "pile for pair"  # The smallest pile from which two gems may be taken.
    COLOURS_PER_TAKE = "colours per take"  # The most. Three is always allowed.
    GOLD_PER_RESERVE = "gold per reserve"
    ROW_POINTS = "row points"  # For each set of one bonus in all five colours.
    CARD_COST = "card cost"
    CARD_POINTS = "card points"
    CARD_BONUS = "card bonus"  # The card gives a bonus of `colour` as well as its own.
    NOBLE_DEMAND = "noble demand"
    NOBLE_POINTS = "noble points"


@dataclass(frozen=True, slots=True)
class Effect:
    """Adds `change` to a parameter. The effects of all a seat's charms add up, so their order never matters.

    A cost or demand changes in `colour`, if it has any of that, or else with no `colour` in the one that it has most
    of, the first in a tie. An effect on cards is for those with this `level` and `bonus`, where they are given, and
    one on costs only for reserved cards or only for the market's, where `in_hand` is given.
    """

    parameter: Parameter
    change: int = 1
    colour: Gem | None = None
    level: int | None = None
    bonus: Gem | None = None
    in_hand: bool | None = None

    def applies_to(self, card: Card) -> bool:
        return self.level in (None, card.level) and self.bonus in (None, card.bonus)


@dataclass(frozen=True, slots=True)
class Charm:
    id: str
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class SeatRules:
    """The rules as they are for one seat: the table's limits, and its own charms. Each figure stays in its range."""

    table_token_limit: int = USUAL_TOKEN_LIMIT
    table_hand_limit: int = USUAL_HAND_LIMIT
    charms: tuple[Charm, ...] = ()
    token_limit: int = field(init=False, compare=False)
    hand_limit: int = field(init=False, compare=False)
    pile_for_pair: int = field(init=False, compare=False)
    colours_per_take: int = field(init=False, compare=False)
    gold_per_reserve: int = field(init=False, compare=False)
    row_points: int = field(init=False, compare=False)
    _by_parameter: dict[Parameter, list[Effect]] = field(init=False, compare=False, repr=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "_by_parameter", {})
        for effect in (effect for charm in self.charms for effect in charm.effects):
            self._by_parameter.setdefault(effect.parameter, []).append(effect)
        for parameter, usual, allowed in (
            (Parameter.TOKEN_LIMIT, self.table_token_limit, TOKEN_LIMITS),
            (Parameter.HAND_LIMIT, self.table_hand_limit, HAND_LIMITS),
            (Parameter.PILE_FOR_PAIR, USUAL_PILE_FOR_PAIR, range(2, LARGEST_FIGURE + 2)),
            (Parameter.COLOURS_PER_TAKE, USUAL_COLOURS_PER_TAKE, range(3, 5)),
            (Parameter.GOLD_PER_RESERVE, 1, range(3)),
            (Parameter.ROW_POINTS, 0, _FIGURES),
        ):
            object.__setattr__(self, parameter.name.lower(), _changed(usual, self._effects(parameter), allowed))

    def cost(self, card: Card, *, in_hand: bool) -> Tokens:
        """Before bonuses."""
        if Parameter.CARD_COST not in self._by_parameter:
            return card.cost
        effects = self._effects(Parameter.CARD_COST, card)
        return _changed_gems(card.cost, [effect for effect in effects if effect.in_hand in (None, in_hand)])

    def card_points(self, card: Card) -> int:
        effects = Parameter.CARD_POINTS in self._by_parameter and self._effects(Parameter.CARD_POINTS, card)
        return _changed(card.points, effects) if effects else card.points

    def bonuses(self, cards: Iterable[Card]) -> Tokens:
        """No card gives two bonuses of one colour."""
        if Parameter.CARD_BONUS not in self._by_parameter:
            return Tokens.of(*[card.bonus for card in cards])
        given = ({card.bonus, *(each.colour for each in self._effects(Parameter.CARD_BONUS, card))} for card in cards)
        return Tokens.of(*[gem for gems in given for gem in gems if gem is not None])

    def demand(self, noble: Noble) -> Tokens:
        return _changed_gems(noble.demand, self._effects(Parameter.NOBLE_DEMAND)) if self.charms else noble.demand

    def noble_points(self, noble: Noble) -> int:
        return _changed(noble.points, self._effects(Parameter.NOBLE_POINTS)) if self.charms else noble.points

    def changed_card(self, card: Card, *, in_hand: bool) -> Card:
        """A copy with this seat's points and cost, for showing. The engine takes only printed cards."""
        return replace(card, points=self.card_points(card), cost=self.cost(card, in_hand=in_hand))

    def changed_noble(self, noble: Noble) -> Noble:
        return replace(noble, points=self.noble_points(noble), demand=self.demand(noble))

    def _effects(self, parameter: Parameter, card: Card | None = None) -> list[Effect]:
        return [effect for effect in self._by_parameter.get(parameter, ()) if card is None or effect.applies_to(card)]


def _changed(figure: int, effects: Iterable[Effect], allowed: range = _FIGURES) -> int:
    return min(max(figure + sum(effect.change for effect in effects), allowed[0]), allowed[-1])


def _changed_gems(gems: Tokens, effects: list[Effect]) -> Tokens:
    if not effects:
        return gems
    greatest = max(COLOURS, key=gems.__getitem__)

    def count(gem: Gem) -> int:
        return _changed(
            gems[gem], [each for each in effects if gem is (greatest if each.colour is None else each.colour)]
        )

    return Tokens((*(gems[gem] and count(gem) for gem in COLOURS), 0))


USUAL_SEAT = SeatRules()
