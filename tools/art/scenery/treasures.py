"""What stands on a jeweller's bench. Each piece stands on the origin and is about 60 units tall."""

from tools.art.canvas import Canvas, across, downward, gilt
from tools.art.gems import draw_gem
from tools.art.gilding import bead
from tools.art.palette import BRONZE, GILT, STONES
from tools.art.shapes import Shape, curve, oval, rect

TURNED_GOLD = ("#74501c", "#fbeeb9", "#d3a851", "#8d6425", "#b3863a", "#4a300c")


def _wire(canvas: Canvas, shape: Shape, width: float) -> None:
    canvas.stroke(shape, BRONZE, width * 1.3 + 0.4)
    canvas.stroke(shape, gilt(-36, -74, 40, 20), width)


def _turned(canvas: Canvas, shape: Shape, half: float, x: float = 0) -> None:
    """Gold that is round in plan."""
    canvas.stroke(shape, BRONZE, 0.7)
    canvas.fill(shape, across(x - half, x + half, *TURNED_GOLD))


def scales(canvas: Canvas, gem: str) -> None:
    _wire(canvas, "M0 -3 L0 -64", 2.2)
    _wire(canvas, "M-24 -56 Q-12 -63 0 -60 Q12 -64 24 -62", 1.6)
    _wire(canvas, oval(0, -68, 2.6), 1)
    _turned(canvas, "M-12 0 Q-10 -4 -3 -6 Q-5 -11 -1 -14 L1 -14 Q5 -11 3 -6 Q10 -4 12 0Z", 12)
    draw_gem(canvas, gem, -24, -26, 6, bezel=False)
    _turned(canvas, rect(21, -33, 6, 6, 1), 3, 24)
    for x, y in ((-24, -56), (24, -62)):
        with canvas.at(x, y):
            _wire(canvas, "M-10 34 L0 0 L10 34", 0.4)
            _turned(canvas, "M-11 34 Q0 44 11 34Z", 11)


def goblet(canvas: Canvas, gem: str) -> None:
    _turned(canvas, "M-15 0 Q-13 -5 -4 -8 Q-2 -14 -2 -30 L2 -30 Q2 -14 4 -8 Q13 -5 15 0 Q0 3 -15 0Z", 13)
    _turned(canvas, oval(0, -18, 5, 3.4), 5)
    for side in (1, -1):
        _wire(canvas, f"M{side * 16} -54 C{side * 32} -62 {side * 29} -40 {side * 11} -35", 1.5)
    _turned(canvas, "M-19 -62 C-16 -50 -19 -32 0 -27 C19 -32 16 -50 19 -62Z", 19)
    canvas.fill(oval(0, -62, 19, 3), across(-19, 19, "#3a2206", "#b8862c"))
    _wire(canvas, oval(0, -62, 19, 3), 0.8)
    for x, y in curve("-16 -56 -8 -53 8 -53 16 -56", 12):
        bead(canvas, x, y, 0.9)
    for x, radius in ((-11, 2.6), (11, 2.6), (0, 6)):
        draw_gem(canvas, gem, x, -43 - abs(x) / 5, radius)


def necklace(canvas: Canvas, gem: str) -> None:
    bust = (
        "M-9 -66 Q0 -69 9 -66 C9 -54 14 -52 27 -47 C28 -30 18 -16 13 -4 "
        "L-13 -4 C-18 -16 -28 -30 -27 -47 C-14 -52 -9 -54 -9 -66Z"
    )
    canvas.fill(bust, across(-28, 28, "#16080e", "#5c2438", "#32121f", "#0c0408"))
    canvas.stroke(bust, GILT, 0.4, 0.5)
    _turned(canvas, rect(-17, -5, 34, 5, 2), 17)
    for strand, count in (("-10 -58 -9 -44 9 -44 10 -58", 13), ("-14 -53 -14 -29 14 -29 14 -53", 19)):
        for x, y in curve(strand, count):
            bead(canvas, x, y, 1.25)
    for x, y, radius in ((-12, -35, 3.2), (12, -35, 3.2), (0, -26, 7.5)):
        draw_gem(canvas, gem, x, y, radius)


def casket(canvas: Canvas, gem: str) -> None:
    lid = "M-27 -24 L-25 -48 Q0 -58 25 -48 L27 -24Z"
    canvas.fill(lid, downward(-54, -24, "#3a0c14", "#8c1c2a"))
    _wire(canvas, lid, 2)
    canvas.glow(0, -28, 40, "#ffc860", 0.8)
    for index, (x, y) in enumerate(curve("-23 -25 -10 -35 10 -35 23 -25", 9)):
        _turned(canvas, oval(x, y + 3, 5, 4), 5, x)
        draw_gem(canvas, STONES[index % 4], x, y, 3.6, glint=index % 3 == 0, bezel=False)
    canvas.fill(rect(-28, -24, 56, 23), downward(-24, 0, "#6a3a1a", "#24120a"))
    _wire(canvas, "M-28 -24 L28 -24 L28 -1 L-28 -1Z M-16 -24 L-16 -1 M16 -24 L16 -1", 1.8)
    draw_gem(canvas, gem, 0, -13, 6)
    for x, y in curve("10 -27 12 -2 26 -2 24 -26", 15):
        bead(canvas, x, y, 1.3)


def ring_on_cushion(canvas: Canvas, gem: str) -> None:
    cushion = "M-32 -14 Q0 -22 32 -14 Q28 -8 33 -1 Q0 4 -33 -1 Q-28 -8 -32 -14Z"
    canvas.fill(cushion, downward(-20, 2, "#a82838", "#34060e"))
    _wire(canvas, "M-31 -8 Q0 -3 31 -8", 0.8)
    canvas.fill(oval(1, -12, 13, 2), "#14040a", 0.7, 1)
    _wire(canvas, oval(0, -28, 14, 15), 3.6)
    _turned(canvas, "M-6 -40 L-12 -52 L12 -52 L6 -40Z", 10)
    draw_gem(canvas, gem, 0, -55, 13)


def candle(canvas: Canvas, height: float) -> None:
    canvas.fill(rect(-2.6, -height, 5.2, height - 8, 1), across(-3, 3, "#fff0c8", "#b8905a"))
    _turned(canvas, "M-8 0 Q-7 -3 -2 -4 L-1.5 -8 L-5 -10 L5 -10 L1.5 -8 L2 -4 Q7 -3 8 0Z", 7)
    with canvas.at(0, -height):
        canvas.glow(0, -5, 42, "#ffa840", 0.75)
        canvas.fill("M0 -11 Q4 -3 0 0 Q-4 -3 0 -11Z", "#fff8dc")
