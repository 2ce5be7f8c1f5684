"""Between a sketch and the game: the sketch of a position, and the rules and decks that a sketch may be using."""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from typing import Any

from splendor.content import twists as kinds
from splendor.content.decks import DECK_NAMES, OUR_DECK, deck_named
from splendor.content.house_rules import in_order
from splendor.content.twists import LAST_ROUND, Twist
from splendor.engine.charms import USUAL_HAND_LIMIT, USUAL_TOKEN_LIMIT
from splendor.engine.pieces import Card, Noble, Tokens
from splendor.engine.refusals import Impossible
from splendor.engine.rules import USUAL_GOAL, Rules
from splendor.engine.state import State
from splendor.play.editor.places import MARKET_PLACES, NOBLE_PLACES, ROUND, Place, PlaceKind, hand_places
from splendor.play.editor.shorthand import EMPTY_SLOT, Typed, write_gems
from splendor.storage.sketch import Sketch, WholePosition

# What these do to a deal is entered on the table instead.
_DEALING = (kinds.StartingCards, kinds.StartingGold, kinds.NobleCount, kinds.DealtCharms)


def suits_a_sketch(twist: Twist) -> bool:
    return not isinstance(twist, _DEALING)


def spelt(piece: Card | Noble, place: Place, *, blind: bool = False) -> str:
    """The entry that puts the piece in that place."""
    typed = replace(Typed.of(piece), blind=blind)
    return str(typed if place.kind is PlaceKind.HAND else replace(typed, level=None))


def sketch_of(state: State, key: str) -> Sketch:
    entries = {place: spelt(noble, place) for place, noble in zip(NOBLE_PLACES, state.nobles, strict=False)}
    for place in MARKET_PLACES:
        card = state.market[place.row - 1][place.slot]
        entries[place] = spelt(card, place) if card else EMPTY_SLOT
    for seat, player in enumerate(state.players):
        entries |= {
            Place(PlaceKind.BONUSES, seat): write_gems(Tokens.of(*(card.bonus for card in player.cards))),
            Place(PlaceKind.POINTS, seat): str(player.points or ""),
            Place(PlaceKind.NOBLES_WON, seat): str(len(player.nobles) or ""),
            Place(PlaceKind.TOKENS, seat): write_gems(player.tokens),
            Place(PlaceKind.CHARMS, seat): ", ".join(charm.id for charm in player.rules.charms),
        }
        hand = zip(hand_places(seat), player.reserved, strict=False)
        entries |= {place: spelt(held.card, place, blind=held.blind) for place, held in hand if held.card}
    entries[ROUND] = str(state.round)
    seats: Any = len(state.players), state.seat  # A valid position has them in range.
    texts = {str(place): text for place, text in entries.items() if text}
    return Sketch(key, seats[0], seats[1], _limits(state.rules), texts, WholePosition.of(state))


def source_of(sketch: Sketch) -> State | None:
    with suppress(Impossible):  # Only in a file that was changed by hand.
        return sketch.source.to_state() if sketch.source else None
    return None


@lru_cache(maxsize=4)
def possible_rules(players: int, twists: tuple[Twist, ...], source: State | None) -> list[Rules]:
    """The rules with each deck that the entries may come from, the likeliest first. Nobody has charms yet."""
    decks = [deck_named(name) for name in sorted(DECK_NAMES, key=lambda name: name != OUR_DECK)]
    decks = [source.rules.deck, *(deck for deck in decks if deck != source.rules.deck)] if source else decks
    found = []
    for deck in decks:
        rules = Rules.standard(deck, players)
        if source and source.rules.supply != Rules.standard(deck, len(source.players)).supply:
            rules = replace(rules, supply=source.rules.supply)
        for twist in twists:
            with suppress(Impossible):  # A pasted deck may have no room for another point.
                rules = twist.change_rules(rules)
        found.append(rules)
    return found


def _limits(rules: Rules) -> tuple[Twist, ...]:
    twists: list[Twist] = [kinds.RoundLimit(min(rules.round_limit, LAST_ROUND))] if rules.round_limit else []
    twists += [kinds.Goal(rules.goal)] * (rules.goal != USUAL_GOAL)
    twists += [kinds.TokenLimit(rules.token_limit)] * (rules.token_limit != USUAL_TOKEN_LIMIT)
    twists += [kinds.HandLimit(rules.hand_limit)] * (rules.hand_limit != USUAL_HAND_LIMIT)
    return in_order(twists)
