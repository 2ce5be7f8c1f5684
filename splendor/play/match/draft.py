"""The move being composed: gems picked, a card chosen, a payment changed. It is never saved or logged."""

from splendor.engine.decide import check_picked
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import NOTHING, Card, Gem, Tokens
from splendor.engine.refusals import Reason, Refusal
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.play.match.targets import Held, MarketCard


class Draft:
    """Belongs to one decision; the next one gets a new draft. A Refusal changes nothing."""

    def __init__(self, view: View, *, shared: bool = False) -> None:
        """On a `shared` screen the player's blind cards are `secrets`: nothing left on show may describe them."""
        self.view = view
        self.player = view.mover
        self.secrets = {held.card for held in self.player.reserved if held.blind and shared}
        self.legal = frozenset(view.legal)
        in_reach = (*(card for row in view.market for card in row if card), *self.player.hand)
        self.short_by = {card: self.player.short_by(card) for card in in_reach}
        self.gems: list[Gem] = []  # To take, or to give back when returning.
        self.card: Card | None = None
        self.deck: int | None = None
        self.keep = NOTHING
        self.reserving = False  # The card was chosen to be reserved, even if it could be bought.

    @property
    def tokens(self) -> Tokens:
        return Tokens.of(*self.gems)

    @property
    def is_empty(self) -> bool:
        return not self.gems and self.card is None and self.deck is None

    @property
    def move(self) -> Move | None:
        """What confirming would try to play."""
        if self.card is not None:
            return Reserve(self.card.id) if self.reserving else Buy(self.card.id, self.keep)
        if self.deck is not None:
            return ReserveBlind(self.deck)
        if self.gems:
            return Return(self.tokens) if self.view.phase is Phase.RETURN else Take(self.tokens)
        return None

    @property
    def is_ready(self) -> bool:
        return self.move in self.legal

    @property
    def can_grow(self) -> bool:
        """Whether more gems could be added to those picked."""
        picked = self.tokens
        return any(isinstance(move, Take) and move.gems != picked and move.gems.covers(picked) for move in self.legal)

    @property
    def payment(self) -> Tokens:
        return NOTHING if self.card is None else self.player.payment(self.card, self.keep)

    def place_of(self, card: Card) -> Held | MarketCard:
        hand = self.player.hand
        return Held(self.view.to_move or 0, hand.index(card)) if card in hand else MarketCard(card.id)

    def is_secret(self, move: Move) -> bool:
        return isinstance(move, Buy) and self.view.card(move.card) in self.secrets

    def clear(self) -> None:
        self.gems, self.card, self.deck, self.keep, self.reserving = [], None, None, NOTHING, False

    def check_action(self) -> None:
        if self.view.phase is not Phase.ACTION:
            reason = Reason.NOBLE_FIRST if self.view.phase is Phase.NOBLE else Reason.RETURN_FIRST
            raise Refusal(reason, count=self.player.excess, limit=self.player.rules.token_limit)

    def click_pile(self, gem: Gem) -> None:
        """Pick a gem. A second click takes a pair where that is allowed, and otherwise puts the gem back."""
        self.check_action()
        if gem in self.gems and not (self.gems == [gem] and self.view.supply[gem] >= self.player.rules.pile_for_pair):
            self.gems = [picked for picked in self.gems if picked is not gem]
        else:
            gems = [*self.gems, gem]
            check_picked(self.player, self.view.supply, Tokens.of(*gems))
            self.clear()
            self.gems = gems

    def click_held(self, gem: Gem) -> None:
        """Mark one more token to return, or unmark that kind when no more can go."""
        if self.tokens[gem] < self.player.tokens[gem] and len(self.gems) < self.player.excess:
            self.gems.append(gem)
        elif gem in self.gems:
            self.gems = [marked for marked in self.gems if marked is not gem]
        else:
            reason = Reason.RETURN_COUNT if self.player.tokens[gem] else Reason.RETURN_NOT_HELD
            raise Refusal(reason, count=self.player.excess, limit=self.player.rules.token_limit)

    def put_back(self, gem: Gem) -> None:
        if gem in self.gems:
            self.gems.remove(gem)

    def choose(self, *, card: Card | None = None, deck: int | None = None) -> None:
        """Choose a card or a deck, or let go of the one already chosen."""
        self.check_action()
        again = (card, deck) == (self.card, self.deck)
        self.clear()
        if not again:
            self.card, self.deck = card, deck

    def swap_payment(self, gem: Gem) -> None:
        """Pay gold for one of this gem; for gold itself, go back to the least gold."""
        if self.card is not None:
            keep = NOTHING if gem is Gem.GOLD else self.keep + Tokens.of(gem)
            if Buy(self.card.id, keep) not in self.legal:
                raise Refusal(Reason.KEEP_NEEDS_GOLD, count=0)
            self.keep = keep

    def fill(self, move: Move) -> None:
        """Compose a suggested move, ready to be confirmed."""
        self.clear()
        match move:
            case Take(tokens) | Return(tokens):
                self.gems = list(tokens.each())
            case Buy(card, keep):
                self.card, self.keep = self.view.card(card), keep
            case Reserve(card):
                self.card, self.reserving = self.view.card(card), True
            case ReserveBlind(level):
                self.deck = level
