"""Measuring, wrapping and drawing a line of text."""

from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple, Self

import pygame
from pygame import Color, Surface

from splendor.ui.gfx import fonts, shapes

_MEASURING_SIZE = 200
# A line's surface spans this many ems above and below its baseline, whatever fonts are in it.
ASCENT, DESCENT = 1.0, 0.4
_SMALLEST_FIT = 0.7
# Text is drawn at one of a few sizes, so that its letters are already cached when the window's size changes.
_DRAWN_SIZES, _HEADROOM = (44, 72, 120), 1.7


class Type(NamedTuple):
    """How text looks. With `gradient`, the colour runs from top to bottom of the capitals."""

    face: str
    size: float
    colour: str
    shadow: bool = False
    gradient: tuple[str, ...] = ()

    def at(self, size: float) -> "Type":
        return Type(self.face, size, self.colour, self.shadow, self.gradient)

    def ink(self, colour: str) -> Self:
        return type(self)(self.face, self.size, colour, self.shadow)


def width(text: str, style: Type) -> float:
    return _ems(text, style.face) * style.size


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
        reaches = [reach * style.size for reach in _reaches(runs)]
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
    """Make text fit: a little smaller first, then cut short."""
    needed = width(text, style)
    if needed <= room:
        return text, style
    if room / needed >= _SMALLEST_FIT:
        return text, style.at(style.size * room / needed)
    style = style.at(style.size * _SMALLEST_FIT)
    while text and width(text + "…", style) > room:
        text = text[:-1]
    return text.rstrip() + "…", style


@lru_cache(maxsize=256)
def fit_block(text: str, style: Type, room: float, height: float) -> Type:
    """The largest type, up to `style`, whose wrapped lines add up to no more than `height`."""
    smallest = style.size * _SMALLEST_FIT
    while len(wrap(text, style, room)) * style.size > height and style.size - 1 >= smallest:
        style = style.at(style.size - 1)
    return style


@lru_cache(maxsize=512)
def wrap(text: str, style: Type, room: float) -> tuple[str, ...]:
    lines: list[str] = []
    for paragraph in text.split("\n"):
        line = ""
        for word in filter(None, paragraph.split(" ")):
            if line and width(f"{line} {word}", style) > room:
                lines.append(line)
                line = ""
            line = f"{line} {word}" if line else word
            # A path can be longer than a whole line.
            while width(line, style) > room and len(line) > 1:
                cut = max(1, int(len(line) * 0.9 * room / width(line, style)))
                lines.append(line[:cut])
                line = line[cut:]
        lines.append(line)
    return tuple(lines)


def render(text: str, style: Type, zoom: float) -> Surface:
    """Draw a line of text. Small text is drawn large and scaled down, which keeps its spacing even."""
    pixels = style.size * zoom
    size = next((size for size in _DRAWN_SIZES if size >= pixels * _HEADROOM), round(pixels))
    larger = size / pixels
    baseline = round(round(pixels * ASCENT) * larger)
    colour = Color("white" if style.gradient else style.colour)
    pieces = [(fonts.font(run, size), run.text) for run in fonts.runs(text, style.face)]
    drawn = [(font.render(run, True, colour), font.get_ascent()) for font, run in pieces if font.size(run)[0]]
    final = (int(sum(piece.width for piece, _ in drawn) / larger) + 1, round(pixels * (ASCENT + DESCENT)) + 1)
    line = shapes.blank((round(final[0] * larger), round(final[1] * larger)))
    line.fill((*colour[:3], 0))
    x = 0
    for piece, ascent in drawn:
        line.blit(piece, (x, baseline - ascent), special_flags=pygame.BLEND_RGBA_MAX)
        x += piece.width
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
