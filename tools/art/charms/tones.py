"""The glass of the charms, and the sea that several stand in."""

from tools.art.backgrounds import swell
from tools.art.colour import Ink, ramp
from tools.art.glass import Glass

TEAL = ramp("#022028 #05545e #0e9c9c #62e0cc #dcfff4")
SEA = ramp("#0a0840 #101f98 #1258de #38b0f8 #d0f6ff")
ICE = ramp("#1c4c94 #3c90d4 #88d0f4 #d0f2fc #ffffff")
GREEN = ramp("#01201a #035236 #0c9846 #78da5c #f4fcac")
RED = ramp("#26031a #78082a #d4162e #ff6a3c #ffdca0")
ROSE = ramp("#380824 #8c1c54 #dc4c88 #ff9cb4 #ffe8e4")
VIOLET = ramp("#140830 #3a1c84 #7448d4 #b498f8 #f0e4ff")
SLATE = ramp("#05050c #14162c #2c3458 #5c6c9c #b8c4e4")
BONE = ramp("#5c4430 #a48c68 #dccca8 #f6eed8 #fffdf6")
COPPER = ramp("#2c0c08 #742410 #c45420 #f49450 #ffdcb0")


def waves(glass: Glass, top: float, *inks: Ink) -> None:
    for row, ink in enumerate(inks):
        swell(glass, top + 17 * row, ink, 5, 46, 50, -120, 120, crest=True, lead=1.6)
