"""The part of the canvas that draws text. An `align` is 0 for the left, 0.5 for the centre and 1 for the right."""

from collections.abc import Callable

from pygame import FRect, Rect, Surface

from splendor.ui.gfx import fitting, lettering
from splendor.ui.gfx.cache import SurfaceCache
from splendor.ui.gfx.compositor import Stamp
from splendor.ui.gfx.fitting import Fitted
from splendor.ui.gfx.lettering import Type
from splendor.ui.gfx.shapes import Size
from splendor.ui.gfx.skin import Skin
from splendor.ui.gfx.stretch import Point, Stretch
from splendor.ui.gfx.transcript import Transcript, Words, merge_words

_HALF_A_CAPITAL = 0.31
_INK = 0.9  # Of its size, how much a line of text covers.


class Writer:
    zoom: float
    stamps: list[Stamp]
    _cache: SurfaceCache

    def __init__(self) -> None:
        self.skin = Skin()
        self.transcript: Transcript | None = None  # Kept only for a screen reader.
        self.stretch: Stretch | None = None  # Set while a page is drawn.
        self.clip: FRect | None = None
        self._clip: Rect | None = None
        self._opacity = 255.0

    def text(self, text: str, at: Point, style: Type, align: float = 0, room: float = 0, alpha: float = 1) -> float:
        """A label, its capitals centred on `at`'s height and made to fit `room` if given. Returns its width.

        On a page it may take more lines than one.
        """
        stretch = self.stretch
        if stretch and stretch.is_needed:
            box = FRect(at, (lettering.width(text, style), 1))
            box.x -= box.w * align
            if carried := stretch.carried(box):
                stretch, at = None, (carried.x + box.w * align, carried.y)
        if not stretch:
            return self.write(text, fitting.one_line(text, style, room), at, style, align, room, alpha=alpha)
        room *= stretch.across
        fitted, placed = fitting.label(text, style, room), stretch.point(at)
        width = self.write(text, fitted, placed, style, align, room, alpha=alpha)
        if text:
            usual, left = style.usual_size * _INK / 2, placed[0] - width * align
            more = fitted.style.size * (len(fitted.lines) - 1 + _INK) / 2 - usual
            stretch.note(left, left + width, at[1], (usual, usual), (more, more))
        return width / stretch.across

    def label(self, text: str, rect: FRect, style: Type, align: float = 0) -> None:
        """A few words in a fixed box: on one line, or on more if they are then larger."""
        fitted, at = fitting.label_in(text, style, rect.w, rect.h), (rect.x + rect.w * align, rect.centery)
        self.write(text, fitted, at, style, align, rect.w)

    def paragraph(
        self,
        text: str,
        at: Point,
        style: Type,
        room: float,
        align: float = 0,
        leading: float = 1.3,
        height: float = 0,
    ) -> float:
        """Wrapped text, from `at` downwards, made to fit `height` if given. Returns the height it took."""
        return self._wrapped(text, at, style, room, align, leading, height, 0)

    def text_box(self, text: str, rect: FRect, style: Type, align: float = 0, leading: float = 1.3) -> None:
        """Wrapped text, made to fit `rect` and centred in its height."""
        self._wrapped(text, (rect.x + rect.w * align, rect.centery), style, rect.w, align, leading, rect.h, 0.5)

    def _wrapped(
        self, text: str, at: Point, style: Type, room: float, align: float, leading: float, height: float, above: float
    ) -> float:
        """`above` is the share of it that stands above `at`."""
        stretch = self.stretch
        width, (x, y) = (room * stretch.across, stretch.point(at)) if stretch else (room, at)
        fitted = fitting.paragraph(text, style, width, height / leading, stretches=stretch is not None)
        taken = len(fitted.lines) * fitted.style.size * leading
        self.write(text, fitted, (x, y + taken * (0.5 - above)), style, align, width, leading)
        if not (stretch and text):
            return taken
        usual = len(lettering.wrap(text, style.at(style.usual_size), room)) * style.usual_size * leading
        usual, left = min(taken, usual, height or usual), x - fitted.width * align
        reach, more = ((length * above, length * (1 - above)) for length in (usual, taken - usual))
        stretch.note(left, left + fitted.width, at[1], reach, more)
        return usual

    def write(
        self,
        text: str,
        fitted: Fitted,
        at: Point,
        asked: Type,
        align: float,
        room: float,
        leading: float = 1,
        alpha: float = 1,
    ) -> float:
        """Draw lines that are already `fitted`, centred on the height of a point in the window. Returns their width.

        All text comes through here, with the style that was `asked` for and its `room`, so that it can be proofread.
        """
        if not self._opacity:
            return fitted.width
        (lines, style), start, widest = fitted, len(self.transcript or ()), 0.0
        for index, line in enumerate(lines):
            key, y = (line, style), at[1] + (index - (len(lines) - 1) / 2) * style.size * leading
            if (surface := self._cache.get(key)) is None:
                surface = self._cache.keep(key, lettering.render(line, self.skin.ink(style), self.zoom))
            width, ascent = (surface.width - 0.5) / self.zoom, round(style.size * self.zoom * lettering.ASCENT)
            top = round((y + style.size * _HALF_A_CAPITAL) * self.zoom) - ascent
            self._stamp(surface, at[0] - width * align, top / self.zoom, alpha)
            widest = max(widest, width)
            if self.transcript is not None and line.strip():
                rect = FRect(at[0] - width * align, y - style.size / 2, width, style.size)
                if self.clip is None or self.clip.collidepoint(rect.center):
                    self.transcript.append(Words(line, rect))
        if self.transcript is not None:
            merge_words(self.transcript, start, text)
        return widest

    def figure(self, count: int, at: Point, style: Type, meaning: Callable[[int], str], room: float = 0) -> None:
        """A number on a picture that shows what it counts. A screen reader is told its `meaning`."""
        start = len(self.transcript or ())
        self.text(str(count), at, style, 0.5, room)
        if self.transcript is not None:
            merge_words(self.transcript, start, meaning(count))

    def _stamp(self, surface: Surface, x: float, y: float, alpha: float, shift: Size = (0, 0)) -> None:
        """Queue a surface for painting, `shift` pixels on from that point."""
        if opacity := round(alpha * self._opacity):
            left, top = round(x * self.zoom) + shift[0], round(y * self.zoom) + shift[1]
            area = (left, top, *surface.size)
            if self._clip is not None:
                seen = self._clip.clip(area)
                area = (seen.x, seen.y, seen.w, seen.h)
            self.stamps.append((surface, left, top, opacity, area))
