"""The application's icon: one large ruby on velvet, which still reads at 16 pixels."""

from PIL import Image

from tools.art.canvas import Canvas, gilt, radial
from tools.art.gems import draw_gem
from tools.art.palette import GILT
from tools.art.shapes import rect, ring


def app_icon() -> Image.Image:
    canvas = Canvas.centred(128, 128, 16)
    tile = rect(-59, -59, 118, 118, 26)
    canvas.fill(tile, radial((-8, -14), 92, ["#2a8088", "#16434a", "#04161a"]))
    with canvas.inside(tile):
        for ray in ring(60, 90):
            canvas.stroke([ray * 0.2, ray], GILT, 0.4, 0.16)
    canvas.stroke(tile, gilt(-60, -60, 70, 80), 4.5)
    canvas.stroke(rect(-54, -54, 108, 108, 21), GILT, 0.6, 0.6)
    draw_gem(canvas, "ruby", 0, 1, 44)
    return canvas.picture(2)
