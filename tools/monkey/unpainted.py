"""Frames that lay everything out and paint nothing. Painting is most of a frame's cost, and least of its logic."""

from collections.abc import Iterator
from contextlib import contextmanager

from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Point
from splendor.ui.shell.app import App

_PAINTERS = ("backdrop", "picture", "prefetch", "icon", "moving", "cover", "plate", "pane", "fill", "halo", "line")


@contextmanager
def unpainted(app: App) -> Iterator[None]:
    stand_ins = {**dict.fromkeys(_PAINTERS, _nothing), "text": _width}
    vars(app.canvas).update(stand_ins)
    try:
        yield
    finally:
        for name in stand_ins:
            delattr(app.canvas, name)
        app._parts.clear()  # They hold no pictures.


def _nothing(*_: object, **__: object) -> None:
    pass


def _width(text: str, at: Point, style: lettering.Type, align: float = 0, room: float = 0, alpha: float = 1) -> float:
    width = lettering.width(text, style)
    return min(width, room or width)
