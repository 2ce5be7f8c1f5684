"""Who is which animal, and the sky behind each."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PIL import Image

from tools.art.backgrounds import halo
from tools.art.cast import forest, marten, shore, wings, wright_birds, wrights
from tools.art.colour import LAMP, Tone, ramp
from tools.art.files import Pictures
from tools.art.glass import Glass
from tools.art.pieces.medallion import medallion, round_window
from tools.art.shapes import EVERYWHERE, hoop, oval, polar, spokes

PORTRAIT_PIXELS = 384

TEAL = ramp("#03222e #0a5a6c #1ea0a8 #a0ecdc")
VIOLET = ramp("#160a38 #3c2088 #7854d0 #d8c0fc")
DUSK = ramp("#1a0a30 #58206c #b0508c #ffc0b0")
MIDNIGHT = ramp("#060c38 #182c88 #3c68cc #b0d8ff")
WINE = ramp("#1c0618 #5c1038 #b02c4c #ffb098")
EMBER = ramp("#2c0c10 #8c3418 #e88830 #ffe8a8")
MOSS = ramp("#0a200e #2c5c28 #6ca044 #dcf0a0")
FROST = ramp("#081c38 #145080 #3898cc #98dcf4")


@dataclass(frozen=True)
class Sitter:
    animal: Callable[[Glass], None]
    sky: Tone
    # How bright the sky is just behind the animal: pale behind a dark coat, and deep behind a pale one.
    light: float = 1
    size: float = 1
    lowered: float = 0


COURT = {
    "vessik": Sitter(forest.fox, TEAL, light=0.68),
    "saelin": Sitter(wings.heron, DUSK, light=0.62),
    "rauk": Sitter(wings.raven, EMBER),
    "orrow": Sitter(wings.owl, MIDNIGHT, light=0.72),
    "tivvet": Sitter(forest.hare, MOSS, light=0.56, size=0.96),
    "hjarn": Sitter(forest.stag, MIDNIGHT, light=0.66),
    "ilvi": Sitter(forest.lynx, VIOLET, light=1.1, size=0.92, lowered=10),
    "ulmi": Sitter(shore.otter, TEAL, light=1.1, size=0.94),
    "molla": Sitter(shore.seal, WINE, light=0.52, size=0.91),
    "nimmet": Sitter(wings.moth, VIOLET, light=0.6),
}
WRIGHTS = {
    "pell": Sitter(wright_birds.puffin, TEAL),
    "tolm": Sitter(wrights.badger, MOSS),
    "burr": Sitter(wrights.hedgehog, VIOLET, light=0.7, size=0.96),
    "sefa": Sitter(marten.marten, DUSK, light=1.1),
    "isk": Sitter(wright_birds.crane, FROST, light=0.88),
    "ommer": Sitter(wrights.bear, MIDNIGHT),
}


def _nimbus(glass: Glass, sitter: Sitter) -> None:
    """The Court sits in a star of light, within a border set with lamps."""
    glass.pane(EVERYWHERE, sitter.sky(sitter.light - 0.3))
    for index in range(16):
        with glass.at(turn=index * 22.5):
            glass.pane("|0,-88! 10,-74 13,-56! 0,0!", sitter.sky(sitter.light - 0.08 - 0.08 * (index % 2)), lead=0.9)
    glass.pane(oval(0, 0, 58), sitter.sky(sitter.light), spokes(0, 0, 0, 60, 8, 22.5), lead=1.1)
    glass.pane(hoop(0, 0, 100, 85), sitter.sky(0.3), spokes(0, 0, 80, 100, 16), lead=1.4)
    for index in range(16):
        glass.pane(oval(*polar(0, 0, 90.5, index * 22.5), 3.8), LAMP(0.72), lead=0.8, lit=0.6)


def _lens_rings(glass: Glass, sitter: Sitter) -> None:
    """A glasswright sits before the rings of a lens."""
    halo(glass, 0, 0, sitter.sky, (56, 74, 88), 44, light=sitter.light, dark=0.46)


def portrait(sitter: Sitter, ground: Callable[[Glass, Sitter], None]) -> Image.Image:
    with round_window(seed=sum(sitter.animal.__name__.encode()), scale=2.8, gauge=1.3) as glass:
        ground(glass, sitter)
        with glass.at(0, sitter.lowered, sitter.size):
            sitter.animal(glass)
    # Panes of one coat must not differ as much as panes of a sky may.
    return medallion(glass, PORTRAIT_PIXELS, rim=5, vary=0.45)


PICTURES: Pictures = {
    **{f"portraits/{name}": partial(portrait, sitter, _nimbus) for name, sitter in COURT.items()},
    **{f"portraits/{name}": partial(portrait, sitter, _lens_rings) for name, sitter in WRIGHTS.items()},
}
