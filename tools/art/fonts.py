"""Prepares assets/fonts from upstream files: python -m tools.art.fonts FOLDER."""

import argparse
import re
from pathlib import Path

from fontTools.ttLib import TTFont, newTable
from fontTools.ttLib.tables.ttProgram import Program

FONTS = Path(__file__).resolve().parents[2] / "assets" / "fonts"
FACES = (
    "Grenze-SemiBold",
    "Grenze-Bold",
    "AlegreyaSans-Medium",
    "AlegreyaSans-Bold",
    "AlegreyaSans-ExtraBold",
    "AlegreyaSans-MediumItalic",
)
LICENCE_NAMES = ("OFL.txt", "LICENSE_FONT")


def find_face(folder: Path, face: str) -> Path:
    """The static TTF of a face, whether it is named Grenze-Bold or Grenze_700Bold."""
    for file in sorted(folder.rglob("*.ttf")):
        if re.sub(r"[\W\d_]", "", file.stem) == face.replace("-", ""):
            return file
    raise SystemExit(f"There is no {face}.ttf under {folder}.")


def read_licence(font_file: Path) -> str:
    """The licence beside the font or one folder up, provided that it lets a changed font keep its name."""
    for licence in (folder / name for folder in font_file.parents[:2] for name in LICENCE_NAMES):
        if licence.exists():
            text = licence.read_text(encoding="utf-8")
            if "reserved font name" in text.partition("This Font Software")[0].lower():
                raise SystemExit(f"{licence} reserves the font's name, so a changed copy would need another.")
            return text
    raise SystemExit(f"There is no licence beside {font_file}.")


def use_lining_figures(font: TTFont) -> None:
    """Make the `lnum` digits the default ones, because pygame cannot switch OpenType features on."""
    table = font["GSUB"].table
    lining: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for subtable in table.LookupList.Lookup[index].SubTable:
                    lining.update(getattr(subtable, "ExtSubTable", subtable).mapping)
    for characters in font["cmap"].tables:
        for digit in characters.cmap.keys() & set(b"0123456789"):
            characters.cmap[digit] = lining.get(characters.cmap[digit], characters.cmap[digit])


def switch_off_hinting(font: TTFont) -> None:
    """The game draws text large and shrinks it, so hints gain nothing. Working them out costs up to 5 ms a size."""
    program = Program()
    # FreeType takes a program of seven bytes or fewer for none, and hints the font itself.
    program.fromAssembly("PUSHW[] 511 SCANCTRL[] PUSHB[] 4 SCANTYPE[] PUSHB[] 1 1 INSTCTRL[]")
    font["prep"] = newTable("prep")
    font["prep"].program = program
    font["maxp"].maxStackElements = max(2, font["maxp"].maxStackElements)


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.fonts", description=__doc__)
    parser.add_argument("folder", type=Path, help="holds both families' static TTFs and licences, at any depth")
    folder = parser.parse_args().folder
    FONTS.mkdir(parents=True, exist_ok=True)
    for face in FACES:
        source = find_face(folder, face)
        (FONTS / f"{face.partition('-')[0]}-OFL.txt").write_text(read_licence(source), encoding="utf-8")
        font = TTFont(source, recalcTimestamp=False)
        use_lining_figures(font)
        switch_off_hinting(font)
        font.save(FONTS / f"{face}.ttf")


if __name__ == "__main__":
    main()
