"""The three card backs: interlaced circles, corner scrolls, and a rosette with more petals at each level."""

from PIL import Image

from tools.art.canvas import TITLE_FONT, Canvas, downward, gilt, lettering, radial
from tools.art.colour import rgb
from tools.art.gilding import bead, corner_scroll, divider, frame
from tools.art.palette import GILT
from tools.art.shapes import oval, rect, ring

GROUNDS = {1: ("#2c5a44", "#0e261c"), 2: ("#8a5a20", "#38200a"), 3: ("#3a2f72", "#15102f")}


def _rosette(canvas: Canvas, level: int) -> None:
    light, dark = (rgb(colour) for colour in GROUNDS[level])
    petals = 4 + 4 * level
    half = 170 / petals
    petal = f"M{-half * 0.7} -39 C{-half} -52 -3 -54 0 -64 C3 -54 {half} -52 {half * 0.7} -39"
    for offset, size, shade in ((0.5, 0.93, 0.7), (0, 1, 1.25)):
        for index in range(petals):
            with canvas.at(size=size, turn=(index + offset) * 360 / petals):
                canvas.fill(petal, downward(-64, -39, light * shade, dark))
                canvas.stroke(petal, "#e2c37a", 0.9, shade)
                canvas.fill("M0 -44 Q3 -49 0 -56 Q-3 -49 0 -44", GILT, shade)
    canvas.shadow(oval(0, 0, 41), 2.5)
    canvas.fill(oval(0, 0, 41), gilt(-45, -45, 55, 55))
    canvas.fill(oval(0, 0, 35), radial((0, 6), 40, [light * 0.85, dark * 0.7]))
    for spoke in ring(60, 34):
        canvas.stroke([spoke * 0.3, spoke], GILT, 0.3, 0.16)
    for x, y in ring(48, 38):
        bead(canvas, x, y, 1.35)
    numeral = lettering("I" * level, TITLE_FONT, 42, 0, 1)
    canvas.shadow(numeral, 1.2, 0.8)
    canvas.fill(numeral, downward(-16, 16, "#fff3c4", "#e0b85c", "#b0812f"))


def card_back(level: int) -> Image.Image:
    canvas = Canvas(176, 236, 6)
    canvas.fill(rect(0, 0, 176, 236, 11), radial((80, 95), 160, GROUNDS[level]))
    with canvas.inside(rect(13, 13, 150, 210, 3)):
        for row in range(19):
            for column in range(9):
                canvas.stroke(oval(column * 26 + row % 2 * 13 - 16, row * 13 + 1, 13), GILT, 0.45, 0.22)
        canvas.fill(oval(88, 112, 68), GROUNDS[level][1], 0.75, 8)
    frame(canvas, 11)
    canvas.stroke(rect(8.5, 8.5, 159, 219, 5), gilt(0, 0, 176, 236), 1.3)
    canvas.stroke(rect(12, 12, 152, 212, 3), GILT, 0.5, 0.7)
    for flip in (1, -1):
        for squash in (1, -1):
            with canvas.at(88 - 75 * flip, 118 - 105 * squash, 0.95, flip=flip, squash=squash):
                corner_scroll(canvas, "#e2c37a")
    with canvas.at(88, 112):
        _rosette(canvas, level)
    with canvas.at(88, 31, 0.7):
        divider(canvas, 70)
    return canvas.picture(2)
