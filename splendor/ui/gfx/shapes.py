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
_STRIP = 64  # Pixels.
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
    return scale(_coarse_gradient(size, stops, direction), size)


@lru_cache(maxsize=8)
def _coarse_gradient(size: Size, stops: tuple[str, ...], direction: Direction) -> Surface:
    """Smoothing is slow, so it is done on the fewest pixels that can simply be repeated to fill `size`."""
    smooth = {"down": (1, size[1]), "across": (size[0], 1), "diagonal": (min(size[0], 96), min(size[1], 96))}
    return smoothscale(_ramp(stops, direction), smooth[direction])


def _line_colours(size: Size, stops: tuple[str, ...], area: Rect) -> Surface:
    """One area of a diagonal gradient of this size."""
    if len(stops) == 1:
        return gradient(area.size, stops)
    coarse = _coarse_gradient(size, stops, "diagonal")
    left, right = (x * coarse.width // size[0] for x in (area.left, area.right - 1))
    top, bottom = (y * coarse.height // size[1] for y in (area.top, area.bottom - 1))
    return scale(coarse.subsurface(left, top, right - left + 1, bottom - top + 1), area.size)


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


def plate(size: Size, style: Plate, zoom: float, texture: Surface | None = None, part: Rect | None = None) -> Surface:
    """Draw a rounded rectangle, or only a `part` of one that has no fill.

    A `texture` is already at the right scale, and is tiled.
    """
    radius, part = min(round(style.radius * zoom), min(size) // 2), part or Rect((0, 0), size)
    if style.fill or texture:
        face = _face(size, style, texture)
    else:
        # Where it is clear, a bare line keeps its colour, so that its soft edge does not darken.
        face = gradient(part.size, (style.line[0][:7] + "00" if style.line else "#00000000",))
    if style.line:
        _outline(face, size, part, style.line, _border(radius, max(3, round(style.width * zoom * _OVERSAMPLE))))
    round_off(face, radius, size, part)
    return face


def _face(size: Size, style: Plate, texture: Surface | None) -> Surface:
    """A plate's fill. One that repeats from side to side is drawn once and copied, which is several times as quick."""
    period = min(size[0], 2 * texture.width if texture else _STRIP) if style.direction == "down" else size[0]
    if texture is None:
        strip = gradient((period, size[1]), style.fill, style.direction)
    else:
        strip = blank((period, size[1]))
        _tile(strip, texture)
        if style.fill:
            strip.blit(gradient(strip.size, style.fill, style.direction))
    if period == size[0]:
        return strip
    face = blank(size)
    strip.set_alpha(None)  # Copied, not blended.
    face.fblits((strip, (x, 0)) for x in range(0, size[0], period))
    return face


def _outline(face: Surface, size: Size, part: Rect, stops: tuple[str, ...], border: Surface) -> None:
    """Draw a plate's line. It replaces the fill under it: blitting would darken it where that is see-through."""
    for source, area in _ninths(border.width, size, part):
        if source.size != (1, 1):  # The middle has no line in it.
            mask = scale(border.subsurface(source), area.size)
            glass, lead = face.subsurface(area), _line_colours(size, stops, area.move(part.topleft))
            lead.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)
            mask.blit(glass, special_flags=pygame.BLEND_RGBA_MULT)
            glass.blit(mask, special_flags=pygame.BLEND_RGBA_SUB)
            glass.blit(lead, special_flags=pygame.BLEND_RGBA_ADD)


def _tile(face: Surface, texture: Surface) -> None:
    """Repeat a texture. Every other copy is mirrored, so that no seam shows."""
    for column, x in enumerate(range(0, face.width, texture.width)):
        for row, y in enumerate(range(0, face.height, texture.height)):
            face.blit(flip(texture, column % 2 == 1, row % 2 == 1) if column or row else texture, (x, y))


def round_off(face: Surface, radius: int, size: Size, part: Rect) -> None:
    """Round the corners of a shape of this size, of which `face` shows a part."""
    for source, area in _ninths(2 * radius + 1, size, part):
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


def halo(size: Size, radius: int, blur: int, colour: str, part: Rect) -> Surface:
    """A part of the blur of a rounded rectangle of this size, which has a margin of twice `blur` all round."""
    square, result = _blurred(min(radius, min(size) // 2), blur, colour), blank(part.size)
    for source, area in _ninths(square.width, (size[0] + 4 * blur, size[1] + 4 * blur), part):
        scale(square.subsurface(source), area.size, result.subsurface(area))
    return result


@lru_cache(maxsize=64)
def _blurred(radius: int, blur: int, colour: str) -> Surface:
    side = 2 * (radius + 3 * blur) + 1
    shrink = max(1, blur // 3)  # A wide blur hides a coarse grid, and costs far less on one.
    small = blank((side // shrink,) * 2)
    small.fill((*Color(colour)[:3], 0))
    body = small.get_rect().inflate(-4 * blur // shrink, -4 * blur // shrink)
    pygame.draw.rect(small, colour, body, border_radius=radius // shrink)
    return smoothscale(gaussian_blur(small, max(1, round(blur * 0.75 / shrink))), (side, side))


def _ninths(side: int, size: Size, part: Rect) -> Iterator[tuple[Rect, Rect]]:
    """Pull a square apart at its middle row and column, keeping its corners, until it has this size.

    Yields each piece of the square that then shows in `part`, and its place there.
    """
    for source_x, source_w, x, w in _thirds(side, size[0], part.left, part.right):
        for source_y, source_h, y, h in _thirds(side, size[1], part.top, part.bottom):
            yield Rect(source_x, source_y, source_w, source_h), Rect(x, y, w, h)


def _thirds(side: int, length: int, first: int, last: int) -> Iterator[tuple[int, int, int, int]]:
    end = min(side // 2, length // 2)
    thirds = (0, 0, end, False), (end, end, length - end, True), (side - end, length - end, length, False)
    for source, start, stop, stretched in thirds:
        skipped = max(0, first - start)
        if (seen := min(stop, last) - start - skipped) > 0:
            yield *((source, 1) if stretched else (source + skipped, seen)), start + skipped - first, seen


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
