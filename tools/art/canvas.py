"""A plain surface to draw on, measured in design units."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np
import skia
from PIL import Image

from tools.art.colour import PEWTER, Colour, Ink, fade, linear, packed, radial
from tools.art.shapes import Shape, oval, path


class Canvas:
    def __init__(self, width: float, height: float, scale: float = 1) -> None:
        self.pixels = np.zeros((round(height * scale), round(width * scale), 4), "B")
        self._surface = skia.Surface(self.pixels, skia.kRGBA_8888_ColorType, skia.kPremul_AlphaType)
        self.skia = self._surface.getCanvas()
        self.skia.scale(scale, scale)

    @contextmanager
    def at(
        self,
        x: float = 0,
        y: float = 0,
        size: float = 1,
        turn: float = 0,
        flip: float = 1,
        squash: float = 1,
        clip: Shape = None,
    ) -> Iterator[None]:
        """Draw about a new origin: scaled, turned by degrees, mirrored by a flip of -1, and within a clip."""
        self.skia.save()
        self.skia.translate(x, y)
        self.skia.rotate(turn)
        self.skia.scale(size * flip, size * squash)
        if clip is not None:
            self.skia.clipPath(path(clip), doAntiAlias=True)
        yield
        self.skia.restore()

    def fill(
        self, shape: Shape, ink: Ink, alpha: float = 1, blur: float = 0, width: float = 0, mode: str = "SrcOver"
    ) -> None:
        paint = skia.Paint(AntiAlias=True, BlendMode=getattr(skia.BlendMode, f"k{mode}"))
        if isinstance(ink, skia.Shader):
            paint.setShader(ink)
        else:
            paint.setColor(packed(ink))
        paint.setAlphaf(paint.getAlphaf() * min(alpha, 1))
        if width:
            paint.setStyle(skia.Paint.kStroke_Style)
            paint.setStrokeWidth(width)
            paint.setStrokeCap(skia.Paint.kRound_Cap)
            paint.setStrokeJoin(skia.Paint.kRound_Join)
        if blur:
            paint.setMaskFilter(skia.MaskFilter.MakeBlur(skia.kNormal_BlurStyle, blur))
        self.skia.drawPath(path(shape, closed=not width), paint)

    def line(self, shape: Shape, ink: Ink, width: float, alpha: float = 1, blur: float = 0) -> None:
        self.fill(shape, ink, alpha, blur, width)

    def glow(self, x: float, y: float, radius: float, colour: Colour, alpha: float = 1) -> None:
        rings = (fade(colour, alpha * share) for share in (1, 0.42, 0.12, 0))
        self.fill(oval(x, y, radius), radial(x, y, radius, *rings, stops=(0, 0.25, 0.58, 1)), mode="Screen")

    def pewter(self, shape: Shape, width: float, alpha: float = 1) -> None:
        """A rounded rim of metal, lit from the upper left."""
        bounds = path(shape, False).getBounds()
        self.line(shape, "#07070f", width * 1.5, 0.85 * alpha)
        self.line(shape, linear(bounds.left(), bounds.top(), bounds.right(), bounds.bottom(), *PEWTER), width, alpha)
        with self.at(width * 0.2, width * 0.25):
            self.line(shape, "#1b1d2c", width * 0.4, 0.5 * alpha)
        with self.at(-width * 0.16, -width * 0.2):
            self.line(shape, "#fff", width * 0.22, 0.4 * alpha)

    def put(self, picture: Image.Image, x: float, y: float, width: float, height: float) -> None:
        scale = self.skia.getTotalMatrix().getScaleY()
        picture = picture.resize((round(width * scale), round(height * scale)), Image.Resampling.LANCZOS)
        image = skia.Image.fromarray(np.array(picture), skia.kRGBA_8888_ColorType, skia.kUnpremul_AlphaType)
        place = skia.Rect.MakeXYWH(x, y, width, height)
        self.skia.drawImageRect(image, place, skia.SamplingOptions(skia.FilterMode.kLinear))

    def picture(self) -> Image.Image:
        height, width, _ = self.pixels.shape
        return Image.frombytes("RGBa", (width, height), self.pixels.tobytes()).convert("RGBA")
