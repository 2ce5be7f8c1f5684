"""The pieces. Their scales all hold D, E, G and A, the only notes that the effects ring."""

from tools.music.scores.aurora import AURORA
from tools.music.scores.endings import EBB, STILL_WATER, SUNRISE
from tools.music.scores.glasswright import GLASSWRIGHT
from tools.music.scores.lamp_boats import LAMP_BOATS
from tools.music.scores.last_light import LAST_LIGHT
from tools.music.scores.skerries import SKERRIES

PIECES = {
    piece.name: piece for piece in (SKERRIES, LAMP_BOATS, AURORA, GLASSWRIGHT, LAST_LIGHT, SUNRISE, EBB, STILL_WATER)
}
