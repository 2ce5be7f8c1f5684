"""The glass that a card of each bonus is made from."""

from collections.abc import Callable
from dataclasses import dataclass

from splendor.engine.pieces import Gem
from tools.art.colour import Tone, ramp
from tools.art.glass import Glass


@dataclass(frozen=True)
class Hues:
    sky: Tone
    water: Tone
    # Rock and silhouettes.
    dark: Tone
    # Whatever must stand out from the sky: pale on coloured glass, slate on white.
    figure: Tone
    leaf: Tone
    # A neighbouring colour, used sparingly so that the card still reads as its own.
    accent: Tone


# A card's picture, drawn on glass of 168 by 225.
Subject = Callable[[Glass, Hues], None]

HUES = {
    Gem.DIAMOND: Hues(
        sky=ramp("#8890b0 #c0c9de #e2e8f2 #f6f7fa #ffffff"),
        water=ramp("#606890 #98a4c8 #c4d2e8 #e2f0f6 #ffffff"),
        dark=ramp("#30345a #565e8c #909cc4"),
        figure=ramp("#414c80 #6c80b8 #9cb4dc #d4e4f6"),
        leaf=ramp("#48688c #84acc0 #c8e8e8"),
        accent=ramp("#70589c #b898d0 #f4d0e4"),
    ),
    Gem.SAPPHIRE: Hues(
        sky=ramp("#0a0840 #101f98 #1258de #38b0f8 #d0f6ff"),
        water=ramp("#050e40 #0a3c98 #0f7fd0 #48ccec #d0faff"),
        dark=ramp("#070630 #111668 #2438a8"),
        figure=ramp("#1878d0 #48c0ec #a4eef8 #f4feff"),
        leaf=ramp("#063c78 #0c90b8 #68e4e0"),
        accent=ramp("#301888 #7450dc #ccacff"),
    ),
    Gem.EMERALD: Hues(
        sky=ramp("#01201a #035236 #0c9846 #78da5c #f4fcac"),
        water=ramp("#02201c #055c46 #10a070 #74e4a8 #eaffd8"),
        dark=ramp("#011614 #033628 #0a6444"),
        figure=ramp("#14a070 #60dc9c #bcf6c4 #faffe8"),
        leaf=ramp("#0c5c24 #4cb030 #c8f068"),
        accent=ramp("#04505c #14a8a8 #98f4dc"),
    ),
    Gem.RUBY: Hues(
        sky=ramp("#26031a #78082a #d4162e #ff6a3c #ffdca0"),
        water=ramp("#24031a #700a34 #c01c48 #ff7484 #ffe0d4"),
        dark=ramp("#1c0216 #480622 #8c1038"),
        figure=ramp("#d03058 #ff7c88 #ffc0b0 #fff4e4"),
        leaf=ramp("#801420 #e84c28 #ffac68"),
        accent=ramp("#4c0c48 #a82078 #f880b8"),
    ),
    Gem.ONYX: Hues(
        sky=ramp("#030304 #0b0a0f #1c1a23 #504a5e #ccc6d8"),
        water=ramp("#040507 #0e141a #24323e #668090 #e4f0f4"),
        dark=ramp("#0a090e #302b3a #6c6480"),
        figure=ramp("#544c68 #9890b0 #d8d2e4 #fffcf6"),
        leaf=ramp("#10282e #34686c #a4d0c8"),
        accent=ramp("#1c1430 #5c448c #c0a8e4"),
    ),
}
