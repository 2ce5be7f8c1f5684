"""Twists: the ways in which a game can differ from the standard one. Each changes the rules or the dealt position."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum
from typing import Annotated, Literal

from msgspec import Meta, Struct

from splendor.content.charms import CHARMS
from splendor.content.decks import Colour
from splendor.content.position import TableData
from splendor.content.shuffle import lot, shuffled_numbers
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS
from splendor.engine.pieces import (
    COLOURS,
    LARGEST_FIGURE,
    LEVELS,
    MOST_NOBLES,
    SLOTS_PER_LEVEL,
    Card,
    Gem,
    Tokens,
    gold,
)
from splendor.engine.player import Reserved
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import CARD_NUMBERS, CUSTOM, GOALS, Deck, Rules
from splendor.engine.state import State, face_up

CardLevel = Literal[1, 2, 3]
_Several = Annotated[int, Meta(ge=1, le=LARGEST_FIGURE)]
_Pile = Annotated[int, Meta(ge=SLOTS_PER_LEVEL, le=40)]
LAST_ROUND = 100
MOST_CHARMS = 20
DEALT_CHARMS = tuple(CHARMS)[:24]  # Charms that come later are never dealt, so that a code keeps its deal.


def gem_named(word: str) -> Gem:
    return Gem[word.upper()]


class Who(StrEnum):
    YOU = "you"
    RIVALS = "rivals"
    ALL = "all"

    def seats(self, state: State, you: int) -> list[int]:
        return [seat for seat in range(len(state.players)) if self is Who.ALL or (seat == you) == (self is Who.YOU)]


class _Twist(Struct, frozen=True, forbid_unknown_fields=True, tag_field="kind"):
    @property
    def kind(self) -> str:
        return str(self.__struct_config__.tag)

    @property
    def subject(self) -> tuple[object, ...]:
        """What it sets. No two twists of one game have the same."""
        return self.kind, *(getattr(self, name, None) for name in ("who", "level", "colour", "reserved", "charms"))

    def change_rules(self, rules: Rules) -> Rules:
        return rules

    def change_deal(self, state: State, you: int, key: str) -> State:
        """`you` is the person's seat, and `key` is what the deal was shuffled by."""
        return state


class Goal(_Twist, frozen=True, tag="goal"):
    points: Annotated[int, Meta(ge=GOALS[0], le=GOALS[-1])]

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, goal=self.points)


class RoundLimit(_Twist, frozen=True, tag="round limit"):
    rounds: Annotated[int, Meta(ge=1, le=LAST_ROUND)]

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, round_limit=self.rounds)


class TokenLimit(_Twist, frozen=True, tag="token limit"):
    tokens: Annotated[int, Meta(ge=TOKEN_LIMITS[0], le=TOKEN_LIMITS[-1])]

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, token_limit=self.tokens)


class HandLimit(_Twist, frozen=True, tag="hand limit"):
    cards: Annotated[int, Meta(ge=HAND_LIMITS[0], le=HAND_LIMITS[-1])]

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, hand_limit=self.cards)


class Piles(_Twist, frozen=True, tag="piles"):
    """The supply has this many gems of every colour."""

    gems: _Several

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, supply=Tokens((self.gems,) * len(COLOURS) + (rules.supply[Gem.GOLD],)))


class ScarceColour(_Twist, frozen=True, tag="scarce colour"):
    colour: Colour
    gems: _Several

    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, supply=Tokens.from_dict({**rules.supply.as_dict(), self.colour: self.gems}))


class NoGold(_Twist, frozen=True, tag="no gold"):
    def change_rules(self, rules: Rules) -> Rules:
        return replace(rules, supply=rules.supply - gold(rules.supply[Gem.GOLD]))


class NobleWorth(_Twist, frozen=True, tag="noble worth"):
    points: _Several

    def change_rules(self, rules: Rules) -> Rules:
        nobles = tuple(replace(noble, points=self.points) for noble in rules.deck.nobles)
        return replace(rules, deck=Deck(CUSTOM, rules.deck.cards, nobles))


class EasyNobles(_Twist, frozen=True, tag="easy nobles"):
    """Every noble asks one card fewer of each of its colours."""

    def change_rules(self, rules: Rules) -> Rules:
        nobles = tuple(replace(noble, demand=noble.demand.beyond(Tokens.of(*COLOURS))) for noble in rules.deck.nobles)
        return replace(rules, deck=Deck(CUSTOM, rules.deck.cards, nobles))


class NobleCount(_Twist, frozen=True, tag="noble count"):
    nobles: Annotated[int, Meta(ge=0, le=MOST_NOBLES)]

    def change_deal(self, state: State, you: int, key: str) -> State:
        deck = state.rules.deck
        if self.nobles > len(deck.nobles):
            raise Impossible(Flaw.TWISTS_AT_ODDS, twist=self.kind, other="missing colour")
        numbers = shuffled_numbers((noble.id for noble in deck.nobles), f"{key}/noble")
        return replace(state, nobles=tuple(map(deck.noble, numbers[: self.nobles])))


class ShortDeck(_Twist, frozen=True, tag="short deck"):
    """Each level has this many cards, those face up included. Which are left out is secret, even from the AI."""

    cards: tuple[_Pile, _Pile, _Pile]

    def __post_init__(self) -> None:
        for (level, numbers), count in zip(CARD_NUMBERS.items(), self.cards, strict=True):
            if count > len(numbers):
                raise ValueError(f"level {level} has only {len(numbers)} cards")

    def change_deal(self, state: State, you: int, key: str) -> State:
        piles = zip(state.decks, self.cards, strict=True)
        return replace(state, decks=tuple(deck[: count - SLOTS_PER_LEVEL] for deck, count in piles))


class MissingLevel(_Twist, frozen=True, tag="missing level"):
    level: CardLevel

    def change_rules(self, rules: Rules) -> Rules:
        cards = tuple(card for card in rules.deck.cards if card.level != self.level)
        return replace(rules, deck=Deck(CUSTOM, cards, rules.deck.nobles))


class MissingColour(_Twist, frozen=True, tag="missing colour"):
    """The cards with this bonus are left out, and so are the nobles who ask for it."""

    colour: Colour

    def change_rules(self, rules: Rules) -> Rules:
        gem = gem_named(self.colour)
        cards = tuple(card for card in rules.deck.cards if card.bonus is not gem)
        return replace(rules, deck=Deck(CUSTOM, cards, tuple(n for n in rules.deck.nobles if not n.demand[gem])))


class RichLevel(_Twist, frozen=True, tag="rich level"):
    """This level's cards are worth a point more."""

    level: CardLevel

    def change_rules(self, rules: Rules) -> Rules:
        return _with_cards_changed(rules, lambda card: replace(card, points=card.points + (card.level == self.level)))


class RichColour(_Twist, frozen=True, tag="rich colour"):
    """Cards with this bonus are worth a point more."""

    colour: Colour

    def change_rules(self, rules: Rules) -> Rules:
        return _with_cards_changed(
            rules, lambda card: replace(card, points=card.points + (card.bonus.word == self.colour))
        )


class Price(_Twist, frozen=True, tag="price"):
    """A level's cards cost more, or less, of the gem that they need most."""

    level: CardLevel
    change: Literal[-2, -1, 1, 2]

    def change_rules(self, rules: Rules) -> Rules:
        def repriced(card: Card) -> Card:
            dearest = max(COLOURS, key=card.cost.__getitem__)
            count = min(max(card.cost[dearest] + self.change, 0), LARGEST_FIGURE)
            cost = Tokens.from_dict({**card.cost.as_dict(), dearest.word: count})
            return replace(card, cost=cost) if card.level == self.level else card

        return _with_cards_changed(rules, repriced)


class StartingCards(_Twist, frozen=True, tag="head start"):
    """Cards from the top of a deck, already bought or, with `reserved`, face up in the hand."""

    who: Who
    cards: _Several
    level: CardLevel = 1
    reserved: bool = False

    def change_deal(self, state: State, you: int, key: str) -> State:
        decks = list(state.decks)
        for seat in self.who.seats(state, you):
            player, deck = state.players[seat], decks[self.level - 1]
            if len(deck) < self.cards:
                raise Impossible(Flaw.TWIST_TOO_LARGE, twist=self.kind)
            cards, decks[self.level - 1] = deck[: self.cards], deck[self.cards :]
            if self.reserved:
                hand = tuple(Reserved(card, card.level, blind=False) for card in cards)
                player = replace(player, reserved=player.reserved + hand)
            else:
                player = replace(player, cards=player.cards + cards)
            if player.hand_room < 0 or self._could_win(state, seat):
                raise Impossible(Flaw.TWIST_TOO_LARGE, twist=self.kind)
            state = state.with_player(seat, player)
        return replace(state, decks=tuple(decks))

    def _could_win(self, state: State, seat: int) -> bool:
        """Whether the luckiest deal would give the seat the goal before its first move."""
        player, deck = state.players[seat], state.rules.deck
        had = Counter(card.level for card in player.cards) + Counter({self.level: 0 if self.reserved else self.cards})
        worths = {level: sorted(map(player.rules.card_points, deck.of_level(level))) for level in had}
        return sum(sum(worths[level][-count:]) for level, count in had.items()) >= state.rules.goal


class StartingGold(_Twist, frozen=True, tag="starting gold"):
    who: Who
    gold: _Several

    def change_deal(self, state: State, you: int, key: str) -> State:
        for seat in self.who.seats(state, you):
            if state.supply[Gem.GOLD] < self.gold:
                raise Impossible(Flaw.TWIST_TOO_LARGE, twist=self.kind)
            player = replace(state.players[seat], tokens=state.players[seat].tokens + gold(self.gold))
            state = replace(state.with_player(seat, player), supply=state.supply - gold(self.gold))
        return state


class GivenCharms(_Twist, frozen=True, tag="charms"):
    """Charms by their ids. `who` may also be a seat's number."""

    who: Who | Annotated[int, Meta(ge=0, le=3)]
    charms: Annotated[tuple[str, ...], Meta(max_length=MOST_CHARMS)]

    def __post_init__(self) -> None:
        if unknown := [id for id in self.charms if id not in CHARMS]:
            raise ValueError(f"there is no charm “{unknown[0][:64]}”")

    def change_deal(self, state: State, you: int, key: str) -> State:
        for seat in self.who.seats(state, you) if isinstance(self.who, Who) else [self.who]:
            state = _with_charms(state, seat, self.charms)
        return state


class DealtCharms(_Twist, frozen=True, tag="dealt charms"):
    """Each seat is dealt one charm, and no two the same."""

    def change_deal(self, state: State, you: int, key: str) -> State:
        pack = sorted(DEALT_CHARMS, key=lambda id: lot(f"{key}/charm/{id}"))
        for seat in range(len(state.players)):
            state = _with_charms(state, seat, [pack[seat]])
        return state


class HalfPlayed(_Twist, TableData, frozen=True, tag="half played"):
    """A set position, with the person to move. Only the cards still to come are shuffled."""

    def change_deal(self, state: State, you: int, key: str) -> State:
        if len(self.players) != len(state.players):
            raise Impossible(Flaw.BAD_TWIST, twist=self.kind, fault=ValueError(f"it has {len(self.players)} players"))
        table = self.laid_out(state.rules, you)
        shown = {*face_up(table.market), *(card for player in table.players for card in (*player.cards, *player.hand))}
        pack = [card for card in (*face_up(state.market), *sum(state.decks, ())) if card not in shown]
        return replace(table, decks=tuple(tuple(card for card in pack if card.level == level) for level in LEVELS))


# In the order in which they take effect.
Twist = (
    Goal
    | RoundLimit
    | TokenLimit
    | HandLimit
    | Piles
    | ScarceColour
    | NoGold
    | NobleWorth
    | EasyNobles
    | MissingLevel
    | MissingColour
    | RichLevel
    | RichColour
    | Price
    | HalfPlayed
    | NobleCount
    | ShortDeck
    | DealtCharms
    | GivenCharms
    | StartingCards
    | StartingGold
)


def _with_charms(state: State, seat: int, ids: Iterable[str]) -> State:
    """A seat holds a charm once, however often it is given."""
    held = [player.rules.charms for player in state.players]
    if seat >= len(held):
        raise Impossible(Flaw.SEAT_RULES)
    held[seat] = tuple(dict.fromkeys((*held[seat], *(CHARMS[id] for id in ids))))
    rules = replace(state.rules, charms=tuple(held))
    return replace(state.with_player(seat, replace(state.players[seat], rules=rules.for_seat(seat))), rules=rules)


def _with_cards_changed(rules: Rules, change: Callable[[Card], Card]) -> Rules:
    return replace(rules, deck=Deck(CUSTOM, tuple(map(change, rules.deck.cards)), rules.deck.nobles))
