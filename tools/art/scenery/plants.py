"""Trees and grass. Each tree takes the foot of its trunk, its height and its tone."""

import math
from collections.abc import Callable

import numpy as np

from tools.art.colour import Array
from tools.art.scenery.stage import Stage
from tools.art.shapes import oval

Tree = Callable[[Stage, float, float, float, float], None]


def pine(stage: Stage, x: float, y: float, height: float, tone: float) -> None:
    tiers = int(5 + height / 2.8)
    with stage.at(x, y - height, height):
        stage.stroke([(0, 0.04), (0, 1)], stage.tone(tone), 0.022)
        for tier in range(tiers, 0, -1):
            level = 0.88 * tier / tiers
            for side in (-1, 1):
                reach = side * (0.22 * level * stage.between(0.6, 1.2) + 0.01)
                tip = (reach, level + stage.between(0, 0.035))
                bough = [
                    (0, level - 1.9 / tiers),
                    (reach / 2, level - 0.45 / tiers),
                    tip,
                    (reach * 0.4, level),
                    (0, level),
                ]
                stage.fill(bough, stage.tone(tone + (stage.between(0.03, 0.11) if side == stage.sunward else 0)))


def foliage(stage: Stage, x: float, y: float, wide: float, tall: float, tone: float) -> None:
    """A clump of leaves, lighter toward the sun and the sky."""
    stage.fill(oval(x, y, wide * 0.8, tall * 0.8), stage.tone(tone))
    leaf = min(1.2, 0.3 + min(wide, tall) * 0.11)
    for _ in range(int(wide * tall * 1.5 / leaf**2) + 6):
        angle, reach = stage.between(0, math.tau), stage.between(0.1, 1.1) ** 0.5
        right, down = math.cos(angle) * reach, math.sin(angle) * reach
        lit = max(0, right * stage.sunward * 0.5 - down * 0.7 + stage.near(0, 0.3))
        stage.fill(oval(x + right * wide, y + down * tall, leaf, leaf * 0.65), stage.tone(tone + lit * 0.2))


def oak(stage: Stage, x: float, y: float, height: float, tone: float) -> None:
    for right, up in ((0, 0.82), (-0.18, 0.7), (0.2, 0.68), (-0.28, 0.48), (0.3, 0.47), (0.02, 0.56)):
        clump_x, clump_y = x + stage.near(right, 0.04) * height, y - stage.near(up, 0.04) * height
        stage.stroke(f"M{x} {y} Q{x} {y - height * 0.36} {clump_x} {clump_y}", stage.tone(tone - 0.02), height * 0.04)
        foliage(stage, clump_x, clump_y, height * 0.19, height * 0.14, tone)


def umbrella_pine(stage: Stage, x: float, y: float, height: float, tone: float) -> None:
    for right, up in ((0, 0.92), (-0.22, 0.84), (0.22, 0.83)):
        clump_x, clump_y = x + right * height, y - up * height
        trunk = f"M{x + height * 0.05} {y} C{x} {y - height * 0.5} {x} {y - height * 0.66} {clump_x} {clump_y}"
        stage.stroke(trunk, stage.tone(tone), height * 0.026)
        foliage(stage, clump_x, clump_y, height * 0.22, height * 0.075, tone)


def cypress(stage: Stage, x: float, y: float, height: float, tone: float) -> None:
    with stage.at(x, y, height):
        stage.fill("M0 -1 C.1 -.6 .16 -.2 .05 0 L-.05 0 C-.16 -.2 -.1 -.6 0 -1Z", stage.tone(tone))
        for _ in range(int(height * 4)):
            up, right = stage.between(0.05, 0.95), stage.between(-1, 1)
            tuft = oval(right * 0.105 * math.sin(math.pi * (up * 0.8 + 0.2)), -up, 0.012, 0.03)
            stage.fill(tuft, stage.tone(tone + max(0, right * stage.sunward) * stage.between(0.05, 0.2)))


def palm(stage: Stage, x: float, y: float, height: float, tone: float) -> None:
    lean = stage.near(0, 0.2)
    along = np.linspace(0, 1, 18)
    with stage.at(x, y, height):
        stage.stroke(f"M0 0 Q0 -.6 {lean} -1", stage.tone(tone), 0.036)
        for angle in np.linspace(-3.6, 0.5, 11):
            length = stage.between(0.28, 0.4)
            rib = np.stack(
                [lean + length * math.cos(angle) * along, length * (math.sin(angle) + along / 2) * along - 1], 1
            )
            stage.stroke(rib, stage.tone(tone), 0.01)
            for share, root in zip(along, rib, strict=True):
                leaflet = np.array((math.cos(angle) * 0.025, 0.08 * math.sin(math.pi * (share * 0.85 + 0.1))))
                stage.stroke([root, root + leaflet], stage.tone(tone), 0.009)


def wood(stage: Stage, crest: Array, count: int, height: float, tone: float, tree: Tree = pine) -> None:
    for x, y in stage.random.choice(crest, count):
        tree(stage, x, y + stage.between(1, 4), height * stage.between(0.55, 1.2), tone - stage.between(0, 0.05))


def grass(stage: Stage, crest: Array, height: float, tone: float) -> None:
    for x, y in stage.random.choice(crest, 200):
        with stage.at(x, y + 2, height * stage.between(0.3, 1), stage.near(0, 22), flip=stage.near(0, 1.4)):
            stage.fill("M-.07 0 Q0 -.7 .3 -1 Q.08 -.6 .07 0Z", stage.tone(tone + stage.between(0, 0.14)))
