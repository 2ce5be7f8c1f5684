"""A short reason for a move. Every one is a fact that can be checked on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from splendor.ai.coach.motive import Motive, Why
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import TOKEN_LIMIT, Card, Gem, Noble, Tokens, gold
from splendor.engine.player import Player, standing
from splendor.engine.state import face_up
from splendor.engine.view import View


def reasons(view: View, move: Move) -> Iterator[Motive]:
    """At least one, the most telling first."""
    table = _Table(view)
    match move:
        case Buy(card, keep):
            yield from table.buying(view.card(card), keep)
        case Reserve(card):
            yield from table.reserving(view.card(card))
        case ReserveBlind(level):
            yield from table.affording(table.holding(table.gold_for_reserving))
            yield Motive(Why.HIDES_WITH_GOLD if table.gold_for_reserving else Why.HIDES, total=level)
        case Take(gems):
            yield from table.taking(gems)
        case Return(tokens):
            yield from table.returning(tokens)
        case ChooseNoble(noble):
            yield from table.choosing(view.noble(noble))
        case Pass():
            yield Motive(Why.FORCED)


class _Table:
    def __init__(self, view: View) -> None:
        self.view = view
        self.me = view.mover
        self.cards = [*face_up(view.market), *self.me.hand]
        self.gold_for_reserving = gold(min(view.supply[Gem.GOLD], 1))
        seat, seats = view.to_move or 0, len(view.players)
        self.last_round = view.last_round or self.me.points >= view.rules.goal
        # The rivals who are sure of another turn unless this move ends the game, in the order that they play.
        order = [*range(seat + 1, seats), *([] if self.last_round else range(seat))]
        self.rivals = [(rival, view.players[rival]) for rival in order]

    def holding(self, gained: Tokens) -> Player:
        return replace(self.me, tokens=self.me.tokens + gained)

    def buying(self, card: Card, keep: Tokens) -> Iterator[Motive]:
        after = replace(self.me, tokens=self.me.tokens - self.me.payment(card, keep), cards=(*self.me.cards, card))
        points = self._points_with_noble(after)
        if points >= self.view.rules.goal:
            yield Motive(Why.REACHES_GOAL, total=points)
        yield from self._stopping_a_win(card)
        if points > after.points:
            yield Motive(Why.BRINGS_NOBLE, total=points - self.me.points)
        if keep:
            yield Motive(Why.KEEPS_GEMS, keep.total)
        if card.points >= 2:
            yield from (Motive(Why.BUYS_FIRST, card.points, rival=seat) for seat in self._buyers(card))
            if points == after.points:
                yield Motive(Why.SCORES, card.points, points)
        others = [other for other in self.cards if other != card]
        yield from self.affording(after, [other for other in others if other.points])
        demands = [noble.demand.beyond(self.me.bonuses) for noble in self.view.nobles]
        lacking = min((demand.total - 1 for demand in demands if demand[card.bonus]), default=0)
        if 0 < lacking <= 3:
            yield Motive(Why.NEARS_NOBLE, lacking)
        if not self.me.price(card):
            yield Motive(Why.FREE)
        if cheapened := sum(self.me.price(other)[card.bonus] > 0 for other in others):
            yield Motive(Why.CHEAPENS, cheapened, gem=card.bonus)
        yield Motive(Why.ADDS_BONUS, gem=card.bonus)

    def reserving(self, card: Card) -> Iterator[Motive]:
        after = self.holding(self.gold_for_reserving)
        yield from self._stopping_a_win(card)
        if card.points:
            yield from (Motive(Why.DENIES, rival=seat) for seat in self._buyers(card))
        yield from self.affording(after, [card])
        yield from self.affording(after)
        if short := _least_short(after, card):
            yield Motive(Why.KEEPS_FOR_LATER, short, card=card)
        yield Motive(Why.KEEPS, card=card)

    def taking(self, gems: Tokens) -> Iterator[Motive]:
        after = self.holding(gems)
        yield from self.affording(after, [card for card in self.cards if card.points])
        if not after.excess:  # Otherwise the gem might go straight back.
            yield from self._starving(gems)
        yield from self.affording(after)
        nearer = [card for card in self.cards if 0 < _least_short(after, card) < self.me.short_by(card)]
        if nearer and not self.last_round:
            card = max(nearer, key=lambda card: (card.points + 1) / (_least_short(after, card) + 1))
            yield Motive(Why.NEARS_CARD, total=_least_short(after, card), card=card)
        yield (Motive(Why.SWAPS) if after.excess else Motive(Why.HOLDS, total=after.tokens.total))

    def returning(self, tokens: Tokens) -> Iterator[Motive]:
        after = replace(self.me, tokens=self.me.tokens - tokens)
        if kept := [card for card in self.cards if after.short_by(card) == self.me.short_by(card)]:
            card = max(kept, key=lambda card: (card.points + 1) / (after.short_by(card) + 1))
            short = after.short_by(card)
            yield Motive(Why.STAYS_NEAR if short else Why.STILL_AFFORDS, total=short, card=card)
        yield Motive(Why.BACK_TO_LIMIT)

    def choosing(self, noble: Noble) -> Iterator[Motive]:
        distances = [(noble.demand.beyond(rival.bonuses).total, seat) for seat, rival in self.rivals]
        if distances and 0 < min(distances)[0] <= 3:
            lacking, seat = min(distances)
            yield Motive(Why.CONTESTED_NOBLE, lacking, rival=seat)
        yield Motive(Why.NOBLE_POINTS, noble.points, noble=noble)

    def affording(self, after: Player, among: Sequence[Card] | None = None) -> Iterator[Motive]:
        """The best card that this move brings within reach, if there is to be a next turn."""
        cards = self.cards if among is None else among
        reached = [card for card in cards if self.me.short_by(card) and not _least_short(after, card)]
        if reached and not self.last_round and self._points_with_noble(after) < self.view.rules.goal:
            yield Motive(Why.AFFORDS, card=max(reached, key=lambda card: card.points))

    def _stopping_a_win(self, card: Card) -> Iterator[Motive]:
        for seat, rival in self.rivals:
            after = replace(rival, cards=(*rival.cards, card))
            rank = self._points_with_noble(after), -len(after.cards)
            ahead = all(rank > standing(player) for player in self.view.players if player is not rival)
            if seat in self._buyers(card) and not rival.short_by(card) and rank[0] >= self.view.rules.goal and ahead:
                yield Motive(Why.STOPS_A_WIN, rival=seat)

    def _starving(self, gems: Tokens) -> Iterator[Motive]:
        """Rivals who are near a card worth points, and need a gem of which this move takes the last."""
        wanted = [card for card in face_up(self.view.market) if card.points >= 2]
        for gem in gems.kinds():
            for seat, rival in self.rivals:
                near = any(0 < rival.short_by(card) <= 2 and rival.missing(card)[gem] for card in wanted)
                if near and self.view.supply[gem] == gems[gem]:
                    yield Motive(Why.STARVES, gem=gem, rival=seat)

    def _buyers(self, card: Card) -> list[int]:
        return [seat for seat, rival in self.rivals if card not in self.me.hand and not rival.short_by(card)]

    def _points_with_noble(self, player: Player) -> int:
        visitors = (noble.points for noble in self.view.nobles if player.attracts(noble))
        return player.points + max(visitors, default=0)


def _least_short(player: Player, card: Card) -> int:
    """Tokens short of the card once any excess has been given back as cleverly as can be."""
    return max(player.short_by(card), player.price(card).total - TOKEN_LIMIT)
