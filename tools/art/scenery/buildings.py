"""Houses, towers, domes, arcades and bridges, each with a lit side and a shaded side."""

from enum import Enum, auto

import numpy as np

from tools.art.canvas import across, downward, linear
from tools.art.palette import BLACK
from tools.art.scenery.stage import FIRELIGHT, LAMPLIGHT, Stage
from tools.art.shapes import arch, oval, rect, ring, without

TERRACOTTA = "#c2552e"
LEAD = "#e6d2a0"
PLASTERS = ("#f3d7a8", "#e8b078", "#e09a80", "#f0e4cc")


class Roof(Enum):
    FLAT = auto()
    HIPPED = auto()
    SPIRE = auto()
    BATTLEMENTS = auto()


def window(stage: Stage, x: float, sill: float, width: float, height: float, tone: float, lit: float) -> None:
    """`lit` is the chance that a lamp burns inside."""
    opening = arch(x, sill, width, height)
    stage.stroke(opening, stage.stone(tone + 0.3), width * 0.24, 0.55)
    if stage.random.random() < lit:
        stage.glow(x, sill - height / 2, height * 1.3, FIRELIGHT, 0.35)
        stage.fill(opening, downward(sill - height, sill, "#f5a648", "#ffe6a0"))
    else:
        stage.fill(opening, stage.tone(tone - 0.2))


def pennant(stage: Stage, x: float, y: float, size: float = 1) -> None:
    with stage.at(x, y, size):
        stage.stroke("M0 0 L0 -6.5", stage.tone(0.15), 0.45)
        stage.fill(
            "M0 -6.4 C2 -7.4 4 -4.6 8 -5.6 C4.6 -3 2.4 -4.8 0 -3.8Z", LAMPLIGHT if stage.gem == "ruby" else "#d8402e"
        )


def _roof(stage: Stage, half: float, corner: float, tone: float, roof: Roof) -> None:
    """Drawn about the middle of the eaves, with the sun to the right."""
    if roof is Roof.BATTLEMENTS:
        stage.fill(rect(-half - 1, -1.5, 2 * half + 2, 2.5), stage.stone(tone + 0.2))
        for x in np.linspace(-half - 1, half - 0.8, max(3, int(half / 1.6))):
            stage.fill(rect(x, -3.6, 1.8, 2.4), stage.stone(tone + (0.4 if x > corner else 0.16)))
            stage.fill(rect(x + 0.4, 1, 1, 1.5), stage.stone(tone + 0.18))
    elif roof is not Roof.FLAT:
        rise, ridge = (min(6, half / 2), half / 2) if roof is Roof.HIPPED else (half * 3.2, 0)
        slope = [(-half - 1, 0), (-ridge, -rise), (ridge, -rise), (half + 1, 0)]
        stage.fill(slope, stage.tinted(tone - 0.02, TERRACOTTA, 0.42))
        for share in np.linspace(-1, 1, int(half * 1.4)):
            stage.stroke([(share * half, 0), (share * ridge, -rise)], BLACK, 0.25, 0.2)
        stage.fill([(corner, 0), (ridge, -rise), (half + 1, 0)], stage.tinted(tone + 0.3, TERRACOTTA, 0.42))
        if roof is Roof.SPIRE:
            pennant(stage, 0, -rise + 0.5)
        elif stage.random.random() < 0.5:
            stage.fill(rect(stage.near(0, ridge), -rise - 2, 1.3, 3), stage.stone(tone + 0.1))
    stage.stroke([(-half - 0.8, 0), (half + 0.8, 0)], stage.stone(tone + 0.42), 0.5)


def building(
    stage: Stage,
    x: float,
    foot: float,
    width: float,
    height: float,
    tone: float,
    roof: Roof = Roof.HIPPED,
    bay: float = 5,
    lit: float = 0.3,
) -> None:
    """`bay` is the distance from one window to the next."""
    half = width / 2
    corner = half - min(width * 0.3, 9)
    plaster = PLASTERS[stage.random.integers(len(PLASTERS))]
    with stage.at(x, foot - height, flip=stage.sunward):
        front = downward(0, height, stage.tinted(tone + 0.06, plaster, 0.2), stage.stone(tone - 0.09))
        stage.fill(rect(-half, 0, width, height), front)
        sunny = downward(0, height, stage.tinted(tone + 0.45, plaster, 0.35), stage.stone(tone + 0.14))
        stage.fill(rect(corner, 0, half - corner, height), sunny)
        for _ in range(int(width * height / 12)):
            block = rect(stage.between(-half, half - 2), stage.between(0, height - 1), 2, 0.7)
            stage.fill(block, stage.stone(tone + stage.between(-0.15, 0.25)), 0.25)
        columns = np.linspace(-half, corner, 2 * max(1, int((corner + half) / bay)) + 1)[1::2]
        for sill in np.arange(bay * 1.6, height - 1, bay * 1.75):
            stage.stroke([(-half, sill + 1.3), (half, sill + 1.3)], stage.stone(tone + 0.3), 0.4, 0.55)
            for column in columns:
                window(stage, column, sill, bay * 0.36, bay * 0.85, tone, lit)
            if half - corner > 4:
                window(stage, (corner + half) / 2, sill, bay * 0.22, bay * 0.85, tone + 0.15, 0)
        stage.fill(rect(-half, 0, width, 1.8), BLACK, 0.3)
        _roof(stage, half, corner, tone, roof)


def tower(stage: Stage, x: float, foot: float, width: float, height: float, tone: float, roof: Roof) -> None:
    """A bell tower, with a narrower lit belfry on top."""
    building(stage, x, foot - height, width * 0.68, width * 0.85, tone + 0.05, roof, width * 0.4, 1)
    building(stage, x, foot, width, height, tone, Roof.BATTLEMENTS, width * 0.36, 0.12)


def dome(
    stage: Stage, x: float, y: float, radius: float, tone: float, colour: str = TERRACOTTA, bulge: float = 0
) -> None:
    def rib(share: float) -> str:
        return f"M{share} 0 C{share * (1 + bulge)} -.75 {share / 2} {bulge / 2 - 1.19} 0 -1.25"

    shades = [stage.tinted(tone + lift, colour, 0.5) for lift in (-0.12, 0.05, 0.5)]
    with stage.at(x, y, radius, flip=stage.sunward):
        shell = f"{rib(-1)} C.5 {bulge / 2 - 1.19} {1 + bulge} -.75 1 0Z"
        stage.fill(shell, linear((-1, 0), (1, -0.5), shades))
        with stage.inside(shell):
            for course in np.arange(0.05, 1.2, 1.3 / radius):
                stage.stroke(f"M-1.2 {-course} Q0 {-course - 0.1} 1.2 {-course}", BLACK, 0.3 / radius, 0.13)
        for share in (-1, -0.68, -0.24, 0.24, 0.68, 1):
            stage.stroke(rib(share), stage.stone(tone + 0.38 + 0.2 * share), 0.035, 0.9)
        stage.fill(rect(-1.05, -0.03, 2.1, 0.08), stage.stone(tone + 0.4))
        stage.fill(rect(-0.14, -1.58, 0.28, 0.4), across(-0.14, 0.14, stage.stone(tone), stage.stone(tone + 0.5)))
        stage.fill(arch(0, -1.25, 0.1, 0.27), LAMPLIGHT)
        stage.fill("M-.18 -1.58 L0 -1.9 L.18 -1.58Z", stage.stone(tone + 0.1))
        stage.fill(oval(0, -1.92, 0.05), LAMPLIGHT)


def domed_hall(
    stage: Stage, x: float, foot: float, radius: float, height: float, tone: float, bulge: float = 0
) -> None:
    """A drum under a dome: tiled if it is plain, leaded if it bulges."""
    building(stage, x, foot, radius * 1.96, height, tone + 0.03, Roof.FLAT, 3 + radius / 7)
    dome(stage, x, foot - height, radius, tone + bulge / 4, LEAD if bulge else TERRACOTTA, bulge)


def arcade(stage: Stage, left: float, right: float, foot: float, height: float, tone: float) -> None:
    wall = downward(foot - height, foot, stage.stone(tone + 0.16), stage.stone(tone))
    stage.fill(rect(left, foot - height, right - left, height), wall)
    stage.stroke([(left, foot - height), (right, foot - height)], stage.stone(tone + 0.4), 0.7)
    for x in np.linspace(left, right, 2 * round((right - left) / height / 0.6) + 1)[1::2]:
        window(stage, x, foot, height * 0.4, height * 0.78, tone - 0.1, 0.75)


def portico(stage: Stage, x: float, foot: float, width: float, tone: float) -> None:
    """A temple front: steps, six columns and a pediment."""
    with stage.at(x, foot, width / 40, flip=stage.sunward):
        stage.fill(rect(-19, -27, 38, 27), stage.tone(tone - 0.22))
        window(stage, 0, -4, 4.4, 13, tone, 1)
        stage.glow(0, -10, 24, FIRELIGHT, 0.6)
        for column in np.linspace(-17.5, 17.5, 6):
            shaft = across(column - 1.4, column + 1.4, stage.stone(tone), stage.stone(tone + 0.5))
            stage.fill(rect(column - 1.3, -26, 2.6, 23), shaft)
            stage.fill(rect(column - 2, -26, 4, 1.4), stage.stone(tone + 0.35))
        for step in range(3):
            stage.fill(rect(-20 - step * 2, step * 1.4 - 4, 40 + step * 4, 1.4), stage.stone(tone + 0.34 - step * 0.1))
        stage.fill(rect(-20, -29, 40, 3), stage.stone(tone + 0.25))
        stage.fill("M-21 -29 L0 -39 L21 -29Z", stage.stone(tone + 0.05))
        stage.stroke("M-21 -29 L0 -39 L21 -29Z", stage.stone(tone + 0.45), 1)
        stage.stroke(oval(0, -33, 2), LAMPLIGHT, 0.6)


def town(
    stage: Stage, foot: float, height: float, tone: float, span: tuple[float, float] | None = None, bay: float = 4.2
) -> None:
    """A row of houses up to `height` tall, across the stage or a span of it."""
    left, right = span or (-4, stage.width + 6)
    for x in stage.random.permutation(np.arange(left, right, bay * 2.9)):
        width, tall = stage.between(3, 4.8) * bay, height * stage.between(0.55, 1)
        building(stage, stage.near(x, 2), foot + stage.between(0, 3), width, tall, stage.near(tone, 0.05), bay=bay)


def skyline(stage: Stage, foot: float, tone: float) -> None:
    """A city too far away to show more than its outline."""
    for index in range(int(stage.width / 4)):
        with stage.at(stage.between(0, stage.width), foot, stage.between(0.6, 1.1)):
            stage.fill(rect(0, -stage.between(3, 11), 8, 30), stage.tone(stage.near(tone, 0.02)))
            if index % 6 == 0:
                stage.fill("M0 0 L0 -21 L1.7 -29 L3.4 -21 L3.4 0Z", stage.tone(tone))
            elif index % 11 == 0:
                stage.fill("M-6 0 L-6 -11 Q-6 -18 -.6 -19 L0 -24 L.6 -19 Q6 -18 6 -11 L6 0Z", stage.tone(tone))


def bridge(stage: Stage, left: float, right: float, deck: float, foot: float, arches: int, tone: float) -> None:
    span = (right - left) / arches
    centres = left + span * (np.arange(arches) + 0.5)
    openings = [arch(x, deck + 90, span * 0.78, 84) for x in centres]
    whole = rect(left, deck, right - left, foot - deck)
    wall = without(whole, *openings)
    stage.fill(wall, downward(deck, foot, stage.stone(tone + 0.08), stage.stone(tone - 0.12)))
    with stage.inside(wall):
        for _ in range(int(right - left) * 3):
            block = rect(stage.between(left, right), round(stage.between(deck, foot) / 1.6) * 1.6, 3.2, 1.3)
            stage.fill(block, stage.stone(tone + stage.between(-0.15, 0.25)), 0.3)
        for opening in openings:
            stage.stroke(opening, stage.stone(tone + 0.3), 2.6, 0.8)
    stage.stroke([(left, deck), (right, deck)], stage.stone(tone + 0.36), 1.2)
    for x in centres[1:] - span / 2:
        stage.lamp(x, deck + 6)


def wheel(stage: Stage, x: float, y: float, radius: float, tone: float, spokes: int = 12) -> None:
    with stage.at(x, y, radius, stage.between(0, 30)):
        for colour, width in ((stage.timber(tone + 0.35), 0.15), (stage.timber(tone), 0.11)):
            stage.stroke(oval(0, 0, 1), colour, width)
            stage.stroke(oval(0, 0, 0.76), colour, width * 0.4)
            for tip in ring(spokes, 1):
                stage.stroke([tip * 0, tip], colour, width * 0.55)
        stage.fill(oval(0, 0, 0.16), stage.timber(tone + 0.2))


def windmill(stage: Stage, x: float, foot: float, size: float, tone: float) -> None:
    with stage.at(x, foot, size, flip=stage.sunward):
        stage.fill("M-9 0 L-6 -30 L6 -30 L9 0Z", across(-8, 8, stage.stone(tone - 0.05), stage.stone(tone + 0.4)))
        stage.fill("M-7.5 -30 Q-5 -38 0 -40 Q5 -38 7.5 -30Z", stage.tinted(tone, TERRACOTTA, 0.5))
        window(stage, 0, -1, 4, 7, tone, 1)
        window(stage, 0, -16, 2, 4, tone, 1)
        for turn in np.arange(stage.between(20, 60), 380, 90):
            with stage.at(0, -31, turn=turn):
                stage.fill(rect(5, 0, 21, 5.5), stage.stone(0.78), 0.85)
                stage.stroke("M0 0 L27 0", stage.tone(tone - 0.2), 0.9)
                for slat in range(5, 27, 3):
                    stage.stroke(rect(slat, 0, 0.01, 5.5), stage.tone(tone - 0.2), 0.3)
