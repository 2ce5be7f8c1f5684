"""How rules and positions are written as data: the one schema of saves, puzzles, islands and bots' views.

Pieces are named by number, and an unknown number raises Impossible. Whether the position as a whole could arise is for
`engine.validation` to say.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Annotated, Literal, Self, get_args

from msgspec import Meta, Struct, convert

from splendor.content.decks import DECK_NAMES, deck_named
from splendor.engine.charms import USUAL_HAND_LIMIT, USUAL_TOKEN_LIMIT, Charm, Effect, Parameter, SeatRules
from splendor.engine.pieces import LARGEST_FIGURE, LEVELS, NOTHING, Card, Gem, Noble, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.rules import CUSTOM, Deck, Rules
from splendor.engine.state import State

_SHORT = Meta(max_length=100)
_Count = Annotated[int, Meta(ge=0, le=1_000_000)]
_Numbers = Annotated[tuple[_Count, ...], _SHORT]
_Name = Annotated[str, Meta(max_length=200)]
_Colour = Literal["diamond", "sapphire", "emerald", "ruby", "onyx"]
_Kind = Literal[_Colour, "gold"]
TokenData = dict[_Kind, _Count]  # A kind that is left out counts 0.


def token_data(tokens: Tokens) -> TokenData:
    return {kind: count for kind, count in zip(get_args(_Kind), tokens.counts, strict=True) if count}


def to_tokens(data: TokenData) -> Tokens:
    return Tokens(tuple(data.get(kind, 0) for kind in get_args(_Kind)))


class CardData(Struct, frozen=True):
    id: _Count
    level: _Count
    bonus: _Name
    points: _Count
    cost: TokenData

    def __post_init__(self) -> None:
        if self.bonus.upper() not in Gem.__members__:
            raise ValueError("a bonus is a gem")


class NobleData(Struct, frozen=True):
    id: _Count
    points: _Count
    demand: TokenData


class EffectData(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    parameter: Parameter
    change: Annotated[int, Meta(ge=-LARGEST_FIGURE, le=LARGEST_FIGURE)] = 1
    colour: _Colour | None = None
    level: Literal[1, 2, 3] | None = None
    bonus: _Colour | None = None
    in_hand: bool | None = None


class CharmData(Struct, frozen=True):
    """Its effects are written out, so that a game replays alike even if a later release changes the charm."""

    id: _Name
    effects: Annotated[tuple[EffectData, ...], Meta(max_length=10)]

    def to_charm(self) -> Charm:
        effects = (
            Effect(e.parameter, e.change, _gem(e.colour), e.level, _gem(e.bonus), e.in_hand) for e in self.effects
        )
        return Charm(self.id, tuple(effects))


class RulesData(Struct, frozen=True, omit_defaults=True):
    """`cards` and `nobles` are written out only for a custom deck. A new rule is a new key with a default."""

    deck: _Name
    goal: int
    supply: TokenData
    round_limit: _Count | None = None
    token_limit: int = USUAL_TOKEN_LIMIT
    hand_limit: int = USUAL_HAND_LIMIT
    charms: Annotated[tuple[Annotated[tuple[CharmData, ...], Meta(max_length=20)], ...], Meta(max_length=4)] = ()
    stalemate: bool = False
    cards: Annotated[tuple[CardData, ...], _SHORT] = ()
    nobles: Annotated[tuple[NobleData, ...], _SHORT] = ()

    @classmethod
    @lru_cache(maxsize=4)  # Every autosave asks, in the frame of a move.
    def of(cls, rules: Rules) -> Self:
        deck, data = rules.deck, rules.as_dict()
        is_shipped = deck.name in DECK_NAMES and deck == deck_named(deck.name)
        return convert(data | {"deck": deck.name, "cards": (), "nobles": ()} if is_shipped else data, cls)

    def to_rules(self) -> Rules:
        cards = tuple(Card(c.id, c.level, Gem[c.bonus.upper()], c.points, to_tokens(c.cost)) for c in self.cards)
        nobles = tuple(Noble(n.id, n.points, to_tokens(n.demand)) for n in self.nobles)
        deck = Deck(CUSTOM, cards, nobles) if self.deck == CUSTOM else deck_named(self.deck)
        charms = tuple(tuple(charm.to_charm() for charm in held) for held in self.charms)
        limits = self.round_limit, self.token_limit, self.hand_limit
        return Rules(deck, to_tokens(self.supply), self.goal, *limits, charms, self.stalemate)


class ReservedData(Struct, frozen=True, omit_defaults=True):
    """In a view, another seat's blind card has a `level` and no `card`."""

    card: _Count | None
    blind: bool
    level: Literal[1, 2, 3] | None = None

    def to_reserved(self, deck: Deck) -> Reserved:
        card = None if self.card is None else deck.card(self.card)
        return Reserved(card, self.level or (card.level if card else 0), self.blind)


class PlayerData(Struct, frozen=True, omit_defaults=True):
    tokens: TokenData
    cards: _Numbers = ()
    reserved: Annotated[tuple[ReservedData, ...], _SHORT] = ()
    nobles: _Numbers = ()

    @classmethod
    def of(cls, player: Player) -> Self:
        reserved = tuple(ReservedData(held.card.id, held.blind) for held in player.reserved if held.card)
        return cls(token_data(player.tokens), _numbers(player.cards), reserved, _numbers(player.nobles))

    def to_player(self, deck: Deck, rules: SeatRules) -> Player:
        cards, nobles = tuple(map(deck.card, self.cards)), tuple(map(deck.noble, self.nobles))
        reserved = tuple(held.to_reserved(deck) for held in self.reserved)
        return Player(to_tokens(self.tokens), cards, reserved, nobles, rules)


class TableData(Struct, frozen=True, kw_only=True):
    """The pieces in play, which every kind of position lists alike. Each kind adds what it knows of the decks."""

    market: Annotated[tuple[Annotated[tuple[_Count | None, ...], _SHORT], ...], _SHORT]
    nobles: _Numbers
    players: Annotated[tuple[PlayerData, ...], Meta(max_length=4)]
    round: _Count = 1

    @property
    def tokens_held(self) -> Tokens:
        return sum((to_tokens(player.tokens) for player in self.players), NOTHING)

    def laid_out(self, rules: Rules, seat: int) -> State:
        """With `seat` to move, empty decks, and in the supply every token that nobody holds."""
        deck = rules.deck
        return State(
            rules=rules,
            supply=rules.supply - self.tokens_held,
            market=tuple(tuple(None if card is None else deck.card(card) for card in row) for row in self.market),
            decks=((),) * len(LEVELS),
            nobles=tuple(map(deck.noble, self.nobles)),
            players=tuple(player.to_player(deck, rules.for_seat(at)) for at, player in enumerate(self.players)),
            seat=seat,
            round=self.round,
        )


class PositionData(TableData, frozen=True, kw_only=True):
    """A whole position at the start of a turn, secrets included: `decks` lists each level's cards, top first."""

    supply: TokenData
    decks: Annotated[tuple[_Numbers, ...], _SHORT]
    to_move: _Count = 0
    passes: _Count = 0

    @classmethod
    def of(cls, state: State) -> Self:
        return cls(
            market=tuple(tuple(card.id if card else None for card in row) for row in state.market),
            nobles=_numbers(state.nobles),
            players=tuple(map(PlayerData.of, state.players)),
            round=state.round,
            supply=token_data(state.supply),
            decks=tuple(map(_numbers, state.decks)),
            to_move=state.seat,
            passes=state.passes,
        )

    def to_state(self, rules: Rules) -> State:
        decks = tuple(tuple(map(rules.deck.card, pile)) for pile in self.decks)
        state = self.laid_out(rules, self.to_move)
        return replace(state, supply=to_tokens(self.supply), decks=decks, passes=self.passes)


def _gem(colour: _Colour | None) -> Gem | None:
    return None if colour is None else Gem[colour.upper()]


def _numbers(pieces: Iterable[Card | Noble]) -> tuple[int, ...]:
    return tuple(piece.id for piece in pieces)
