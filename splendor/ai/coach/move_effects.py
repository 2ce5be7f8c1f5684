"""The effects of one move, from which the coach finds its reasons: what changed, and how far off each card now is."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt

from splendor.ai.coach.card_naming import CardName, name_card
from splendor.ai.coach.continuation import Continuation
from splendor.ai.coach.turns_to_buy import NEVER, turns_left, turns_to_buy, with_best_noble
from splendor.engine.events import CardBought, CardReserved, NobleVisited
from splendor.engine.moves import Buy, Move, Reserve, Return, Take
from splendor.engine.pieces import COLOURS, NOTHING, Card, Gem, Noble, Tokens
from splendor.engine.player import Player, standing
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View

NEAR = 4  # Turns. Further off than this, the table will have changed too much for a count to mean anything.
NEAR_A_NOBLE = 4  # Cards from a noble, beyond which a bonus is no step worth naming.


@dataclass(frozen=True, slots=True)
class Gain:
    """A piece that a seat gets in the continuation, after so many of the mover's turns beyond the first."""

    seat: int
    turns: int
    piece: Card | Noble
    reserved: bool = False


class MoveEffects:
    """`before` and `after` are the mover. `line` is the likely continuation, which begins with the move.

    `after` still holds any tokens that must go back, since those can always be ones that a given card does not need.
    `wins_in` is the number of turns, this one included, in which the move is proved to win, or 0.
    """

    def __init__(self, view: View, move: Move, line: Continuation, wins_in: int = 0) -> None:
        self.view, self.move, self.line, self.wins_in = view, move, line, wins_in
        self.seat = view.to_move or 0
        self.before = view.mover
        self.card = view.card(move.card) if isinstance(move, Buy | Reserve) else None
        self.bought = self.card if isinstance(move, Buy) else None
        step = line.steps[0]
        mover = step.after.players[self.seat]
        hand = tuple(replace(held, card=None) if held.card in line.guessed else held for held in mover.reserved)
        self.after = replace(mover, reserved=hand)
        self.noble = next((event.noble for event in step.events if isinstance(event, NobleVisited)), None)
        if step.after.phase is Phase.NOBLE:
            self.after, self.noble = with_best_noble(self.after, view.nobles)
        self.supply = step.after.supply
        self.paid = self.before.tokens - mover.tokens if self.bought else NOTHING
        self.took_gold = max(0, mover.tokens[Gem.GOLD] - self.before.tokens[Gem.GOLD])
        self.scored = self.before.points_from(self.bought) if self.bought else 0
        self.new_bonuses = self.before.bonuses_from(self.bought) if self.bought else ()
        self.nobles = [noble for noble in view.nobles if noble != self.noble]
        self.market = [card for card in face_up(view.market) if card != self.card]
        self.reaches_goal = view.rules.is_at_goal(self.after)
        self.turns_left = turns_left(view, self.seat, ending=self.reaches_goal)
        seats = len(view.players)
        order = [(self.seat + step) % seats for step in range(1, seats)]
        self.rivals = [seat for seat in order if turns_left(view, seat, ending=self.reaches_goal)]

    def name(self, card: Card) -> CardName:
        return name_card(self.view, card)

    @cached_property
    def turns_to(self) -> dict[Card, int]:
        """The mover's turns to each card that is left to buy."""
        counts = {card: turns_to_buy(self.after, self.supply, card) for card in (*self.market, *self.after.hand)}
        return {card: turns if turns <= self.turns_left else NEVER for card, turns in counts.items()}

    def bonus_towards(self, wanted: Tokens) -> Gem | None:
        """A bonus that the move gains, of a colour that is wanted."""
        return next((gem for gem in self.new_bonuses if wanted[gem]), None)

    def helps_towards(self, card: Card) -> bool:
        if isinstance(self.move, Return):
            return self.after.short_by(card) == self.before.short_by(card)
        cheaper = self.after.price(card) != self.before.price(card)
        return cheaper or self.after.short_by(card) < self.before.short_by(card)

    @cached_property
    def cards_affordable(self) -> int:
        return sum(turns == 1 for turns in self.turns_to.values())

    @cached_property
    def rivals_turns_to(self) -> dict[tuple[int, Card], int]:
        """Each rival's turns to each visible card that they could buy, the next rival first."""
        reach = {}
        for seat in self.rivals:
            rival, left = self.view.players[seat], turns_left(self.view, seat, ending=self.reaches_goal)
            for card in (*self.market, *rival.hand):
                turns = turns_to_buy(rival, self.supply, card)
                reach[seat, card] = turns if turns <= left else NEVER
        return reach

    @cached_property
    def winning_buys(self) -> list[tuple[int, Card]]:
        return [
            (seat, card)
            for (seat, card), turns in self.rivals_turns_to.items()
            if turns == 1 and self.winning_points(seat, card)
        ]

    def winning_points(self, seat: int, card: Card) -> int:
        """The points with which this card would put a rival at the goal and in the lead, or 0."""
        rival = with_best_noble(self.view.players[seat].with_card(card), self.nobles)[0]
        others = [
            self.after,
            *(each for number, each in enumerate(self.view.players) if number not in (seat, self.seat)),
        ]
        leads = all(standing(rival) > standing(other) for other in others)
        return rival.points if leads and self.view.rules.is_at_goal(rival) else 0

    @cached_property
    def gains(self) -> list[Gain]:
        return list(self._gains())

    @cached_property
    def plan(self) -> list[tuple[int, Card]]:
        """When the mover goes on to buy what, of the cards that can be seen now."""
        mine = (gain for gain in self.gains if gain.seat == self.seat and not gain.reserved)
        return [
            (gain.turns, gain.piece) for gain in mine if isinstance(gain.piece, Card) and gain.piece in self.turns_to
        ]

    @cached_property
    def line_points(self) -> int | None:
        """The mover's points at the end of the continuation, unless guessed cards or an early end make them luck."""
        end = self.line.steps[-1].after
        lucky = any(gain.seat == self.seat and gain.piece in self.line.guessed for gain in self.gains)
        return None if lucky or end.phase is Phase.OVER else end.players[self.seat].points

    def extra_gems(self, others: Sequence["MoveEffects"], card: Card | None = None) -> Iterator[Gem]:
        """The colours that only this move takes, or keeps from going back. With a card, those of use for it."""
        for gem in COLOURS if isinstance(self.move, Take | Return) else ():
            held, most = self.after.tokens[gem], max(other.after.tokens[gem] for other in others)
            gathered = held > self.before.tokens[gem] or isinstance(self.move, Return)
            if gathered and held > most and (card is None or self.after.price(card)[gem] > most):
                yield gem

    def cards_needing(self, gem: Gem) -> int:
        """How many cards could use every gem of this colour that the mover holds."""
        return sum(self.after.price(card)[gem] >= self.after.tokens[gem] for card in self.turns_to)

    def lost_to(self, card: Card) -> int | None:
        """The rival who takes the card in the continuation."""
        return gain.seat if (gain := self.loss_of(card)) else None

    def loss_of(self, card: Card) -> Gain | None:
        return next((gain for gain in self.gains if gain.piece == card and gain.seat != self.seat), None)

    def nobles_served(self, seat: int, card: Card) -> int:
        """How many nobles a rival is near, and would be nearer with the card."""
        rival = self.view.players[seat]
        lacks = (lack for lack in map(rival.bonuses_lacking, self.nobles) if lack.total <= NEAR_A_NOBLE)
        return sum(lack[card.bonus] > 0 for lack in lacks)

    def interest(self, card: Card) -> float:
        """How much the mover should care for a card: most for the one that the continuation buys next.

        One that it loses to a rival is worth nothing, or the words would promise what the line does not show.
        """
        if self.lost_to(card) is not None:
            return 0
        planned = [each for _, each in self.plan]
        given_up = self.after.excess and self._kept.short_by(card) > self.after.short_by(card)
        share = 0.15 if given_up else 0.45
        return card_value(self.after, card, self.nobles) * (
            (1.5 if card == planned[0] else 1.1) if card in planned else share
        )

    def rivals_interest(self, seat: int, card: Card) -> float:
        wanted = any(gain.seat == seat and gain.piece == card for gain in self.gains)
        rival = self.view.players[seat]
        share = (1 if wanted else 0.4) * (1 if rival.points_from(card) else 0.6) / sqrt(len(self.rivals))
        return card_value(rival, card, self.nobles) * share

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


def card_value(player: Player, card: Card, nobles: list[Noble]) -> float:
    """Roughly, in points. A bonus counts for less as the game goes on, and for more on the way to a noble."""
    gems = player.bonuses_from(card)
    lacks = ((player.rules.noble_points(noble), player.bonuses_lacking(noble)) for noble in nobles)
    share = max((points / lack.total for points, lack in lacks if any(lack[gem] for gem in gems)), default=0)
    return player.points_from(card) + len(gems) * max(0.5, 2 - player.points / 6) + share
