"""Level 1: the wild country where prospectors go."""

from tools.art.canvas import across
from tools.art.scenery import buildings, figures, land, plants, ships, sky, water
from tools.art.scenery.buildings import Roof
from tools.art.scenery.stage import FIRELIGHT, Stage
from tools.art.shapes import curve


def _camp(stage: Stage, x: float, y: float) -> None:
    with stage.at(x, y):
        stage.fill("M-2 0 L12 -22 L28 -20 L40 -1Z", across(0, 40, stage.stone(0.6), stage.stone(0.2)))
        stage.fill("M5 0 L12 -20 L20 0Z", across(4, 20, "#ffd98a", "#b8541c"))
        stage.lamp(-12, -3, 30)
        stage.fill("M-15 0 Q-17 -4 -13.5 -7 Q-13 -4 -11.5 -10 Q-7 -4 -9 0Z", "#ffe6a0")
        stage.stroke("M-17 1 L-8 -1 M-16 -1 L-7 1", stage.tone(0.02), 1.2)
        figures.figure(stage, figures.TRAVELLER, -27, 1, 1.7)


def lake(stage: Stage) -> None:
    sky.sky(stage, 160, *stage.pick((150, 84), (56, 96), (108, 108), (44, 80), (146, 100)), 7)
    peaks = stage.pick(
        [(100, 88, 74), (40, 56, 60), (160, 50, 50)],
        [(134, 84, 60), (92, 56, 44), (20, 36, 60)],
        [(56, 72, 56), (156, 78, 52)],
        [(84, 66, 34), (114, 86, 36), (146, 70, 36), (30, 40, 60)],
        [(76, 82, 80), (170, 34, 60)],
    )
    land.mountains(stage, 152, peaks, 0.44, 44)
    sky.mist(stage, 163, 9, 0.78, 0.7)
    plants.wood(stage, land.hill(stage, (158, 166, 171, 168, 160), 0.27), 80, 11, 0.26)
    if stage.take in (1, 4):
        buildings.building(stage, 116, 175, 9, 24, 0.3, Roof.SPIRE, lit=1)
        buildings.building(stage, 129, 175, 22, 11, 0.28, lit=1)
    water.water(stage, 175, 0.36, 0.15)
    land.rock(stage, "86 240, 108 220, 140 212, 180 200, 185 240", 0.07, 0.3)
    tree = stage.pick(plants.pine, plants.oak, plants.pine, plants.pine, plants.umbrella_pine)
    tree(stage, 168, 210, stage.between(62, 86), 0.04)
    plants.pine(stage, 8, 240, 60, 0.04)
    if stage.take == 2:
        figures.figure(stage, figures.STAG, 130, 217, 0.95, flip=-1)
    elif stage.take == 3:
        _camp(stage, 132, 220)
    else:
        with stage.at(stage.near(90, 6), 204):
            stage.pick(ships.rowing_boat, ships.sailing_boat, ships.sailing_boat)(stage)
    land.crystals(stage, stage.near(136, 20), 234, 0.8)


def falls(stage: Stage) -> None:
    x, lip, half = stage.pick((112, 124, 12), (100, 104, 8), (118, 140, 26), (128, 112, 10), (106, 128, 18))
    sky.sky(stage, lip + 16, stage.near(x, 22), lip - 32, 8)
    land.far_range(stage, lip + 10, 42, 0.56)
    plants.wood(stage, land.hill(stage, (lip + 2, lip, lip + 2, lip), 0.38), 50, 10, 0.36)
    land.rock(stage, [(40, lip + 2), (180, lip + 2), (180, 210), (40, 210)], 0.28, 0.25)
    water.waterfall(stage, x, half * 2.3, lip, 204)
    if stage.take in (2, 4):
        land.rock(stage, [(x - 9, 204), (x - 5, lip + 22), (x + 2, lip + 16), (x + 10, 204)], 0.2)
    for side, edge in ((-1, -9), (1, 186)):
        brink, top = x + side * half, lip - stage.between(12, 28)
        outline = [(edge, top), ((edge + brink) / 2, top + 6), (brink, lip), (brink, 165), (brink + side * 9, 204)]
        land.rock(stage, [*outline, (edge, 204)], 0.17, 0.44)
        crest = curve(f"{edge} {top} {(edge + brink) / 2} {top + 6} {(edge + brink) / 2} {top + 6} {brink} {lip}", 30)
        plants.wood(stage, crest[:-4] + 2, 9, 22, 0.14, stage.pick(plants.pine, plants.pine, plants.palm, plants.oak))
    if stage.take in (1, 3):
        buildings.bridge(stage, x - 24, x + 24, lip + 34, lip + 58, 1, 0.2)
        figures.mounted(stage, figures.HORSE, x, lip + 33.5, 0.42, ridden=stage.take == 1)
    elif stage.take == 0:
        stage.stroke("M96 142 Q112 151 128 140 M96 138 Q112 146 128 136", stage.tone(0.05), 0.9)
        figures.figure(stage, figures.TRAVELLER, 111, 146, 0.9)
        stage.lamp(115, 140)
    sky.mist(stage, 197, 10, 0.85, 0.7)
    stage.glow(x, 196, 30, stage.tone(0.9), 0.7)
    if stage.take == 2:
        sky.rainbow(stage, x - 8, 212, 54)
    water.water(stage, 201, 0.3, 0.25)
    if stage.take in (2, 4):
        with stage.at(92, 218):
            ships.rowing_boat(stage)
    land.rock(stage, "118 240, 136 222, 160 216, 184 212, 184 240", 0.06, 0.3)
    land.crystals(stage, 154, 227, 1.2)


def sea_arch(stage: Stage) -> None:
    sun, cliff, opening, top = stage.pick(
        (
            (116, 158),
            "70 198, 78 140, 92 112, 140 100, 190 92",
            "96 204, 100 152, 118 134, 136 150, 142 204",
            (150, 101),
        ),
        (
            (62, 120),
            "84 198, 98 130, 112 96, 150 104, 190 130",
            "116 204, 118 150, 132 128, 148 156, 150 204",
            (128, 102),
        ),
        (
            (108, 164),
            "52 198, 66 150, 90 126, 150 122, 190 134",
            "80 204, 88 162, 110 146, 136 160, 146 204",
            (120, 126),
        ),
        (
            (72, 150),
            "104 198, 108 140, 122 112, 160 108, 190 80",
            "126 204, 128 164, 140 146, 152 168, 154 204",
            (138, 113),
        ),
        (
            (124, 146),
            "76 198, 90 150, 96 106, 128 96, 190 112",
            "108 204, 110 140, 126 118, 144 138, 152 204",
            (160, 107),
        ),
    )
    sky.sky(stage, 180, *sun, 9)
    land.mountains(stage, 180, [(10, 30, 50), (52, 16, 36)], 0.54)
    water.water(stage, 181, 0.32, 0.4)
    land.rock(stage, "30 190, 38 160, 46 150, 54 170, 60 190", 0.34, 0.3)
    if stage.take % 2:
        buildings.tower(stage, top[0], top[1] + 4, 11, 20, 0.22, Roof.HIPPED)
    else:
        for right in (-12, 0, 14):
            plants.umbrella_pine(stage, top[0] + right, top[1] + 5, stage.between(16, 28), 0.1)
    land.rock(stage, cliff + ", 190 198", 0.16, 0.46, hole=opening)
    sky.mist(stage, 195, 4, 0.85, 0.7)
    water.water(stage, 196, 0.28, 0.25)
    with stage.at(stage.pick(112, 84, 128, 88, 96), 208, 0.9, flip=stage.pick(1, -1)):
        stage.pick(ships.sailing_boat, ships.rowing_boat, ships.rowing_boat, ships.sailing_boat)(stage)
    water.swell(stage, 222, 3.4, 0.22)
    land.rock(stage, "112 242, 132 226, 158 220, 184 218, 184 242", 0.06, 0.3)
    land.crystals(stage, 152, 231, 1.05)
    sky.birds(stage, 72, 92)


def forest(stage: Stage) -> None:
    clearing = stage.pick(112, 104, 120, 108, 116)
    sky.sky(stage, 170, stage.near(clearing, 14), stage.near(112, 14), 8)
    land.far_range(stage, 176, 40, 0.6)
    for foot, tone, girth, count in ((178, 0.52, 1.2, 16), (188, 0.36, 2.2, 9), (204, 0.15, 4.2, 4)):
        crest = land.hill(stage, [stage.near(foot, 4) for _ in range(4)], tone)
        for index in range(count):
            side = 1 if index % 2 else -1
            x = clearing + side * stage.between(12 + girth * 7, 84 - side * 20)
            bark = across(-1, 1, stage.tone(tone - 0.08), stage.tone(tone - 0.05), stage.tone(tone + 0.2))
            with stage.at(x, foot + 5, turn=stage.near(0, 3), flip=-side * girth):
                stage.fill("M-2.2 0 Q-1 -3 -1 -16 L-.6 -170 L.6 -170 L1 -16 Q1 -3 2.2 0Z", bark)
            for _ in range(3):
                tip_x, tip_y = stage.near(x, 22), stage.between(54, 112 - girth * 6)
                stage.stroke(
                    f"M{x} {tip_y + 26} Q{tip_x} {tip_y + 14} {tip_x} {tip_y}", stage.tone(tone - 0.06), girth * 0.4
                )
                plants.foliage(stage, tip_x, tip_y, 12 + girth, 6, tone - 0.05)
        plants.grass(stage, crest, girth * 2, tone)
        sky.mist(stage, foot, 9, tone + 0.3, 0.45)
    sky.sunbeams(stage, 0.5)
    if stage.take in (0, 3):
        figures.figure(stage, figures.STAG, clearing, 210, 1.25, flip=stage.pick(-1, 1))
    elif stage.take == 1:
        _camp(stage, clearing + 8, 212)
    elif stage.take == 2:
        figures.mounted(stage, figures.HORSE, clearing - 6, 212, 1.15)
        stage.lamp(clearing + 2, 182, 13)
    else:
        buildings.building(stage, clearing, 208, 40, 20, 0.2, bay=8, lit=1)
        sky.smoke(stage, clearing + 6, 183, 50)
        stage.glow(clearing, 212, 30, FIRELIGHT, 0.4)
    plants.grass(stage, land.hill(stage, (226, 230, 228, 220), 0.04), 12, 0.03)
    land.crystals(stage, stage.pick(152, 156, 80), 231, 1.1)
