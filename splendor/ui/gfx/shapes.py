"""Smooth rounded plates, shadows and glows at any size, in pixels."""

from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame
from pygame import Color, Surface
from pygame.transform import flip, gaussian_blur, scale, smoothscale

Size = tuple[int, int]
Direction = Literal["down", "across", "diagonal"]
_OVERSAMPLE = 4
_RAMP_STEPS = 48
_RGB_MASKS = (0xFF0000, 0xFF00, 0xFF)


class Plate(NamedTuple):
    """A rounded rectangle. `fill` and `line` are gradient stops; a `texture` lies under the fill."""

    fill: tuple[str, ...] = ()
    line: tuple[str, ...] = ()
    width: float = 1.2
    radius: float = 7
    direction: Direction = "down"
    texture: str | None = None


class Halo(NamedTuple):
    """A blurred rounded rectangle around and under something: its shadow or its glow."""

    colour: str
    blur: float
    spread: float = 0
    drop: float = 0


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*_RGB_MASKS, 0xFF000000))


def opaque(size: Size) -> Surface:
    """Never in the window's own format: on macOS that has alpha, and would start out see-through."""
    return Surface(size, 0, 32, (*_RGB_MASKS, 0))


def gradient(size: Size, stops: tuple[str, ...], direction: Direction = "down") -> Surface:
    if len(stops) == 1:
        flat = blank(size)
        flat.fill(stops[0])
        return flat
    # Smoothing is slow, so do it along one side and only repeat the pixels along the other.
    smooth = {"down": (1, size[1]), "across": (size[0], 1), "diagonal": (min(size[0], 256), min(size[1], 256))}
    return scale(smoothscale(_ramp(stops, direction), smooth[direction]), size)


@lru_cache(maxsize=256)
def _ramp(stops: tuple[str, ...], direction: Direction) -> Surface:
    colours = [Color(stop) for stop in stops]
    steps = _RAMP_STEPS // 3 if direction == "diagonal" else _RAMP_STEPS
    ramp = blank((1 if direction == "down" else steps, 1 if direction == "across" else steps))
    for x in range(ramp.width):
        for y in range(ramp.height):
            along = (x + y) / (ramp.width + ramp.height - 2) * (len(colours) - 1)
            index = min(int(along), len(colours) - 2)
            ramp.set_at((x, y), colours[index].lerp(colours[index + 1], along - index))
    return ramp


def plate(size: Size, style: Plate, zoom: float, texture: Surface | None = None) -> Surface:
    """A `texture` is already at the right scale, and is tiled."""
    radius = min(round(style.radius * zoom), min(size) // 2)
    face = blank(size)
    if texture is not None:
        _tile(face, texture)
    if style.fill:
        face.blit(gradient(size, style.fill, style.direction), (0, 0))
    if style.line:
        line = gradient(size, style.line, "diagonal")
        border = _stretch(_border(radius, max(3, round(style.width * zoom * _OVERSAMPLE))), size)
        if not style.fill and texture is None:
            face.blit(line, (0, 0))
            face.fill("#FFFFFF00", special_flags=pygame.BLEND_RGBA_MULT)
        # The line replaces the face under it. Blitting it would darken it wherever the face is see-through.
        under = face.copy()
        under.blit(border, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        line.blit(border, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        face.blit(under, (0, 0), special_flags=pygame.BLEND_RGBA_SUB)
        face.blit(line, (0, 0), special_flags=pygame.BLEND_RGBA_ADD)
    round_off(face, radius)
    return face


def _tile(face: Surface, texture: Surface) -> None:
    """Every other copy is mirrored, so that no seam shows."""
    for column, x in enumerate(range(0, face.width, texture.width)):
        for row, y in enumerate(range(0, face.height, texture.height)):
            face.blit(flip(texture, column % 2 == 1, row % 2 == 1) if column or row else texture, (x, y))


def round_off(face: Surface, radius: int) -> None:
    if radius:
        face.blit(_stretch(_rounded(radius), face.size), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=128)
def _rounded(radius: int) -> Surface:
    """The smallest white square with these corners."""
    return _mask(2 * radius + 1, "#FFFFFF00", "#FFFFFFFF", 0, radius * _OVERSAMPLE)


@lru_cache(maxsize=128)
def _border(radius: int, width: int) -> Surface:
    """Full in every channel along a border `width` subpixels thick, and empty within."""
    side = 2 * max(radius, width // _OVERSAMPLE + 1) + 3
    return _mask(side, "#FFFFFFFF", "#00000000", width, max(0, radius * _OVERSAMPLE - width))


def _mask(side: int, outside: str, inside: str, inset: int, radius: int) -> Surface:
    big = blank((side * _OVERSAMPLE,) * 2)
    big.fill(outside)
    pygame.draw.rect(big, inside, big.get_rect().inflate(-2 * inset, -2 * inset), border_radius=radius)
    return smoothscale(big, (side, side))


def halo(size: Size, radius: int, blur: int, colour: str) -> Surface:
    """The blur of a rounded rectangle of this size, with a margin of twice `blur` all round."""
    radius = min(radius, min(size) // 2)
    return _stretch(_blurred(radius, blur, colour), (size[0] + 4 * blur, size[1] + 4 * blur))


@lru_cache(maxsize=64)
def _blurred(radius: int, blur: int, colour: str) -> Surface:
    side = 2 * (radius + 3 * blur) + 1
    shrink = max(1, blur // 3)  # A wide blur hides a coarse grid, and costs far less on one.
    small = blank((side // shrink,) * 2)
    small.fill((*Color(colour)[:3], 0))
    body = small.get_rect().inflate(-4 * blur // shrink, -4 * blur // shrink)
    pygame.draw.rect(small, colour, body, border_radius=radius // shrink)
    return smoothscale(gaussian_blur(small, max(1, round(blur * 0.75 / shrink))), (side, side))


def _stretch(square: Surface, size: Size) -> Surface:
    """Pull a square apart at its middle row and column, keeping its corners as they are."""
    side, result = square.width, blank(size)
    for source_x, source_w, x, w in _thirds(side, size[0]):
        for source_y, source_h, y, h in _thirds(side, size[1]):
            if w and h:
                scale(square.subsurface(source_x, source_y, source_w, source_h), (w, h), result.subsurface(x, y, w, h))
    return result


def _thirds(side: int, length: int) -> tuple[tuple[int, int, int, int], ...]:
    end = min(side // 2, length // 2)
    return (0, end, 0, end), (end, 1, end, length - 2 * end), (side - end, end, length - end, end)


def polyline(size: Size, points: list[tuple[float, float]], colour: str, width: float, dash: float = 0) -> Surface:
    """A smooth line through the points, dashed if `dash` is a length."""
    big = blank((size[0] * 2, size[1] * 2))
    big.fill((*Color(colour)[:3], 0))
    travelled = 0.0
    for start, end in pairwise(points):
        here, there = pygame.Vector2(start) * 2, pygame.Vector2(end) * 2
        steps = max(1, round(here.distance_to(there)))
        for step in range(steps + 1):
            if not dash or (travelled + step) % (dash * 4) < dash * 2:
                pygame.draw.circle(big, colour, here.lerp(there, step / steps), width)
        travelled += steps
    return smoothscale(big, size)
