"""Gilt line icons for buttons, drawn in a square from -16 to 16."""

from dataclasses import dataclass

from PIL import Image

from tools.art.canvas import Canvas, downward
from tools.art.shapes import Shape, oval, polygon, rect, ring


@dataclass(frozen=True)
class Icon:
    lines: tuple[Shape, ...] = ()
    solids: tuple[Shape, ...] = ()
    flip: int = 1


def _cog() -> Shape:
    points = ring(32, 13.2)
    points[2::4] *= 0.74
    points[3::4] *= 0.74
    return polygon(points)


_TURN_BACK = "M-11 -4 L4 -4 C15 -4 15 12 4 12 L-4 12 M-5 -11 L-12 -4 L-5 3"
_CHEVRON = "M4 -11 L-6 0 L4 11"
_TO_THE_END = "M9 -11 L-1 0 L9 11 M-8 -11 L-8 11"
_SPEAKER = "M-13 -4 L-8 -4 L-1 -10 L-1 10 L-8 4 L-13 4Z"
_PAGE = "M0 -7 Q{0} -12 {1} -10 L{1} 9 Q{0} 7 0 11Z"

ICONS = {
    "undo": Icon((_TURN_BACK,)),
    "redo": Icon((_TURN_BACK,), flip=-1),
    "hint": Icon(
        solids=(
            "M-1 -14 Q1 -1 13 1 Q1 3 -1 15.5 Q-3 3 -15 1 Q-3 -1 -1 -14Z",
            "M10 -15 Q11 -10.5 15 -9.5 Q11 -8.5 10 -4 Q9 -8.5 5 -9.5 Q9 -10.5 10 -15Z",
        )
    ),
    "menu": Icon(("M-12 -9 L12 -9 M-12 0 L12 0 M-12 9 L12 9",)),
    "close": Icon(("M-10 -10 L10 10 M10 -10 L-10 10",)),
    "left": Icon((_CHEVRON,)),
    "right": Icon((_CHEVRON,), flip=-1),
    "first": Icon((_TO_THE_END,)),
    "last": Icon((_TO_THE_END,), flip=-1),
    "play": Icon(("M-7 -11 L11 0 L-7 11Z",), ("M-7 -11 L11 0 L-7 11Z",)),
    "plus": Icon(("M-11 0 L11 0 M0 -11 L0 11",)),
    "minus": Icon(("M-11 0 L11 0",)),
    "folder": Icon(("M-13 10 L-13 -10 L-5 -10 L-2 -6.5 L10 -6.5 L10 -2 M-13 10 L-8 -1.5 L14 -1.5 L10 10Z",)),
    "trash": Icon(
        ("M-11 -8 L11 -8 M-4 -8 L-3 -13 L3 -13 L4 -8 M-9 -8 L-7 13 L7 13 L9 -8", "M-2.7 -2 L-2.3 7 M2.7 -2 L2.3 7")
    ),
    "person": Icon((oval(0, -7, 5.8), "M-11 13 C-11 0 11 0 11 13Z")),
    "gear": Icon((_cog(), oval(0, 0, 4))),
    "book": Icon((_PAGE.format(-6, -14), _PAGE.format(6, 14))),
    "chart": Icon(("M-13 -12 L-13 12 L13 12 M-7 5 L-1 -3 L4 1 L12 -9",)),
    "eye": Icon(("M-14 0 C-7 -12 7 -12 14 0 C7 12 -7 12 -14 0Z",), (oval(0, 0, 4.4),)),
    "lock": Icon((rect(-10, -2, 20, 15, 2), "M-6 -2 L-6 -7 C-6 -15 6 -15 6 -7 L6 -2 M0 4 L0 7.5")),
    "dice": Icon((rect(-12, -12, 24, 24, 4),), (oval(0, 0, 2.1), *(oval(x, y, 2.1) for x, y in ring(8, 7.6)[1::2]))),
    "sound": Icon((_SPEAKER, "M4 -4.5 Q7.5 0 4 4.5 M8.5 -9.5 Q17 0 8.5 9.5")),
    "mute": Icon((_SPEAKER, "M5 -4.5 L14 4.5 M14 -4.5 L5 4.5")),
}


def icon_picture(icon: Icon) -> Image.Image:
    canvas = Canvas.centred(32, 32, 8)
    ink = downward(-14, 14, "#f6e2a4", "#d9b668", "#c39a4c")
    with canvas.at(flip=icon.flip):
        for line in icon.lines:
            canvas.stroke(line, ink, 2.5)
        for solid in icon.solids:
            canvas.fill(solid, ink)
    return canvas.picture(2)
