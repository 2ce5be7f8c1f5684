"""What one player owns, their limits, and what a card or a noble asks of them."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace

from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import NOTHING, Card, Gem, Noble, Tokens, gold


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
    rules: SeatRules = USUAL_SEAT  # Always what `Rules.for_seat` gives.

    @property
    def bonuses(self) -> Tokens:
        return self.rules.bonuses(self.cards)

    @property
    def points(self) -> int:
        pieces = sum(map(self.rules.card_points, self.cards)) + sum(map(self.rules.noble_points, self.nobles))
        return pieces + self.points_for_rows

    @property
    def points_for_rows(self) -> int:
        return self.rules.row_points and self.rules.row_points * min(self.bonuses.counts[: Gem.GOLD])

    @property
    def hand(self) -> tuple[Card, ...]:
        """The reserved cards that can be seen."""
        return tuple(held.card for held in self.reserved if held.card is not None)

    @property
    def token_room(self) -> int:
        """How many more tokens could be kept. It is negative while some must go back."""
        return self.rules.token_limit - self.tokens.total

    @property
    def hand_room(self) -> int:
        return self.rules.hand_limit - len(self.reserved)

    @property
    def excess(self) -> int:
        return max(0, -self.token_room)

    def cost(self, card: Card) -> Tokens:
        """The printed cost, as this player's charms change it where the card now lies."""
        return self.rules.cost(card, in_hand=card in self.hand) if self.rules.charms else card.cost

    def points_from(self, card: Card) -> int:
        """What buying the card would score, with any set of bonuses that it completes but no noble."""
        return self.with_card(card).points - self.points if self.rules.row_points else self.rules.card_points(card)

    def bonuses_from(self, card: Card) -> tuple[Gem, ...]:
        return self.rules.bonuses([card]).kinds() if self.rules.charms else (card.bonus,)

    def price(self, card: Card) -> Tokens:
        """The cost after bonuses."""
        return self.cost(card).beyond(self.bonuses)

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

    def can_save_for(self, card: Card) -> bool:
        """Whether the price is within the token limit."""
        return self.price(card).total <= self.rules.token_limit

    def bonuses_lacking(self, noble: Noble) -> Tokens:
        return self.rules.demand(noble).beyond(self.bonuses)

    def attracts(self, noble: Noble) -> bool:
        return not self.bonuses_lacking(noble)

    def with_card(self, card: Card) -> Player:
        return replace(self, cards=(*self.cards, card))

    def with_reserved(self, card: Card) -> Player:
        return replace(self, reserved=(*self.reserved, Reserved(card, card.level, blind=False)))

    def with_noble(self, noble: Noble) -> Player:
        return replace(self, nobles=(*self.nobles, noble))


def standing(player: Player) -> tuple[int, int]:
    """Greater is better: most points, then fewest cards bought."""
    return player.points, -len(player.cards)


def leaders(players: Sequence[Player]) -> tuple[int, ...]:
    """The seats that win if the game is scored as it stands."""
    best = max(map(standing, players))
    return tuple(seat for seat, player in enumerate(players) if standing(player) == best)
