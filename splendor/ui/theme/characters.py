"""Colours and shapes of speech bubbles, the gallery of opponents and the tutorial's marks."""

from splendor.ui import theme
from splendor.ui.gfx.shapes import Halo, Plate

BUBBLE = Plate((theme.FLAME, "#EADFC4"), (theme.NIGHT,), width=1.4, radius=14)
BUBBLE_BEAD = BUBBLE._replace(radius=99)
SPOKEN = theme.ASIDE.medium.ink(theme.INK)

RUNG = Plate(("#2028665C", "#161B422C"), ("#AAB2CF30",), width=1, radius=9)
CHOSEN_GLOW = Halo("#7CE0F0", blur=10, spread=5)

ASIDE_FROM_THE_LESSON = Plate(("#070920A0",), radius=13)
