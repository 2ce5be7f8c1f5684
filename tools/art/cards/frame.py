"""The window that frames every card, with plain grounds for the numbers that the game draws on it."""

from PIL import Image

from splendor.engine.pieces import Card, Gem
from tools.art.canvas import Canvas
from tools.art.cards.hues import HUES, Hues, Subject
from tools.art.colour import LAMP, PEARL, down
from tools.art.glass import Glass
from tools.art.kiln import fire
from tools.art.shapes import box, oval, spokes, taper

WIDTH, HEIGHT, SCALE = 168, 225, 3
EDGE = box(2.2, 2.2, WIDTH - 4.4, HEIGHT - 4.4, 7)
LANCET = "M-4 64 C30 64 54 62 57 40 C59 24 72 13 84 5 C96 13 109 24 111 40 C114 62 138 64 172 64"
COST_PITCH = 38.5


def rim(canvas: Canvas) -> None:
    canvas.line(box(4.2, 4.2, WIDTH - 8.4, HEIGHT - 8.4, 5), "#07070f", 2)
    canvas.pewter(EDGE, 3.4)


def mounted(window: Image.Image) -> Canvas:
    canvas = Canvas(WIDTH, HEIGHT, SCALE)
    with canvas.at(clip=EDGE):
        canvas.put(window, 0, 0, WIDTH, HEIGHT)
    return canvas


def _shoulders(glass: Glass, hues: Hues, bonus: Gem) -> None:
    """Plain glass on either side of a pointed arch, for the points and the bonus."""
    lights = {Gem.DIAMOND: (1, 0.7), Gem.ONYX: (0.62, 0.4)}.get(bonus, (0.36, 0.2))
    glass.pane(f"{LANCET} L172 -4 L-4 -4 Z", down(0, 64, *map(hues.sky, lights)), "84,0 84,6", flat=0.2, lit=0.01)
    moulding = {Gem.DIAMOND: hues.figure(0.4), Gem.ONYX: PEARL(0.66)}.get(bonus, hues.sky(0.78))
    glass.pane(taper(LANCET, 5, 5), moulding, spokes(84, 110, 0, 130, 30, 6), lit=0.1)


def face(card: Card, subject: Subject, costs: int) -> Image.Image:
    """A card's picture, with room down its lower left for so many costs."""
    hues, white, black = HUES[card.bonus], card.bonus is Gem.DIAMOND, card.bonus is Gem.ONYX
    glass = Glass(WIDTH, HEIGHT, SCALE, card.id)
    glass.matting = 0.2 if white else 0.45
    subject(glass, hues)
    _shoulders(glass, hues, card.bonus)
    window = fire(glass, 0.85, opal=white, silver=black, bloom=0.08 if white else 0.24, dusk=0.03 if white else 0.24)
    canvas = mounted(window)
    with canvas.at(clip=EDGE):
        canvas.glow(138, 32, 42, "#e8e4f0" if black else hues.sky(0.7), 0.9)
        top = max(HEIGHT - 4 - costs * COST_PITCH, 72)
        canvas.fill(box(-20, top, 66, 220, 22), hues.dark(0.62 if white else 0.1), 0.72 if white else 0.78, 6)
    rim(canvas)
    for bead in range(card.level):
        x = WIDTH / 2 + (bead - (card.level - 1) / 2) * 10
        canvas.pewter(oval(x, 220.5, 3), 1.5)
        canvas.fill(oval(x, 220.5, 2.4), LAMP(0.8))
    return canvas.picture()
