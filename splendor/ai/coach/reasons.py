"""A short reason for a move, in a player's words. Every one is a fact that can be checked on the table."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from splendor.engine.catalog import CARDS, NOBLES
from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import TOKEN_LIMIT, WINNING_POINTS, Card, Gem, Tokens, gold, plural
from splendor.engine.player import Player, standing
from splendor.engine.state import face_up
from splendor.engine.view import View

LONGEST_NAME = 14


def reasons(view: View, move: Move, names: Sequence[str]) -> Iterator[str]:
    """At least one, the most telling first."""
    table = _Table(view, names)
    match move:
        case Buy(card, keep):
            yield from table.buying(CARDS[card], keep)
        case Reserve(card):
            yield from table.reserving(CARDS[card])
        case ReserveBlind(level):
            yield from table.affording(table.holding(table.gold_for_reserving))
            yield f"A level {level} card that only you will see" + (", and a gold" if table.gold_for_reserving else "")
        case Take(gems):
            yield from table.taking(gems)
        case Return(tokens):
            yield from table.returning(tokens)
        case ChooseNoble(noble):
            yield from table.choosing(noble)
        case Pass():
            yield "There is no other move"


def describe(card: Card) -> str:
    return f"the {card.points}-point {card.bonus.word} card" if card.points else f"a level 1 {card.bonus.word} card"


class _Table:
    def __init__(self, view: View, names: Sequence[str]) -> None:
        self.view = view
        self.me = view.mover
        self.cards = [CARDS[card] for card in (*face_up(view.market), *self.me.hand)]
        self.gold_for_reserving = gold(min(view.supply[Gem.GOLD], 1))
        seat, seats = view.to_move or 0, len(view.players)
        self.last_round = any(player.points >= WINNING_POINTS for player in view.players)
        # The rivals who are sure of another turn unless this move ends the game, in the order that they play.
        order = [*range(seat + 1, seats), *([] if self.last_round else range(seat))]
        self.rivals = [(_shortened(names[rival]), view.players[rival]) for rival in order]

    def holding(self, gained: Tokens) -> Player:
        return replace(self.me, tokens=self.me.tokens + gained)

    def buying(self, card: Card, keep: Tokens) -> Iterator[str]:
        after = replace(self.me, tokens=self.me.tokens - self.me.payment(card, keep), cards=(*self.me.cards, card.id))
        points = self._points_with_noble(after)
        if points >= WINNING_POINTS:
            yield f"It takes you to {points} points"
        yield from self._stopping_a_win(card)
        if points > after.points:
            yield f"It brings a noble: {points - self.me.points} points in all"
        if keep:
            yield f"Paying in gold lets you keep {plural(keep.total, 'gem')}"
        if card.points >= 2:
            yield from (f"{card.points} points, before {name} can buy it" for name in self._buyers(card))
            if points == after.points:
                yield f"{card.points} points take you to {points}"
        others = [other for other in self.cards if other != card]
        yield from self.affording(after, [other for other in others if other.points])
        demands = [NOBLES[noble].demand.beyond(self.me.bonuses) for noble in self.view.nobles]
        lacking = min((demand.total - 1 for demand in demands if demand[card.bonus]), default=0)
        if 0 < lacking <= 3:
            yield f"Its bonus leaves you {plural(lacking, 'card')} from a noble"
        if not self.me.price(card):
            yield "Your bonuses make it free"
        if cheapened := sum(self.me.price(other)[card.bonus] > 0 for other in others):
            yield f"Its {card.bonus.word} bonus makes {plural(cheapened, 'card')} cheaper"
        yield f"It adds to your {card.bonus.word} bonuses"

    def reserving(self, card: Card) -> Iterator[str]:
        after = self.holding(self.gold_for_reserving)
        yield from self._stopping_a_win(card)
        if card.points:
            yield from (f"{name} could buy this card next turn" for name in self._buyers(card))
        yield from self.affording(after, [card])
        yield from self.affording(after)
        if short := _least_short(after, card):
            yield f"It keeps {describe(card)}, {plural(short, 'token')} away"
        yield f"It keeps {describe(card)} for you"

    def taking(self, gems: Tokens) -> Iterator[str]:
        after = self.holding(gems)
        yield from self.affording(after, [card for card in self.cards if card.points])
        if not after.excess:  # Otherwise the gem might go straight back.
            yield from self._starving(gems)
        yield from self.affording(after)
        nearer = [card for card in self.cards if 0 < _least_short(after, card) < self.me.short_by(card)]
        if nearer and not self.last_round:
            card = max(nearer, key=lambda card: (card.points + 1) / (_least_short(after, card) + 1))
            yield f"It leaves you {_least_short(after, card)} short of {describe(card)}"
        yield (
            "It lets you swap tokens at the limit of ten"
            if after.excess
            else f"You will hold {after.tokens.total} of 10 tokens"
        )

    def returning(self, tokens: Tokens) -> Iterator[str]:
        after = replace(self.me, tokens=self.me.tokens - tokens)
        if kept := [card for card in self.cards if after.short_by(card) == self.me.short_by(card)]:
            card = max(kept, key=lambda card: (card.points + 1) / (after.short_by(card) + 1))
            short = after.short_by(card)
            yield f"You stay {short} short of {describe(card)}" if short else f"You can still afford {describe(card)}"
        yield "It brings you back to ten tokens"

    def choosing(self, noble: int) -> Iterator[str]:
        distances = [(NOBLES[noble].demand.beyond(rival.bonuses).total, name) for name, rival in self.rivals]
        if distances and 0 < min(distances)[0] <= 3:
            lacking, name = min(distances)
            yield f"{name} is only {plural(lacking, 'card')} from this noble"
        yield f"{NOBLES[noble].name} brings you {NOBLES[noble].points} points"

    def affording(self, after: Player, among: Sequence[Card] | None = None) -> Iterator[str]:
        """The best card that this move brings within reach, if there is to be a next turn."""
        cards = self.cards if among is None else among
        reached = [card for card in cards if self.me.short_by(card) and not _least_short(after, card)]
        if reached and not self.last_round and self._points_with_noble(after) < WINNING_POINTS:
            yield f"Next turn you can afford {describe(max(reached, key=lambda card: card.points))}"

    def _stopping_a_win(self, card: Card) -> Iterator[str]:
        for name, rival in self.rivals:
            after = replace(rival, cards=(*rival.cards, card.id))
            rank = self._points_with_noble(after), -len(after.cards)
            ahead = all(rank > standing(player) for player in self.view.players if player is not rival)
            if name in self._buyers(card) and not rival.short_by(card) and rank[0] >= WINNING_POINTS and ahead:
                yield f"{name} could win with this card"

    def _starving(self, gems: Tokens) -> Iterator[str]:
        """Rivals who are near a card worth points, and need a gem of which this move takes the last."""
        wanted = [CARDS[card] for card in face_up(self.view.market) if CARDS[card].points >= 2]
        for gem in gems.kinds():
            for name, rival in self.rivals:
                near = any(0 < rival.short_by(card) <= 2 and rival.missing(card)[gem] for card in wanted)
                if near and self.view.supply[gem] == gems[gem]:
                    yield f"It takes the last {gem.word}, which {name} needs"

    def _buyers(self, card: Card) -> list[str]:
        return [name for name, rival in self.rivals if card.id not in self.me.hand and not rival.short_by(card)]

    def _points_with_noble(self, player: Player) -> int:
        visitors = (NOBLES[noble].points for noble in self.view.nobles if player.attracts(NOBLES[noble]))
        return player.points + max(visitors, default=0)


def _least_short(player: Player, card: Card) -> int:
    """Tokens short of the card once any excess has been given back as cleverly as can be."""
    return max(player.short_by(card), player.price(card).total - TOKEN_LIMIT)


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
