"""The logo, seals, badges and scrolls of the interface, at four pixels to the unit of a 1920x1080 window."""

from collections.abc import Callable

from PIL import Image

from tools.art.canvas import TITLE_FONT, Canvas, downward, gilt, lettering, linear, radial
from tools.art.colour import rgb
from tools.art.files import cropped
from tools.art.gems import draw_gem, sparkle
from tools.art.gilding import bead, corner_scroll, divider, emboss
from tools.art.palette import BLACK, BRONZE, GILT, SEATS, WHITE
from tools.art.shapes import curve, oval, rect, star

Drawing = Callable[[Canvas], None]


def ornament(draw: Drawing, scale: float = 4) -> Image.Image:
    canvas = Canvas.centred(240, 130, scale * 2)
    draw(canvas)
    return cropped(canvas.picture(2))


def logo(canvas: Canvas) -> None:
    canvas.fill(lettering("Splendor", TITLE_FONT, 41, 0, 6), GILT)
    emboss(canvas, 1.5)
    for place, gem in enumerate(("diamond", "sapphire", "ruby", "emerald", "onyx"), -2):
        draw_gem(canvas, gem, place * 33, -39, 10.5 if place else 14)
    with canvas.at(0, 40):
        divider(canvas, 210)


def corner(canvas: Canvas) -> None:
    corner_scroll(canvas, "#e2c37a")


def rule(canvas: Canvas) -> None:
    divider(canvas, 210)


def laurel(canvas: Canvas) -> None:
    for side in (1, -1):
        with canvas.at(size=0.9, flip=side):
            canvas.stroke("M4 28 C26 26 38 8 31 -16", GILT, 1.2)
            for index, (x, y) in enumerate(curve("4 28 26 26 38 8 31 -16", 7)[1:]):
                with canvas.at(x, y, 0.8, -18 - index * 17):
                    canvas.fill("M0 0 Q5 -9 13 -6.5 Q8.5 0 0 0 M0 0 Q6 8 13 4.5 Q8 -1.5 0 0", GILT)
    emboss(canvas, 1.4)


def key(canvas: Canvas) -> None:
    canvas.fill(star(16, 21, 18.6), GILT)
    emboss(canvas, 2)
    canvas.stroke(oval(0, 0, 15.8), "#5a3a0c", 0.8)
    for drop, ink in ((0.7, "#fff3c4"), (0, "#2a1608")):
        with canvas.at(0, drop, 0.95, -40):
            canvas.stroke(oval(-7, 0, 4.4), ink, 2.6)
            canvas.stroke("M-2.5 0 L12 0 M11 0 L11 5 M6.5 0 L6.5 4", ink, 2.6)


def arrow(canvas: Canvas) -> None:
    outline = "M-19 -16 L6 0 L-19 16 L-13 0Z"
    canvas.stroke(outline, BRONZE, 1.6)
    canvas.fill(outline, downward(0, 16, "#d3a851", "#8d6425"))
    canvas.fill("M-19 -16 L6 0 L-13 0Z", downward(-16, 0, "#fffbe0", "#f4d888"))


def tick(canvas: Canvas) -> None:
    canvas.fill(oval(0, 0, 14), BRONZE)
    canvas.fill(oval(0, 0, 13.2), downward(-13, 13, "#fff0b8", "#d4a444"))
    canvas.stroke(oval(0, 0, 12.4), downward(-13, 13, WHITE, "#9a6c22"), 1.2, 0.8)
    canvas.stroke("M-6 0 L-1.5 5 L6.5 -5", "#2a1a04", 3.2)


def shield(seat: int, canvas: Canvas) -> None:
    outline = "M-20 -22 L20 -22 L20 0 C20 14 9 20 0 25 C-9 20 -20 14 -20 0Z"
    colour = rgb(SEATS[seat])
    canvas.fill(outline, linear((-20, -22), (20, 25), [colour * 1.4, colour * 0.55]))
    with canvas.inside(outline):
        canvas.fill(rect(-20, -22, 20, 50), WHITE, 0.06)
        canvas.stroke(outline, BLACK, 4, 0.4, 1)
    canvas.stroke(outline, gilt(-20, -22, 26, 34), 2)
    with canvas.at(size=0.84):
        canvas.stroke(outline, GILT, 0.5, 0.5)


def crown(canvas: Canvas) -> None:
    canvas.fill("M-26 14 C-34 -24 34 -24 26 14Z", radial((-8, -10), 36, ["#c82a44", "#4a0714"]))
    metal = Canvas.centred(canvas.width, canvas.height, canvas.scale)
    for side in (1, -1):
        with metal.at(flip=side):
            metal.fill("M-1 13 L-1 -22 L1 -22 Q4 -2 11 0 Q17 -2 19 -16 Q20 0 26 1 Q32 -1 37 -11 L29 15Z", GILT)
            metal.fill("M0 -36 C6 -29 5 -24 0 -19Z M0 -19 C3 -27 11 -27 9 -20 Q5 -22 0 -17Z", GILT)
    metal.fill("M-30 16.5 Q0 12 30 16.5 L29 27 Q0 23 -29 27Z", GILT)
    emboss(metal, 2.4)
    canvas.place(metal.picture(), (-canvas.width / 2, -canvas.height / 2, canvas.width, canvas.height))
    for side in (1, -1):
        for x, y in ((19, -17), (37, -12)):
            bead(canvas, side * x, y, 2.8)
        draw_gem(canvas, "emerald", side * 12, 19.6, 3, glint=False)
        draw_gem(canvas, "sapphire", side * 22, 20.6, 3, glint=False)
    draw_gem(canvas, "diamond", 0, 19.3, 3.2, glint=False)
    draw_gem(canvas, "ruby", 0, 3, 6)


def glint(canvas: Canvas) -> None:
    canvas.glow(0, 0, 24, "#ffe39a", 0.5)
    sparkle(canvas, 0, 0, 24)


def pointer(canvas: Canvas) -> None:
    for side in (1, -1):
        with canvas.at(flip=side):
            canvas.fill("M-.5 32 L0 32 Q8 14 21 3 Q11 3 4.5 8 L3.5 -12 L-.5 -12Z", GILT)
            canvas.fill("M0 -34 C7 -26 6 -20 0 -13Z M1 -13 C5 -25 16 -24 14 -15 C11 -19 7 -17 4 -12Z", GILT)
    canvas.fill(rect(-8, -13, 16, 4, 2), GILT)
    emboss(canvas, 4)
    draw_gem(canvas, "sapphire", 0, 14, 4.2, glint=False)


DRAWINGS: dict[str, Drawing] = {
    "corner": corner,
    "rule": rule,
    "laurel": laurel,
    "key": key,
    "arrow": arrow,
    "tick": tick,
    "crown": crown,
    "sparkle": glint,
    "pointer": pointer,
}
