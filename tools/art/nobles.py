"""A noble's tile: cameo, name, points and the bonuses that the catalogue says the noble demands."""

from PIL import Image

from splendor.engine.pieces import Noble
from tools.art.cameos.portraits import NOBLE_SITTERS, draw_cameo
from tools.art.canvas import COUNT_FONT, TITLE_FONT, Canvas, downward, gilt, lettering, radial
from tools.art.cards import draw_points
from tools.art.colour import mix
from tools.art.gems import draw_gem
from tools.art.gilding import frame
from tools.art.palette import BANDS, GILT, ONYX_HALO, lettering_on
from tools.art.shapes import oval, rect, ring


def _demand(canvas: Canvas, gem: str, count: int) -> None:
    plate = rect(0, 0, 51, 31, 4)
    canvas.shadow(plate, 2)
    canvas.fill(plate, downward(0, 31, *BANDS[gem]))
    if gem == "onyx":
        with canvas.inside(plate):
            canvas.fill(oval(36.2, 15.5, 12), ONYX_HALO, 0.65, 3.6)
    canvas.stroke(plate, gilt(0, 0, 51, 43), 1.2)
    canvas.fill(lettering(str(count), COUNT_FONT, 26, 13.5, 15.5), lettering_on(gem))
    draw_gem(canvas, gem, 36.2, 15.5, 10.2, glint=False)


def noble_tile(noble: Noble) -> Image.Image:
    sitter = NOBLE_SITTERS[noble.name]
    canvas = Canvas(176, 166, 6)
    tile = rect(0.5, 0.5, 175, 165, 8)
    canvas.fill(tile, radial((116, 70), 150, [mix(sitter.ground, "#2a1c16", 0.4), "#130d0d"]))
    with canvas.inside(tile), canvas.at(117, 72):
        for ray in ring(72, 200):
            canvas.stroke([ray * 0.2, ray], GILT, 0.5, 0.12)
        canvas.shadow(oval(0, 0, 51, 63), 2.6)
        draw_cameo(canvas, sitter)
    frame(canvas, 8)
    name = lettering(noble.name, TITLE_FONT, 17, 117, 150.5)
    canvas.shadow(name, 1, 0.8)
    canvas.fill(name, downward(144, 157, "#fbeeb9", "#e6c678"))
    draw_points(canvas, noble.points, 33, 46)
    for row, kind in enumerate(reversed(noble.demand.kinds())):
        with canvas.at(9, 126 - row * 35):
            _demand(canvas, kind.word, noble.demand[kind])
    return canvas.picture(2)
