"""Level 3: the cities and palaces where jewels are sold and worn."""

import numpy as np

from tools.art.canvas import across, downward
from tools.art.scenery import buildings, figures, land, plants, ships, sky, water
from tools.art.scenery.buildings import Roof
from tools.art.scenery.stage import Stage
from tools.art.shapes import oval, rect


def cathedral(stage: Stage) -> None:
    x, belfry, radius = stage.pick((116, 64, 27), (100, 152, 25), (122, 74, 30), (104, 156, 22))
    sky.sky(stage, 170, *stage.pick((154, 108), (52, 100), (44, 124), (60, 84)), 9)
    land.far_range(stage, 160, stage.between(24, 50), 0.56)
    buildings.skyline(stage, 170, 0.53)
    buildings.tower(stage, belfry, 186, 15, stage.pick(84, 72, 66, 80), 0.37, stage.pick(Roof.HIPPED, Roof.SPIRE))
    buildings.building(stage, (x + belfry) / 2, 186, 50, 34, 0.36)
    bulge = stage.pick(0, 0.15, 0, 0.35)
    buildings.domed_hall(stage, x, 186, radius, 54, 0.33, bulge)
    for side in (-1, 1):
        buildings.domed_hall(stage, x + side * 24, 190, 10.5, 24, 0.3, bulge)
    if stage.take % 2:
        buildings.portico(stage, x, 194, 40, 0.36)
    sky.mist(stage, 194, 8, 0.62, 0.5)
    buildings.town(stage, 207, 18, 0.27)
    sky.mist(stage, 210, 7, 0.45, 0.4)
    buildings.town(stage, 226, 21, 0.17, bay=5.4)
    plants.wood(stage, land.hill(stage, (226, 225, 226, 222), 0.05), 14, 13, 0.07, plants.oak)
    stage.pick(plants.cypress, plants.cypress, plants.umbrella_pine)(stage, 168, 238, 68, 0.03)
    plants.cypress(stage, 154, 238, 40, 0.04)
    sky.birds(stage, 146, 74)


def lagoon(stage: Stage) -> None:
    x, belfry = stage.pick((102, 150), (128, 74), (112, 160), (122, 66))
    sky.sky(stage, 180, *stage.pick((60, 118, 9), (156, 96, 8), (62, 140, 14), (150, 110, 9)))
    buildings.skyline(stage, 180, 0.56)
    buildings.tower(stage, belfry, 186, 14, stage.pick(84, 78, 66, 72), 0.33, Roof.SPIRE)
    domes = stage.pick(
        ((-22, 11, 32), (22, 11, 32), (0, 17, 44)),
        ((26, 13, 38), (-4, 23, 50)),
        ((-32, 8, 36), (32, 8, 36), (-18, 11, 42), (18, 11, 42), (0, 15, 54)),
        ((0, 26, 48),),
    )
    for right, radius, height in domes:
        buildings.domed_hall(stage, x + right, 184, radius, height, 0.36, stage.pick(0.3, 0.1, 0.5, 0.2))
    buildings.building(stage, 114, 190, 112, 30, 0.4, stage.pick(Roof.BATTLEMENTS, Roof.HIPPED), 6, 0.5)
    buildings.arcade(stage, 58, 170, 190, 14, 0.4)
    if stage.take % 2:
        buildings.portico(stage, x - 3, 190, 44, 0.42)
    buildings.town(stage, 188, 26, 0.3, (0, 54))
    stage.fill(rect(0, 189, 176, 2.5), stage.tone(0.15))
    water.water(stage, 191, 0.25, 0.16)
    with stage.at(stage.pick(104, 122, 96, 116), 221, flip=stage.pick(1, -1)):
        ships.gondola(stage)
    for post in (160, 167):
        stage.stroke([(post, 236), (post + 1, stage.near(205, 4))], stage.tone(0.03), 2.2)
    sky.birds(stage, 100, 76)


def castle(stage: Stage) -> None:
    sky.sky(stage, 175, *stage.pick((56, 96), (158, 86), (62, 122), (48, 82)), 9)
    land.far_range(stage, 168, stage.pick(68, 50, 30, 74), 0.52, snowy=True)
    sky.mist(stage, 176, 14, 0.75, 0.8)
    roof = stage.pick(Roof.SPIRE, Roof.BATTLEMENTS, Roof.SPIRE, Roof.SPIRE)
    keeps = stage.pick(
        ((118, 17, 70), (98, 11, 52), (138, 12, 48)),
        ((104, 24, 74), (134, 15, 54)),
        ((136, 13, 76), (120, 11, 60), (100, 15, 46), (150, 8, 46)),
        ((102, 14, 66), (134, 14, 66), (118, 9, 52)),
    )
    for x, width, height in keeps:
        buildings.building(stage, x, 164, width, height, 0.34, roof, 5.4, 0.5)
    buildings.building(stage, 118, 170, 54, 36, 0.33, bay=5.6, lit=0.6)
    buildings.building(stage, 118, 182, 76, 24, 0.27, Roof.BATTLEMENTS, 6)
    for x in (80, 156):
        buildings.building(stage, x, 184, 13, stage.between(36, 46), 0.28, roof, 6, 0.6)
    buildings.window(stage, 118, 181, 9, 14, 0.3, 1)
    land.rock(stage, "48 240, 62 200, 72 181, 120 182, 166 181, 184 204, 184 240", 0.16, 0.42)
    buildings.bridge(stage, -2, 72, 184, 240, 3, 0.25)
    if stage.take in (1, 2):
        water.water(stage, 204, 0.26)
    else:
        sky.mist(stage, 218, 14, 0.55)
        plants.wood(stage, land.hill(stage, (232, 236, 230, 220), 0.05), 24, 26, 0.05)
    sky.birds(stage, 74, 74)


def river_city(stage: Stage) -> None:
    palace, church = stage.pick((96, 146), (140, 84), (84, 136), (132, 76))
    sky.sky(stage, 170, *stage.pick((146, 100), (62, 92), (156, 84), (44, 110)), 9)
    land.far_range(stage, 160, stage.between(28, 52), 0.55)
    buildings.skyline(stage, 166, 0.52)
    buildings.tower(stage, palace + 4, 130, 12, stage.pick(40, 30, 24, 36), 0.38, stage.pick(Roof.HIPPED, Roof.SPIRE))
    buildings.building(stage, palace, 176, 50, 50, 0.38, Roof.BATTLEMENTS, 6)
    buildings.domed_hall(stage, church, 180, stage.pick(13, 17, 21, 15), 40, 0.38, stage.pick(0, 0, 0.15))
    stage.fill(rect(0, 176, 176, 24), downward(176, 200, stage.tone(0.5), stage.tone(0.8)))
    buildings.skyline(stage, 204, 0.6)
    sky.mist(stage, 176, 9, 0.7, 0.5)
    if stage.take % 2:
        buildings.arcade(stage, -2, 178, 175, 12, 0.28)
        buildings.portico(stage, 110, 175, 26, 0.32)
    else:
        buildings.town(stage, 173, 18, 0.3)
    buildings.bridge(stage, -2, 180, 174, 200, stage.pick(4, 3, 5, 4), 0.26)
    water.water(stage, 200, 0.22, 0.15)
    with stage.at(stage.near(118, 18), 224, 0.85, flip=stage.pick(1, -1)):
        stage.pick(ships.rowing_boat, ships.gondola, ships.sailing_boat)(stage)
    sky.birds(stage, 120, 74)


def _fountain(stage: Stage, x: float, y: float) -> None:
    with stage.at(x, y):
        marble = across(-14, 14, stage.stone(0.95), stage.stone(0.5), stage.stone(0.2))
        stage.fill(oval(0, -8, 22, 18), stage.tone(0.08), 0.5, 5)
        stage.fill("M-7 0 L-2 -4 L-2 -9 Q-12 -10 -14 -15 L14 -15 Q12 -10 2 -9 L2 -4 L7 0Z", marble)
        stage.fill("M-1 -15 L-1 -22 Q-6 -23 -7 -26 L7 -26 Q6 -23 1 -22 L1 -15Z", marble)
        for reach in np.linspace(-17, 17, 12):
            jet = f"M0 -26 C{reach * 0.3} -46 {reach} -36 {reach * 1.15} 0"
            stage.stroke(jet, stage.tone(0.95), 0.35, stage.between(0.2, 0.6))
        stage.light(oval(0, 0, 21, 2), stage.tone(0.9), 0.6, 1)


def palace_garden(stage: Stage) -> None:
    sky.sky(stage, 165, *stage.pick((52, 100), (156, 88), (60, 84), (150, 104)), 9)
    land.far_range(stage, 156, stage.between(26, 56), 0.55)
    tree = stage.pick(plants.umbrella_pine, plants.oak, plants.cypress, plants.palm)
    plants.wood(stage, land.hill(stage, (162, 160, 162, 158), 0.4), 16, 30, 0.36, tree)
    if stage.take == 1:
        buildings.tower(stage, 112, 140, 17, 36, 0.4, Roof.SPIRE)
    else:
        buildings.domed_hall(stage, 112, 150, stage.pick(18, 18, 22, 16), 28, 0.38, stage.pick(0, 0, 0.12, 0.5))
    buildings.building(stage, 112, 174, 100, 38, 0.42, stage.pick(Roof.HIPPED, Roof.BATTLEMENTS), 6, 0.6)
    buildings.arcade(stage, 62, 162, 174, 13, 0.4)
    for x in (66, 158):
        if stage.take > 1:
            buildings.domed_hall(stage, x, 175, 9, 46, 0.38, stage.pick(0, 0, 0.12, 0.5))
        else:
            buildings.building(stage, x, 175, 20, 48, 0.38, bay=6, lit=0.6)
    buildings.portico(stage, 112, 175, 46, 0.44)
    stage.fill(rect(0, 175, 176, 4), stage.stone(0.4))
    water.water(stage, 179, 0.26, 0.42)
    for side in (-1, 1):
        with stage.at(112, 178, flip=side):
            stage.fill("M22 0 L120 0 L120 60 L58 60Z", downward(0, 60, stage.tone(0.3), stage.tone(0.08)))
            stage.fill("M21 0 L27 0 L72 60 L54 60Z", downward(0, 60, stage.stone(0.62), stage.stone(0.26)))
        for nearness in (0.08, 0.3, 0.7):
            verge, y = 112 + side * (33 + nearness * 46), 178 + nearness * 60
            plants.cypress(stage, verge, y, 18 + nearness * 50, 0.17 - nearness * 0.18)
            stage.lamp(verge - side * 8, y - 2, 5 + nearness * 6)
    if stage.take % 2 == 0:
        _fountain(stage, 112, 222)
    figures.figure(stage, figures.LADY, 152, 216, 1.5, flip=-1)
