"""Finding and decoding the files in assets/."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import Surface

from splendor.ui.gfx.cache import SurfaceCache
from splendor.ui.gfx.shapes import Size, opaque

_PACKAGE = Path(__file__).resolve().parents[2]
# Inside the package when installed or frozen, beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
_WHOLE = (math.inf, math.inf)
_SHARES = (4, 2, 1)
# Decoding a whole one of these takes a fifth of a second and 58 MB, so each has a second file at half the size.
_WITH_HALVES = {"table/title": (3840, 2160)}
# Each folder has a budget of its own, in MB, so that a run of cards or one great picture cannot push out the tokens.
_BUDGETS, _USUAL_BUDGET = {"cards": 22, "table": 12}, 6
_ROWS_AT_ONCE = 64

# The slowest to decode on the two screens that the game can open with.
_FIRST_SEEN = ("table/title-half", "glazing/transom", "ornaments/logo", *(f"glazing/niche-{n}" for n in (1, 3, 0)))

Least = tuple[float, float]
_read_ahead: dict[str, Future[Surface]] = {}


class Pictures:
    """Pictures by name, such as "cards/17". They are made for 4K, so most are kept at a half or a quarter."""

    def __init__(self) -> None:
        self._kept: dict[str, SurfaceCache] = {}
        self._sizes: dict[str, Size] = {}
        self._stock: dict[str, Surface] = {}
        self._coming: dict[str, Future[tuple[Size, Surface]]] = {}
        self._decoder = ThreadPoolExecutor(1, "pictures")

    def get(self, name: str, least: Least) -> Surface:
        """The smallest form of the picture that is `least` pixels wide and high, or else the whole one."""
        picture = self._large_enough(name, least)
        if picture is None and (coming := self._coming.pop(name, None)) and not coming.cancel():
            self._keep(name, *coming.result())
            picture = self._large_enough(name, least)
        if picture is None:
            return self._keep(name, *_decode(name, least))
        shrunk = _shrunk(picture, self._sizes[name], least)
        # What is in stock is quick to shrink again, and keeping every size of it would take half as much room again.
        return shrunk if picture is self._stock.get(name) else self._keep(name, self._sizes[name], shrunk)

    def full_size(self, name: str) -> Size:
        if name not in self._sizes:
            self.get(name, _WHOLE)
        return self._sizes[name]

    def prefetch(self, name: str, least: Least) -> None:
        """Decode a picture in the background, so that the frame which first shows it need not."""
        if name not in self._coming and self._large_enough(name, least) is None:
            self._coming[name] = self._decoder.submit(_decode, name, least)

    def stock(self, name: str, share: int) -> None:
        """Decode a picture at 1/`share` of its size, and keep it outside any budget. Any thread may call this."""
        whole = _load(name)
        self._sizes[name] = size = whole.size
        self._stock[name] = _shrunk(whole, size, (size[0] // share, size[1] // share))

    def unstock(self, name: str) -> None:
        self._stock.pop(name, None)

    def forget(self) -> None:
        """Let go of all but the stock."""
        self._kept.clear()
        _read_ahead.clear()

    def collect(self) -> None:
        """Once a frame: let go of what is over budget and was not asked for, and take in what has been decoded."""
        for cache in self._kept.values():
            cache.trim()
        for name in [name for name, coming in self._coming.items() if coming.done()]:
            self._keep(name, *self._coming.pop(name).result())

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def _large_enough(self, name: str, least: Least) -> Surface | None:
        if name not in self._sizes:
            return None
        size = self._sizes[name]
        widths = (size[0] // share for share in _SHARES if share <= _share(size, least))
        return next(filter(None, (self._held(name, width) for width in widths)), None)

    def _held(self, name: str, width: int) -> Surface | None:
        stocked = self._stock.get(name)
        return stocked if stocked and stocked.width == width else self._cache_for(name).get((name, width))

    def _keep(self, name: str, size: Size, picture: Surface) -> Surface:
        self._sizes[name] = size
        if self._held(name, picture.width) is None:
            self._cache_for(name).keep((name, picture.width), picture)
        return picture

    def _cache_for(self, name: str) -> SurfaceCache:
        folder = _folder(name)
        if folder not in self._kept:
            self._kept[folder] = SurfaceCache(_BUDGETS.get(folder, _USUAL_BUDGET) << 20)
        return self._kept[folder]


def read_ahead() -> None:
    """Decode the first screen's pictures on another core, while the program is imported and has no window yet."""
    reader = ThreadPoolExecutor(1, "first-pictures")
    _read_ahead.update({name: reader.submit(_read, name) for name in _FIRST_SEEN})
    reader.shutdown(wait=False)


def pictures_like(*patterns: str) -> list[str]:
    """The names of the pictures that match patterns such as "cards/*"."""
    paths = (path for pattern in patterns for path in sorted((ASSETS / "images").glob(f"{pattern}.webp")))
    return [f"{path.parent.name}/{path.stem}" for path in paths]


def _folder(name: str) -> str:
    return name.partition("/")[0]


def _share(size: Size, least: Least) -> int:
    return next((share for share in _SHARES if size[0] >= least[0] * share and size[1] >= least[1] * share), 1)


def _shrunk(picture: Surface, size: Size, least: Least) -> Surface:
    """Scale a picture down by a power of two. `size` is its full size, which it may already be smaller than."""
    share = _share(size, least)
    wanted = size[0] // share, size[1] // share
    return picture if picture.size == wanted else pygame.transform.smoothscale(picture, wanted)


def _decode(name: str, least: Least) -> tuple[Size, Surface]:
    if (size := _WITH_HALVES.get(name)) and _share(size, least) > 1:
        return size, _shrunk(_load(f"{name}-half"), size, least)
    whole = _load(name)
    return whole.size, _shrunk(whole, whole.size, least)


def _read(name: str) -> Surface:
    return pygame.image.load(ASSETS / "images" / f"{name}.webp")


def _load(name: str) -> Surface:
    picture = coming.result() if (coming := _read_ahead.pop(name, None)) else _read(name)
    if picture.get_flags() & pygame.SRCALPHA:
        return picture.convert_alpha()
    # Converting holds the GIL, so a large picture is done in bands, between which the window's thread can have it.
    converted = opaque(picture.size)
    for top in range(0, picture.height, _ROWS_AT_ONCE):
        converted.blit(picture, (0, top), (0, top, picture.width, _ROWS_AT_ONCE))
    return converted
