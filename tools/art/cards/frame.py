"""The window that frames every card, with plain grounds for the numbers that the game draws on it."""

from PIL import Image

from splendor.engine.pieces import Card, Gem
from tools.art.canvas import Canvas
from tools.art.cards.hues import HUES, Hues, Subject
from tools.art.colour import LAMP, PEARL, down, fade, linear
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.shapes import box, oval, spokes, taper

WIDTH, HEIGHT, SCALE = 168, 225, 3
EDGE = box(2.2, 2.2, WIDTH - 4.4, HEIGHT - 4.4, 7)
LANCET = "M-4 64 C30 64 54 62 57 40 C59 24 72 13 84 5 C96 13 109 24 111 40 C114 62 138 64 172 64"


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
    lights = {Gem.DIAMOND: (1, 0.62), Gem.ONYX: (0.58, 0.36)}.get(bonus, (0.44, 0.26))
    ink = down(0, 64, *map(hues.sky, lights))
    glass.pane(f"{LANCET} L172 -4 L-4 -4 Z", ink, "84,0 84,6", flat=0.2, lit=0.01)
    # These two panes tell a card's colour, so they may not stray from it as the others do.
    glass.paint(glass.last, ink, 0.75 if bonus is Gem.DIAMOND else 0.45)
    moulding = {Gem.DIAMOND: hues.figure(0.5), Gem.ONYX: PEARL(0.72)}.get(bonus, hues.sky(0.82))
    glass.pane(taper(LANCET, 5.4, 5.4), moulding, spokes(84, 110, 0, 130, 30, 6), lit=0.1, lead=1.4)


def face(card: Card, subject: Subject) -> Image.Image:
    hues, white, black = HUES[card.bonus], card.bonus is Gem.DIAMOND, card.bonus is Gem.ONYX
    glass = Glass(WIDTH, HEIGHT, SCALE, card.id)
    glass.matting = 0.26 if white else 0.5
    subject(glass, hues)
    _shoulders(glass, hues, card.bonus)
    if white:
        window = fire(glass, 0.8, opal=0.75, bloom=0.05, relief=0.3)
    else:
        window = fire(glass, 0.85, opal=black, silver=black, bloom=0.2, dusk=0.22, relief=0.6 if black else 0.45)
    canvas = mounted(window)
    with canvas.at(clip=EDGE):
        canvas.glow(138, 32, 42, "#e8e4f0" if black else hues.sky(0.7), 0.9)
        # The leading fades into shadow where the costs go.
        shadow = (fade(hues.sky(0.14), alpha) for alpha in (0.7, 0.7, 0.64, 0.36, 0))
        canvas.fill(box(-20, 71, 90, 170), linear(0, 0, 62, 0, *shadow), blur=2)
    rim(canvas)
    for bead in range(card.level):
        x = WIDTH / 2 + (bead - (card.level - 1) / 2) * 10
        canvas.pewter(oval(x, 220.5, 3), 1.5)
        canvas.fill(oval(x, 220.5, 2.4), LAMP(0.8))
    return canvas.picture()
