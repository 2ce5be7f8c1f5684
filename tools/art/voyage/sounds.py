"""The islands of the second reach: low, wet and overgrown."""

from tools.art.colour import LAMP, PEARL, WOOD, down, linear, part
from tools.art.glass import Glass
from tools.art.lights import globe, lantern
from tools.art.scenery.built import courses, house, hull, lighthouse, spar, window
from tools.art.scenery.creatures import eye
from tools.art.scenery.fire import glowing, hung
from tools.art.scenery.land import pine, rock
from tools.art.scenery.sky import beads
from tools.art.shapes import angular, oval, spokes, taper
from tools.art.voyage.shore import GRASS, HEATHER, JADE, MOSSY, OCHRE, RED, SANDSTONE, TEAL, VIOLET, cap, surf


def _rushes(glass: Glass, *blades: tuple[float, float, float]) -> None:
    """Each by its x, height and lean."""
    for x, height, lean in blades:
        blade = taper(f"{x},2 {x + lean * 0.2},{-height * 0.6} {x + lean},{-height}", 6, 7, 0)
        glass.pane(blade, GRASS(glass.between(0.4, 0.9)), lead=1.1)


def stilts(glass: Glass) -> None:
    for x, floor, size, wall in (2, -58, 0.62, RED), (-54, -30, 0.5, OCHRE), (56, -36, 0.46, VIOLET):
        half = 34 * size
        glass.lead(f"{x - half},{floor} {x + half},0;{x + half},{floor} {x - half},0", 1.6)
        for leg in x - half, x + half:
            spar(glass, f"{leg},{floor} {leg},4", 4.5, WOOD(0.55))
        house(glass, x, floor, size, wall, JADE(0.7))
        spar(glass, f"{x - half - 11},{floor + 1} {x + half + 11},{floor + 1}", 5, WOOD(0.8))
    hung(glass, 2, -54, -40, 6.5)
    _rushes(glass, (-84, 30, -6), (-78, 22, 4), (84, 32, 6))
    surf(glass, -78, 78)


def needle(glass: Glass) -> None:
    pine(glass, -16, -98, 36, JADE(0.5))
    pine(glass, 20, -96, 26, JADE(0.7))
    span = "-76,4 -64,-40 -52,-80 -24,-100 22,-98 48,-80 62,-36 84,-20 90,4 34,4 32,-40 18,-70 -14,-72 -32,-44 -36,4"
    glass.pane(angular(span), linear(-60, -100, 70, 10, SANDSTONE(1), SANDSTONE(0.25)), lead=2, flat=0.85)
    glass.cut(spokes(0, -30, 20, 110, 13, 4, 14), "-56,4 -44,-56 0,-85 38,-64 54,4")
    cap(glass, "-55,-79 -25,-102 22,-100 51,-79", 7, GRASS)
    lantern(glass, 0, -42, 0.46, MOSSY)
    surf(glass, -72, 80)


def turtle(glass: Glass) -> None:
    lighthouse(glass, 8, -106, 0.54, TEAL)
    pine(glass, 38, -44, 40, GRASS(0.45))
    pine(glass, -20, -48, 32, GRASS(0.7))
    glass.pane("56,-14! 76,-14 90,2! 62,4", OCHRE(0.6))
    glass.pane("-40,-24! -58,-30 -68,-46 -86,-44 -90,-30 -72,-22 -50,0!", OCHRE(0.8), "-66,-42 -64,-18", lead=1.8)
    eye(glass, -78, -37, 2.6)
    shell = "-52,-10! -34,-44 8,-60 50,-44 68,-10! 8,-2"
    glass.pane(shell, down(-60, 0, JADE(0.8), JADE(0.3)), spokes(8, -26, 0, 70, 10, 0), oval(8, -26, 38, 24), lead=2)
    glowing(glass, angular("-2,-39 18,-39 26,-27 18,-15 -2,-15 -10,-27"), lead=1.3)
    glass.pane(taper("-55,-10 8,-3 71,-10", 8, 8), LAMP(0.5), spokes(8, -120, 0, 150, 44))
    surf(glass, -64, 76)


def willow(glass: Glass) -> None:
    glass.pane(taper("18,-8 14,-42 4,-78 0,-118", 26, 13, 10, 6), WOOD(0.5), "0,-50 30,-58", lead=1.8)
    for reach, drop in (-66, -40), (66, -36), (-48, -58), (48, -54), (-28, -46), (29, -76), (-8, -78):
        frond = f"0,-122 {reach * 0.6},{-130 + abs(reach) * 0.16} {reach * 0.95},-96 {reach},{drop}"
        glass.pane(taper(frond, 5, 16, 15, 0), GRASS(glass.between(0.55, 1)), courses(-104, -40, 22), lead=1.3)
        globe(glass, reach, drop + 2, 6)
    rock(glass, "-46,4 -32,-10 4,-16 44,-14 64,4", MOSSY)
    cap(glass, "-36,-10 4,-19 50,-13", 6, HEATHER)
    _rushes(glass, (-50, 24, -8), (-43, 18, 2), (66, 20, 6))
    surf(glass, -52, 64)


def toadstools(glass: Glass) -> None:
    for x, y, size, turn, tone in (-2, -84, 1.05, 4, RED), (-58, -44, 0.56, -14, HEATHER), (58, -50, 0.6, 14, VIOLET):
        with glass.at(x, y, size, turn):
            glass.pane("-9,0! 9,0! 11,36 18,70! -15,70! -11,36", down(0, 70, LAMP(0.95), PEARL(0.65)))
            glass.pane(oval(0, 2, 44, 11), LAMP(0.72), spokes(0, 0, 4, 50, 12 if size > 1 else 6), lit=0.9)
            top = down(-42, 0, tone(0.8), tone(0.4))
            glass.pane("|0,-42 22,-33 37,-14 49,2! 22,-2 0,-4", top, "0,-42 14,-24 18,0;0,-42 -14,-24 -18,0", lead=2)
            beads(glass, LAMP(0.9), (-25, -14, 6), (1, -21, 7.5), (26, -14, 5.5))
    window(glass, -5, -34, 12, 20)
    rock(glass, "-82,4 -72,-12 -30,-18 30,-18 70,-14 82,4", MOSSY)
    cap(glass, "-75,-12 -30,-21 30,-21 74,-14", 6, GRASS)
    surf(glass, -76, 76)


def wreck(glass: Glass) -> None:
    rock(glass, "30,4 44,-40 58,-62 72,-38 88,4", MOSSY)
    with glass.at(-8, -24, 1.08, -14):
        glass.lead("4,-98 64,-26;4,-98 -52,-24", 0.9)
        spar(glass, "4,-104 4,0", 4.5, WOOD(0.5))
        rags = "-28,-88! 36,-94! 40,-60 34,-40! 24,-56! 14,-36! 4,-58! -10,-44! -16,-62! -26,-50!"
        glass.pane(rags, down(-94, -36, PEARL(1), RED(0.8)), "-8,-92 -10,-44;14,-94 14,-36", lead=1.7)
        spar(glass, "-34,-87 42,-95", 3.6, WOOD(0.6))
        glass.pane(taper("54,-8 66,-26 66,-42 72,-50 78,-45", 9, 6, 4, 2), WOOD(0.6), lead=1.3)
        hull(glass, part(WOOD, 0.15, 1.1))
        beads(glass, LAMP(0.85), (-18, 2, 3.6), (4, 4, 3.6), (26, 3, 3.6))
    hung(glass, -65, -106, -88, 7)
    rock(glass, "-84,4 -72,-16 -48,-8 -20,-2 14,-14 44,-18 62,4", part(MOSSY, 0.1, 0.9))
    surf(glass, -78, 80)


ISLANDS = {
    "stilts": stilts,
    "needle": needle,
    "turtle": turtle,
    "willow": willow,
    "toadstools": toadstools,
    "wreck": wreck,
}
