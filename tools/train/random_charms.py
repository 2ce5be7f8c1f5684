"""Charms made up at random over every parameter, for training and for holding the kernel to the engine."""

from random import Random

from splendor.engine.charms import Charm, Effect, Parameter
from splendor.engine.pieces import COLOURS, LEVELS

# Mostly for the better, as real charms are.
_CHANGES = {
    Parameter.TOKEN_LIMIT: (2, 2, 1, -2),
    Parameter.HAND_LIMIT: (1, 1, -1, -2),
    Parameter.PILE_FOR_PAIR: (-2, -1, -1, 6),
    Parameter.COLOURS_PER_TAKE: (1,),
    Parameter.GOLD_PER_RESERVE: (1, 1, -1),
    Parameter.ROW_POINTS: (1, 2, 3, 4),
    Parameter.CARD_COST: (-1, -1, -1, -2, 1),
    Parameter.CARD_POINTS: (1, 1, 2, -1),
    Parameter.CARD_BONUS: (1,),
    Parameter.NOBLE_DEMAND: (-1, -2, -2, 1),
    Parameter.NOBLE_POINTS: (1, 2, 3, -1),
}
_PARAMETERS = (*Parameter, Parameter.CARD_COST, Parameter.CARD_COST, Parameter.CARD_POINTS)


def random_charms(rng: Random, most: int = 4) -> tuple[Charm, ...]:
    return tuple(Charm(f"made-up-{number}", (_effect(rng),)) for number in range(rng.randint(0, most)))


def _effect(rng: Random) -> Effect:
    parameter = rng.choice(_PARAMETERS)
    colour = rng.choice(COLOURS) if parameter is Parameter.CARD_BONUS or rng.random() < 0.5 else None
    level, bonus = rng.choice((None, *LEVELS)), rng.choice((None, rng.choice(COLOURS)))
    return Effect(
        parameter, rng.choice(_CHANGES[parameter]), colour, level, bonus, rng.choice((None, None, True, False))
    )
