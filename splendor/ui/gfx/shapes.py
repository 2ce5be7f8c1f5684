"""Smooth rounded plates, shadows and glows at any size, in pixels."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame
from pygame import Color, Rect, Surface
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

    @property
    def is_flat(self) -> bool:
        """Whether every pixel of it is the same."""
        return len(self.fill) == 1 and not (self.line or self.radius or self.texture)


class Halo(NamedTuple):
    """A blurred rounded rectangle around and under something: its shadow or its glow."""

    colour: str
    blur: float
    spread: float = 0
    drop: float = 0


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA, 32, (*_RGB_MASKS, 0xFF000000))


def opaque(size: Size) -> Surface:
    """A surface with no alpha. The window's own format would not do: on macOS that has alpha."""
    return Surface(size, 0, 32, (*_RGB_MASKS, 0))


def gradient(size: Size, stops: tuple[str, ...], direction: Direction = "down") -> Surface:
    if len(stops) == 1:
        flat = blank(size)
        flat.fill(stops[0])
        return flat
    # Smoothing is slow, so do it along one side and only repeat the pixels along the other.
    smooth = {"down": (1, size[1]), "across": (size[0], 1), "diagonal": (min(size[0], 96), min(size[1], 96))}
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
    """Draw a rounded rectangle. A `texture` is already at the right scale, and is tiled."""
    radius = min(round(style.radius * zoom), min(size) // 2)
    if texture is not None:
        face = blank(size)
        _tile(face, texture)
        if style.fill:
            face.blit(gradient(size, style.fill, style.direction))
    else:
        # Where it is clear, a bare line keeps its colour, so that its soft edge does not darken.
        face = gradient(size, style.fill or (style.line[0][:7] + "00" if style.line else "#00000000",), style.direction)
    if style.line:
        border = _border(radius, max(3, round(style.width * zoom * _OVERSAMPLE)))
        _outline(face, gradient(size, style.line, "diagonal"), border)
    round_off(face, radius)
    return face


def _outline(face: Surface, line: Surface, border: Surface) -> None:
    """Draw a plate's line. It replaces the fill under it: blitting would darken it where that is see-through."""
    for source, area in _ninths(border.width, face.size):
        if source.size != (1, 1):  # The middle has no line in it.
            mask = scale(border.subsurface(source), area.size)
            glass, lead = face.subsurface(area), line.subsurface(area)
            lead.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
            mask.blit(glass, special_flags=pygame.BLEND_RGBA_MULT)
            glass.blit(mask, special_flags=pygame.BLEND_RGBA_SUB)
            glass.blit(lead, special_flags=pygame.BLEND_RGBA_ADD)


def _tile(face: Surface, texture: Surface) -> None:
    """Repeat a texture. Every other copy is mirrored, so that no seam shows."""
    for column, x in enumerate(range(0, face.width, texture.width)):
        for row, y in enumerate(range(0, face.height, texture.height)):
            face.blit(flip(texture, column % 2 == 1, row % 2 == 1) if column or row else texture, (x, y))


def round_off(face: Surface, radius: int) -> None:
    for source, area in _ninths(2 * radius + 1, face.size):
        if radius and source.size == area.size:  # Only a corner is not stretched.
            face.blit(_rounded(radius), area, source, pygame.BLEND_RGBA_MULT)


@lru_cache(maxsize=128)
def _rounded(radius: int) -> Surface:
    """The smallest white square with these corners."""
    return _mask(2 * radius + 1, "#FFFFFF00", "#FFFFFFFF", 0, radius * _OVERSAMPLE)


@lru_cache(maxsize=128)
def _border(radius: int, width: int) -> Surface:
    """A mask that is white along a border `width` subpixels thick, and empty within."""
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
    result = blank(size)
    for source, area in _ninths(square.width, size):
        scale(square.subsurface(source), area.size, result.subsurface(area))
    return result


def _ninths(side: int, size: Size) -> Iterator[tuple[Rect, Rect]]:
    """Pull a square apart at its middle row and column, keeping its corners: each part, and where it goes."""
    for source_x, source_w, x, w in _thirds(side, size[0]):
        for source_y, source_h, y, h in _thirds(side, size[1]):
            if w and h:
                yield Rect(source_x, source_y, source_w, source_h), Rect(x, y, w, h)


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
