"""Ships and boats, each floating on the origin with its bow to the right."""

import numpy as np

from tools.art.canvas import across, downward, linear
from tools.art.palette import GILT
from tools.art.scenery.buildings import pennant
from tools.art.scenery.figures import RIDER, TRAVELLER, figure
from tools.art.scenery.stage import LAMPLIGHT, Stage
from tools.art.shapes import arch, oval, rect

RIGGING_TONE = 0.1


def _mast(stage: Stage, x: float, height: float) -> None:
    stage.stroke([(x, -6), (x, -height)], stage.tone(RIGGING_TONE), 1.2)
    for spread in (-11, -8, -5, 7):
        stage.stroke([(x, -height * 0.8), (x + spread, -10)], stage.tone(RIGGING_TONE), 0.3, 0.8)
    pennant(stage, x, -height + 7, 1.7)


def _square_sail(stage: Stage, x: float, top: float, half: float, drop: float, striped: bool) -> None:
    with stage.at(x, top):
        sail = (
            f"M{-half} 1 L{half} -1 C{half + 6} {drop * 0.3} {half + 6} {drop * 0.7} {half + 2} {drop - 1} "
            f"Q3 {drop * 0.72} {-half} {drop + 1} C{4 - half} {drop * 0.7} {4 - half} {drop * 0.3} {-half} 1Z"
        )
        with stage.at(-1.4, 0.8):
            stage.fill(sail, stage.tone(0.05), 0.4, 1)
        stage.fill(
            sail, linear((-half, drop * 0.6), (half + 4, drop * 0.3), [stage.stone(0.45), stage.stone(0.85), "#fff6e0"])
        )
        with stage.inside(sail):
            for index, seam in enumerate(np.linspace(-0.8, 0.9, 7) * half):
                line = f"M{seam} -2 Q{seam + 7} {drop / 2} {seam + 1} {drop}"
                stage.stroke(line, stage.tone(0.3), 0.3, 0.4)
                if striped and index % 2:
                    stage.stroke(line, "#a82228", half * 0.27, 0.7)
        stage.stroke([(-half - 2, 1), (half + 2, -1)], stage.tone(RIGGING_TONE), 0.9)


def _lateen_sail(stage: Stage, x: float, y: float, size: float) -> None:
    with stage.at(x, y, size):
        sail = "M-22 -30 L22 16 Q4 8 -20 19 Q-12 -4 -22 -30Z"
        stage.fill(sail, across(-22, 14, "#fff6e0", stage.stone(0.82), stage.stone(0.48)))
        with stage.inside(sail):
            for seam in range(-18, 18, 5):
                stage.stroke(f"M{seam} -30 Q{seam + 7} -4 {seam} 20", stage.tone(0.3), 0.3, 0.45)
        stage.stroke("M-24 -32 L24 18", stage.tone(RIGGING_TONE), 0.8)


def _hull(stage: Stage, outline: str, sheer: float) -> None:
    stage.fill(oval(0, 4, 40, 4), stage.tone(0.03), 0.6, 2.5)
    stage.fill(outline, downward(sheer - 7, 2, stage.timber(0.3), stage.tone(0.02)))
    with stage.inside(outline):
        for wale in (0, 3.5, 7):
            stage.stroke(
                f"M-44 {sheer + wale} Q0 {sheer * 0.06 + wale} 46 {sheer + 2 + wale}", GILT, 0.6, 0.8 - wale * 0.08
            )
    for _ in range(40):
        x, y = stage.between(-46, 36), stage.between(1, 4)
        stage.stroke(
            [(x, y), (x + stage.between(2, 6), stage.near(y, 0.5))], stage.tone(0.85), 0.5, stage.between(0.2, 0.7)
        )


def galleon(stage: Stage, striped: bool = False) -> None:
    for x, height in ((-24, 62), (0, 94), (23, 74)):
        _mast(stage, x, height)
    stage.stroke("M-38 -28 L-24 -60 L0 -92 L23 -72 L60 -27 M0 -66 L46 -20", stage.tone(RIGGING_TONE), 0.35)
    stage.stroke("M30 -12 L61 -27", stage.tone(RIGGING_TONE), 1.1)
    _lateen_sail(stage, -27, -39, 0.66)
    stage.fill("M28 -64 L57 -27 Q48 -30 40 -25 Q40 -44 28 -64Z", across(30, 56, stage.stone(0.55), stage.stone(0.95)))
    for sail in ((0, -87, 8, 13), (0, -72, 13, 21), (0, -48, 17, 28), (23, -66, 9, 17), (23, -46, 13, 25)):
        _square_sail(stage, *sail, striped)
    _hull(
        stage,
        "M-41 -27 L-27 -24 L-26 -18 L-15 -16 L-14 -12 Q4 -9 20 -13 L21 -18 L35 -20 L35 -15 L45 -16 Q34 -8 29 2 "
        "L-31 2 Q-38 -8 -41 -27Z",
        -17,
    )
    for x in (-36, -33, -30):
        stage.fill(rect(x, x * 0.2 - 13.8, 1.6, 2.6), LAMPLIGHT)
    stage.lamp(-41, -30)


def galley(stage: Stage) -> None:
    for x, height, size in ((-12, 70, 1.25), (22, 52, 0.92)):
        _mast(stage, x, height)
        _lateen_sail(stage, x, -height * 0.6, size)
    stage.fill(arch(-33, -10, 15, 12), stage.tinted(0.4, "#c8352e", 0.8))
    _hull(stage, "M-47 -22 Q-42 -11 -28 -10 L30 -9 L38 -12 L58 -12 Q40 -6 33 2 L-32 2 Q-45 -4 -47 -22Z", -10)
    for x in range(-22, 30, 4):
        stage.stroke([(x, -6), (x - 9, 6)], stage.timber(0.5), 0.55)
    stage.lamp(-47, -25)


def sailing_boat(stage: Stage) -> None:
    stage.stroke("M0 0 L0 -27", stage.tone(RIGGING_TONE), 0.6)
    _lateen_sail(stage, 1, -15, 0.55)
    rowing_boat(stage)


def rowing_boat(stage: Stage) -> None:
    stage.fill(oval(0, 3, 13, 1.6), stage.tone(0.03), 0.5, 1)
    figure(stage, RIDER, -4, 1, 0.9)
    stage.fill("M-13 -3 Q0 0 13 -4 Q9 2 1 2 Q-9 2 -13 -3Z", stage.tone(0.04))
    stage.stroke("M-1 -3.5 L-9 4", stage.tone(0.04), 0.5)
    stage.lamp(11, -6)


def gondola(stage: Stage) -> None:
    stage.fill(oval(0, 4, 24, 2.4), stage.tone(0.02), 0.5, 1.4)
    stage.fill(arch(4, -1, 13, 9), stage.tinted(0.2, "#c8352e", 0.6))
    stage.fill(arch(4, -2, 4, 5.5), LAMPLIGHT)
    stage.fill("M-27 -10 Q-21 -2 0 -2 Q21 -2 27 -14 L30 -14 L29 -10 Q26 3 0 3 Q-23 3 -27 -10Z", stage.tone(0.02))
    stage.stroke("M-24 -6 Q-18 -1 0 -1 Q19 -1 26 -9", GILT, 0.4, 0.8)
    figure(stage, TRAVELLER, -16, -3, 1.4)
    stage.lamp(23, -11)
