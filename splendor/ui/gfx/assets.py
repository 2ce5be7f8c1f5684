"""Finding and decoding the files in assets/."""

from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pygame
from pygame import Surface

from splendor.ui.gfx.cache import SurfaceCache

_PACKAGE = Path(__file__).resolve().parents[2]
# Inside the package when installed or frozen, beside it in a checkout.
ASSETS = _PACKAGE / "assets" if (_PACKAGE / "assets").is_dir() else _PACKAGE.parent / "assets"
_MOST_WAITING = 24


class Pictures:
    """Full-size pictures by name, such as "cards/17"."""

    def __init__(self) -> None:
        self._kept = SurfaceCache(budget=56 << 20)
        self._coming: dict[str, Future[Surface]] = {}
        self._decoder = ThreadPoolExecutor(1, "pictures")

    def get(self, name: str) -> Surface:
        picture = self._kept.get(name)
        if picture is None:
            coming = self._coming.pop(name, None)
            picture = self._kept.keep(name, coming.result() if coming and not coming.cancel() else _decode(name))
        return picture

    def halved(self, name: str) -> Surface:
        """For the table's pictures, which are made for 4K and would crowd out everything else."""
        key = (name, "halved")
        return self._kept.get(key) or self._kept.keep(key, pygame.transform.smoothscale_by(_decode(name), 0.5))

    def prefetch(self, name: str) -> None:
        """Decode a picture in the background, so that the frame which first shows it need not."""
        if name not in self._coming and self._kept.get(name) is None:
            if len(self._coming) >= _MOST_WAITING:
                self._coming.pop(next(iter(self._coming))).cancel()
            self._coming[name] = self._decoder.submit(_decode, name)

    def close(self) -> None:
        self._decoder.shutdown(cancel_futures=True)


def _decode(name: str) -> Surface:
    picture = pygame.image.load(ASSETS / "images" / f"{name}.webp")
    return picture.convert_alpha() if picture.get_flags() & pygame.SRCALPHA else picture.convert()
