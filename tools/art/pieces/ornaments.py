"""The wordmark, and the small marks of lamp glass that point things out."""

import skia
from PIL import Image

from tools.art.canvas import Canvas
from tools.art.colour import INK, LAMP, down, fade, radial, ramp
from tools.art.files import FONTS, cropped
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.shapes import Shape, box, oval, polar, spline, star, taper

NAME = "Skerryglass"
# Enough to keep each letter a pane of its own.
LETTER_SPACING = 3


def _ripple(glass: Glass, left: float, right: float, y: float, width: float, light: float) -> None:
    third = (right - left) * 0.3
    line = f"{left},{y} {left + third},{y - width * 0.22} {right - third},{y + width * 0.22} {right},{y}"
    glass.pane(taper(line, width), LAMP(light), lead=1, lit=0.3)


def _letters(text: str, size: float, x: float, baseline: float) -> Shape:
    """The outline of a centred word, a little fattened so that the lead does not eat its hairlines."""
    font = skia.Font(skia.Typeface.MakeFromFile(str(FONTS / "Grenze-Bold.ttf")), size)
    font.setHinting(skia.FontHinting.kNone)
    font.setLinearMetrics(True)
    glyphs, word, fattened = font.textToGlyphs(text), skia.Path(), skia.Path()
    left = x - (font.measureText(text) + LETTER_SPACING * (len(glyphs) - 1)) / 2
    for index, offset in enumerate(font.getXPos(glyphs)):
        word.addPath(font.getPath(glyphs[index]), left + offset + LETTER_SPACING * index, baseline)
    pen = skia.Paint(Style=skia.Paint.kStrokeAndFill_Style, StrokeWidth=2.4, StrokeJoin=skia.Paint.kRound_Join)
    pen.getFillPath(word, fattened, None, 4)
    return skia.Simplify(fattened)


def logo() -> Image.Image:
    """Letters of lamp glass, cut by a wave, over their own wake."""
    glass = Glass(760, 214, 2.2, seed=3, gauge=1.5, grain=1.5)
    glass.pane(_letters(NAME, 140, 380, 126), down(30, 138, LAMP(1), LAMP(0.8), LAMP(0.46)), lead=2, lit=0.3, flat=0.6)
    glass.cut(spline([(x, 101 + 7 * (-1) ** i) for i, x in enumerate(range(0, 800, 47))], False), lead=0.9)
    _ripple(glass, 130, 372, 176, 10, 0.68)
    _ripple(glass, 388, 630, 176, 10, 0.68)
    _ripple(glass, 270, 490, 190, 9, 0.58)
    _ripple(glass, 335, 425, 203, 7, 0.5)
    return cropped(fire(glass, vary=0.6, bloom=0.1))


def rule() -> Image.Image:
    glass = Glass(400, 24, 2.2, seed=1, gauge=0.8)
    with glass.at(200, 12):
        for _ in glass.both_sides():
            _ripple(glass, 16, 198, -1, 6, 0.66)
            _ripple(glass, 22, 104, 6.5, 4, 0.5)
        glass.pane(star(0, 0, 11, 4), LAMP(0.9), lead=1, lit=0.6)
    return fire(glass, vary=0.4, bloom=0.1)


def _small(width: float, height: float, scale: float) -> Glass:
    return Glass(width, height, scale, seed=2, gauge=0.8, grain=1.2)


def tick() -> Image.Image:
    canvas = Canvas(32, 32, 4)
    with canvas.at(16, 16):
        canvas.fill(oval(0, 0, 14.6), radial(-4, -6, 22, LAMP(0.95), LAMP(0.72), LAMP(0.5)))
        canvas.line(oval(0, 0, 14.6), INK, 2)
        canvas.line("M-7 0.5 L-2 6 L7 -6", INK, 3.8)
    return canvas.picture()


def arrow() -> Image.Image:
    glass = _small(28, 34, 4)
    glass.pane("2,2! 26,17! 4,17!", LAMP(0.86), lit=0.5)
    glass.pane("2,32! 26,17! 4,17!", LAMP(0.58), lit=0.5)
    return fire(glass, vary=0.3)


def pointer() -> Image.Image:
    glass = _small(44, 66, 4)
    with glass.at(22, 0):
        glass.pane("|0,2! 9,2! 8,36! 0,36!", down(0, 36, LAMP(0.5), LAMP(0.75)), "0,0 0,40", lit=0.4, flat=0.2)
        for side in glass.both_sides():
            glass.pane("0,35! 20,31! 0,64!", LAMP(0.74 - side * 0.13), lit=0.5)
    return fire(glass, vary=0.3)


def first() -> Image.Image:
    """A compass star, each point half in the light."""
    glass = _small(48, 48, 3)
    for turn in range(0, 360, 90):
        with glass.at(24, 24, turn=turn):
            for side in glass.both_sides():
                glass.pane("0,0! 0,-22.5! 6.5,-6.5!", LAMP(0.78 - side * 0.17), lead=0, lit=0.5, flat=0)
    glass.lead(star(24, 24, 22.5, 9.2), 1.3)
    return fire(glass, vary=0.1)


def winner() -> Image.Image:
    """The sun, risen over the sea."""
    glass, sea = _small(120, 92, 2.8), ramp("#101f98 #1258de #38b0f8")
    with glass.at(60, 60):
        for index in (*range(1, 11, 2), *range(0, 11, 2)):
            reach, light = (46, 0.52) if index % 2 else (58, 0.7)
            with glass.at(turn=index * 18 - 180):
                glass.pane(f"14,0! 29,-6! {reach},0! 29,6!", LAMP(light), lead=1.3, lit=0.5)
        glass.pane(oval(0, -3, 25), radial(0, -6, 26, LAMP(1), LAMP(0.92), LAMP(0.7)), lit=0.8, flat=0)
        glass.pane(taper("-52,12 -26,7 0,12 26,7 52,11", 15), sea(0.75), "-20,0 -12,24;16,0 24,24", lead=1.4)
        glass.pane(taper("-36,22 -14,20 12,24 36,20", 11), sea(0.4), "0,12 6,30", lead=1.4)
        _ripple(glass, -17, 17, 13, 6, 0.8)
    return fire(glass, vary=0.5)


def sparkle() -> Image.Image:
    canvas = Canvas(2, 2, 96)
    with canvas.at(1, 1):
        canvas.glow(0, 0, 0.8, LAMP(0.65), 0.9)
        with canvas.at(turn=45):
            canvas.fill(star(0, 0, 0.42, 0.07), LAMP(0.8), 0.9)
        canvas.fill(star(0, 0, 0.98, 0.1), radial(0, 0, 1, "#fff", LAMP(0.9), LAMP(0.65)))
        canvas.glow(0, 0, 0.3, "#fff")
    return canvas.picture()


def flare() -> Image.Image:
    """A burst of lamplight that has faded to nothing at the picture's edge."""
    canvas = Canvas(2, 2, 160)
    with canvas.at(1, 1):
        fading = (fade(LAMP(1), 1), fade(LAMP(0.66), 0.85), fade(LAMP(0.42), 0.3), fade(LAMP(0.3), 0))
        canvas.fill(box(-1, -1, 2, 2), radial(0, 0, 0.98, *fading, stops=(0, 0.25, 0.58, 1)))
        for index in range(24):
            reach = (0.96, 0.6, 0.78, 0.6)[index % 4]
            beam = taper(spline([(0, 0), polar(0, 0, reach, index * 15)], False), 0.05, 0.07, 0)
            canvas.fill(
                beam, radial(0, 0, reach, fade(LAMP(1), 0.9), fade(LAMP(0.7), 0.55), fade(LAMP(0.5), 0)), blur=0.012
            )
    return canvas.picture()
