"""Cuts the Cyrillic, Japanese and Chinese fonts down to what the catalogues need: python -m tools.art.script_fonts."""

import argparse
import unicodedata
from pathlib import Path

from fontTools import subset
from fontTools.fontBuilder import FontBuilder
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection, TTFont

from splendor.text import catalogue
from splendor.text.language import LOCALES
from splendor.ui.gfx import font_files
from tools.art.fonts import switch_off_hinting

_PACKAGES = "Debian's fonts-noto-cjk, fonts-noto-cjk-extra and fonts-vollkorn"
_CYRILLIC = range(0x400, 0x460), (0x490, 0x491)
_PUNCTUATION = "、。，．：；！？（）［］｛｝「」『』【】《》〈〉〔〕・〜～％＋－＝／＆×“”‘’…‥—―"
_ALWAYS = {
    "ja": _PUNCTUATION + "日本語々ー" + "".join(map(chr, (*range(0x3041, 0x3097), *range(0x30A1, 0x30FB)))),
    "zh_CN": _PUNCTUATION + "简体中文",
}
_FIRST_SYMBOL = "\u2010"  # Whatever comes before is set in the Latin faces.
# Vollkorn is made as narrow as Grenze. Its capitals end a little above Grenze's, and its small letters a little below.
_ACROSS, _UP = 0.77, 0.95
_COPYRIGHT, _LICENCE = 0, 13  # Records of a font's table of names.
_BOUNDS = "xMin", "yMin", "xMax", "yMax"


def cjk_font(source: TTFont, characters: set[str], name: str) -> TTFont:
    """Only outlines and widths are copied. That is much quicker than subsetting, and leaves out hints and variants."""
    known, outlines, metrics = source.getBestCmap(), source["CFF "].cff[0].CharStrings, source["hmtx"]
    known[ord("—")] = known[ord("―")]  # A dash is typed twice, and only this form joins up without a ligature.
    codes = sorted(known.keys() & map(ord, characters))
    names = {code: f"u{code:04X}" for code in codes}
    sources = {".notdef": ".notdef"} | {names[code]: known[code] for code in codes}
    em, drawn = source["head"].unitsPerEm, {}
    for glyph, original in sources.items():
        width = metrics[original][0]
        pen = T2CharStringPen(None if width == em else width, None)
        outlines[original].draw(pen)
        drawn[glyph] = pen.getCharString()
    builder = FontBuilder(em, isTTF=False)
    builder.font.recalcTimestamp = builder.font.recalcBBoxes = False
    builder.updateHead(**{key: getattr(source["head"], key) for key in ("created", "modified", *_BOUNDS)})
    builder.setupGlyphOrder(list(sources))
    builder.setupCharacterMap(names)
    builder.setupCFF(name, {"FontBBox": source["CFF "].cff[0].FontBBox}, drawn, {"defaultWidthX": em})
    builder.setupHorizontalMetrics({glyph: metrics[original] for glyph, original in sources.items()})
    builder.setupHorizontalHeader(ascent=source["hhea"].ascent, descent=source["hhea"].descent, advanceWidthMax=em)
    notice, licence = (source["name"].getDebugName(record) for record in (_COPYRIGHT, _LICENCE))
    builder.setupNameTable({"familyName": name, "psName": name, "copyright": notice, "licenseDescription": licence})
    builder.setupPost()
    return builder.font


def cyrillic_font(source: Path) -> TTFont:
    font = TTFont(source, recalcTimestamp=False)
    subsetter = subset.Subsetter(
        subset.Options(layout_features=["kern"], hinting=False, name_IDs=["*"], drop_tables=["DSIG", "TTFA", "FFTM"])
    )
    subsetter.populate(unicodes=[code for codes in _CYRILLIC for code in codes])
    subsetter.subset(font)
    # A larger em narrows the letters, their widths and their kerning alike. Only their height is then put back.
    font["head"].unitsPerEm = round(font["head"].unitsPerEm / _ACROSS)
    taller, glyphs, stretched = _UP / _ACROSS, font.getGlyphSet(), {}
    for name in font.getGlyphOrder():
        outline, pen = DecomposingRecordingPen(glyphs), TTGlyphPen(None)
        glyphs[name].draw(outline)
        outline.replay(TransformPen(pen, (1, 0, 0, taller, 0, 0)))
        stretched[name] = pen.glyph()
    font["glyf"].glyphs = stretched
    for table, keys in (("hhea", ("ascent", "descent")), ("OS/2", ("sTypoAscender", "sTypoDescender"))):
        for key in keys:
            setattr(font[table], key, round(getattr(font[table], key) * taller))
    switch_off_hinting(font)
    return font


def characters_of(language: str) -> set[str]:
    translations = (form for _, forms in catalogue.entries(LOCALES / f"{language}.po") for form in forms)
    text = unicodedata.normalize("NFC", "".join(translations)) + _ALWAYS.get(language, "")
    return {character for character in set(text) if character >= _FIRST_SYMBOL}


def _find(folders: list[Path], name: str) -> Path:
    for path in (path for folder in folders for path in sorted(folder.rglob(name))):
        return path
    raise SystemExit(f"There is no {name} under {' or '.join(map(str, folders))}. It comes with {_PACKAGES}.")


def _save(font: TTFont, path: Path) -> None:
    font.save(path)
    print(f"{path.name}: {len(font.getBestCmap())} characters, {path.stat().st_size // 1000} kB")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.script_fonts", description=__doc__)
    parser.add_argument("folders", type=Path, nargs="*", default=[Path("/usr/share/fonts")], help=f"hold {_PACKAGES}")
    parser.add_argument("--cyrillic", action="store_true", help="also remake Vollkorn, which no catalogue changes")
    arguments = parser.parse_args()
    for style in sorted(set(font_files.CJK_STYLES.values())):
        kind, weight = style.split("-")
        faces = TTCollection(_find(arguments.folders, f"Noto{kind}CJK-{weight}.ttc"), lazy=True)
        for language, region in font_files.REGIONS.items():
            source = next(face for face in faces if face["name"].getBestFamilyName() == f"Noto {kind} CJK {region}")
            path = Path(font_files.cjk(style, region).path)
            _save(cjk_font(source, characters_of(language), path.stem), path)
    if arguments.cyrillic:
        for face in font_files.CYRILLIC.values():
            _save(cyrillic_font(_find(arguments.folders, f"{face}.ttf")), Path(font_files.own(face).path))


if __name__ == "__main__":
    main()
