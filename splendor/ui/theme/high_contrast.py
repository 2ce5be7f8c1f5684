"""The high-contrast skin: black grounds, bright outlines and text, and no pictures behind words."""

from functools import lru_cache

from pygame import Color

from splendor.ui import theme
from splendor.ui.gfx.lettering import Type
from splendor.ui.gfx.shapes import Plate
from splendor.ui.gfx.skin import Skin

BLACK, WHITE = "#000000", "#FFFFFF"
_OUTLINE = 2.2
# Lightness runs from 0 to 1.
_DARK, _BRIGHT = 0.3, 0.84
_SOLID = 0xC0  # A fill that is clearer than this is a tint or a shade, and stays one.
# By how a picture's name begins. The first that matches counts.
_FLAT_COLOURS = {
    "glazing/bar-lamp": "#FFD84A",
    "glazing/bar-aurora": "#8CF0FF",
    **dict.fromkeys(("table/", "glazing/bar", "glazing/border", "glazing/corner", "glazing/niche"), BLACK),
    **dict.fromkeys(("glazing/transom", "glazing/wing"), BLACK),
    **{f"ornaments/band-{seat}": colour for seat, colour in enumerate(("#5C1038", "#043848", "#4C2A04", "#2C1A6C"))},
}


class HighContrast(Skin):
    plain_faces = True

    def ink(self, style: Type) -> Type:
        return style.ink(_ink(style.colour))

    def plate(self, style: Plate) -> Plate:
        return _plate(style)

    def colour_for(self, picture: str) -> str | None:
        return next((colour for start, colour in _FLAT_COLOURS.items() if picture.startswith(start)), None)


def _lightness(colour: str) -> float:
    return Color(colour).grayscale().r / 255


@lru_cache(maxsize=256)
def _ink(colour: str) -> str:
    """Dark ink is on a pale ground, and turns black. Any other keeps its hue, which may have a meaning."""
    lightness = _lightness(colour)
    if lightness < _DARK:
        return BLACK
    return colour if lightness >= _BRIGHT else Color(colour).lerp(WHITE, (_BRIGHT - lightness) / (1 - lightness)).hex


@lru_cache(maxsize=256)
def _plate(style: Plate) -> Plate:
    if style.fill == (theme.HAIRLINE,):
        return style._replace(fill=(theme.MUTED,))
    if style.fill == (theme.VEIL,):
        return style._replace(fill=("#000000E8",))
    is_ground = style.fill and all(_lightness(stop) < _DARK / 2 and Color(stop).a >= _SOLID for stop in style.fill)
    if is_ground or style.texture:
        style = style._replace(fill=(BLACK,), texture=None)
    if style.line and _lightness(style.line[0]) >= _DARK:
        # A faint outline marks an empty place, and must not outshine what is there.
        line = theme.FAINT if Color(style.line[0]).a < _SOLID / 2 else _ink(style.line[0][:7])
        style = style._replace(line=(line,), width=max(style.width, _OUTLINE))
    return style
