"""A card's face: its illustration under the band, points, bonus and costs that the catalogue gives it."""

from PIL import Image

from splendor.engine.pieces import Card
from tools.art.canvas import COUNT_FONT, POINTS_FONT, Canvas, across, downward, gilt, lettering
from tools.art.colour import faded
from tools.art.gems import MIDDLES, draw_gem, draw_pip
from tools.art.gilding import frame
from tools.art.palette import BANDS, BLACK, FACETS, ONYX_HALO, PALE_GILT, WHITE, lettering_on
from tools.art.scenes.programme import SIZE, illustration
from tools.art.shapes import lozenge, oval, rect

SCALE = 3
CORNER = 11
BAND_EDGE = "M176 56 L140 56 C122 56 122 46 104 46 L72 46 C54 46 54 56 36 56 L0 56"
BAND = BAND_EDGE + " L0 0 L176 0Z"


def draw_points(canvas: Canvas, points: int, x: float, size: float, ground: str = "onyx") -> None:
    figure = lettering(str(points), POINTS_FONT, size, x, 29)
    if ground != "diamond":
        canvas.shadow(figure, 1.4, 0.75)
    canvas.fill(figure, lettering_on(ground))


def _band(canvas: Canvas, card: Card) -> None:
    gem = card.bonus.word
    pale = gem == "diamond"
    canvas.shadow(BAND, 2.5, 0.5)
    canvas.fill(BAND, downward(0, 58, *BANDS[gem]))
    with canvas.inside(BAND):
        for x in range(-72, 240, 9):
            canvas.stroke(
                f"M{x - 56} 56 L{x} 0 L{x + 56} 56", "#6a7590" if pale else WHITE, 0.5, 0.11 if pale else 0.07
            )
        if gem == "onyx":
            canvas.fill(oval(145, 29, 23), ONYX_HALO, 0.62, 8)
        else:
            canvas.fill(oval(145, 29, 23), "#3c4a68" if pale else FACETS[gem](0), 0.7, 7)
    canvas.stroke(BAND_EDGE, gilt(0, 0, 176, 60), 1.7)
    for index in range(card.level):
        mark = lozenge(93 + index * 10 - card.level * 5, 46, 4, 5)
        canvas.fill(mark, PALE_GILT)
        canvas.stroke(mark, "#4a3210", 0.7)
    if card.points:
        draw_points(canvas, card.points, 28, 54, gem)
    draw_gem(canvas, gem, 144.5, 29.5 + (gem == "ruby"), 20)


def _costs(canvas: Canvas, card: Card) -> None:
    for row, kind in enumerate(reversed(card.cost.kinds())):
        gem, y = kind.word, 209 - row * 42
        canvas.fill(oval(31, y + 2, 19), BLACK, 0.45, 3)
        draw_pip(canvas, gem, 30, y, 18.4)
        figure = lettering(str(card.cost[kind]), COUNT_FONT, 28, 30, y + MIDDLES[gem] * 20)
        if gem != "diamond":
            canvas.stroke(figure, FACETS[gem](0), 2.6, 0.65)
        canvas.fill(figure, lettering_on(gem))


def card_face(card: Card) -> Image.Image:
    canvas = Canvas(*SIZE, SCALE)
    with canvas.inside(rect(0.5, 0.5, SIZE[0] - 1, SIZE[1] - 1, CORNER)):
        canvas.place(illustration(card, SCALE))
        canvas.cover(across(0, 64, faded("#05060c", 0.5), faded("#05060c", 0)))
        _band(canvas, card)
    frame(canvas, CORNER)
    _costs(canvas, card)
    return canvas.picture()
