"""Finding and decoding the files in assets/."""

import math
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import Surface

from splendor.ui.gfx.cache import SurfaceCache
from splendor.ui.gfx.shapes import Size

_PACKAGE = Path(__file__).resolve().parents[2]
# Inside the package when installed or frozen, beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
_MOST_WAITING = 12
_WHOLE = (math.inf, math.inf)


class Pictures:
    """Pictures by name, such as "cards/17". They are made for 4K, so most are kept at a half or a quarter."""

    def __init__(self) -> None:
        self._kept = SurfaceCache(budget=56 << 20)
        self._sizes: dict[str, Size] = {}
        self._coming: dict[str, Future[Surface]] = {}
        self._decoder = ThreadPoolExecutor(1, "pictures")

    def get(self, name: str, least: tuple[float, float]) -> Surface:
        """The smallest form of the picture that is `least` pixels wide and high, or else the whole one."""
        decoded = None if name in self._sizes else self._decoded(name)
        width, height = self._sizes[name]
        share = next((share for share in (4, 2) if width >= least[0] * share and height >= least[1] * share), 1)
        picture = self._kept.get((name, share))
        if picture is None:
            whole = decoded or self._kept.get((name, 1)) or self._decoded(name)
            picture = whole if share == 1 else pygame.transform.smoothscale(whole, (width // share, height // share))
            self._kept.keep((name, share), picture)
            self._kept.trim()
        return picture

    def full_size(self, name: str) -> Size:
        if name not in self._sizes:
            self.get(name, _WHOLE)
        return self._sizes[name]

    def prefetch(self, name: str) -> None:
        """Decode a picture in the background, so that the frame which first shows it need not."""
        if name not in self._coming and self._kept.get((name, 1)) is None:
            if len(self._coming) >= _MOST_WAITING:
                self._coming.pop(next(iter(self._coming))).cancel()
            self._coming[name] = self._decoder.submit(_decode, name)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)

    def _decoded(self, name: str) -> Surface:
        coming = self._coming.pop(name, None)
        picture = coming.result() if coming and not coming.cancel() else _decode(name)
        self._sizes[name] = picture.size
        return picture


def _decode(name: str) -> Surface:
    picture = pygame.image.load(ASSETS / "images" / f"{name}.webp")
    return picture.convert_alpha() if picture.get_flags() & pygame.SRCALPHA else picture.convert()
