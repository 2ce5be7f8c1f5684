"""Who sits for each portrait, and the oval frame that holds it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from PIL import Image

from tools.art.cameos import court, guild
from tools.art.cameos.anatomy import Face, head
from tools.art.cameos.relief import HEIGHT, WIDTH, Relief
from tools.art.canvas import Canvas, gilt, radial
from tools.art.colour import rgb
from tools.art.gilding import bead
from tools.art.palette import BLACK, BRONZE
from tools.art.shapes import oval, ring

# The radii of the frame's opening.
ACROSS, DOWN = 46, 58


@dataclass(frozen=True)
class Sitter:
    dress: Callable[[Relief], None]
    ground: str
    facing: int
    face: Face


NOBLE_SITTERS = {
    "Beatrice": Sitter(court.beatrice, "#7a1c2c", 1, Face()),
    "Lucrezia": Sitter(court.lucrezia, "#7a3a1c", -1, Face(nose=1.5, droop=1.5, chin=-1.5, smile=0.6)),
    "Aurelio": Sitter(court.aurelio, "#14544a", 1, Face(strong=True, age=0.2, hook=1.4, chin=1.5)),
    "Cosimo": Sitter(court.cosimo, "#1c3f7a", -1, Face(strong=True, age=0.5, nose=1.5, droop=1.5)),
    "Ottavia": Sitter(court.ottavia, "#27404e", 1, Face(age=1, nose=1, droop=2.5, hook=2, chin=3, smile=-1)),
    "Federico": Sitter(court.federico, "#1c4a66", -1, Face(True, age=0.8, droop=3, hook=4.5, chin=4, jowl=3, smile=-1)),
    "Eleonora": Sitter(court.eleonora, "#4e2a6e", 1, Face(age=0.15, nose=1, hook=1, chin=1)),
    "Ludovico": Sitter(court.ludovico, "#6a1c48", -1, Face(strong=True, age=0.35, nose=-1, hook=2, jowl=8)),
    "Ginevra": Sitter(court.ginevra, "#27562c", 1, Face(nose=-2, droop=-1.5, hook=-1, chin=-1, smile=1.2)),
    "Tancredi": Sitter(court.tancredi, "#5c1a18", -1, Face(strong=True, age=0.4, nose=2.5, chin=2)),
}
OPPONENTS = {
    "novice": Sitter(guild.pippo, "#2c5a44", 1, Face(nose=-1.8, droop=-1.6, hook=-0.6, chin=-2, jowl=1.5, smile=2.2)),
    "casual": Sitter(guild.bianca, "#7a4a1c", 1, Face(age=0.15, nose=-1, droop=-1, jowl=5, smile=2)),
    "skilled": Sitter(guild.matteo, "#6a1c2c", 1, Face(strong=True, age=0.3, nose=1, hook=2)),
    "expert": Sitter(guild.caterina, "#16405c", 1, Face(age=0.2, nose=1.8, droop=1, hook=1, chin=2.5)),
    "master": Sitter(guild.lorenzo, "#2c2656", 1, Face(strong=True, age=1, nose=2, droop=3, hook=2.5)),
}


@cache
def _carving(sitter: Sitter) -> Image.Image:
    relief = Relief(sitter.dress.__name__)
    head(relief, sitter.face)
    sitter.dress(relief)
    return relief.lit(sitter.facing)


def draw_cameo(canvas: Canvas, sitter: Sitter) -> None:
    """The framed cameo, centred on the origin."""
    opening, ground = oval(0, 0, ACROSS, DOWN), rgb(sitter.ground)
    canvas.fill(opening, radial((0, -12), 72, [ground * 1.3, ground * 0.85, ground * 0.3]))
    with canvas.inside(opening):
        with canvas.at(size=0.545):
            canvas.place(_carving(sitter), (sitter.facing * 11 - WIDTH / 2, -116, WIDTH, HEIGHT))
        canvas.stroke(oval(1, 2, ACROSS + 1, DOWN + 1), BLACK, 5.5, 0.55, 2.3)
    rim = oval(0, 0, ACROSS + 2, DOWN + 2)
    canvas.stroke(rim, BRONZE, 6.9)
    canvas.stroke(rim, gilt(-ACROSS, -DOWN, ACROSS, DOWN), 5.4)
    for x, y in ring(68, ACROSS + 2, DOWN + 2):
        bead(canvas, x, y, 1.55)


def portrait(sitter: Sitter) -> Image.Image:
    canvas = Canvas.centred(300, 372, 2)
    with canvas.at(size=2.91):
        draw_cameo(canvas, sitter)
    return canvas.picture(2)
