"""Games under house rules drawn at random from those that New game offers."""

from contextlib import suppress
from random import Random

from splendor.content import twists as kinds
from splendor.content.charms import CHARMS
from splendor.content.decks import OUR_DECK
from splendor.content.house_rules import seeded_start
from splendor.content.rule_choices import CARD_CHOICES, GAME_CHOICES, SUPPLY_AND_NOBLE_CHOICES
from splendor.content.twists import Twist
from splendor.engine.refusals import Impossible
from splendor.engine.rules import GOALS
from splendor.engine.state import State

CHOICES = (*GAME_CHOICES, *SUPPLY_AND_NOBLE_CHOICES, *CARD_CHOICES)
_LIMITS = tuple(choice for choice in CHOICES if isinstance(choice.example, kinds.TokenLimit | kinds.HandLimit))
_OTHERS = tuple(
    choice
    for choice in CHOICES
    if choice not in _LIMITS and not isinstance(choice.example, kinds.Goal | kinds.DealtCharms)
)


def house_game(players: int, rng: Random, charms: tuple[int, ...]) -> State:
    """Our deck with any goal, each limit changed half the time, and up to two more rules.

    How many charms each seat has is drawn from `charms`.
    """
    while True:
        chosen = [*(limit for limit in _LIMITS if rng.random() < 0.5), *rng.sample(_OTHERS, rng.randint(0, 2))]
        twists: list[Twist] = [rng.choice([*filter(None, choice.settings)]) for choice in chosen]
        twists += [kinds.GivenCharms(seat, (*rng.sample([*CHARMS], rng.choice(charms)),)) for seat in range(players)]
        with suppress(Impossible):
            return seeded_start(twists, players, rng.getrandbits(32), OUR_DECK, rng.choice(GOALS))
