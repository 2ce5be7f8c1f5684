"""Measuring, wrapping and drawing a line of text."""

import math
from functools import lru_cache, partial
from itertools import accumulate
from typing import NamedTuple, Self

import pygame
from pygame import Color, Surface

from splendor.ui.gfx import fonts, line_breaking, shapes

_MEASURING_SIZE = 200
# A line's surface spans this many ems above and below its baseline, whatever fonts are in it.
ASCENT, DESCENT = 1.0, 0.4
SMALLEST_SIZE = 22  # Capitals and figures of this size are 9 pixels high in a window of 1280 by 800.
_SMALLEST_FIT = _NARROWEST = 0.8
# Text is drawn at one of a few sizes, so that its letters are already cached when the window's size changes.
_DRAWN_SIZES, _HEADROOM = (44, 72, 120), 1.7
LARGEST_SIZE = 84  # No text grows beyond this, so a display title that is larger already stays as it is.
_scale = 1.0


class Type(NamedTuple):
    """How text looks. With `gradient`, the colour runs from top to bottom of the capitals."""

    face: str
    usual_size: float
    colour: str
    shadow: bool = False
    gradient: tuple[str, ...] = ()
    narrowing: float = 1  # The share of their usual width that letters take.
    grows: bool = False  # With the player's text size.

    @property
    def size(self) -> float:
        if not self.grows:
            return self.usual_size
        return max(self.usual_size, min(self.usual_size * _scale, LARGEST_SIZE))

    def at(self, size: float) -> "Type":
        """The style at exactly that size, whatever the player's text size."""
        return Type(self.face, size, self.colour, self.shadow, self.gradient, self.narrowing)

    def ink(self, colour: str) -> Self:
        return self._replace(colour=colour, gradient=())


def set_scale(scale: float) -> None:
    """Set the player's text size, where 1 is the usual one. All measurements are forgotten, as a new language needs."""
    global _scale
    _scale = scale
    for measure in (_ems, caret_places, fit, fit_block, wrap):
        measure.cache_clear()


def grown(length: float) -> float:
    """A length that holds text, such as a row's height, at the player's text size."""
    return length * _scale


def by_text_size(usual: float, largest: float) -> float:
    """A length that cannot grow by half: `usual` at 100%, and `largest` at 150%."""
    return usual + (largest - usual) * (_scale - 1) * 2


def width(text: str, style: Type) -> float:
    return _ems(text, style.face) * style.size * style.narrowing


@lru_cache(maxsize=4096)
def _ems(text: str, face: str) -> float:
    return sum(map(_run_ems, fonts.runs(text, face)))


def _run_ems(run: fonts.Run) -> float:
    return fonts.font(run, _MEASURING_SIZE).size(run.text)[0] / _MEASURING_SIZE


@lru_cache(maxsize=16)
def caret_places(text: str, style: Type) -> dict[int, float]:
    """How far along the line a caret is drawn, for each index in the text at which one can stand."""
    places, left, last = {len(text): 0.0}, 0.0, -1
    for pieces in fonts.letters_by_run(text, style.face):
        runs = [run for _, run in pieces]
        reaches = [reach * style.size * style.narrowing for reach in _reaches(runs)]
        along = [left + (reaches[-1] - reach if runs[0].backwards else reach) for reach in reaches]
        places |= {letter.start: x for (letter, _), x in zip(pieces, along, strict=False)}
        if pieces[-1][0].start > last:
            last, places[len(text)] = pieces[-1][0].start, along[-1]
        left += reaches[-1]
    return places


def _reaches(letters: list[fonts.Run]) -> list[float]:
    """The width in ems of each prefix of a run, from no letters to all of them."""
    whole = _run_ems(fonts.joined(letters))
    # Cut off from what follows, an Arabic letter would take its wide final form.
    onward = letters[0]._replace(text="\N{ZERO WIDTH JOINER}" if letters[0].backwards else "")
    parts = (min(whole, _run_ems(fonts.joined([*letters[:count], onward]))) for count in range(1, len(letters)))
    return [*accumulate(parts, max, initial=0.0), whole]


@lru_cache(maxsize=1024)
def fit(text: str, style: Type, room: float) -> tuple[str, Type]:
    """Make text fit: a little smaller first, then a little narrower, then cut short."""
    needed = width(text, style)
    if needed <= room:
        return text, style
    style = style.at(max(_smallest(style), style.size * room / needed))
    narrowing = style.narrowing * room / width(text, style)
    if narrowing >= _NARROWEST:
        return text, style._replace(narrowing=min(1, narrowing))
    style = style._replace(narrowing=_NARROWEST)
    return line_breaking.cut_short(text, partial(width, style=style), room), style


@lru_cache(maxsize=256)
def fit_block(text: str, style: Type, room: float, height: float) -> Type:
    """The first of the `tighter` styles whose wrapped lines add up to no more than `height`, or else the last."""
    styles = tighter(style)
    return next((each for each in styles if len(wrap(text, each, room)) * each.size <= height), styles[-1])


def tighter(style: Type) -> list[Type]:
    """The style, and then each that may stand in for it where room is short: smaller ones, then narrower ones."""
    smallest = style.at(_smallest(style))
    smaller = [style.at(style.size - step) for step in range(1, math.ceil(style.size - smallest.size))]
    return [style, *smaller, *(smallest._replace(narrowing=share) for share in (1, 0.93, 0.86, _NARROWEST))]


def _smallest(style: Type) -> float:
    return min(style.size, max(SMALLEST_SIZE, style.usual_size * _SMALLEST_FIT))


@lru_cache(maxsize=512)
def wrap(text: str, style: Type, room: float) -> tuple[str, ...]:
    return tuple(line_breaking.lines(text, partial(width, style=style), room))


def render(text: str, style: Type, zoom: float) -> Surface:
    """Draw a line of text. Small text is drawn large and scaled down, which keeps its spacing even."""
    pixels = style.size * zoom
    size = next((size for size in _DRAWN_SIZES if size >= pixels * _HEADROOM), round(pixels))
    larger = size / pixels
    baseline = round(round(pixels * ASCENT) * larger)
    colour = Color("white" if style.gradient else style.colour)
    pieces = [(fonts.font(run, size), run.text, fonts.ascent(run, size)) for run in fonts.runs(text, style.face)]
    drawn = [(font.render(run, True, colour), ascent) for font, run, ascent in pieces if font.size(run)[0]]
    final = (int(sum(piece.width for piece, _ in drawn) / larger) + 1, round(pixels * (ASCENT + DESCENT)) + 1)
    line = shapes.blank((round(final[0] * larger), round(final[1] * larger)))
    line.fill((*colour[:3], 0))
    x = 0
    for piece, ascent in drawn:
        line.blit(piece, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += piece.width
    final = (math.ceil(final[0] * style.narrowing), final[1])
    line = pygame.transform.smoothscale(line, final)
    if style.gradient:
        stops = (style.gradient[0], *style.gradient, style.gradient[-1])
        line.blit(shapes.gradient(final, stops), (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return _shadowed(line, max(1, round(pixels / 26))) if style.shadow else line


def _shadowed(line: Surface, drop: int) -> Surface:
    shadowed = shapes.blank((line.width, line.height + drop))
    shadowed.blit(line, (0, drop))
    shadowed.fill((0, 0, 0, 170), special_flags=pygame.BLEND_RGBA_MULT)
    shadowed.blit(line, (0, 0))
    return shadowed
