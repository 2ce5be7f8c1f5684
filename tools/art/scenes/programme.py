"""Which composition, and which take of it, each card shows."""

from collections.abc import Callable

from PIL import Image
from splendor.engine.catalog import CARDS

from splendor.engine.pieces import COLOURS, Card
from tools.art.scenery import sky
from tools.art.scenery.stage import Stage
from tools.art.scenes import cities, mines, trades, wilds

Painter = Callable[[Stage], None]

SIZE = (176, 236)
# A level has at least as many compositions as it has cards of one colour.
COMPOSITIONS: dict[int, tuple[Painter, ...]] = {
    1: (mines.mine, wilds.lake, mines.pithead, wilds.falls, mines.grotto, wilds.sea_arch, wilds.forest, mines.volcano),
    2: (trades.voyage, trades.caravan, trades.workshop, trades.harbour, trades.highway, trades.cutting_mill),
    3: (cities.cathedral, cities.lagoon, cities.castle, cities.river_city, cities.palace_garden),
}
WEATHER: dict[tuple[str, Painter], Painter] = {
    ("diamond", mines.mine): sky.snow,
    ("diamond", wilds.forest): sky.snow,
    ("diamond", trades.cutting_mill): sky.snow,
    ("diamond", cities.castle): sky.snow,
    ("diamond", wilds.sea_arch): sky.sunbeams,
    ("sapphire", mines.pithead): sky.snow,
    ("sapphire", trades.voyage): sky.rain,
    ("sapphire", wilds.forest): sky.fireflies,
    ("sapphire", trades.caravan): sky.shooting_star,
    ("sapphire", cities.palace_garden): sky.fireworks,
    ("emerald", mines.mine): sky.rain,
    ("emerald", wilds.falls): sky.sunbeams,
    ("emerald", wilds.lake): sky.fireflies,
    ("emerald", trades.highway): sky.sunbeams,
    ("emerald", cities.cathedral): sky.sunbeams,
    ("ruby", wilds.lake): sky.sunbeams,
    ("ruby", mines.pithead): sky.sunbeams,
    ("ruby", trades.harbour): sky.sunbeams,
    ("onyx", wilds.forest): sky.fireflies,
    ("onyx", wilds.lake): sky.shooting_star,
    ("onyx", trades.cutting_mill): sky.fireflies,
    ("onyx", trades.harbour): sky.rain,
    ("onyx", cities.lagoon): sky.fireworks,
    ("onyx", cities.river_city): sky.fireworks,
}


def casting(card: Card) -> tuple[Painter, int]:
    """Deal the level's compositions round its cards, colour by colour, so that no colour has one twice."""
    choices = COMPOSITIONS[card.level]
    level = sorted((other.bonus, other.id) for other in CARDS.values() if other.level == card.level)
    lap, choice = divmod(level.index((card.bonus, card.id)), len(choices))
    if len(level) == len(choices) * len(COLOURS):
        # Cards of one price tend to linger on the table together, so they too get different compositions.
        choice = (choice + lap) % len(choices)
    # Without the offset, all the cards of one colour would be the same take.
    return choices[choice], (lap + choice) % (len(level) // len(choices))


def illustration(card: Card, scale: float) -> Image.Image:
    compose, take = casting(card)
    stage = Stage(SIZE, scale, card.bonus.word, card.id, take)
    compose(stage)
    if weather := WEATHER.get((stage.gem, compose)):
        weather(stage)
    stage.develop(104, 135)
    return stage.picture()
