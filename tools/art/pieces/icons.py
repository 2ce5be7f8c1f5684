"""Line icons for buttons, in lamplight, drawn in a square from -16 to 16."""

from dataclasses import dataclass

from PIL import Image

from tools.art.canvas import Canvas
from tools.art.colour import LAMP, down
from tools.art.shapes import Shape, box, oval

ICON_PIXELS = 128


@dataclass(frozen=True)
class Icon:
    lines: tuple[Shape, ...] = ()
    solids: tuple[Shape, ...] = ()
    flip: int = 1


_TURN_BACK = "M-11 -4 L4 -4 C15 -4 15 12 4 12 L-4 12 M-5 -11 L-12 -4 L-5 3"
_CHEVRON = "M4 -11 L-6 0 L4 11"
_TO_THE_END = "M9 -11 L-1 0 L9 11 M-8 -11 L-8 11"
_TRIANGLE = "M-7 -11 L11 0 L-7 11 Z"

ICONS = {
    "undo": Icon((_TURN_BACK,)),
    "redo": Icon((_TURN_BACK,), flip=-1),
    "hint": Icon(
        ("M1 -14 C2 -7 11 -4 10 5 C9 17 -9 17 -10 5 C-10.5 1 -8.5 -2 -6.5 -4.5 L-4 -1.5 C-4 -7 -2 -11 1 -14 Z",),
        ("M0.5 1 C2 4 4.2 5 4 7.6 C3.5 12 -3.5 12 -4 7.6 C-4 5 -1 4 0.5 1 Z",),
    ),
    "menu": Icon(("M-12 -9 L12 -9 M-12 0 L12 0 M-12 9 L12 9",)),
    "close": Icon(("M-10 -10 L10 10 M10 -10 L-10 10",)),
    "left": Icon((_CHEVRON,)),
    "right": Icon((_CHEVRON,), flip=-1),
    "first": Icon((_TO_THE_END,)),
    "last": Icon((_TO_THE_END,), flip=-1),
    "play": Icon((_TRIANGLE,), (_TRIANGLE,)),
    "pause": Icon(("M-6 -11 L-6 11 M6 -11 L6 11",)),
    "plus": Icon(("M-11 0 L11 0 M0 -11 L0 11",)),
    "folder": Icon(("M-13 10 L-13 -10 L-5 -10 L-2 -6.5 L10 -6.5 L10 -2 M-13 10 L-8 -1.5 L14 -1.5 L10 10 Z",)),
    "trash": Icon(
        ("M-11 -8 L11 -8 M-4 -8 L-3 -13 L3 -13 L4 -8 M-9 -8 L-7 13 L7 13 L9 -8", "M-2.7 -2 L-2.3 7 M2.7 -2 L2.3 7")
    ),
    "person": Icon((oval(0, -7, 5.8), "M-11 13 C-11 0 11 0 11 13 Z")),
    "gear": Icon(("M-13 -7 L-9 -7 M-1 -7 L13 -7 M-13 7 L1 7 M9 7 L13 7", oval(-5, -7, 4), oval(5, 7, 4))),
    "book": Icon(("M0 -7 Q-6 -12 -14 -10 L-14 9 Q-6 7 0 11 Q6 7 14 9 L14 -10 Q6 -12 0 -7 L0 11",)),
    "eye": Icon(("M-14 0 C-7 -12 7 -12 14 0 C7 12 -7 12 -14 0 Z",), (oval(0, 0, 4.4),)),
    "info": Icon((oval(0, 0, 13), "M0 -1 L0 7"), (oval(0, -6, 1.9),)),
    "promote": Icon(("M-11 -13 L11 -13 M0 13 L0 -6 M-8 2 L0 -6 L8 2",)),
    "comment": Icon(("M-13 -11 L13 -11 L13 6 L0 6 L-7 13 L-7 6 L-13 6 Z", "M-6.5 -2.5 L6.5 -2.5")),
    "card": Icon((box(-10, -14, 20, 28, 3),), ("M0 -7 L5 0 L0 7 L-5 0 Z",)),
    "lock": Icon((box(-10, -2, 20, 15, 2), "M-6 -2 L-6 -7 C-6 -15 6 -15 6 -7 L6 -2 M0 4 L0 7.5")),
    "music": Icon(("M-5 9 L-5 -9 L11 -13 L11 6 M-5 -3.5 L11 -7.5",), (oval(-8.8, 9.5, 5, 4), oval(7.2, 6.5, 5, 4))),
}


def icon_picture(icon: Icon) -> Image.Image:
    canvas = Canvas(32, 32, ICON_PIXELS / 32)
    ink = down(-14, 14, LAMP(0.86), LAMP(0.7))
    with canvas.at(16, 16, flip=icon.flip):
        for line in icon.lines:
            canvas.line(line, ink, 2.5)
        for solid in icon.solids:
            canvas.fill(solid, ink)
    return canvas.picture()
