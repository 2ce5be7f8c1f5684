"""Shapes that are not rectangles: an arch, and a ring of segments."""

from dataclasses import dataclass
from functools import lru_cache

import pygame
from pygame import Color, Surface, Vector2
from pygame.transform import smoothscale

from splendor.ui.gfx import shapes

_OVERSAMPLE = 3
_SHOULDER = 0.3  # How far down an arch's sides begin, as a share of its height, unless it is tall.
_LEAD = 0.04  # As a share of its shorter side.
_CURVE_STEPS = 8


@dataclass(frozen=True, slots=True)
class Arch:
    """An arched window. `glass`, its fill, and `lead`, its outline, are gradient stops."""

    glass: tuple[str, ...]
    lead: tuple[str, ...]

    def render(self, size: shapes.Size) -> Surface:
        window, glass = shapes.gradient(size, self.lead), shapes.gradient(size, self.glass)
        glass.blit(_arch_mask(size, max(1.0, min(size) * _LEAD)), special_flags=pygame.BLEND_RGBA_MULT)
        window.blit(glass)
        window.blit(_arch_mask(size, 0), special_flags=pygame.BLEND_RGBA_MULT)
        return window


@lru_cache(maxsize=16)
def _arch_mask(size: shapes.Size, inset: float) -> Surface:
    big = shapes.blank((size[0] * _OVERSAMPLE, size[1] * _OVERSAMPLE))
    big.fill("#FFFFFF00")
    box = big.get_frect().inflate(-2 * inset * _OVERSAMPLE, -2 * inset * _OVERSAMPLE)
    box.size = box.w - 1, box.h - 1  # A polygon includes its last row and column.
    rise = min(box.h * _SHOULDER, box.w * 0.6)
    shoulder, bend = Vector2(box.x, box.y + rise), Vector2(box.x, box.y + rise * 0.35)
    shares = (step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1))
    left = [Vector2(box.bottomleft), *(shoulder.lerp(bend, t).lerp(bend.lerp(box.midtop, t), t) for t in shares)]
    pygame.draw.polygon(big, "white", [*left, *((2 * box.centerx - x, y) for x, y in reversed(left))])
    return smoothscale(big, size)


@dataclass(frozen=True, slots=True)
class Ring:
    """A disc with a colour for each of the `panes` round it, clockwise from the top."""

    panes: tuple[str, ...]
    ground: str
    lead: str

    def render(self, size: shapes.Size) -> Surface:
        big = shapes.blank((size[0] * _OVERSAMPLE,) * 2)
        big.fill((*Color(self.lead)[:3], 0))
        radius = big.width / 2
        centre, sweep = Vector2(radius), 360 / len(self.panes)
        pygame.draw.circle(big, self.lead, centre, radius)
        pygame.draw.circle(big, self.ground, centre, radius * 0.95)
        gap = min(2.0, sweep / 8)
        for index, colour in enumerate(self.panes):
            angles = [index * sweep + gap + (sweep - 2 * gap) * step / _CURVE_STEPS for step in range(_CURVE_STEPS + 1)]
            rays = [Vector2(0, -radius).rotate(angle) for angle in angles]
            outline = [centre + ray * 0.91 for ray in rays] + [centre + ray * 0.7 for ray in reversed(rays)]
            pygame.draw.polygon(big, colour, outline)
        return smoothscale(big, size)
