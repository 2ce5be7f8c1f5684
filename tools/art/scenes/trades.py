"""Level 2: how the stones travel, and where they are cut and set."""

import numpy as np

from tools.art.canvas import across, downward, radial
from tools.art.colour import faded
from tools.art.gems import draw_gem
from tools.art.palette import STONES
from tools.art.scenery import buildings, figures, land, plants, ships, sky, treasures, water
from tools.art.scenery.buildings import Roof
from tools.art.scenery.stage import LAMPLIGHT, Stage
from tools.art.shapes import arch, oval, rect, without

VESSELS = (
    "M-3 0 C-8 -8 -1.5 -10 -1.5 -14 L-2.5 -19 L2.5 -19 L1.5 -14 C1.5 -10 8 -8 3 0Z",
    "M-4 0 Q-5.5 -7 -4 -13 L-4.5 -14 L0 -17 L4.5 -14 L4 -13 Q5.5 -7 4 0Z",
    "M-3 0 L-.7 -2 L-.7 -6 Q-5 -8 -4.5 -14 L4.5 -14 Q5 -8 .7 -6 L.7 -2 L3 0Z",
    "M-5 0 L-5 -17 L-1.8 -17 L-1.8 0Z M-1.3 0 L-1.3 -14 L1.6 -14 L1.6 0Z M2.1 0 L2.1 -16 L5 -16 L5 0Z",
)


def voyage(stage: Stage) -> None:
    sky.sky(stage, 182, *stage.pick((152, 150, 10), (58, 110, 9), (120, 128, 24), (150, 92, 8), (60, 160, 13)))
    land.mountains(stage, 180, [(stage.pick(14, 160, 30), stage.between(24, 48), 50), (60, 18, 40)], 0.52)
    water.water(stage, 182, 0.27, 0.45)
    heading, rough = stage.pick(1, -1, 1, -1, 1), stage.take in (1, 3)
    with stage.at(stage.pick(58, 162, 62, 56, 160), 186, 0.22, flip=heading):
        ships.galleon(stage)
    if rough:
        water.swell(stage, 190, 2.6, 0.34)
        water.swell(stage, 199, 4, 0.3)
    with stage.at(112, 209, stage.pick(1.2, 1.15, 1.1, 1.1, 1.05), 7 if rough else -2, flip=heading):
        if stage.take in (2, 3):
            ships.galley(stage)
        else:
            ships.galleon(stage, striped=stage.take > 0)
    if rough:
        water.swell(stage, 208, 6, 0.24)
    water.swell(stage, 224, 7 if rough else 3, 0.17)
    sky.birds(stage, stage.pick(150, 60), 78)


def caravan(stage: Stage) -> None:
    sky.sky(stage, 165, *stage.pick((126, 126, 17), (74, 104, 10), (146, 96, 9), (112, 140, 26), (64, 120, 13)))
    land.far_range(stage, 164, stage.pick(30, 14, 50, 20, 26), 0.57)
    if stage.take == 1:
        for x, size in ((150, 1), (112, 0.62)):
            with stage.at(x, 170, size):
                stage.fill("M-46 0 L0 -58 L46 0Z", downward(-58, 0, stage.stone(0.34), stage.stone(0.48)))
                stage.fill("M-46 0 L0 -58 L-12 0Z", downward(-58, 0, stage.stone(0.85), stage.stone(0.62)))
    elif stage.take == 4:
        for x in (104, 160):
            buildings.tower(stage, x, 170, 6, 46, 0.45, Roof.SPIRE)
        buildings.domed_hall(stage, 132, 170, 14, 30, 0.44, 0.4)
        buildings.building(stage, 132, 172, 80, 16, 0.45, Roof.BATTLEMENTS)
    land.dune(stage, stage.near(50, 20), 162, 0.55)
    land.dune(stage, stage.near(140, 20), 172, 0.46)
    grove = stage.pick(162, 66, 156, 160, 70)
    for right, height in ((0, 54), (-10, 36)):
        plants.palm(stage, grove + right, 188, height, 0.2)
    land.dune(stage, 96, 192, 0.34)
    beast = stage.pick(figures.CAMEL, figures.CAMEL, figures.ELEPHANT, figures.CAMEL, figures.HORSE)
    train = stage.pick(
        ((66, 199, 0.7), (97, 194, 0.9), (137, 198, 1.12)),
        ((84, 204, 0.9), (122, 210, 1.1)),
        ((72, 202, 0.7), (120, 210, 1.35)),
        ((112, 212, 1.65),),
        ((78, 206, 0.95), (122, 210, 1.15)),
    )
    for index, (x, y, size) in enumerate(reversed(train)):
        figures.mounted(stage, beast, x, y, size, ridden=index != 1)
    if stage.take in (1, 3):
        figures.figure(stage, figures.TRAVELLER, 158, 214, 2.2 * train[-1][2])
    plants.grass(stage, land.hill(stage, (240, 238, 234, 228), 0.08), 7, 0.05)


def _wall_with_window(stage: Stage) -> None:
    opening = stage.pick(
        arch(112, 170, 74, 100), arch(112, 170, 66, 106, True), oval(112, 120, 46), rect(70, 76, 86, 94, 2)
    )
    with stage.inside(opening):
        for x in range(-60, 260, 13):
            stage.stroke(f"M{x} 60 L{x + 76} 176 M{x} 60 L{x - 76} 176", stage.tone(0.1), 0.4, 0.35)
    wall = without(rect(0, 0, stage.width, stage.height), opening)
    stage.fill(wall, radial((112, 135), 125, [stage.stone(0.42), stage.tone(0.24), stage.tone(0.08)]))
    with stage.inside(wall):
        for row, y in enumerate(range(40, 190, 11)):
            for x in range(row % 2 * 11 - 10, 190, 22):
                stage.fill(rect(x, y, 21, 10, 1), stage.tone(stage.between(0, 0.5)), 0.18)
        for colour, width in ((stage.tone(0.05), 14), (stage.stone(0.36), 12), (stage.stone(0.66), 3)):
            stage.stroke(opening, colour, width)


def _shelves(stage: Stage) -> None:
    for y in (96, 132):
        with stage.at(0, y):
            for x in range(6, 52, 11):
                with stage.at(stage.near(x, 1.5), 0, stage.between(0.7, 1.1)):
                    stage.fill(
                        VESSELS[stage.random.integers(len(VESSELS))], across(-5, 5, stage.timber(0.1), stage.stone(0.6))
                    )
            stage.shadow(rect(0, 0, 58, 3), 2.5)
            stage.fill(
                "M0 0 L58 0 L58 3 L52 3 L48 10 L46 3 L0 3Z", across(0, 58, stage.timber(0.2), stage.timber(0.45))
            )


def workshop(stage: Stage) -> None:
    sky.sky(stage, 156, stage.pick(134, 92), 108, 6)
    buildings.skyline(stage, 156, 0.58)
    buildings.domed_hall(stage, stage.pick(90, 136), 170, 10, 28, 0.46)
    buildings.town(stage, 174, 18, 0.42)
    _wall_with_window(stage)
    _shelves(stage)
    stage.fill(rect(0, 186, 176, 50), downward(186, 236, stage.timber(0.4), stage.timber(0.1)))
    for _ in range(90):
        x, y = stage.between(-20, 176), stage.between(187, 236)
        stage.stroke([(x, y), (x + stage.between(20, 70), stage.near(y, 0.6))], "#1a0c04", 0.4, 0.3)
    daylight = downward(186, 236, faded(stage.tone(0.9), 0.35), faded(stage.tone(0.9), 0.03))
    stage.light("M78 186 L148 186 L150 236 L40 236Z", daylight, 1, 3)
    stage.fill(oval(110, 210, 30, 4), "#000000", 0.55, 2.5)
    piece = stage.pick(
        treasures.scales, treasures.goblet, treasures.necklace, treasures.casket, treasures.ring_on_cushion
    )
    with stage.at(108, 209, stage.pick(1.25, 1.4, 1.4, 1.35, 1.3)):
        piece(stage, stage.gem)
    with stage.at(163, 204):
        treasures.candle(stage, stage.between(24, 44))
    for x, gem in zip((76, 96, 116, 152), stage.random.permutation(STONES[:4]), strict=True):
        draw_gem(stage, gem, stage.near(x, 4), stage.near(222, 4), 4.4, bezel=False)
    draw_gem(stage, stage.gem, 135, 221, 7.5, bezel=False)


def harbour(stage: Stage) -> None:
    light, berth = stage.pick((150, 92), (78, 132), (140, 84), (156, 100), (86, 138))
    side = 1 if light > berth else -1
    sky.sky(stage, 176, stage.near(berth - side * 22, 8), stage.near(120, 20), 9)
    land.far_range(stage, 168, stage.between(26, 56))
    buildings.skyline(stage, 176, 0.5)
    buildings.town(stage, 174, 30, 0.36, (light - 44, light + 44))
    height = stage.pick(78, 70, 58, 84, 62)
    buildings.tower(stage, light, 182, 16, height, 0.27, stage.pick(Roof.SPIRE, Roof.HIPPED))
    with stage.at(light, 174 - height, flip=-side):
        stage.light("M0 0 L130 -20 L130 14Z", across(0, 120, faded(LAMPLIGHT, 0.55), faded(LAMPLIGHT, 0)), 1, 2)
        stage.lamp(0, 0, 28)
    buildings.town(stage, 182, 20, 0.22, (light - 26, light + 40))
    buildings.arcade(stage, light - 42, light + 42, 188, 9, 0.2)
    water.water(stage, 188, 0.25, 0.25)
    with stage.at(berth, 214, stage.pick(0.82, 0.72, 0.7, 0.8, 0.74), flip=-side):
        if stage.take in (2, 4):
            ships.galley(stage)
        else:
            ships.galleon(stage, striped=stage.take == 3)
    with stage.at(light, 224, 0.9):
        ships.rowing_boat(stage)
    sky.birds(stage, 104, 74)


def highway(stage: Stage) -> None:
    sky.sky(stage, 156, *stage.pick((66, 112, 11), (150, 92, 8), (58, 92, 8), (146, 124, 14), (84, 84, 7)))
    land.far_range(stage, 150, stage.between(22, 52), 0.56, snowy=stage.take == 2)
    x = stage.pick(130, 96, 136, 88, 132)
    crest = land.hill(stage, [160 - 20 * np.exp(-(((at - x) / 50) ** 2)) for at in range(0, 177, 22)], 0.45)
    if stage.take in (1, 4):
        buildings.windmill(stage, x, 146, 1.1, 0.34)
        buildings.windmill(stage, x + 40, 154, 0.55, 0.42)
    elif stage.take == 2:
        buildings.bridge(stage, 40, 180, 122, 162, 7, 0.44)
    else:
        for right in (-12, 2, 15):
            buildings.tower(stage, x + right, 144, 8, stage.between(20, 44), 0.4, Roof.HIPPED)
        buildings.town(stage, 146, 15, 0.4, (x - 26, x + 30), 3.4)
    plants.wood(stage, crest + np.array((0, 4)), 16, 11, 0.36, plants.cypress)
    sky.mist(stage, 168, 8, 0.72)
    field = land.hill(stage, stage.pick((166, 172, 178, 168), (178, 168, 166, 176)), 0.36)
    for left, top in field[::7]:
        stage.stroke(
            f"M{left} {top + 1} Q{left - 4} {top + 12} {left * 1.5 - 66} {top + 36}", stage.tone(0.24), 1.3, 0.5
        )
    plants.wood(stage, field, 7, 18, 0.24, stage.pick(plants.cypress, plants.oak, plants.umbrella_pine))
    sky.mist(stage, 196, 10, 0.66)
    land.hill(stage, (204, 202, 204, 200), 0.26)
    stage.fill("M-5 212 Q90 204 181 208 L181 221 Q90 219 -5 230Z", across(0, 176, stage.stone(0.35), stage.stone(0.62)))
    if stage.take in (1, 3):
        figures.mounted(stage, figures.HORSE, 86, 216, 0.95, ridden=False)
        figures.mounted(stage, figures.HORSE, 130, 215, 1.1)
    else:
        with stage.at(112, 215, flip=stage.pick(1, 1, -1)):
            figures.wagon(stage, -16, 0, 1.1)
    plants.grass(stage, land.hill(stage, (232, 230, 228, 224), 0.05), 9, 0.04)
    plants.cypress(stage, 173, 234, stage.between(70, 100), 0.04)


def cutting_mill(stage: Stage) -> None:
    """The water mill that drives the grindstones."""
    x, side = stage.pick((130, -1), (92, 1), (136, -1), (98, 1), (124, -1))
    sky.sky(stage, 165, x + side * 62, stage.near(104, 14), 9)
    land.far_range(stage, 160, stage.between(36, 66), 0.52, snowy=stage.take % 2 == 0)
    tree = stage.pick(plants.oak, plants.pine, plants.cypress)
    plants.wood(stage, land.hill(stage, (168, 172, 166, 162), 0.38), 30, 18, 0.36, tree)
    sky.mist(stage, 184, 10, 0.68)
    tree(stage, x - side * 34, 194, 84, 0.14)
    height = stage.pick(52, 44, 62, 56, 40)
    sky.smoke(stage, x + 4, 190 - height, 56)
    if stage.take != 2:
        buildings.building(
            stage, x - side * 18, 196, 20, height + 20, 0.27, stage.pick(Roof.HIPPED, Roof.SPIRE), 8, 0.6
        )
    buildings.bridge(stage, x + side * 72 - 48, x + side * 72 + 48, 178, 198, 4, 0.3)
    buildings.building(stage, x, 198, 50, height, 0.3, bay=9, lit=0.7)
    water.waterfall(stage, x + side * 44, 7, 158, 198)
    stage.stroke([(x + side * 14, 154), (x + side * 44, 157)], stage.timber(0.2), 3.4)
    buildings.wheel(stage, x + side * 22, 180, 20, 0.12, 16)
    sky.mist(stage, 197, 3, 0.85, 0.6)
    water.water(stage, 198, 0.26, 0.18)
    plants.grass(stage, land.hill(stage, (228, 236, 236, 226), 0.04), 17, 0.03)
