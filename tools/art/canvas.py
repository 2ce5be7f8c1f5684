"""A drawing surface measured in design units, with the few operations that all the pictures need."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import cache
from typing import TypeAlias

import numpy as np
import skia
from PIL import Image

from tools.art.colour import Array, Colour, faded, rgb
from tools.art.files import FONTS
from tools.art.palette import BLACK, GILT_METAL
from tools.art.shapes import Point, Shape, oval, path

Ink: TypeAlias = Colour | skia.Shader
Box = tuple[float, float, float, float]

TITLE_FONT = "Cinzel-Bold"
POINTS_FONT = "EBGaramond-Bold"
COUNT_FONT = "AlegreyaSans-ExtraBold"


def _packed(colour: Colour) -> int:
    return int(skia.Color(*(int(min(255, max(0, channel))) for channel in rgb(colour))))


def linear(start: Point, end: Point, colours: Sequence[Colour], stops: Sequence[float] | None = None) -> skia.Shader:
    ends = [skia.Point(float(x), float(y)) for x, y in (start, end)]
    return skia.GradientShader.MakeLinear(ends, [_packed(colour) for colour in colours], stops)


def downward(top: float, bottom: float, *colours: Colour) -> skia.Shader:
    return linear((0, top), (0, bottom), colours)


def across(left: float, right: float, *colours: Colour) -> skia.Shader:
    return linear((left, 0), (right, 0), colours)


def radial(
    centre: Point, radius: float, colours: Sequence[Colour], stops: Sequence[float] | None = None
) -> skia.Shader:
    point = skia.Point(float(centre[0]), float(centre[1]))
    return skia.GradientShader.MakeRadial(point, float(radius), [_packed(colour) for colour in colours], stops)


def gilt(left: float, top: float, right: float, bottom: float) -> skia.Shader:
    """Gilt metal catching the light across a box."""
    return linear((left, top), (right, bottom), GILT_METAL)


def _paint(ink: Ink, opacity: float, blur: float, width: float = 0) -> skia.Paint:
    paint = skia.Paint(AntiAlias=True, Dither=True)
    if isinstance(ink, skia.Shader):
        paint.setShader(ink)
    else:
        paint.setColor(_packed(ink))
    paint.setAlphaf(paint.getAlphaf() * min(1, max(0, opacity)))
    if blur:
        paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
    if width:
        paint.setStyle(skia.Paint.kStroke_Style)
        paint.setStrokeWidth(width)
        paint.setStrokeCap(skia.Paint.kRound_Cap)
        paint.setStrokeJoin(skia.Paint.kRound_Join)
    return paint


@cache
def _typeface(name: str) -> skia.Typeface:
    return skia.Typeface.MakeFromFile(str(FONTS / f"{name}.ttf"))


def lettering(text: str, font_name: str, size: float, x: float = 0, y: float = 0) -> skia.Path:
    """The outline of a line of capitals or figures, centred on (x, y)."""
    font = skia.Font(_typeface(font_name), size)
    font.setHinting(skia.FontHinting.kNone)
    font.setLinearMetrics(True)
    font.setSubpixel(True)
    glyphs = font.textToGlyphs(text)
    outline = skia.Path()
    for glyph, offset in zip(glyphs, font.getXPos(glyphs), strict=True):
        outline.addPath(font.getPath(glyph), x + offset - font.measureText(text) / 2, y + size * 0.315)
    return outline


class Canvas:
    """`width` by `height` units, at `scale` pixels to the unit."""

    def __init__(self, width: float, height: float, scale: float) -> None:
        self.width, self.height, self.scale = width, height, scale
        self.pixels = np.zeros((round(height * scale), round(width * scale), 4), np.uint8)
        self._surface = skia.Surface(self.pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        self._skia = self._surface.getCanvas()
        self._skia.scale(scale, scale)

    @classmethod
    def centred(cls, width: float, height: float, scale: float) -> "Canvas":
        """A canvas whose origin is its middle."""
        canvas = cls(width, height, scale)
        canvas._skia.translate(width / 2, height / 2)
        return canvas

    @contextmanager
    def at(
        self, x: float = 0, y: float = 0, size: float = 1, turn: float = 0, flip: float = 1, squash: float = 1
    ) -> Iterator[None]:
        """Draw about a new origin, turned by degrees; `flip` and `squash` scale one axis each."""
        with skia.AutoCanvasRestore(self._skia):
            self._skia.translate(x, y)
            self._skia.rotate(turn)
            self._skia.scale(size * flip, size * squash)
            yield

    @contextmanager
    def inside(self, shape: Shape) -> Iterator[None]:
        with skia.AutoCanvasRestore(self._skia):
            self._skia.clipPath(path(shape), doAntiAlias=True)
            yield

    def fill(self, shape: Shape, ink: Ink, opacity: float = 1, blur: float = 0) -> None:
        self._skia.drawPath(path(shape), _paint(ink, opacity, blur))

    def stroke(self, shape: Shape, ink: Ink, width: float, opacity: float = 1, blur: float = 0) -> None:
        self._skia.drawPath(path(shape), _paint(ink, opacity, blur, width))

    def cover(self, ink: Ink, opacity: float = 1) -> None:
        self._skia.drawPaint(_paint(ink, opacity, 0))

    def light(self, shape: Shape, ink: Ink, opacity: float = 1, blur: float = 0) -> None:
        """Fill, but only ever brightening what lies beneath."""
        paint = _paint(ink, opacity, blur)
        paint.setBlendMode(skia.BlendMode.kScreen)
        self._skia.drawPath(path(shape), paint)

    def glow(self, x: float, y: float, radius: float, colour: Colour, strength: float = 1) -> None:
        falloff = [faded(colour, strength * share) for share in (1, 0.42, 0.12, 0)]
        self.light(oval(x, y, radius), radial((x, y), radius, falloff, (0, 0.22, 0.55, 1)))

    def shadow(self, shape: Shape, drop: float, opacity: float = 0.6) -> None:
        """The shadow of something raised `drop` units, lit from the upper left."""
        with self.at(drop * 0.3, drop):
            self.fill(shape, BLACK, opacity, drop)

    def paste(self, colours: Array, coverage: Array | float = 1, box: Box | None = None) -> None:
        """Lay computed pixels over a box, or over the whole canvas."""
        alpha = np.broadcast_to(np.asarray(coverage) * 255, colours.shape[:2])
        self.place(Image.fromarray(np.clip(np.dstack([colours, alpha]), 0, 255).astype(np.uint8)), box)

    def place(self, picture: Image.Image, box: Box | None = None) -> None:
        data = np.array(picture.convert("RGBA"))
        image = skia.Image.fromarray(data, skia.kRGBA_8888_ColorType, skia.kUnpremul_AlphaType)
        target = skia.Rect.MakeXYWH(*(box or (0, 0, self.width, self.height)))
        self._skia.drawImageRect(image, target, skia.SamplingOptions(skia.FilterMode.kLinear, skia.MipmapMode.kLinear))

    def colours(self) -> Array:
        return self.pixels[..., :3].astype(np.float32)

    def coverage(self) -> Array:
        return self.pixels[..., 3].astype(np.float32) / 255

    def mask(self, *shapes: Shape, width: float = 0) -> Array:
        """How much of each pixel the shapes cover: filled, or stroked if a width is given. Wipes the canvas."""
        self.pixels[:] = 0
        for shape in shapes:
            self._skia.drawPath(path(shape), _paint(BLACK, 1, 0, width))
        return self.coverage()

    def grid(self) -> tuple[Array, Array]:
        """The x and y of every pixel, in units."""
        y, x = np.indices(self.pixels.shape[:2], np.float32) / np.float32(self.scale)
        return x, y

    def picture(self, shrink: int = 1) -> Image.Image:
        """The result with straight alpha. Drawing large and shrinking hides the seams between abutting shapes."""
        rows, columns = self.pixels.shape[:2]
        image = Image.frombytes("RGBa", (columns, rows), self.pixels.tobytes())
        return image.resize((columns // shrink, rows // shrink), Image.Resampling.HAMMING).convert("RGBA")
