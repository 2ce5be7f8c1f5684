"""Feats: the extra conditions for an island's second and third stars. Each is a limit on a count taken from a game."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from splendor.engine.events import CardBought, CardReserved, TokensPaid, TokensReturned
from splendor.engine.game import Game
from splendor.engine.pieces import COLOURS, Gem


class Measure(StrEnum):
    # At most. None of these ever falls during a game.
    ROUNDS = "rounds"
    CARDS = "cards"
    RIVAL_POINTS = "rival points"
    NO_RESERVE = "no reserve"
    NO_GOLD = "no gold"
    NO_RETURN = "no return"
    NO_NOBLE = "no noble"
    NO_GREAT_CARD = "no great card"
    NO_RIVAL_NOBLE = "no rival noble"
    # At least.
    MARGIN = "margin"
    POINTS = "points"
    NOBLES = "nobles"
    GREAT_CARDS = "great cards"
    ONE_COLOUR = "one colour"
    EVERY_COLOUR = "every colour"
    FREE_CARDS = "free cards"
    FROM_HAND = "from hand"


_NEVER = frozenset(measure for measure in Measure if measure.startswith("no "))
_CEILINGS = _NEVER | {Measure.ROUNDS, Measure.CARDS, Measure.RIVAL_POINTS}
FeatCounts = dict[Measure, int]


class Feat(Struct, frozen=True, forbid_unknown_fields=True):
    kind: Measure
    count: Annotated[int, Meta(ge=0, le=99)] = 0

    def __post_init__(self) -> None:
        if bool(self.count) == (self.kind in _NEVER):
            raise ValueError(f"the feat “{self.kind}” {'takes no' if self.count else 'needs a'} count")

    def holds(self, tally: FeatCounts) -> bool:
        return tally[self.kind] <= self.count if self.kind in _CEILINGS else tally[self.kind] >= self.count

    def is_lost(self, tally: FeatCounts) -> bool:
        """Whether the feat has failed for good in this game."""
        return self.kind in _CEILINGS and not self.holds(tally)


def tally_of(game: Game, seat: int) -> FeatCounts:
    """The seat's count for each measure so far, from public facts. What it began with counts too."""
    state = game.state
    you, rivals = state.players[seat], [player for other, player in enumerate(state.players) if other != seat]
    turns = [step.events for step in game.history if step.seat == seat]
    events = [event for turn in turns for event in turn]
    great_cards = sum(card.level == 3 for card in you.cards)
    best_rival = max(rival.points for rival in rivals)
    by_colour = [you.bonuses[gem] for gem in COLOURS]
    return {
        Measure.ROUNDS: state.round,
        Measure.CARDS: len(you.cards),
        Measure.RIVAL_POINTS: best_rival,
        Measure.NO_RESERVE: sum(isinstance(event, CardReserved) for event in events),
        Measure.NO_GOLD: sum(event.tokens[Gem.GOLD] for event in events if isinstance(event, TokensPaid)),
        Measure.NO_RETURN: sum(isinstance(event, TokensReturned) for event in events),
        Measure.NO_NOBLE: len(you.nobles),
        Measure.NO_GREAT_CARD: great_cards,
        Measure.NO_RIVAL_NOBLE: sum(len(rival.nobles) for rival in rivals),
        Measure.MARGIN: you.points - best_rival,
        Measure.POINTS: you.points,
        Measure.NOBLES: len(you.nobles),
        Measure.GREAT_CARDS: great_cards,
        Measure.ONE_COLOUR: max(by_colour),
        Measure.EVERY_COLOUR: min(by_colour),
        # Any payment comes before the purchase.
        Measure.FREE_CARDS: sum(isinstance(turn[0], CardBought) for turn in turns),
        Measure.FROM_HAND: sum(isinstance(event, CardBought) and event.slot is None for event in events),
    }
