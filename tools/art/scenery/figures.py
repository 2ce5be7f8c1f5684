"""People, animals and wagons, as silhouettes with a rim of light. All face right and stand on the origin."""

from dataclasses import dataclass

from tools.art.canvas import across
from tools.art.scenery.buildings import wheel
from tools.art.scenery.stage import LAMPLIGHT, Stage
from tools.art.shapes import oval, rect


@dataclass(frozen=True)
class Figure:
    body: str
    # Lines and their widths: legs, tails, antlers and tools.
    limbs: tuple[tuple[str, float], ...]
    # How high a rider sits.
    saddle: float = 0


_HEAD = "M-.7 -9.7 C-.7 -11 1 -11 1 -9.7 Q1 -8.8 .5 -8.7 L.5 -8 L-.5 -8Z "
_HAT = "M-1.5 -9.7 Q-1.4 -11.5 .4 -11.3 L1.7 -10.2Z "
_TUNIC = "M-1.8 -3.6 L-1.5 -7.6 Q0 -9.6 1.4 -7.6 L1.7 -3.6Z"
_STRIDE = ("M-.7 -4 L-1.5 0 L-.9 0 M.7 -4 L1.4 -2 L1.3 0 L2 0", 0.9)
TRAVELLER = Figure(
    _HEAD + _HAT + "M-3 -1.6 Q-2 -5 -1.5 -7.8 Q0 -9.6 1.4 -7.6 L1.9 -2Z",
    (_STRIDE, ("M1 -7 L3.7 -6", 0.8), ("M4.3 0 L3.6 -11.5", 0.4)),
)
MINER = Figure(
    _HEAD + _HAT + _TUNIC, (_STRIDE, ("M1 -7.4 L3.6 -6.4", 0.8), ("M1.5 -7 L-4 -11 M-5.6 -9 Q-4.6 -11.6 -2.2 -13", 0.5))
)
LADY = Figure(
    _HEAD + "M-3.6 0 Q-3 -4.6 -.9 -6 L-1.3 -8 Q0 -9.4 1.3 -8 L.9 -6 Q2.6 -4.4 2.8 0Z", (("M1 -7.6 L2.6 -6", 0.6),)
)
RIDER = Figure(_HEAD + _HAT + "M-3.4 -2.4 L-1.5 -7.8 Q0 -9.6 1.4 -7.6 L2 -2.4Z", (("M1 -7 L3.6 -5 M1 -3 L2 1", 0.9),))
HORSE = Figure(
    "M-13 -19 C-9 -22 -2 -19 4 -21 C7 -24 9 -29 13 -30 L13.5 -32.5 L15 -30 C17 -28 19 -25 21 -22.5 L19.5 -20.5 "
    "C17.5 -22 15.5 -22.5 14 -24 C12.5 -20 12 -16 9 -12.5 C3 -10.5 -3 -11 -7 -13 L-11 -11 C-14 -13 -15 -16 -13 -19Z "
    "M-13 -19.5 C-19 -20 -18 -12 -21 -7 C-16 -9 -16 -16 -13 -17Z",
    (
        ("M-11.5 -15 L-12.5 -8.5 M-9 -15 L-7.5 -9.5 M7 -14 L6 -8 M8.5 -14 L12 -9.5", 2.7),
        ("M-12.5 -9 L-14.5 -6 L-15 0 M-7.5 -9 L-9 -6 L-7 0 M6 -8 L5 0 M12 -9.5 L13.6 -7.5 L12 -2.5", 1.4),
    ),
    20,
)
STAG = Figure(
    "M-11 -19 C-7 -21 -1 -19 4 -21 C7 -23 8 -27 9 -30 L6 -32.5 L10.5 -31.5 C13 -31.5 15 -30 17.5 -28.6 L17 -27.2 "
    "L13 -26.6 C12.6 -21 12 -16 8 -12.5 C3 -11 -3 -12 -6 -13.5 L-10 -12 C-12 -14 -12 -16 -11.6 -17 L-13.4 -16Z",
    (
        ("M-9.5 -15 L-10.5 -9 M-7.5 -15 L-6.5 -9.5 M5.5 -14 L5 -8.5 M7.5 -14 L8.5 -8.5", 2.1),
        ("M-10.5 -9 L-12 -7 L-12 0 M-6.5 -9 L-8 -6.5 L-6.5 0 M5 -8 L4.5 0 M8.5 -8 L9 0", 1),
        ("M10.5 -31 C5 -35 3 -39 4 -44 M7 -34 L8 -39 M4.6 -37.5 L1 -41 M4 -40 L6.5 -43", 0.7),
        ("M11.5 -31 C15 -35 16 -39 14 -44 M13.6 -33.6 L17.6 -35 M15 -37 L11.6 -40 M15 -40 L18 -43", 0.7),
    ),
)
CAMEL = Figure(
    "M-12 -20 C-11 -25 -7 -27 -4 -29 C-2 -33 2 -33 4 -29 C6 -26 8 -24 11 -23 C14 -23 14 -27 14.5 -31 "
    "C15 -33.5 17 -34 19 -33 L23 -31.5 L23 -29.7 L18.5 -29.5 C18 -24 17 -18 9 -17 L7 -15 Q-1 -14 -6 -17 L-8 -14 "
    "C-11 -15 -12 -17 -12 -20Z",
    (
        ("M-10 -19 L-11 -12 M-7.5 -18 L-8 -12 M5.5 -18 L5 -11 M7.5 -19 L9.5 -12", 2.5),
        ("M-11 -12 L-11.5 -9 L-14.5 0 M-8 -12 L-8 -9 L-5 0 M5 -11 L5 -8 L2.5 0 M9.5 -12 L10.5 -9 L11.5 0", 1.4),
        ("M-11.5 -22 Q-14 -19 -14 -14", 0.7),
    ),
    30,
)
ELEPHANT = Figure(
    "M-17 -20 C-17 -31 -5 -33 6 -30 C10 -35 19 -34 21 -27 C22.6 -22 22 -14 24 -9 Q26 -6 28 -9 L29 -8 Q26 -2 22 -7 "
    "C19 -11 19 -16 17 -18 L12 -17 L10 -11 Q-3 -8 -15 -12Z",
    (
        ("M-13 -16 L-15 -2.4 M-9 -14 L-7 -2.4 M4 -14 L2.5 -2.4 M8 -17 L11 -2.4", 5),
        ("M-16.5 -23 Q-20 -19 -19.5 -12", 0.8),
    ),
    31,
)


def figure(stage: Stage, who: Figure, x: float, y: float, size: float, tone: float = 0.03, flip: int = 1) -> None:
    for shift, colour in ((0.3, stage.tone(0.72)), (0, stage.tone(tone))):
        with stage.at(x + shift * stage.sunward, y - shift * 0.6, size, flip=flip):
            for part in who.body.split("Z")[:-1]:
                stage.fill(part, colour)
            for lines, width in who.limbs:
                stage.stroke(lines, colour, width)


def mounted(stage: Stage, beast: Figure, x: float, y: float, size: float, ridden: bool = True) -> None:
    """An animal under a saddle cloth, with a rider or a load."""
    stage.fill(oval(x, y + 0.5, 17 * size, 1.6 * size), stage.tone(0.04), 0.4, 1)
    figure(stage, beast, x, y, size)
    with stage.at(x, y - beast.saddle * size, size):
        stage.fill("M-5.5 0 Q0 -1.6 4.5 0 L5 8.5 L-6 8.5Z", stage.tinted(0.4, "#d8602e", 0.75))
        stage.stroke("M-5.8 7 L4.8 7", LAMPLIGHT, 0.7)
        if beast is ELEPHANT:
            stage.stroke("M13 1 C5 -1 4 12 11 13 Q14 11 14 7", stage.tone(0.3), 0.5)
            stage.fill("M17.5 11 Q22 17 28 13 Q23 19 16.5 13Z", stage.stone(0.9))
        if ridden:
            figure(stage, RIDER, 0, 3.6, 1.45)
        else:
            stage.fill(rect(-6, -6, 11, 7, 2), stage.timber(0.22))
            stage.stroke("M-3 -6 L-3 1 M2 -6 L2 1", LAMPLIGHT, 0.4)


def wagon(stage: Stage, x: float, y: float, size: float) -> None:
    """A covered wagon, its driver and its horse."""
    with stage.at(x, y, size):
        stage.fill(oval(14, 0.5, 40, 2), stage.tone(0.03), 0.5, 1)
        figure(stage, HORSE, 36, 0, 0.85)
        stage.stroke("M10 -12 L42 -14 M41 -21 L44 -12 M14 -20 Q30 -17 51 -20", stage.timber(0.4), 0.6)
        stage.fill("M-21 -17 L-23 -32 Q-7 -38 9 -33 L7 -17Z", across(-22, 9, stage.stone(0.5), stage.stone(0.9)))
        stage.stroke("M-15 -17 L-16 -34 M-7 -17 L-7 -35 M1 -17 L2 -34", stage.tone(0.25), 0.45, 0.7)
        figure(stage, RIDER, 11, -13, 1.25)
        stage.fill("M-22 -18 L14 -18 L12 -9 L-20 -9Z", stage.timber(0.18))
        stage.stroke("M-21 -15 L13 -15 M-21 -12 L12 -12", stage.timber(0.4), 0.35)
        wheel(stage, -13, -7, 7, 0.08)
        wheel(stage, 7, -5.5, 5.5, 0.08)
        stage.lamp(-24, -24, 12)
