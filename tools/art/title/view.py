"""The harbour city beyond the arch."""

from PIL import Image

from tools.art.colour import Ramp
from tools.art.scenery import buildings, land, plants, ships, sky, water
from tools.art.scenery.buildings import Roof
from tools.art.scenery.stage import Stage
from tools.art.shapes import rect

SIZE = (350, 260)
DUSK = Ramp("#080c1c #1c2850 #5c4474 #d8765a #fcc47c #fff6d8")
SHORE = 188


def _far_shore(stage: Stage) -> None:
    land.mountains(stage, 170, [(10, 44, 80), (60, 22, 50), (200, 40, 70), (290, 74, 90), (350, 60, 60)], 0.47)
    sky.mist(stage, 178, 7, 0.74)
    buildings.skyline(stage, 184, 0.53)
    sky.mist(stage, 186, 5, 0.76)


def _city(stage: Stage) -> None:
    crest = land.hill(stage, (260, 260, 260, 190, 168, 150, 134, 128), 0.36)
    plants.wood(stage, crest[200:], 50, 9, 0.34, plants.cypress)
    for x, width, height in ((292, 7, 30), (312, 9, 38), (302, 30, 17)):
        buildings.building(stage, x, 138, width, height, 0.35, Roof.BATTLEMENTS, 3.4)
    for foot, left in ((146, 268), (156, 240), (166, 196)):
        buildings.town(stage, foot, 13, 0.35, (left, 356), 2.8)
    sky.mist(stage, 172, 9, 0.6, 0.35)
    buildings.tower(stage, 176, 182, 12, 78, 0.31, Roof.SPIRE)
    buildings.building(stage, 200, 182, 44, 36, 0.31, bay=4)
    buildings.domed_hall(stage, 228, 182, 25, 60, 0.29)
    for x in (204, 252):
        buildings.domed_hall(stage, x, 182, 9.5, 32, 0.28)
    buildings.tower(stage, 276, 182, 9, 44, 0.29, Roof.HIPPED)
    buildings.town(stage, 179, 22, 0.27, (160, 356), 3.2)
    buildings.bridge(stage, 130, 166, 177, SHORE, 4, 0.27)
    buildings.tower(stage, 130, SHORE, 7, 26, 0.28, Roof.HIPPED)
    stage.lamp(130, 159, 13)
    buildings.town(stage, 184, 15, 0.21, (164, 356), 3.2)
    buildings.building(stage, 228, SHORE, 74, 21, 0.27, Roof.BATTLEMENTS, 4, 0.7)
    buildings.arcade(stage, 191, 265, SHORE, 9, 0.26)
    buildings.portico(stage, 228, SHORE, 28, 0.28)
    stage.fill(rect(160, SHORE - 1, 200, 1.5), stage.tone(0.12))
    for x in range(166, 350, 13):
        stage.lamp(x, SHORE - 3, 5)


def harbour_view(scale: float) -> Image.Image:
    stage = Stage(SIZE, scale, "ruby", seed=11)
    stage.tone = DUSK
    sky.sky(stage, 180, 122, 138, 10)
    sky.stars(stage, 70)
    sky.sunbeams(stage, 0.16)
    _far_shore(stage)
    _city(stage)
    water.water(stage, SHORE, 0.36, 0.08)
    for draw, x, y, size, heading in (
        (ships.galley, 292, 200, 0.36, -1),
        (ships.sailing_boat, 158, 203, 0.6, -1),
        (ships.galleon, 80, 216, 0.7, 1),
        (ships.gondola, 252, 214, 0.55, -1),
    ):
        with stage.at(x, y, size, flip=heading):
            draw(stage)
    sky.birds(stage, 140, 96)
    stage.develop(165, 150)
    return stage.picture()
