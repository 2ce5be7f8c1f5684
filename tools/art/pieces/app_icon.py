"""The application's icon: a lantern over the sea, and a plainer one for sizes at which lead would be mud."""

from functools import cache

from PIL import Image, ImageOps

from tools.art.backgrounds import halo, swell
from tools.art.canvas import Canvas
from tools.art.colour import LAMP, NIGHT, PEARL, PEWTER, down, part, radial, ramp
from tools.art.glass import Glass
from tools.art.glass_renderer import fire
from tools.art.lights import lantern
from tools.art.shapes import box, taper

SEA = ramp("#0a0840 #101f98 #1258de #38b0f8")
PLAIN_SIZES = (16, 24, 32)
# A Mac icon's tile leaves a tenth of the picture clear on each side.
MAC_TILE = 824 / 1024


@cache
def _window() -> Image.Image:
    glass = Glass(128, 128, 5, seed=2, gauge=1.15)
    halo(glass, 64, 62, NIGHT, (38, 56), 34, light=0.88, dark=0.45)
    swell(glass, 97, SEA(0.7), 3, 32, 60, crest=True)
    swell(glass, 112, SEA(0.45), 3, 32, 60, crest=True)
    for y, reach in ((109, 32), (119, 18)):
        glass.pane(taper(f"{64 - reach},{y} {64 + reach},{y}", 7), LAMP(0.65), lead=1, lit=0.4)
    lantern(glass, 64, 63, 0.84, part(PEARL, 0, 0.5))
    return fire(glass)


def icon(pixels: int) -> Image.Image:
    canvas, edge = Canvas(128, 128, pixels / 128), box(3, 3, 122, 122, 27)
    with canvas.at(clip=edge):
        canvas.put(_window(), 0, 0, 128, 128)
    canvas.pewter(edge, 3.6)
    return canvas.picture()


def plain_icon(pixels: int) -> Image.Image:
    """Drawn on a grid of 16, with its level edges between pixels."""
    canvas = Canvas(16, 16, pixels / 16)
    canvas.fill(box(0, 0, 16, 16, 3.4), radial(8, 8, 10, SEA(0.7), SEA(0.5), SEA(0.3)))
    with canvas.at(8, 0):
        canvas.line("M-1.4 3.5 C-2 .8 2 .8 1.4 3.5", PEWTER[0], 0.9)
        canvas.fill("|0,5! 3,5! 4.2,9 3,13! 0,13!", down(5, 13, LAMP(0.72), LAMP(0.48)))
        canvas.fill("|0,6.2! 1.1,8.4 1.7,10.3 0,12", "#fffef4")
        canvas.fill("|0,3! 1.6,3! 4,5! 0,5!", PEWTER[0])
        canvas.fill(box(-4, 13, 8, 1, 0.3), PEWTER[0])
    return canvas.picture()


def windows_icon() -> Image.Image:
    picture = icon(256)
    picture.info["plainer"] = [plain_icon(size) for size in PLAIN_SIZES]
    return picture


def _mac_size(pixels: int) -> Image.Image:
    tile = round(pixels * MAC_TILE)
    picture = ImageOps.expand(icon(tile), (pixels - tile) // 2)
    # The file is all PNG, which six bits of colour make a third smaller.
    lighter = ImageOps.posterize(picture.convert("RGB"), 6)
    lighter.putalpha(picture.getchannel("A"))
    return lighter


def mac_icon() -> Image.Image:
    picture = _mac_size(1024)
    picture.info["plainer"] = [plain_icon(32), _mac_size(256), _mac_size(512)]
    return picture
