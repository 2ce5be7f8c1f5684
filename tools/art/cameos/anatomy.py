"""The bare head in profile, looking right, and the hair and clothes that several sitters share."""

from dataclasses import dataclass

from tools.art.cameos.relief import CLOTH, GOLD, HAIR, PEARL, SCALE, SKIN, Relief
from tools.art.colour import Array
from tools.art.noise import blurred
from tools.art.shapes import curve, oval

_SKULL = " C52 124 44 104 47 80 C50 52 72 35 96 37 C106 37 116 40 122 45Z"
SOFT_PROFILE = (
    "M122 45 C131 54 136 66 137 78 C137.5 83 136.3 87 137 91 C139 98 144 106 147.5 112.5 "
    "C149.5 116.5 146 119.5 140.5 120.5 C140 123 141 125.5 142.5 128 C143 130 140.5 131.5 138.5 132.3 "
    "C141 133.5 141.5 135.5 140.3 137.3 C139 139.3 136.6 140 136.6 142.5 C136.6 145.5 138.5 149 136.5 153 "
    "C133.5 159 126 158 117 158 C112 159 109 166 108 174 C107 186 112 196 120 206 C130 218 140 230 143 262 "
    "L30 262 C32 222 54 204 66 188 C74 174 76 156 70 138" + _SKULL
)
STRONG_PROFILE = (
    "M122 45 C132 52 137 66 139.5 80 C140.3 84 137.6 87 138 90.5 C144 97 149 106 152 114 "
    "C153.5 119 148 121 142 121.5 C141.5 124 142.5 127 143.3 129.5 C143.5 131 141.5 132.3 139.5 133 "
    "C141.5 134 142 136 141 137.5 C140 139.5 138 140.5 138 143 C138.5 146 141.5 151 139.5 156 "
    "C136.5 162 128 162 119 162 C115 164 115 170 113 178 C112 188 116 196 124 206 C134 218 144 230 146 262 "
    "L26 262 C28 222 50 204 60 186 C66 172 68 156 64 138" + _SKULL
)
# Each is x, y, width, height and rise.
FEATURES = {
    "cheek": (117, 113, 15, 14, 2.4),
    "eye socket": (130, 94, 8, 6.2, -3.6),
    "brow": (128, 84, 12, 4, 1.2),
    "eyeball": (125.5, 95, 5.2, 3.6, 2.3),
    "nostril": (137, 116.5, 3.8, 3.4, 2.1),
    "beside the nose": (131.5, 119, 3, 7, -1.1),
    "chin": (131, 150, 6, 6, 1.3),
    "corner of the mouth": (129.8, 131.6, 2.6, 2.6, -0.9),
    "upper lip": (139, 129.5, 4, 1.8, 1.2),
    "lower lip": (138, 135.6, 3.6, 2, 1.3),
    "under the lip": (134, 141, 5, 2.2, -0.9),
}
WRINKLES = (
    "M116 96 L110 94 M116 98 L110 100 M119 101 Q124 104.5 129 101.5",
    "M116 74 Q126 71 134 73 M115 67 Q124 64 131 66",
    "M133 115 Q125 123 126 138 M121 126 Q117 138 122 150",
)


@dataclass(frozen=True)
class Face:
    """How a head departs from the classical one. Distances are in units, toward the front."""

    strong: bool = False
    age: float = 0
    nose: float = 0
    # Negative turns the tip of the nose up.
    droop: float = 0
    hook: float = 0
    chin: float = 0
    jowl: float = 0
    smile: float = 0


def head(relief: Relief, face: Face) -> None:
    mask = relief.stencil.mask(STRONG_PROFILE if face.strong else SOFT_PROFILE)
    jaw = blurred(relief.stencil.mask("M88 112 C90 134 100 148 120 159 L160 170 L160 40 L80 40Z"), 2.6 * SCALE)
    relief.coverage = mask
    relief.height = (
        relief.inflated(mask, 24) * 10 + relief.inflated(mask, 4) * 2 + relief.inflated(mask, 12) * jaw * 3.2
    )
    forward = 1.5 * face.strong
    for x, *mound in FEATURES.values():
        relief.swell(x + forward, *mound)
    relief.swell(114, 130, 10, 9, face.jowl * 0.3 - face.strong - face.age * 1.5)
    relief.engrave("M84 134 Q90 170 106 198", width=5, depth=-1.3, stain=0, soft=3.5)
    with relief.stencil.at(forward, 0):
        relief.engrave("M118.5 96 Q125 91.2 131 94.2", width=1.2, depth=1, stain=0.8)
        relief.engrave("M119 92.6 Q125 88 131 91.3 M120 96.6 Q125 99 129.6 98 Q130.6 96.4 130 94.6", depth=0.6)
        relief.engrave("M128 94.6 L128 96.6", width=2.2, depth=0.5, stain=0.65)
        relief.engrave("M115 87 Q125 80.5 134.5 84", width=1.3 + forward, depth=-0.6, stain=0.3, soft=0.6)
        relief.engrave(
            f"M130.4 {131.8 - face.smile} Q134 133.4 139 132.4", "M138 118.8 Q140 117.6 142.5 118.4", stain=0.65
        )
        relief.engrave("M136.5 112.5 Q132 115.5 135.5 119.6", depth=0.5, stain=0.18)
        relief.engrave(*WRINKLES, depth=face.age, stain=face.age * 0.25, soft=0.6)
    relief.push(149, 114, 10, face.nose, face.droop)
    relief.push(143, 98, 6.5, face.hook, -face.hook * 0.6)
    relief.push(137, 153, 12, face.chin, face.chin * 0.3)
    relief.push(117, 163, 13, face.jowl * 0.7, face.jowl)


def ear(relief: Relief, pearl: bool = False) -> None:
    relief.add(
        "M95 102 C92 94 83 95 83 104 C83 111 87 116 90 119 C94 121 97 116 95 111Z", colour=SKIN, rise=1.8, radius=2.5
    )
    relief.engrave("M92.5 103 C90 98 86 100 86.3 105 C86.6 109 88 111 90.5 113 M92.5 107 L92 110", width=1.6, depth=1.4)
    if pearl:
        relief.add(oval(92, 121, 1.8), colour=GOLD, rise=2, radius=2)
        relief.add(oval(92, 128, 3.2, 4.4), colour=PEARL, radius=3)


def swept_hair(relief: Relief) -> None:
    """Drawn back from the brow, over the top of the ear."""
    outline = (
        "M126 48 C122 62 112 76 104 90 C100 98 90 98 84 100 C80 112 80 128 72 142 C50 130 40 104 43 78 "
        "C47 46 74 28 100 32 C112 33 122 40 126 48Z"
    )
    hair = relief.add(outline, colour=HAIR, rise=4, radius=10)
    relief.comb(hair, "126 46 104 18 54 28 42 76", "104 96 84 100 88 150 46 118", 27)


def cropped_hair(relief: Relief) -> Array:
    """What shows below a hat."""
    outline = "M116 66 C108 80 104 92 103 108 L92 100 L82 104 C82 120 80 134 68 146 C48 138 40 104 44 72Z"
    hair = relief.add(outline, colour=HAIR)
    relief.comb(hair, "116 60 108 80 104 92 102 112", "44 66 38 90 44 120 58 146", 24)
    ear(relief)
    return hair


def moustache(relief: Relief) -> None:
    outline = "M142 123 C146 126 146 130 144 131.5 C138 131 133 135 124 141 C126 131 134 124 142 123Z"
    whiskers = relief.add(outline, colour=HAIR, rise=2, radius=3)
    relief.comb(whiskers, "141 122 132 124 127 132 123 141", "146 130 138 129 133 134 126 141", 4, 0, 0.7)


def beard(relief: Relief, tip: float, colour: str = HAIR) -> None:
    """Reaching down to y = `tip`."""
    outline = (
        "M97 104 C102 104 104 116 112 124 C120 132 126 136 132 138 C136 141 140 140 142 142 "
        f"C148 154 150 {tip - 14} 141 {tip} C126 {tip - 2} 106 168 98 146 C93 132 95 116 97 104Z"
    )
    whiskers = relief.add(outline, colour=colour, rise=3.5, radius=8)
    relief.comb(
        whiskers, f"92 104 90 146 110 {tip - 14} 138 {tip + 4}", f"134 124 152 142 152 166 143 {tip + 2}", 17, 1.1
    )
    moustache(relief)


def gown(relief: Relief, colour: str = CLOTH) -> None:
    """Cut low, with a gold hem."""
    neckline = "M52 204 C70 218 104 224 130 216"
    cloth = relief.add(neckline + " C140 232 144 244 146 262 L26 262 C28 232 40 216 52 204Z", colour=colour)
    relief.drape(cloth, "60 200 46 220 40 240 36 262", "118 204 128 220 136 240 138 262", 8)
    relief.cord(neckline)


def coat(relief: Relief, colour: str = CLOTH) -> None:
    cloth = relief.add(
        "M61 178 L116 192 C134 208 150 232 152 262 L18 262 C22 220 46 198 61 178Z", colour=colour, radius=9
    )
    relief.drape(cloth, "66 190 50 210 40 240 36 262", "108 196 122 216 134 240 138 262", 6)


def standing_collar(relief: Relief, colour: str = CLOTH) -> None:
    rim = "M63 164 C80 172 100 180 117 179"
    relief.add(rim + " L119 196 C98 198 74 190 57 181Z", colour=colour, rise=2, radius=4)
    relief.cord(rim, width=3)


def fur_collar(relief: Relief) -> None:
    fur = relief.add("M62 168 C78 184 104 204 114 262 L80 262 C74 226 58 206 40 198Z", colour="#f8eedc", rise=4)
    tufts = ([(x, y), (x + relief.chance.uniform(-2, 1), y + 5)] for x, y in relief.scatter(fur, 3.4))
    relief.engrave(*tufts, depth=0.7, stain=0.15)


def braid(relief: Relief, line: str, count: int) -> None:
    for side in (-1, 1):
        plaits = (
            [(x + side * 5, y - 3 + side * 1.5), (x + side * 0.6, y + 3 + side * 1.5)] for x, y in curve(line, count)
        )
        relief.cord(*plaits, width=5.2, colour=HAIR)


def feather(relief: Relief, outline: str, quill: str, colour: str = PEARL) -> None:
    vane = relief.add(outline, colour=colour, radius=5)
    spine = curve(quill, 30)
    barbs = relief.stencil.mask(*([(x - 10, y - 8), (x, y), (x - 8, y + 8)] for x, y in spine), width=0.7)
    relief.height -= blurred(barbs, 0.45 * SCALE) * vane * 0.9
    relief.engrave(spine, width=1.2, depth=-0.9, stain=0)
