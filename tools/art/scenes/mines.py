"""Level 1: where the stones are dug."""

import numpy as np

from tools.art.canvas import radial
from tools.art.scenery import buildings, figures, land, plants, ships, sky, water
from tools.art.scenery.stage import FIRELIGHT, Stage
from tools.art.shapes import arch, oval, rect


def _adit(stage: Stage) -> None:
    """A lit gallery, with its props receding into the rock."""
    stage.fill(arch(0, 0, 40, 52), stage.tone(0), 1, 2)
    stage.fill(
        rect(-16, -42, 32, 42), radial((0, -10), 36, ["#fff2c0", "#f4a23c", "#7a2c10", "#1c0a06"], (0, 0.2, 0.6, 1))
    )
    for size, opacity in ((0.42, 0.5), (0.66, 0.8), (1, 1)):
        with stage.at(0, 11 * size - 11, size):
            stage.stroke("M-16 -31 L-7 -41 M16 -31 L7 -41", "#3a2010", 2.6, opacity)
            for beam in (rect(-20, -43, 5, 43), rect(15, -43, 5, 43), rect(-24, -47, 48, 6)):
                stage.fill(beam, "#3a2010", opacity)
                stage.stroke(beam, "#c98a42", 0.5, opacity * 0.8)
    stage.glow(0, 5, 48, FIRELIGHT, 0.45)
    stage.lamp(-23, -34, 12)


def _ore_cart(stage: Stage, x: float, y: float) -> None:
    land.crystals(stage, x, y - 11, 0.7)
    with stage.at(x, y):
        stage.fill("M-12 -14 L12 -14 L9 -3 L-9 -3Z", stage.timber(0.16))
        stage.stroke("M-12 -14 L12 -14 L9 -3 L-9 -3Z M-11 -10 L11 -10 M-10 -6.5 L10 -6.5", stage.timber(0.5), 0.5)
        for axle in (-6, 6):
            buildings.wheel(stage, axle, -2, 3.2, 0.05, 6)


def mine(stage: Stage) -> None:
    sky.sky(stage, 150, *stage.pick((52, 92), (150, 76), (70, 110), (40, 84), (112, 78)))
    land.far_range(stage, 158, stage.pick(60, 48, 34, 56, 44), snowy=stage.take != 2)
    plants.wood(stage, land.hill(stage, (165, 160, 170, 170), 0.34), 40, 12, 0.33)
    sky.mist(stage, 176, 12, 0.62)
    cliff, ledges, door = stage.pick(
        ("52 215, 68 168, 88 118, 108 104, 120 82, 160 62, 190 60", ((112, 102), (131, 80), (92, 119)), 122),
        ("30 215, 52 150, 74 104, 96 88, 116 112, 146 128, 190 176", ((122, 120), (140, 128), (62, 134)), 100),
        ("60 215, 84 160, 104 132, 140 122, 150 90, 168 70, 190 78", ((112, 133), (126, 128), (152, 92)), 134),
        ("40 215, 70 176, 82 130, 100 122, 118 72, 134 104, 190 96", ((150, 104), (164, 102), (88, 130)), 116),
        ("36 215, 66 150, 84 128, 120 124, 152 130, 190 112", ((90, 129), (104, 128), (160, 129)), 124),
    )
    land.rock(stage, cliff + ", 190 240, 40 240", 0.17, 0.48)
    land.rock(stage, [(door - 48, 212), (door - 32, 150), (door, 138), (door + 34, 148), (door + 50, 212)], 0.15, 0.42)
    for x, y in ledges:
        plants.pine(stage, x, y + 3, stage.between(14, 24), 0.1)
    land.hill(stage, (208, 204, 197, 196, 200), 0.12)
    with stage.at(door, 198):
        with stage.at(size=stage.pick(1, 0.9, 1.05, 0.85, 1.1)):
            _adit(stage)
        bend = stage.pick(-28, 26, -40, 8, -12)
        for share in np.linspace(0, 1, 9) ** 1.5:
            sleeper = [(side * (6 + 16 * share) + bend * share, 40 * share) for side in (-1, 1)]
            stage.stroke(sleeper, "#2a160a", 1 + share * 1.8)
        stage.stroke(f"M-4 0 L{bend - 16} 41 M4 0 L{bend + 16} 41", "#e8b470", 0.9)
    figures.figure(stage, figures.MINER, door + stage.pick(5, -5, 2), 198, 1.8, flip=stage.pick(1, -1))
    if stage.take in (1, 2, 4):
        _ore_cart(stage, door + bend * 0.55, 221)
    land.crystals(stage, stage.pick(155, 72, 158, 156, 160), 225, stage.pick(1.45, 1, 0.9))
    sky.birds(stage, 64, 76)


def pithead(stage: Stage) -> None:
    sky.sky(stage, 165, *stage.pick((74, 112, 10), (146, 96, 8), (112, 116, 22), (56, 92, 8), (150, 132, 12)))
    land.far_range(stage, 168, stage.pick(66, 52, 30, 74, 44), 0.47, snowy=stage.take == 3)
    sky.mist(stage, 174, 12, 0.72)
    plants.wood(stage, land.hill(stage, (186, 180, 184, 176, 174), 0.3), 50, 11, 0.29)
    sky.mist(stage, 192, 8, 0.55)
    x, hut = stage.pick((108, 152), (132, 84), (104, 150), (126, 82), (92, 140))
    sky.smoke(stage, hut + 4, 166, 60)
    land.rock(stage, "20 240, 50 204, 66 188, 130 186, 182 184, 184 240", 0.13, 0.36)
    with stage.at(x, 190, stage.pick(1, 1.15, 1.05, 0.95, 1.1), flip=1 if hut > x else -1):
        if stage.take in (1, 4):
            # A treadwheel crane, hoisting a basket of ore.
            stage.stroke("M-12 0 L0 -58 L12 0 M22 -42 L-30 -74 M0 -40 L-14 -64", stage.timber(0.1), 2.4)
            stage.stroke("M-30 -74 L-30 -42 M-35 -34 L-30 -42 L-25 -34 M22 -42 L14 -16", stage.tone(0.05), 0.5)
            land.crystals(stage, -30, -33, 0.4)
            stage.fill("M-36 -34 L-24 -34 L-26 -26 L-34 -26Z", stage.timber(0.2))
            buildings.wheel(stage, 6, -17, 16, 0.08)
        else:
            stage.stroke("M-17 0 L-6 -62 L6 -62 L17 0 M6 -60 L40 -3", stage.timber(0.08), 2.4)
            stage.stroke(
                "M-9 -45 L9 -45 L-13 -25 L13 -25 L-16 -3 M-9 -45 L13 -25 M-13 -25 L16 -3", stage.timber(0.08), 1.2
            )
            stage.stroke("M-13 -71 L-13 -10 M10 -79 L44 -20", stage.tone(0.05), 0.5)
            buildings.wheel(stage, 0, -71, 13, 0.06)
    buildings.building(stage, hut, 189, 32, 19, 0.14, bay=7, lit=1)
    stage.glow(x, 184, 26, FIRELIGHT, 0.85)
    figures.figure(stage, figures.MINER, x - 2, 190, 1.3)
    land.crystals(stage, stage.near(142, 12), 227, 1.3)
    land.crystals(stage, stage.near(84, 10), 224, 0.75)


def grotto(stage: Stage) -> None:
    """Looking out from a cave of crystals."""
    sky.sky(stage, 170, *stage.pick((118, 122, 7), (96, 132, 9), (128, 112, 6), (104, 104, 6), (122, 146, 11)))
    land.far_range(stage, 174, stage.pick(44, 26, 56, 50, 18), 0.46, snowy=True)
    plants.wood(stage, land.hill(stage, (178, 174, 180, 176), 0.34), 40, 9, 0.32)
    mouth = stage.pick(
        "72 200, 68 150, 86 106, 116 88, 146 110, 156 160, 150 200",
        "56 200, 62 140, 80 104, 104 110, 134 98, 160 138, 164 200",
        "84 200, 90 150, 104 100, 128 70, 144 104, 150 150, 160 200",
        "66 200, 78 160, 70 110, 100 80, 136 92, 142 140, 158 200",
        "54 200, 66 150, 96 120, 128 108, 158 128, 166 200",
    )
    land.rock(stage, "-9 -9, 190 -9, 190 250, -9 250", 0.17, 0.34, hole=mouth)
    water.water(stage, 188, 0.24, 0.15)
    sky.sunbeams(stage, 0.32)
    teeth = [(x, 62 + (stage.between(14, 44) if index % 2 else 0)) for index, x in enumerate(range(10, 176, 9))]
    land.rock(
        stage,
        [(-9, 30), (-9, 250), (26, 240), (36, 170), (18, 120), *teeth, (172, 130), (190, 170), (190, 30)],
        0.08,
        0.24,
    )
    if stage.take % 2:
        with stage.at(104, 202):
            ships.rowing_boat(stage)
    else:
        land.rock(stage, "30 214, 62 196, 100 194, 116 204, 80 214", 0.08, 0.3)
        figures.figure(stage, figures.MINER, 94, 197, 1.9)
        stage.lamp(101, 187, 16)
    land.rock(stage, "60 244, 100 228, 134 216, 184 200, 184 244", 0.06, 0.3)
    land.crystals(stage, stage.near(146, 6), 228, stage.between(2, 2.6), -8)
    land.crystals(stage, stage.near(108, 8), 234, 1)
    land.crystals(stage, 172, stage.near(140, 16), 1, -70)
    land.crystals(stage, 50, stage.near(104, 10), 0.8, 120)


def volcano(stage: Stage) -> None:
    x, summit = stage.pick((116, 112), (98, 120), (130, 106), (108, 116), (122, 124))
    sky.sky(stage, 175, stage.pick(48, 154, 60, 156, 56), stage.near(112, 14), 7)
    land.far_range(stage, 176, 30, 0.56)
    sky.smoke(stage, x, summit + 14, 96, 0.3)
    stage.glow(x, summit, 48, "#ff7a28", 0.9)
    slopes = [(-110, 80), (-62, 60), (-30, 32), (-10, 1), (0, 3), (10, 0), (28, 30), (60, 58), (110, 80)]
    land.rock(stage, np.array(slopes, float) + np.array((x, summit)), 0.25, 0.36)
    for lean in np.linspace(-0.55, 0.55, stage.pick(4, 3, 5)):
        steps = np.stack([stage.random.normal(lean * 2, 1.1, 30), np.full(30, 2)], 1)[: stage.random.integers(14, 30)]
        flow = np.cumsum(steps, 0) + np.array((x + lean * 9, summit + 1))
        stage.stroke(flow, "#ff5a1c", 3, 0.7, 1.8)
        stage.stroke(flow, "#ff9a38", 0.7)
        stage.stroke(flow[: len(flow) // 2], "#ffe08a", 1.1)
    stage.lamp(x, summit + 1, 26)
    for right, up in stage.random.normal(0, (8, 14), (40, 2)):
        stage.fill(oval(x + right, summit - abs(up), stage.between(0.2, 0.6)), "#ffd070")
    sky.mist(stage, 186, 12, 0.62, 0.8)
    tree = stage.pick(plants.palm, plants.pine, plants.umbrella_pine)
    plants.wood(stage, land.hill(stage, (188, 194, 192, 186), 0.22), 22, 13, 0.18, tree)
    if stage.take % 2 == 0:
        water.water(stage, 199, 0.22)
    land.rock(stage, "50 244, 84 222, 120 216, 184 208, 184 244", 0.06, 0.3)
    tree(stage, 166, 216, 56, 0.03)
    if stage.take % 2:
        figures.mounted(stage, figures.HORSE, 100, 222, 0.7, ridden=False)
    figures.figure(stage, figures.TRAVELLER, 122, 219, 1.8, flip=-1)
    land.crystals(stage, 146, 231, 1.1)
