"""What one player owns, and what a card would cost them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from splendor.engine.pieces import NOTHING, TOKEN_LIMIT, Card, Gem, Noble, Tokens, gold


@dataclass(frozen=True, slots=True)
class Reserved:
    """A card in a hand. `card` is None only in the view of a seat that may not see it."""

    card: Card | None
    level: int
    blind: bool


@dataclass(frozen=True, slots=True)
class Player:
    tokens: Tokens = NOTHING
    cards: tuple[Card, ...] = ()
    reserved: tuple[Reserved, ...] = ()
    nobles: tuple[Noble, ...] = ()

    @property
    def bonuses(self) -> Tokens:
        return Tokens.of(*[card.bonus for card in self.cards])

    @property
    def points(self) -> int:
        return sum(card.points for card in self.cards) + sum(noble.points for noble in self.nobles)

    @property
    def hand(self) -> tuple[Card, ...]:
        """The reserved cards that can be seen."""
        return tuple(held.card for held in self.reserved if held.card is not None)

    @property
    def excess(self) -> int:
        return max(0, self.tokens.total - TOKEN_LIMIT)

    def price(self, card: Card) -> Tokens:
        """The cost after bonuses."""
        return card.cost.beyond(self.bonuses)

    def missing(self, card: Card) -> Tokens:
        """The gems that only gold could make up."""
        return self.price(card).beyond(self.tokens)

    def short_by(self, card: Card) -> int:
        """How many tokens are lacking even after spending all gold."""
        return max(0, self.missing(card).total - self.tokens[Gem.GOLD])

    def payment(self, card: Card, keep: Tokens = NOTHING) -> Tokens:
        """The least gold that buys the card, plus one for each gem kept."""
        price = self.price(card)
        replaced = price.beyond(self.tokens) + keep
        return price - replaced + gold(replaced.total)

    def attracts(self, noble: Noble) -> bool:
        return self.bonuses.covers(noble.demand)


def standing(player: Player) -> tuple[int, int]:
    """Greater is better: most points, then fewest cards bought."""
    return player.points, -len(player.cards)


def leaders(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that win if the game is scored as it stands."""
    best = max(map(standing, players))
    return tuple(seat for seat, player in enumerate(players) if standing(player) == best)
