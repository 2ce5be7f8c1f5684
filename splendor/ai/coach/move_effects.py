"""The table just after one move, measured in turns, and what its likely continuation makes of it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt

from splendor.ai.coach.card_naming import CardName, name_card
from splendor.ai.coach.continuation import Continuation
from splendor.ai.coach.turns_to_buy import NEVER, turns_left, turns_to_buy, with_best_noble
from splendor.engine.events import CardBought, CardReserved, NobleVisited
from splendor.engine.moves import Buy, Move, Reserve, Return, Take
from splendor.engine.pieces import COLOURS, NOTHING, Card, Gem, Noble
from splendor.engine.player import Player, standing
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View

NEAR = 4  # Turns. Further off than this, the table will have changed too much for a count to mean anything.


@dataclass(frozen=True, slots=True)
class Gain:
    """A piece that a seat gets in the continuation, after so many of the mover's turns beyond the first."""

    seat: int
    turns: int
    piece: Card | Noble
    reserved: bool = False


class MoveEffects:
    """`me` still holds any tokens that must go back, since those can always be ones that a given card does not need.

    `wins_in` is the number of turns, this one included, in which the move is proved to win, or 0.
    """

    def __init__(self, view: View, move: Move, line: Continuation, wins_in: int = 0) -> None:
        self.view, self.move, self.line, self.wins_in = view, move, line, wins_in
        self.seat = view.to_move or 0
        self.before = view.mover
        self.card = view.card(move.card) if isinstance(move, Buy | Reserve) else None
        self.bought = self.card if isinstance(move, Buy) else None
        step = line.steps[0]
        after = step.after.players[self.seat]
        hand = tuple(replace(held, card=None) if held.card in line.guessed else held for held in after.reserved)
        self.me = replace(after, reserved=hand)
        self.noble = next((event.noble for event in step.events if isinstance(event, NobleVisited)), None)
        if step.after.phase is Phase.NOBLE:
            self.me, self.noble = with_best_noble(self.me, view.nobles)
        self.supply = step.after.supply
        self.paid = self.before.tokens - after.tokens if self.bought else NOTHING
        self.with_gold = after.tokens[Gem.GOLD] > self.before.tokens[Gem.GOLD]
        self.nobles = [noble for noble in view.nobles if noble != self.noble]
        self.market = [card for card in face_up(view.market) if card != self.card]
        self.ending = view.rules.is_at_goal(self.me)
        self.turns_left = turns_left(view, self.seat, ending=self.ending)
        seats = len(view.players)
        order = [(self.seat + step) % seats for step in range(1, seats)]
        self.rivals = [seat for seat in order if turns_left(view, seat, ending=self.ending)]

    def name(self, card: Card) -> CardName:
        return name_card(self.view, card)

    @cached_property
    def reach(self) -> dict[Card, int]:
        """The mover's turns to each card that is left to buy."""
        counts = {card: turns_to_buy(self.me, self.supply, card) for card in (*self.market, *self.me.hand)}
        return {card: turns if turns <= self.turns_left else NEVER for card, turns in counts.items()}

    def helps_towards(self, card: Card) -> bool:
        if isinstance(self.move, Return):
            return self.me.short_by(card) == self.before.short_by(card)
        cheaper = self.me.price(card) != self.before.price(card)
        return cheaper or self.me.short_by(card) < self.before.short_by(card)

    @cached_property
    def choice(self) -> int:
        return sum(turns == 1 for turns in self.reach.values())

    @cached_property
    def rivals_reach(self) -> dict[tuple[int, Card], int]:
        """Each rival's turns to each card that they can be seen to have open to them, the next rival first."""
        reach = {}
        for seat in self.rivals:
            rival, left = self.view.players[seat], turns_left(self.view, seat, ending=self.ending)
            for card in (*self.market, *rival.hand):
                turns = turns_to_buy(rival, self.supply, card)
                reach[seat, card] = turns if turns <= left else NEVER
        return reach

    @cached_property
    def winning_buys(self) -> list[tuple[int, Card]]:
        return [
            (seat, card) for (seat, card), turns in self.rivals_reach.items() if turns == 1 and self.tops(seat, card)
        ]

    def tops(self, seat: int, card: Card) -> int:
        """The points with which this card would put a rival at the goal and in the lead, or 0."""
        rival = with_best_noble(self.view.players[seat].with_card(card), self.nobles)[0]
        others = [self.me, *(each for number, each in enumerate(self.view.players) if number not in (seat, self.seat))]
        leads = all(standing(rival) > standing(other) for other in others)
        return rival.points if leads and self.view.rules.is_at_goal(rival) else 0

    @cached_property
    def gains(self) -> list[Gain]:
        return list(self._gains())

    @cached_property
    def plan(self) -> list[tuple[int, Card]]:
        """When the mover goes on to buy what, of the cards that can be seen now."""
        mine = (gain for gain in self.gains if gain.seat == self.seat and not gain.reserved)
        return [(gain.turns, gain.piece) for gain in mine if isinstance(gain.piece, Card) and gain.piece in self.reach]

    @cached_property
    def line_points(self) -> int | None:
        """The mover's points at the end of the continuation, unless guessed cards or an early end make them luck."""
        end = self.line.steps[-1].after
        lucky = any(gain.seat == self.seat and gain.piece in self.line.guessed for gain in self.gains)
        return None if lucky or end.phase is Phase.OVER else end.players[self.seat].points

    def extra_gems(self, others: Sequence["MoveEffects"], card: Card | None = None) -> Iterator[Gem]:
        """The colours that only this move takes, or keeps from going back. With a card, those of use for it."""
        for gem in COLOURS if isinstance(self.move, Take | Return) else ():
            held, most = self.me.tokens[gem], max(other.me.tokens[gem] for other in others)
            gathered = held > self.before.tokens[gem] or isinstance(self.move, Return)
            if gathered and held > most and (card is None or self.me.price(card)[gem] > most):
                yield gem

    def wanting(self, gem: Gem) -> int:
        """How many cards could use every gem of this colour that the mover holds."""
        return sum(self.me.price(card)[gem] >= self.me.tokens[gem] for card in self.reach)

    def lost_to(self, card: Card) -> int | None:
        """The rival who takes the card in the continuation."""
        return next((gain.seat for gain in self.gains if gain.piece == card and gain.seat != self.seat), None)

    def interest(self, card: Card) -> float:
        """How much the mover should care for a card: most for the one that the continuation buys next."""
        planned = [each for _, each in self.plan]
        given_up = self.me.excess and self._kept.short_by(card) > self.me.short_by(card)
        share = 0.15 if given_up or self.lost_to(card) is not None else 0.45
        return worth(self.me, card, self.nobles) * ((1.5 if card == planned[0] else 1.1) if card in planned else share)

    def rivals_interest(self, seat: int, card: Card) -> float:
        wanted = any(gain.seat == seat and gain.piece == card for gain in self.gains)
        share = (1 if wanted else 0.4) * (1 if card.points else 0.6) / sqrt(len(self.rivals))
        return worth(self.view.players[seat], card, self.nobles) * share

    @cached_property
    def _kept(self) -> Player:
        """The mover, with the tokens that the continuation keeps."""
        ends = (step.after for step in self.line.steps if step.after.seat != self.seat)
        return next(ends, self.line.steps[-1].after).players[self.seat]

    def _gains(self) -> Iterator[Gain]:
        turns = 0
        for step in self.line.steps:
            for event in step.events:
                match event:
                    case CardBought(seat, piece) | NobleVisited(seat, piece):
                        yield Gain(seat, turns, piece)
                    case CardReserved(seat, card) if card:
                        yield Gain(seat, turns, card, reserved=True)
            turns += step.seat == self.seat != step.after.seat


def worth(player: Player, card: Card, nobles: list[Noble]) -> float:
    """Roughly, in points. A bonus counts for less as the game goes on, and for more on the way to a noble."""
    lacks = ((noble, player.bonuses_lacking(noble)) for noble in nobles)
    share = max((noble.points / lack.total for noble, lack in lacks if lack[card.bonus]), default=0)
    return card.points + max(0.5, 2 - player.points / 6) + share
