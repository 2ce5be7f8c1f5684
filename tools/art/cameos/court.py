"""The dress of the ten nobles."""

from tools.art.cameos import anatomy
from tools.art.cameos.relief import GOLD, HAIR, PEARL, Relief
from tools.art.shapes import curve, oval, ring

RUBY, SAPPHIRE, EMERALD = "#c0303c", "#2a62c0", "#1f8a54"


def beatrice(relief: Relief) -> None:
    anatomy.gown(relief)
    anatomy.ear(relief, pearl=True)
    anatomy.swept_hair(relief)
    relief.add(oval(41, 88, 21, 26), colour=HAIR, rise=7, radius=16)
    relief.engrave(*(oval(40, 88, radius * 0.8, radius) for radius in range(4, 21, 4)))
    anatomy.braid(relief, "50 68 64 76 66 100 52 112", 8)
    relief.beads("104 33 100 56 88 80 72 98", 14, 2.5, GOLD)
    relief.beads("73 178 84 190 98 194 111 190", 8, 2.7)
    relief.jewel(113, 199, 5, RUBY)


def lucrezia(relief: Relief) -> None:
    anatomy.gown(relief)
    relief.beads("74 176 86 186 98 188 108 184", 8, 2.4)
    relief.jewel(112, 193, 4.6, SAPPHIRE)
    hair = relief.add(
        "M126 48 C122 64 112 80 104 96 C100 108 96 116 88 120 L70 80 L100 33 C112 33 122 40 126 48Z", colour=HAIR
    )
    relief.comb(hair, "126 48 120 70 108 96 92 122", "100 32 92 50 82 80 72 110", 13)
    veil = relief.add(
        "M96 30 C60 22 36 48 34 84 C32 130 34 180 16 240 L62 250 C72 210 78 170 82 124Z", rise=4, radius=10
    )
    relief.drape(veil, "70 28 20 50 44 150 18 244", "92 40 76 100 78 180 58 252", 6)
    relief.add("M112 34 C106 22 94 18 84 24 C70 50 68 96 82 130 L93 126 C90 96 98 62 112 34Z", colour="#b8484a", rise=4)
    relief.cord("M85 24 C70 50 68 96 82 130")
    relief.beads("112 35 98 62 90 96 93 126", 17, 2.6)
    relief.beads("98 28 84 54 79 96 87 124", 10, 1.8, GOLD)


def aurelio(relief: Relief) -> None:
    toga = relief.add("M58 186 C76 204 104 208 120 198 C136 214 148 234 150 262 L20 262 C24 224 42 204 58 186Z")
    relief.drape(toga, "66 198 86 214 106 214 124 204", "50 206 46 260 100 290 150 256", 7)
    relief.jewel(64, 204, 8, EMERALD)
    outline = (
        "M128 50 C124 62 114 68 110 80 C106 90 104 100 102 112 L95 100 L82 102 C82 120 78 134 68 146 "
        "C48 134 39 104 42 78 C46 46 74 28 100 31 C114 32 126 40 128 50Z"
    )
    relief.curls(relief.scatter(relief.add(outline, colour=HAIR), 10), 5.8)
    anatomy.ear(relief)
    for index, (x, y) in enumerate(curve("46 108 62 84 86 62 112 50", 7)):
        with relief.stencil.at(x, y, turn=index * 5 - 56):
            relief.add("M0 0 Q6 -11 20 -9 Q13 0 0 0 Q7 11 20 8 Q13 0 0 0", colour=GOLD, rise=2, radius=2.5)
    relief.cord("M46 108 C30 120 44 138 30 158", "M46 108 C44 126 54 140 46 164", width=4)


def cosimo(relief: Relief) -> None:
    anatomy.coat(relief)
    anatomy.cropped_hair(relief)
    anatomy.beard(relief, 186)
    anatomy.fur_collar(relief)
    beret = relief.add("M136 60 C150 52 146 38 124 30 C96 18 54 26 34 50 C20 66 28 82 46 84Z", rise=6, radius=12)
    relief.drape(beret, "86 22 50 36 30 60 36 84", "96 22 126 30 144 44 138 62", 7)
    relief.cord("M44 85 C70 76 106 66 135 63", width=7)
    anatomy.feather(
        relief, "M104 62 C96 30 56 12 24 34 C18 40 18 50 20 56 C32 40 70 46 104 62Z", "104 62 80 34 44 22 22 46"
    )
    relief.jewel(105, 66, 6, RUBY)
    relief.beads("106 200 116 212 128 226 134 250", 9, 3.2, GOLD)


def ottavia(relief: Relief) -> None:
    """A dowager in wimple and coronet."""
    anatomy.coat(relief)
    outline = "M102 84 C100 120 108 148 128 160 C122 176 122 190 128 206 C100 222 66 210 52 190 L66 100Z"
    wimple = relief.add(outline, colour=PEARL, rise=2.5, radius=5)
    relief.drape(wimple, "96 110 98 140 108 160 126 170", "62 150 64 200 100 216 128 204", 6)
    outline = "M134 60 C110 66 98 84 94 112 C90 150 76 190 62 240 L18 236 C38 180 32 130 38 84 C42 22 120 14 134 60Z"
    veil = relief.add(outline, colour="#d8cdd0", rise=4, radius=9)
    relief.drape(veil, "76 36 30 60 48 150 24 240", "120 50 76 80 88 150 56 240", 6)
    relief.cord("M134 60 C110 66 98 84 94 112 C90 150 76 190 62 240", width=3, colour=PEARL)
    relief.cord("M43 68 C64 54 100 44 129 48", width=7)
    relief.beads("42 60 62 46 100 35 128 40", 9, 3)
    relief.jewel(112, 46, 5, EMERALD)
    relief.jewel(118, 214, 6.5, EMERALD)


def federico(relief: Relief) -> None:
    """A soldier duke in a plain tall cap."""
    anatomy.coat(relief, "#c05a4c")
    anatomy.standing_collar(relief, "#c05a4c")
    relief.curls(relief.scatter(anatomy.cropped_hair(relief), 9.5), 4.8)
    anatomy.ear(relief)
    cap = "M136 68 C134 54 138 42 143 32 C118 16 62 20 36 42 C42 56 44 70 44 86 C70 74 106 68 136 68Z"
    relief.add(cap, colour="#c05a4c", rise=7, radius=16)
    relief.engrave("M39 45 C70 38 112 32 141 35", width=1.6, depth=1.4, soft=0.9)
    relief.cord("M44 85 C70 74 106 68 135 68", width=3)
    relief.beads("120 202 128 212 136 224 141 242", 6, 2.4, GOLD)


def eleonora(relief: Relief) -> None:
    anatomy.coat(relief)
    anatomy.ear(relief, pearl=True)
    anatomy.swept_hair(relief)
    relief.curls(curve("123 54 118 68 108 78 101 92", 7), 4.8)
    ruff = "M44 146 C66 152 96 166 128 168 C134 174 132 184 126 190 C96 192 58 180 36 166 C34 158 38 150 44 146Z"
    relief.add(ruff, colour=PEARL, rise=4, radius=6)
    relief.engrave(*(oval(x, y, 2, 8) for x, y in curve("43 158 66 168 96 178 126 179", 13)), width=1.3, depth=1.8)
    with relief.stencil.at(86, 50, turn=-17):
        points = "M-33 6 L-36 -10 Q-27 -2 -19 -14 Q-10 -4 0 -16 Q10 -4 20 -14 Q28 -2 37 -10 L34 6 Q0 -1 -33 6Z"
        relief.add(points, colour=GOLD, rise=2.2, radius=3)
        for x, y in ((-36, -8), (-19, -12), (0, -14), (20, -12), (37, -8)):
            with relief.stencil.at(x, y, 0.95, x * 0.35):
                lily = "M0 0 C-4 -5 -3 -10 0 -14 C3 -10 4 -5 0 0 C-3 -7 -9 -7 -7 -1 Q0 -1 7 -1 C9 -7 3 -7 0 0"
                relief.add(lily, colour=GOLD, rise=1.8, radius=2)
        relief.cord("M-33 5 Q0 -2 34 5", width=7)
        relief.beads("-24 3 -8 1 8 1 24 3", 3, 2.5, RUBY)
        relief.beads("-12 2 0 2 0 2 12 2", 2, 2, SAPPHIRE)
    relief.beads("60 198 76 218 104 224 128 214", 13, 2.8, GOLD)


def ludovico(relief: Relief) -> None:
    """A stout prince with bobbed hair and a chain of office."""
    anatomy.coat(relief)
    anatomy.standing_collar(relief)
    outline = (
        "M138 72 C128 72 118 74 112 80 C108 104 110 128 104 148 C90 164 52 166 36 150 C30 130 34 100 38 78 "
        "C44 42 72 28 100 30 C124 32 136 50 138 72Z"
    )
    hair = relief.add(outline, colour="#d8bc90", rise=6, radius=12)
    relief.comb(hair, "88 28 30 40 26 130 42 162", "92 28 112 60 114 120 100 158", 24, 0.4)
    relief.comb(hair, "94 29 106 44 112 60 113 80", "98 28 124 32 136 50 138 74", 9, 0.2)
    relief.cord("M39 84 C66 72 102 60 134 58", width=3.4)
    relief.jewel(124, 59, 4.6, SAPPHIRE)
    relief.cord(*(oval(x, y, 4.4) for x, y in curve("54 194 70 214 104 222 132 218", 11)), width=2.4)


def ginevra(relief: Relief) -> None:
    """A girl with loose hair and a garland."""
    anatomy.gown(relief, "#bcd0b4")
    outline = (
        "M128 50 C122 66 110 78 104 98 C98 124 88 140 88 166 C88 190 80 214 66 240 L16 226 C34 196 26 170 34 140 "
        "C40 116 36 96 41 76 C47 42 74 28 100 31 C114 32 124 40 128 50Z"
    )
    hair = relief.add(outline, colour="#ecc890", rise=4, radius=10)
    relief.comb(hair, "100 28 8 30 48 150 16 228", "130 48 84 100 96 190 66 242", 25, 2.6)
    garland = curve("42 92 60 72 90 54 120 46", 6)
    relief.add(
        *(f"M{x - 14} {y - 3} Q{x} {y - 14} {x + 13} {y + 4} Q{x} {y + 12} {x - 14} {y - 3}" for x, y in garland),
        colour=GOLD,
        rise=1.5,
        radius=3,
    )
    for start, colour in enumerate((PEARL, "#f0a0a4")):
        petals = (oval(x, y, 2.9) for centre in garland[start::2] for x, y in centre + ring(5, 4.6))
        relief.add(*petals, colour=colour, rise=2, radius=2.5)
    relief.add(*(oval(x, y, 2.2) for x, y in garland), colour=GOLD, rise=2, radius=2)
    relief.cord("M88 182 Q100 192 111 190", width=1.6)
    relief.jewel(112, 196, 4, EMERALD)


def tancredi(relief: Relief) -> None:
    """A captain in a plumed helmet."""
    steel = "#cfd4dc"
    anatomy.coat(relief, steel)
    for drop in (24, 12, 0):
        with relief.stencil.at(0, drop):
            spread = drop * 0.4
            rim = f"M{58 - spread} 178 Q88 196 {118 + spread} 190"
            relief.add(rim + f" L{114 + spread} 176 Q88 178 {63 - spread} 164Z", colour=steel, rise=2, radius=4)
            relief.cord(rim, width=2)
    anatomy.moustache(relief)
    relief.add("M133 141 L141 141 Q146 156 143 170 Q130 162 133 141Z", colour=HAIR, rise=2, radius=4)
    relief.engrave("M136 144 Q136 158 142 167 M139 143 Q142 154 142 162")
    anatomy.feather(
        relief,
        "M84 32 C60 8 22 30 16 76 C14 96 20 112 26 122 C26 90 44 56 84 32Z",
        "80 30 44 24 20 64 23 112",
        "#d05a58",
    )
    relief.add("M124 44 C110 10 56 16 42 62 L80 60Z", colour=GOLD, radius=4)
    brim = "M154 74 C134 80 112 78 102 88 C98 106 92 122 80 134 C70 146 54 156 36 156"
    relief.add(brim + " C46 138 42 112 40 90 C38 24 126 12 137 64Z", colour=steel, rise=8, radius=20)
    relief.cord(brim, "M137 65 C110 66 70 80 42 104", width=3.4)
    relief.beads("128 59 104 61 70 73 46 92", 9, 1.5, GOLD)
    relief.jewel(86, 101, 8, RUBY)
