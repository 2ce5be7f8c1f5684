"""The dress of the five computer opponents. Their coloured hats tell them apart even at thumbnail size."""

from tools.art.cameos import anatomy
from tools.art.cameos.relief import GOLD, HAIR, PEARL, Relief
from tools.art.shapes import oval, rect, without


def pippo(relief: Relief) -> None:
    """The apprentice."""
    anatomy.coat(relief)
    relief.add("M63 176 Q88 190 113 186 L124 206 L104 198 L96 210 Q72 200 54 188Z", colour=PEARL, rise=2, radius=4)
    outline = (
        "M140 70 L130 72 L131 78 L120 76 L117 84 L110 82 L104 104 L94 100 L82 104 L84 128 L76 124 L72 142 L62 134 "
        "L52 142 L48 126 L38 124 L43 106 L36 98 L46 66 L128 52Z"
    )
    hair = relief.add(outline, colour="#dcb884", radius=5)
    relief.comb(hair, "104 40 120 48 132 60 140 76", "56 56 40 76 40 110 42 140", 22, 0.8)
    relief.comb(hair, "100 60 104 76 104 90 102 108", "62 70 56 96 56 120 54 144", 10, 0.8, 0.7)
    anatomy.ear(relief)
    cap = relief.add(
        "M132 58 C126 30 96 18 66 26 C40 32 26 52 30 70 Q34 82 42 88Z", colour="#c8644a", rise=6, radius=14
    )
    relief.drape(cap, "62 28 40 44 36 66 44 84", "72 26 96 30 108 44 112 60", 4)
    relief.cord("M43 86 C66 70 102 58 130 57", width=9, colour="#d87c5c")
    anatomy.feather(relief, "M92 62 C90 40 76 24 54 18 C56 40 72 56 92 62Z", "92 62 80 46 68 32 58 22")


def bianca(relief: Relief) -> None:
    """The shopkeeper."""
    linen = "#8fb0d8"
    anatomy.gown(relief)
    shawl = relief.add("M64 186 C80 206 108 214 126 214 L118 240 C84 240 52 226 38 212Z", colour=linen)
    relief.drape(shawl, "60 194 80 212 104 220 124 220", "44 208 60 226 90 236 120 236", 3)
    anatomy.ear(relief)
    anatomy.swept_hair(relief)
    for outline in (
        "M56 128 C40 132 30 150 30 168 C46 162 56 148 60 132Z",
        "M58 130 C50 146 52 164 60 176 C68 160 68 144 62 130Z",
    ):
        relief.add(outline, colour=linen, radius=5)
    hem = "M116 38 C106 66 86 100 66 134"
    scarf = relief.add(hem + " C40 126 28 100 33 74 C40 36 84 18 116 38Z", colour=linen, rise=5, radius=12)
    relief.drape(scarf, "76 28 30 56 32 104 58 130", "108 36 92 70 76 100 62 130", 5)
    relief.cord(hem, width=5, colour=PEARL)
    relief.add(oval(59, 131, 7.5), colour=linen, rise=4)
    relief.cord(oval(92, 126, 5.5), width=1.8)
    relief.beads("74 176 84 186 98 190 110 187", 9, 2.2, "#d8604c")


def matteo(relief: Relief) -> None:
    """The merchant, in a rolled hood."""
    wool = "#6fa080"
    anatomy.coat(relief)
    anatomy.standing_collar(relief)
    anatomy.cropped_hair(relief)
    anatomy.beard(relief, 170, "#d4b688")
    tail = relief.add("M36 76 L66 80 C62 130 66 180 56 236 L22 226 C32 170 26 120 36 76Z", colour=wool)
    relief.drape(tail, "42 80 32 130 40 170 30 228", "60 80 54 130 58 180 50 234", 3)
    crown = relief.add("M50 56 C46 22 92 12 122 40Z", colour=wool, rise=5, radius=10)
    relief.drape(crown, "72 22 60 34 58 44 58 56", "86 20 100 28 106 36 110 46", 4)
    roll = relief.add("M46 76 C66 62 100 52 128 56", colour=wool, rise=7, radius=14, width=29)
    relief.drape(roll, "22 70 34 72 42 84 44 98", "116 36 132 40 142 56 138 74", 9)
    relief.jewel(112, 56, 6.5, "#c0303c")


def caterina(relief: Relief) -> None:
    """The banker, with her hair in a gold net."""
    silk = "#a484c0"
    anatomy.coat(relief, silk)
    roll = relief.add(without(oval(68, 68, 46, 47), rect(88, 62, 40, 60)), colour=silk, rise=10, radius=30)
    mesh = relief.stencil.mask(*(f"M{x - 100} 120 L{x} 16 L{x + 100} 120" for x in range(-60, 200, 19)), width=2)
    relief.gild(mesh * roll)
    outline = "M128 50 C122 64 112 76 104 92 C98 100 90 98 84 100 L78 124 C62 116 60 96 68 76 C78 52 104 32 128 50Z"
    hair = relief.add(outline, colour=HAIR)
    relief.comb(hair, "124 44 96 34 66 66 62 110", "128 52 116 74 100 104 78 104", 13)
    anatomy.ear(relief, pearl=True)
    relief.beads("112 39 80 44 54 84 68 116", 18, 2.7)
    lace = relief.add(
        "M40 136 C60 150 78 176 116 196 L108 208 C80 204 54 192 44 176 Q32 156 40 136Z", colour=PEARL, radius=4
    )
    relief.comb(lace, "32 150 44 166 54 180 62 196", "100 180 102 190 104 200 104 210", 12, 0, 0.9)
    relief.beads("40 136 60 150 78 176 116 196", 24, 1.7, GOLD)
    relief.add(oval(122, 212, 8), colour=GOLD, rise=2, radius=2)
    relief.engrave(oval(122, 212, 5))


def lorenzo(relief: Relief) -> None:
    """The old master, in skullcap and spectacles."""
    anatomy.coat(relief, "#8a7078")
    anatomy.fur_collar(relief)
    outline = "M108 70 C104 84 102 96 102 108 L82 104 C84 128 82 146 72 162 C50 166 34 150 36 128 C38 108 40 90 44 74Z"
    hair = relief.add(outline, colour=PEARL)
    relief.comb(hair, "108 66 100 90 92 130 76 166", "44 70 36 100 30 130 42 160", 20, 2)
    anatomy.ear(relief)
    anatomy.beard(relief, 214, PEARL)
    cap = relief.add(
        "M126 50 C112 24 66 22 48 54 C42 66 40 78 42 92 C62 72 98 56 126 50Z", colour="#a8404c", rise=5, radius=12
    )
    relief.drape(cap, "72 32 60 46 58 60 60 76", "80 30 92 38 98 46 100 58", 3)
    relief.cord("M42 92 C62 72 98 56 126 50")
    relief.cord(oval(135, 97, 6, 9), "M129 94 L93 96", width=1.9)
