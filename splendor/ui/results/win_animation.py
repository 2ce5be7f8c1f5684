"""The animation of a win: the winner's cards light up along the horizon, and night turns to dawn."""

import math
from collections.abc import Sequence

from pygame import FRect

from splendor.engine.pieces import Card
from splendor.storage.saves.record import Seat
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point, around
from splendor.ui.shell.frame import ease_out
from splendor.ui.sprites.faces import CARD_SIZE, CardFace
from splendor.ui.widgets.portrait import draw_portrait

DAWN = "table/dawn"
DARK_SKY, _HORIZON = 0.068, 0.42  # Of the picture's height.
_SUN = 150  # The room left on each side of the middle.
_SHORE = 780  # The room for windows on each side of that.
_GAP = 7
_LEVEL_SIZES = {1: 0.66, 2: 0.84, 3: 1.0}
FIRST_LIGHT, _LAST_LIGHT, _LIGHTING = 0.4, 2.4, 0.55
_LIGHTING_STEPS = 14  # A window is repainted only as it steps, and its neighbours step in other frames.
_DARKEST, _SHADES, _BANDS = 0.8, 20, 72
_MEDALLION, _FLARE = 190, 300


def phase(age: float, start: float, length: float) -> float:
    """From 0 to 1, over that stretch of time."""
    return max(0.0, min(1.0, (age - start) / length))


def height_of(canvas: Canvas, share: float) -> float:
    """Where that share of the way down the picture is, once it covers the window."""
    return canvas.rect.centery + (share - 0.5) * max(canvas.rect.h, canvas.rect.w * 9 / 16)


def skyline(cards: Sequence[Card]) -> list[tuple[Card, FRect]]:
    """Places about a sun at (0, 0), from the outermost inward. The finest cards stand nearest to it, and tallest."""
    finest_first = sorted(cards, key=lambda card: (card.level, card.points), reverse=True)
    sides = {-1: finest_first[::2], 1: finest_first[1::2]}
    widest = sum(CARD_SIZE[0] * _LEVEL_SIZES[card.level] for card in sides[-1])
    zoom = min(1.0, (_SHORE - _GAP * len(sides[-1])) / max(widest, 1))
    placed = []
    for side, row in sides.items():
        reach = float(_SUN)
        for card in row:
            width, height = (length * _LEVEL_SIZES[card.level] * zoom for length in CARD_SIZE)
            placed.append((card, around((side * (reach + width / 2), -height / 2), width, height)))
            reach += width + _GAP
    return sorted(placed, key=lambda pair: -abs(pair[1].centerx))


class WinAnimation:
    def __init__(self, cards: Sequence[Card], winners: dict[int, Seat]) -> None:
        self._windows = skyline(cards)
        self._winners = winners

    def draw(self, canvas: Canvas, age: float) -> None:
        sun = canvas.rect.centerx, height_of(canvas, _HORIZON)
        canvas.cover(DAWN, canvas.rect)
        _draw_night(canvas, sun[1], age)
        count = len(self._windows)
        starts = [FIRST_LIGHT + (_LAST_LIGHT - FIRST_LIGHT) * index / count for index in range(count)]
        windows = [
            (card, rect.move(sun), math.ceil(phase(age, start, _LIGHTING) * _LIGHTING_STEPS) / _LIGHTING_STEPS)
            for (card, rect), start in zip(self._windows, starts, strict=True)
        ]
        for card, rect, lit in windows:
            _draw_reflection(canvas, card, rect, lit)
        for card, rect, lit in windows:
            _draw_window(canvas, card, rect, lit)
        for _, rect, lit in windows:
            _draw_flare(canvas, rect.center, _FLARE * 0.7, lit)
        self._draw_winners(canvas, (sun[0], sun[1] - _MEDALLION * 0.52), phase(age, _LAST_LIGHT, 0.9))

    def _draw_winners(self, canvas: Canvas, centre: Point, risen: float) -> None:
        if not risen:
            return
        size = min(_MEDALLION, 2 * (_SUN - _GAP) / len(self._winners))
        with canvas.faded(min(1, risen * 2.5)):
            for index, (seat, occupant) in enumerate(self._winners.items()):
                x = centre[0] + (index - (len(self._winners) - 1) / 2) * size
                draw_portrait(canvas, seat, occupant, (x, centre[1] + 36 * (1 - ease_out(risen))), size)
        _draw_flare(canvas, centre, _FLARE, risen)


def _draw_night(canvas: Canvas, skyline_y: float, age: float) -> None:
    """It lifts from the horizon outward, in bands that each step through a few shades.

    A frame therefore repaints only the few bands that have just stepped, where one fade would repaint the window.
    """
    rows = math.ceil(canvas.pixels[1] / _BANDS)
    for band in range(_BANDS):
        rect = FRect(0, band * rows / canvas.zoom, canvas.rect.w, rows / canvas.zoom)
        delay = abs(rect.centery - skyline_y) / canvas.rect.h
        if shade := math.ceil(_SHADES * (1 - phase(age, FIRST_LIGHT + delay, 2.8))):
            canvas.fill(rect, theme.NIGHTFALL, _DARKEST * shade / _SHADES)


def _draw_reflection(canvas: Canvas, card: Card, rect: FRect, lit: float) -> None:
    if lit:
        canvas.halo(rect, theme.WINDOW_GLOW, 8, lit)
        ripples = FRect(rect.x, rect.bottom + 2, rect.w, rect.h * 1.75).inflate(rect.w * 0.3, 0)
        with canvas.clipped(FRect(ripples.topleft, (ripples.w, ripples.h * ease_out(lit)))):
            canvas.picture(f"glazing/glint-{card.bonus.word}", ripples)


def _draw_window(canvas: Canvas, card: Card, rect: FRect, lit: float) -> None:
    picture = CardFace(card).picture
    if lit < 1:
        canvas.plate(rect, theme.DARK_WINDOW)
    if lit:
        canvas.picture(picture, rect, min(1, lit * 3))
    else:
        canvas.prefetch(picture, rect.size)


def _draw_flare(canvas: Canvas, centre: Point, size: float, life: float) -> None:
    if 0 < life < 1:
        canvas.icon("ornaments/flare", centre, size, 0.9 * math.sin(life * math.pi))
