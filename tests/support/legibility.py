"""Measures how high the text on the screen is, and how well it stands out from the pixels behind it."""

from functools import cache
from typing import NamedTuple

import pygame
from pygame import Color, Rect

from splendor.ui import theme
from splendor.ui.gfx import fonts, shapes
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.gfx.compositor import Compositor

LEAST_HEIGHT, GOOD_HEIGHT = 9, 12  # Pixels, in a window of 1280 by 800.
_ZOOM = 1280 / 1920


class Line(NamedTuple):
    text: str
    height: float
    contrast: float


def capital_height(style):
    """In pixels, in a window of 1280 by 800."""
    return _capital_ems(style.face) * style.size * _ZOOM


@cache
def _capital_ems(face):
    return fonts.font(fonts.runs("H", face)[0], 1000).metrics("H")[0][3] / 1000


def contrast(one, other):
    """The ratio that WCAG 2 defines, from 1 to 21."""
    dark, light = sorted(map(_luminance, (one, other)))
    return (light + 0.05) / (dark + 0.05)


def _luminance(colour):
    linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in colour.normalized]
    return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]


def lines_on_show(ui, monkeypatch):
    """Every line of the top scene, bar those inside pictures and on disabled controls."""
    canvas, drawn = ui.app.canvas, []
    write, fill = Canvas.write, Canvas.fill

    def note(self, words, fitted, at, *arguments, **options):
        place, width = len(self.stamps), write(self, words, fitted, at, *arguments, **options)
        if self is canvas and len(self.stamps) - place == len(fitted.lines):
            drawn.extend(
                (line, at, fitted.style, index) for index, line in enumerate(fitted.lines, place) if line.strip()
            )
        return width

    def veil(self, rect, colour, alpha=1):
        if colour == theme.VEIL:
            drawn.clear()
        fill(self, rect, colour, alpha)

    with monkeypatch.context() as patch:
        patch.setattr(Canvas, "write", note)
        patch.setattr(Canvas, "fill", veil)
        ui.app._parts.clear()
        ui.step()
    disabled = [spot.rect for spot in ui.spots.values() if spot.state.disabled]
    return [
        Line(words, capital_height(style), _contrast_of(canvas, style, place))
        for words, at, style, place in drawn
        if Rect(canvas.stamps[place][4]).h and not any(rect.collidepoint(at) for rect in disabled)
    ]


def _contrast_of(canvas, style, place):
    """Against the mean colour behind the letters' own strokes."""
    letters, x, y, opacity, _ = canvas.stamps[place]
    ground = shapes.opaque(letters.size)
    behind = [
        (surface, left - x, top - y, alpha, tuple(Rect(area).move(-x, -y)))
        for surface, left, top, alpha, area in canvas.stamps[:place]
    ]
    Compositor().paint(ground, behind)
    strokes = pygame.mask.from_surface(letters, 64).to_surface(setsurface=ground.convert_alpha(), unsetcolor=(0,) * 4)
    mean = Color(pygame.transform.average_color(strokes, consider_alpha=True)[:3])
    return contrast(mean.lerp(canvas.skin.ink(style).colour, opacity / 255), mean)
