"""What scenes draw on.

Scenes work in design units: the window is always at least 1920 by 1080 of them. Drawing only lists stamps of
cached surfaces; the compositor then paints what changed.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from copy import copy
from typing import Protocol

import pygame
from pygame import FRect, Rect, Surface
from pygame.transform import smoothscale

from splendor.ui.gfx import shapes
from splendor.ui.gfx.assets import Pictures
from splendor.ui.gfx.cache import SurfaceCache
from splendor.ui.gfx.compositor import Compositor, edges
from splendor.ui.gfx.panes import Arch, Ring
from splendor.ui.gfx.shapes import Halo, Plate, Size
from splendor.ui.gfx.skin import Skin
from splendor.ui.gfx.stretch import Stretch
from splendor.ui.gfx.transcript import Mark
from splendor.ui.gfx.writer import Writer

Point = tuple[float, float]
Crop = tuple[float, float, float, float]
DESIGN_SIZE = (1920, 1080)
LEFT, CENTRE, RIGHT = 0.0, 0.5, 1.0
_HEADROOM = 1.3  # A picture stays crisp when it is scaled from one at least this much larger.
_BAND = 128  # Pixels.


class Composed(Hashable, Protocol):
    """A picture that is put together at run time, over one from the files."""

    @property
    def picture(self) -> str: ...

    def draw(self, canvas: "Canvas", rect: FRect) -> None: ...


Picture = str | Composed


def around(centre: Point, width: float, height: float | None = None) -> FRect:
    height = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - height / 2, width, height)


def _with_headroom(name: str, pixels: Point) -> Point:
    # The sea and the wood have no edges to keep crisp, and are very large.
    headroom = 1 if name.startswith("table/") else _HEADROOM
    return pixels[0] * headroom, pixels[1] * headroom


class Canvas(Writer):
    def __init__(self, pixels: Size, pictures: Pictures) -> None:
        super().__init__()
        self.pictures = pictures
        self.resize(pixels)

    def resize(self, pixels: Size) -> None:
        self.pixels = pixels
        self.zoom = min(pixels[0] / DESIGN_SIZE[0], pixels[1] / DESIGN_SIZE[1])
        self.rect = FRect(0, 0, pixels[0] / self.zoom, pixels[1] / self.zoom)
        self.stamps = []
        self._asked_for: dict[str, Point] = {}
        self._backdrop_pictures: dict[str, Point] = {}
        self._cache = SurfaceCache(budget=(12 << 20) + pixels[0] * pixels[1] * 10)

    def set_skin(self, skin: Skin) -> None:
        self.skin = skin
        self._cache.clear()

    def begin(self) -> None:
        """Start a frame."""
        self.stamps = []
        self._cache.trim()
        self.pictures.collect()

    def backdrop(self, name: Hashable, draw: Callable[["Canvas"], None]) -> None:
        """Merge what `draw` puts over the whole window into one opaque picture, which is far quicker to repaint."""
        if (surface := self._cache.get(name)) is None:
            self._cache.make_room(self.pixels[0] * self.pixels[1] * 8)  # The picture, and its layers.
            layers = Canvas(self.pixels, self.pictures)  # With nothing cached, it asks for every picture that it uses.
            layers.skin = self.skin
            draw(layers)
            self._backdrop_pictures |= layers._asked_for
            surface = self._cache.keep(name, layers.snapshot())
        self._stamp(surface, 0, 0, 1)

    def prefetch_backdrop(self, pixels: Size) -> None:
        """Make the backdrop's pictures ready for a window of this size. They are by far the slowest to decode."""
        if pixels != self.pixels:
            self._cache.clear()  # All of it is the wrong size now, and the room is needed.
        self.pictures.collect()
        across, down = pixels[0] / self.pixels[0], pixels[1] / self.pixels[1]
        for name, (width, height) in self._backdrop_pictures.items():
            self.pictures.prefetch(name, _with_headroom(name, (round(width * across), round(height * down))))

    def snapshot(self) -> Surface:
        surface = shapes.opaque(self.pixels)
        Compositor().paint(surface, self.stamps)
        return surface

    @contextmanager
    def clipped(self, rect: FRect) -> Iterator[None]:
        outer, rect = (self.clip, self._clip), self.placed(rect)
        self.clip = rect.clip(self.clip) if self.clip else rect
        self._clip = Rect(round(self.clip.x * self.zoom), round(self.clip.y * self.zoom), *self._size(self.clip))
        yield
        self.clip, self._clip = outer

    def placed(self, rect: FRect) -> FRect:
        """Where a rectangle of the page that is being drawn lies in the window."""
        return self.stretch.ground(rect) if self.stretch else rect

    @contextmanager
    def stretched(self, stretch: Stretch | None) -> Iterator[None]:
        outer, self.stretch = self.stretch, stretch
        yield
        self.stretch = outer

    @contextmanager
    def block(self, rect: FRect, height: float | None = None) -> Iterator[FRect]:
        """For a control that lays itself out. Gives its place in the window, which a page makes `height` high.

        With none, it grows like a plate with whatever it spans.
        """
        stretch, clips = self.stretch, (self.clip, self._clip)
        if stretch and height is None:
            rect = stretch.ground(rect, noted=True)
        elif stretch and height is not None:
            height, placed = max(rect.h, height), stretch.spanned(rect)
            placed = stretch.carried(rect) or around((placed.centerx, stretch.point(rect.center)[1]), placed.w, height)
            if stretch.stands_at_the_foot(rect, placed):
                self.clip = self._clip = None
            rect = placed
        with self.stretched(None):
            yield rect
        self.clip, self._clip = clips

    @contextmanager
    def faded(self, alpha: float) -> Iterator[None]:
        outer = self._opacity
        self._opacity *= alpha
        yield
        self._opacity = outer

    def picture(self, name: Picture, rect: FRect, alpha: float = 1) -> None:
        if isinstance(name, str) and (colour := self.skin.colour_for(name)):
            self.fill(rect, colour, alpha)
        else:
            rect = self.stretch.rigid(rect, carries=True) if self.stretch else rect
            self._stamp(self._scaled(name, self._size(rect)), rect.x, rect.y, alpha)

    def paint(self, name: str, rect: FRect) -> None:
        """Draw a picture without caching it: the background of a `Composed` picture, which is cached whole."""
        size = self._size(rect)
        self._stamp(smoothscale(self._source(name, size), size), rect.x, rect.y, 1)

    def prefetch(self, name: Picture, size: Point) -> None:
        """Make ready in the background a picture that may soon be wanted at this size."""
        pixels = self._size(FRect((0, 0), size))
        if self._cache.get((name, pixels)) is None:
            file = name if isinstance(name, str) else name.picture
            self.pictures.prefetch(file, _with_headroom(file, pixels))

    def icon(self, name: str, centre: Point, size: float, alpha: float = 1, turns: int = 0) -> None:
        """A picture in its own proportions, `size` along its longer side, after quarter `turns` to the left."""
        key = (name, size, turns)
        if (surface := self._cache.get(key)) is None:
            source = self._source(name, (size * self.zoom, 0))
            shrink = size * self.zoom / max(source.size)
            surface = smoothscale(source, (max(1, round(source.width * shrink)), max(1, round(source.height * shrink))))
            surface = self._cache.keep(key, pygame.transform.rotate(surface, 90 * turns))
        half = 0.5 / self.zoom
        if self.stretch:
            centre = self.stretch.rigid(around(centre, surface.width / self.zoom, surface.height / self.zoom)).center
        self._stamp(surface, centre[0] - surface.width * half, centre[1] - surface.height * half, alpha)

    def moving(self, name: Picture, rect: FRect, largest: Point, alpha: float = 1) -> None:
        """A picture whose size changes every frame. It is scaled from a cached `largest` one, and not kept."""
        size = self._size(rect)
        surface = self._scaled(name, self._size(FRect((0, 0), largest)))
        self._stamp(surface if surface.size == size else smoothscale(surface, size), rect.x, rect.y, alpha)

    def cover(self, name: str, rect: FRect, crop: Crop = (0, 0, 1, 1), radius: float = 0, alpha: float = 1) -> None:
        """Fill `rect` from the middle of a part of a picture, given in fractions, without distorting it."""
        rect = self.stretch.ground(rect, noted=True) if self.stretch else rect
        if colour := self.skin.colour_for(name):
            self._plate(rect, Plate((colour,), radius=radius), alpha)
            return
        size = self._size(rect)
        key = (name, size, crop, radius)
        if (surface := self._cache.get(key)) is None:
            self._cache.make_room(size[0] * size[1] * 4)
            surface = self._cropped(name, size, crop)
            if radius:
                surface = surface.convert_alpha()
                shapes.round_off(surface, round(radius * self.zoom), size, surface.get_rect())
            self._cache.keep(key, surface)
        self._stamp(surface, rect.x, rect.y, alpha)

    def plate(self, rect: FRect, style: Plate, alpha: float = 1) -> None:
        self._plate(self.stretch.ground(rect, noted=True) if self.stretch else rect, self.skin.plate(style), alpha)

    def _plate(self, rect: FRect, style: Plate, alpha: float) -> None:
        if not self._opacity:
            return
        (width, height), top = self._size(rect), round(rect.y * self.zoom)
        # A veil over the whole window repeats one band, instead of weighing as much as the window.
        rows = _BAND if style.is_flat else height
        rim = 0 if style.fill or style.texture else round((max(style.radius, style.width) + 2) * self.zoom)
        for y in range(0, height, rows):
            size = (width, min(rows, height - y))
            for part in edges(size, rim):
                key = (style, size, part)
                if (surface := self._cache.get(key)) is None:
                    texture = self._texture(style.texture) if style.texture else None
                    surface = self._cache.keep(key, shapes.plate(size, style, self.zoom, texture, Rect(part)))
                self._stamp(surface, rect.x, (top + y) / self.zoom, alpha, part[:2])

    def pane(self, rect: FRect, style: Arch | Ring, alpha: float = 1) -> None:
        rect = self.stretch.rigid(rect, carries=True) if self.stretch else rect
        key = (style, size := self._size(rect))
        self._stamp(self._cache.get(key) or self._cache.keep(key, style.render(size)), rect.x, rect.y, alpha)

    def fill(self, rect: FRect, colour: str, alpha: float = 1) -> None:
        self.plate(rect, Plate((colour,), radius=0), alpha)

    def halo(self, rect: FRect, style: Halo, radius: float = 10, alpha: float = 1, *, covered: bool = False) -> None:
        """Draw a shadow or glow.

        If something opaque will have `covered` the whole of `rect`, only the rim is made and painted.
        """
        rect = self.placed(rect)
        # Rounding the size lets a growing card reuse a few halos instead of needing one a frame.
        width, height = (round((side + 2 * style.spread) * self.zoom / 4) * 4 or 4 for side in rect.size)
        corner, blur = round((radius + style.spread) * self.zoom), max(1, round(style.blur * self.zoom))
        size, half = (width + 4 * blur, height + 4 * blur), 0.5 / self.zoom
        x, y = rect.centerx + style.drop / 4 - size[0] * half, rect.centery + style.drop - size[1] * half
        rim = size[1] * half - rect.h / 2 + style.drop + radius + 2 if covered else 0
        for part in edges(size, round(rim * self.zoom)):
            key = (style, size, radius, part)
            if (surface := self._cache.get(key)) is None:
                surface = self._cache.keep(key, shapes.halo((width, height), corner, blur, style.colour, Rect(part)))
            self._stamp(surface, x, y, alpha, part[:2])

    def mark(self, rect: FRect, text: str) -> None:
        """Tell a screen reader what is shown about the control at `rect`."""
        if self.transcript is not None:
            self.transcript.append(Mark(text, FRect(self.placed(rect))))

    def line(self, points: tuple[Point, ...], colour: str, width: float, dash: float = 0) -> None:
        points = self.stretch.path(points) if self.stretch else points
        xs, ys = zip(*points, strict=True)
        box = FRect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inflate(width * 2, width * 2)
        key = (points, colour, width, dash)
        if (surface := self._cache.get(key)) is None:
            local = [((x - box.x) * self.zoom, (y - box.y) * self.zoom) for x, y in points]
            drawn = shapes.polyline(self._size(box), local, colour, width * self.zoom, dash * self.zoom)
            surface = self._cache.keep(key, drawn)
        self._stamp(surface, box.x, box.y, 1)

    def _size(self, rect: FRect) -> Size:
        return round(rect.w * self.zoom) or 1, round(rect.h * self.zoom) or 1

    def _scaled(self, name: Picture, size: Size) -> Surface:
        key = (name, size)
        return self._cache.get(key) or self._cache.keep(
            key, smoothscale(self._source(name, size), size) if isinstance(name, str) else self._composed(name, size)
        )

    def _composed(self, face: Composed, size: Size) -> Surface:
        layers = copy(self)  # It shares the cache, and has stamps of its own.
        layers.stamps, layers.clip, layers._clip, layers._opacity = [], None, None, 255.0
        layers.transcript = layers.stretch = None
        face.draw(layers, FRect(0, 0, size[0] / self.zoom, size[1] / self.zoom))
        surface = shapes.blank(size)
        Compositor().paint(surface, layers.stamps)
        return surface

    def _source(self, name: str, pixels: Point) -> Surface:
        self._asked_for[name] = pixels
        return self.pictures.get(name, _with_headroom(name, pixels))

    def _texture(self, name: str) -> Surface:
        """Textures have two pixels to the design unit."""
        width, height = self.pictures.full_size(name)
        return self._scaled(name, self._size(FRect(0, 0, width / 2, height / 2)))

    def _cropped(self, name: str, size: Size, crop: Crop) -> Surface:
        source = self._source(name, (size[0] / crop[2], size[1] / crop[3]))
        part = Rect(crop[0] * source.width, crop[1] * source.height, crop[2] * source.width, crop[3] * source.height)
        window = Rect((0, 0), size).fit(part).clip(source.get_rect())
        seen = source.subsurface(window.clamp(part) or part)
        return seen if seen.size == size else smoothscale(seen, size)
