"""The cards and nobles that are not yet on the editor's table, and how entries take them."""

from collections.abc import Sequence
from dataclasses import replace

from splendor.content.shuffle import shuffled_numbers
from splendor.engine.pieces import COLOURS, LARGEST_FIGURE, NOTHING, Card, Noble, Tokens
from splendor.engine.player import Player
from splendor.engine.rules import CUSTOM, Deck
from splendor.play.editor.shorthand import Typed
from splendor.text.editor import BadEntry, EntryFault
from splendor.text.pieces import gem_name

USUAL_NOBLE_WORTH = 3

_Picks = dict[tuple[int, int], tuple[int, tuple[Card, ...]]]  # By count and points: the weight, and the cards.


class Stock:
    """`cards` and `nobles` are those left, shuffled by `key`. A piece with other numbers replaces one of them."""

    def __init__(self, deck: Deck, key: str) -> None:
        self._deck = deck
        self.cards = list(map(deck.card, shuffled_numbers((card.id for card in deck.cards), f"{key}/card")))
        self.nobles = list(map(deck.noble, shuffled_numbers((noble.id for noble in deck.nobles), f"{key}/noble")))
        self._changed_cards: dict[int, Card] = {}
        self._changed_nobles: dict[int, Noble] = {}

    @property
    def deck(self) -> Deck:
        if not (self._changed_cards or self._changed_nobles):
            return self._deck
        cards = tuple(self._changed_cards.get(card.id, card) for card in self._deck.cards)
        return Deck(CUSTOM, cards, tuple(self._changed_nobles.get(noble.id, noble) for noble in self._deck.nobles))

    def has(self, typed: Typed) -> bool:
        """Whether the whole deck has such a piece, taken or not."""
        return any(map(typed.names, self._deck.nobles if typed.bonus is None else self._deck.cards))

    def take_card(self, typed: Typed, preferred: Sequence[Card] = ()) -> Card:
        """Of several cards with the same numbers, a `preferred` one."""
        if self.has(typed):
            alike = list(filter(typed.names, self.cards))
            if not (card := max(alike, key=preferred.__contains__, default=None)):
                raise BadEntry(EntryFault.CARD_TWICE)
            self.cards.remove(card)
            return card
        if typed.level is None or typed.bonus is None:
            raise BadEntry(EntryFault.NO_LEVEL)
        left, points = [card for card in self.cards if card.level == typed.level], typed.points or 0
        if not left or all(card.bonus is not typed.bonus for card in self._deck.cards):
            raise BadEntry(EntryFault.NONE_LEFT, level=typed.level)
        # The likest card gives way, so that the picture suits and the unseen cards keep their balance.
        old = min(left, key=lambda card: (card.bonus is not typed.bonus, abs(card.points - points)))
        self.cards.remove(old)
        self._changed_cards[old.id] = Card(old.id, old.level, typed.bonus, points, typed.gems or NOTHING)
        return self._changed_cards[old.id]

    def take_any(self, level: int) -> Card | None:
        if card := next((card for card in self.cards if card.level == level), None):
            self.cards.remove(card)
        return card

    def take_noble(self, typed: Typed) -> Noble:
        is_in_deck = self.has(typed)
        if not (noble := next((each for each in self.nobles if typed.names(each) or not is_in_deck), None)):
            raise BadEntry(EntryFault.NOBLE_TWICE if is_in_deck else EntryFault.NO_NOBLE_LEFT)
        self.nobles.remove(noble)
        if not is_in_deck:
            points = USUAL_NOBLE_WORTH if typed.points is None else typed.points
            noble = self._changed_nobles[noble.id] = Noble(noble.id, points, typed.gems or NOTHING)
        return noble

    def take_as_before(self, before: Player) -> bool:
        """Take just the cards and nobles that this player had, if all are left."""
        if not (set(before.cards) <= set(self.cards) and set(before.nobles) <= set(self.nobles)):
            return False
        self.cards = [card for card in self.cards if card not in before.cards]
        self.nobles = [noble for noble in self.nobles if noble not in before.nobles]
        return True

    def take_bought(self, player: Player, bonuses: Tokens, nobles: int, points: int) -> Player:
        """The player with cards of these colours and so many nobles, worth `points` in all.

        The lowest levels that will do are chosen. If no cards left add up, some are given other points.
        """
        of_colour = {gem: [card for card in self.cards if card.bonus is gem] for gem in COLOURS}
        if short := [gem for gem in COLOURS if len(of_colour[gem]) < bonuses[gem]]:
            raise BadEntry(EntryFault.TOO_MANY_BONUSES, gem=gem_name(short[0]))
        if nobles > len(self.nobles):
            raise BadEntry(EntryFault.NO_NOBLE_LEFT)
        player = replace(player, cards=tuple(card for gem in COLOURS for card in of_colour[gem][: bonuses[gem]]))
        won = sorted(self.nobles, key=lambda noble: player.bonuses_lacking(noble).total)[:nobles]
        player = replace(player, nobles=tuple(won))
        wanted = points - player.points + sum(map(player.rules.card_points, player.cards))
        chosen = _adding_up(player, list(of_colour.values()), bonuses, wanted)
        player = _made_worth(replace(player, cards=chosen), points)
        self._changed_cards |= {card.id: card for card in player.cards if card not in chosen}
        self.take_as_before(replace(player, cards=chosen))
        return player


def _adding_up(player: Player, colours: Sequence[list[Card]], bonuses: Tokens, wanted: int) -> tuple[Card, ...]:
    """So many cards of each colour, whose points come nearest to `wanted`."""
    picks: _Picks = {(0, 0): (0, ())}
    count = 0
    for cards, more in zip(colours, bonuses.counts, strict=False):
        count += more
        for card in cards if more else ():
            worth = player.rules.card_points(card)
            for (taken, points), (weight, chosen) in list(picks.items()):
                key, heavier = (taken + 1, points + worth), weight + card.level**2
                if taken < count and (key not in picks or heavier < picks[key][0]):
                    picks[key] = heavier, (*chosen, card)
        picks = {key: pick for key, pick in picks.items() if key[0] == count}
    return picks[min(picks, key=lambda key: abs(key[1] - wanted))][1]


def _made_worth(player: Player, points: int) -> Player:
    """The cards' points are changed one at a time, each card in turn, until the player has so many."""
    step, cards = 1 if points > player.points else -1, list(player.cards)
    for index in list(range(len(cards))) * LARGEST_FIGURE:
        if player.points == points:
            break
        cards[index] = replace(cards[index], points=min(max(cards[index].points + step, 0), LARGEST_FIGURE))
        player = replace(player, cards=tuple(cards))
    if player.points != points:
        raise BadEntry(EntryFault.POINTS_OUT_OF_REACH, points=points)
    return player
