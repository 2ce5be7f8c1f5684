"""The house rules that New game offers: each rule with its settings, and a few named sets."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import get_args

from splendor.content import twists as kinds
from splendor.content.decks import Colour
from splendor.content.house_rules import in_order
from splendor.content.twists import CardLevel, Twist, Who
from splendor.engine.charms import HAND_LIMITS, TOKEN_LIMITS, USUAL_HAND_LIMIT, USUAL_TOKEN_LIMIT
from splendor.engine.rules import GOALS, USUAL_GOAL

_COLOURS, _LEVELS = get_args(Colour), get_args(CardLevel)
_USUAL_NOBLE_WORTH = 3


@dataclass(frozen=True, slots=True)
class RuleChoice:
    """One rule's settings, in the order in which a player steps through them. None is the usual rule."""

    settings: tuple[Twist | None, ...]

    @property
    def example(self) -> Twist:
        return next(filter(None, self.settings))

    def setting_in(self, twists: Sequence[Twist]) -> Twist | None:
        return next(filter(self._is_about, twists), None)

    def stepped(self, twists: Sequence[Twist], step: int) -> tuple[Twist, ...]:
        """The twists with this rule at its next or previous setting, going round at the ends."""
        now = self.setting_in(twists)
        place = self.settings.index(now if now in self.settings else None)  # A code may hold any setting.
        setting = self.settings[(place + step) % len(self.settings)]
        return in_order([*(twist for twist in twists if not self._is_about(twist)), *filter(None, [setting])])

    def _is_about(self, twist: Twist) -> bool:
        example = self.example
        return twist.kind == example.kind and getattr(twist, "reserved", None) == getattr(example, "reserved", None)


def _choice(*settings: Twist | None) -> RuleChoice:
    return RuleChoice(settings if None in settings else (None, *settings))


GAME_CHOICES = (
    _choice(*(None if goal == USUAL_GOAL else kinds.Goal(goal) for goal in GOALS)),
    _choice(*map(kinds.RoundLimit, (10, 12, 15, 18, 20, 22, 25, 30, 40))),
    _choice(*(None if limit == USUAL_TOKEN_LIMIT else kinds.TokenLimit(limit) for limit in TOKEN_LIMITS)),
    _choice(*(None if limit == USUAL_HAND_LIMIT else kinds.HandLimit(limit) for limit in HAND_LIMITS)),
    _choice(kinds.DealtCharms()),
    _choice(*(kinds.StartingGold(Who.ALL, gold) for gold in (1, 2))),
    _choice(*(kinds.StartingCards(Who.ALL, cards) for cards in range(1, 6))),
)
SUPPLY_AND_NOBLE_CHOICES = (
    _choice(*map(kinds.Piles, range(2, 10))),
    _choice(*(kinds.ScarceColour(colour, gems) for gems in (2, 1, 3) for colour in _COLOURS)),
    _choice(kinds.NoGold()),
    _choice(*map(kinds.NobleCount, range(6))),
    _choice(*(None if points == _USUAL_NOBLE_WORTH else kinds.NobleWorth(points) for points in range(1, 10))),
    _choice(kinds.EasyNobles()),
)
CARD_CHOICES = (
    _choice(*map(kinds.ShortDeck, ((28, 20, 12), (20, 14, 10), (14, 10, 8), (12, 10, 6)))),
    _choice(*map(kinds.MissingLevel, _LEVELS)),
    _choice(*map(kinds.MissingColour, _COLOURS)),
    _choice(*map(kinds.RichLevel, _LEVELS)),
    _choice(*map(kinds.RichColour, _COLOURS)),
    _choice(*(kinds.Price(level, change) for level in _LEVELS for change in (-2, -1, 1, 2))),
    _choice(*(kinds.StartingCards(Who.ALL, cards, level, True) for level in _LEVELS for cards in (1, 2, 3))),
)


class NamedSet(Enum):
    """`text.house_rules` has their names."""

    USUAL = auto()
    QUICK = auto()
    CHARMED = auto()
    COURT = auto()
    LEAN = auto()
    LONG = auto()


NAMED_SETS = {
    NamedSet.USUAL: (),
    NamedSet.QUICK: in_order([kinds.Goal(10), kinds.StartingCards(Who.ALL, 2), kinds.StartingGold(Who.ALL, 1)]),
    NamedSet.CHARMED: in_order([kinds.DealtCharms()]),
    NamedSet.COURT: in_order([kinds.Goal(18), kinds.EasyNobles(), kinds.NobleCount(5)]),
    NamedSet.LEAN: in_order([kinds.Goal(12), kinds.TokenLimit(8), kinds.HandLimit(1), kinds.NoGold()]),
    NamedSet.LONG: in_order([kinds.Goal(21), kinds.TokenLimit(12), kinds.HandLimit(4), kinds.Piles(7)]),
}
