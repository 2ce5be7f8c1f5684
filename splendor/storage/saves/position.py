"""A game's rules and starting position, as a save holds them."""

from typing import Annotated, Literal, get_args

from msgspec import Meta, Struct

from splendor.content.decks import DECK_NAMES, LEGACY_DECK, deck_named
from splendor.engine.deal import dealt
from splendor.engine.pieces import Card, Gem, Noble, Tokens
from splendor.engine.player import Player, Reserved
from splendor.engine.rules import CUSTOM, Deck, Rules
from splendor.engine.state import State
from splendor.storage.json_format import Count, PerSeat, Text

_Kind = Literal["diamond", "sapphire", "emerald", "ruby", "onyx", "gold"]
_KINDS: tuple[_Kind, ...] = get_args(_Kind)
_Tokens = dict[_Kind, Count]
_Numbers = Annotated[tuple[Count, ...], Meta(max_length=100)]


class _Card(Struct):
    id: Count
    level: Count
    bonus: Text
    points: Count
    cost: _Tokens

    def __post_init__(self) -> None:
        if self.bonus.upper() not in Gem.__members__:
            raise ValueError("a bonus is a gem")


class _Noble(Struct):
    id: Count
    points: Count
    demand: _Tokens


class SavedRules(Struct, omit_defaults=True):
    """Only a deck that has no name is spelt out."""

    deck: Text
    goal: int
    supply: _Tokens
    round_limit: Count | None = None
    cards: Annotated[tuple[_Card, ...], Meta(max_length=100)] = ()
    nobles: Annotated[tuple[_Noble, ...], Meta(max_length=100)] = ()


class _Reserved(Struct):
    card: Count
    blind: bool


class _Player(Struct, omit_defaults=True):
    tokens: _Tokens
    cards: _Numbers = ()
    reserved: Annotated[tuple[_Reserved, ...], Meta(max_length=100)] = ()
    nobles: _Numbers = ()


class SavedStart(Struct):
    supply: _Tokens
    market: Annotated[tuple[Annotated[tuple[Count | None, ...], Meta(max_length=100)], ...], Meta(max_length=100)]
    decks: Annotated[tuple[_Numbers, ...], Meta(max_length=100)]
    nobles: _Numbers
    players: Annotated[tuple[_Player, ...], PerSeat]
    to_move: Count = 0
    round: Count = 1
    passes: Count = 0


class SavedDeal(Struct):
    """How version 1 began a game: always on the legacy deck, to 15."""

    players: Count
    decks: tuple[tuple[Count, ...], tuple[Count, ...], tuple[Count, ...]]
    nobles: tuple[Count, ...]


def saved_rules(rules: Rules) -> SavedRules:
    deck = rules.deck
    saved = SavedRules(deck.name, rules.goal, _counts(rules.supply), rules.round_limit)
    if deck.name not in DECK_NAMES or deck != deck_named(deck.name):
        saved.deck = CUSTOM
        saved.cards = tuple(_Card(c.id, c.level, c.bonus.word, c.points, _counts(c.cost)) for c in deck.cards)
        saved.nobles = tuple(_Noble(noble.id, noble.points, _counts(noble.demand)) for noble in deck.nobles)
    return saved


def saved_start(state: State) -> SavedStart:
    return SavedStart(
        supply=_counts(state.supply),
        market=tuple(tuple(card.id if card else None for card in row) for row in state.market),
        decks=tuple(map(_numbers, state.decks)),
        nobles=_numbers(state.nobles),
        players=tuple(map(_saved_player, state.players)),
        to_move=state.seat,
        round=state.round,
        passes=state.passes,
    )


def start_of(saved: SavedRules, start: SavedStart) -> State:
    """Raises Impossible for rules or a piece that cannot be. `Game` checks the position."""
    deck = _custom_deck(saved) if saved.deck == CUSTOM else deck_named(saved.deck)
    return State(
        rules=Rules(deck, _tokens(saved.supply), saved.goal, saved.round_limit),
        supply=_tokens(start.supply),
        market=tuple(tuple(None if card is None else deck.card(card) for card in row) for row in start.market),
        decks=tuple(tuple(map(deck.card, pile)) for pile in start.decks),
        nobles=tuple(map(deck.noble, start.nobles)),
        players=tuple(_player(player, deck) for player in start.players),
        seat=start.to_move,
        round=start.round,
        passes=start.passes,
    )


def start_of_deal(deal: SavedDeal) -> State:
    return dealt(Rules.standard(deck_named(LEGACY_DECK), deal.players), deal.players, deal.decks, deal.nobles)


def _custom_deck(saved: SavedRules) -> Deck:
    cards = (Card(c.id, c.level, Gem[c.bonus.upper()], c.points, _tokens(c.cost)) for c in saved.cards)
    return Deck(CUSTOM, tuple(cards), tuple(Noble(n.id, n.points, _tokens(n.demand)) for n in saved.nobles))


def _saved_player(player: Player) -> _Player:
    reserved = tuple(_Reserved(held.card.id, held.blind) for held in player.reserved if held.card)
    return _Player(_counts(player.tokens), _numbers(player.cards), reserved, _numbers(player.nobles))


def _player(saved: _Player, deck: Deck) -> Player:
    reserved = (Reserved(deck.card(held.card), deck.card(held.card).level, held.blind) for held in saved.reserved)
    cards, nobles = tuple(map(deck.card, saved.cards)), tuple(map(deck.noble, saved.nobles))
    return Player(_tokens(saved.tokens), cards, tuple(reserved), nobles)


def _numbers(pieces: tuple[Card, ...] | tuple[Noble, ...]) -> tuple[int, ...]:
    return tuple(piece.id for piece in pieces)


def _counts(tokens: Tokens) -> _Tokens:
    return {kind: tokens[gem] for gem, kind in zip(Gem, _KINDS, strict=True) if tokens[gem]}


def _tokens(counts: _Tokens) -> Tokens:
    return Tokens(tuple(counts.get(kind, 0) for kind in _KINDS))
