"""Choosing a font for every letter: ours where it has the letter, otherwise one of the system's."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame

from splendor.text import language
from splendor.ui.gfx import font_files
from splendor.ui.gfx.bidirectional import JOINERS, Letter, from_left_to_right
from splendor.ui.gfx.font_files import REGIONS, FontFile

# The faces' own spaces are too narrow at small sizes. The shaper makes these ones, whether or not a font has them.
_WORD_SPACE, _NARROW_SPACE = "\N{FOUR-PER-EM SPACE}", "\N{SIX-PER-EM SPACE}"
_SPACES = {
    **dict.fromkeys("\N{IDEOGRAPHIC SPACE}\N{EM SPACE}", _WORD_SPACE * 4),
    **dict.fromkeys("\N{NARROW NO-BREAK SPACE}\N{THIN SPACE}", _NARROW_SPACE),
}
DRAWN_AS = str.maketrans({"\N{NON-BREAKING HYPHEN}": "-"})
# Japanese and Chinese share these with Latin text, but set them wider or higher.
SHARED_PUNCTUATION = "“”…—"
# Their characters fill the em, and our capitals only two thirds of it. So they are drawn smaller, and a little lower.
_WIDE_SIZE, _WIDE_DROP = 0.91, 0.03
_KANA = re.compile("[ぁ-ヺ]")
# Scripts that are drawn wrongly unless the shaper is told which they are, by the first word of their letters' names.
_SCRIPTS = {
    **{"ARABIC": "Arab", "HEBREW": "Hebr", "SYRIAC": "Syrc", "THAANA": "Thaa", "NKO": "Nkoo", "ADLAM": "Adlm"},
    **{"DEVANAGARI": "Deva", "BENGALI": "Beng", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya"},
    **{"TAMIL": "Taml", "TELUGU": "Telu", "KANNADA": "Knda", "MALAYALAM": "Mlym", "SINHALA": "Sinh"},
    **{"THAI": "Thai", "LAO": "Laoo", "KHMER": "Khmr", "MYANMAR": "Mymr", "TIBETAN": "Tibt", "HANGUL": "Hang"},
    **{"MONGOLIAN": "Mong", "JAVANESE": "Java", "BALINESE": "Bali"},
}


class Run(NamedTuple):
    """Letters that one font can draw in one go, in the order of typing."""

    text: str
    file: FontFile
    script: str = ""
    backwards: bool = False
    wide: bool = False


def runs(text: str, face: str) -> list[Run]:
    """Split text into runs of one font each, from left to right."""
    region, as_set = REGIONS.get(language.current(), ""), _as_set(face)
    if all(_is_plain(character, as_set, region) for character in set(text)):
        return [Run(text.replace(" ", _WORD_SPACE), font_files.own(as_set))] if text else []
    return [joined([piece for _, piece in pieces]) for pieces in letters_by_run(text, face)]


def letters_by_run(text: str, face: str) -> Iterator[list[tuple[Letter, Run]]]:
    """For each run, its letters in the order of typing, each with a run of its own."""
    region, face = REGIONS.get(language.current(), "JP" if _KANA.search(text) else ""), _as_set(face)
    words = groupby(from_left_to_right(text), lambda letter: _name(letter.text[0]))
    pieces = chain.from_iterable(_pieces(list(word), name, face, region) for name, word in words)
    for _, run in groupby(pieces, lambda pair: pair[1][1:]):
        yield sorted(run, key=lambda pair: pair[0].start)


def joined(pieces: list[Run]) -> Run:
    return pieces[0]._replace(text="".join(piece.text for piece in pieces))


def font(run: Run, pixels: int) -> pygame.Font:
    return _font(run.file, max(1, int(pixels * _WIDE_SIZE)) if run.wide else pixels, run.script, run.backwards)


def ascent(run: Run, pixels: int) -> int:
    """How far above the line's baseline the top of the run's surface goes."""
    opened = font(run, pixels)
    # SDL moves a whole line down to make room for an accent that is higher than the font's ascent.
    # We undo that up to an em, which is all that a line's surface has.
    tops = () if run.text.isascii() else (min(glyph[3], pixels) for glyph in opened.metrics(run.text) if glyph)
    return max((opened.get_ascent(), *tops)) - round(pixels * _WIDE_DROP * run.wide)


def _as_set(face: str) -> str:
    """Japanese and Chinese have no italics, so the figures and Latin letters among them stand upright too."""
    return face.removesuffix("Italic") if language.current() in REGIONS else face


@lru_cache(maxsize=96)
def _font(file: FontFile, pixels: int, script: str, backwards: bool) -> pygame.Font:
    opened = file.open(pixels)
    if script:
        opened.set_script(script)
    if backwards:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _pieces(word: list[Letter], name: str, face: str, region: str) -> Iterator[tuple[Letter, Run]]:
    script, spelt = _SCRIPTS.get(name, ""), "".join(letter.text for letter in word)
    if name == "CJK":
        region = _regions_by_own_name().get(spelt, region)
    # Letters join and combine only within one font, and a name in two fonts looks patched.
    whole = _font_with(spelt, face, region) if script or name == "CJK" else None
    for letter in word:
        yield letter, _piece(letter.text, face, region, whole, script, letter.backwards)


@lru_cache(maxsize=8192)
def _piece(letter: str, face: str, region: str, whole: FontFile | None, script: str, backwards: bool) -> Run:
    text, own = unicodedata.normalize("NFC", letter).translate(DRAWN_AS), font_files.own(face)
    if text[0].isspace():
        return Run(_SPACES.get(text[0], _WORD_SPACE), own, script, backwards)
    if not (file := whole or _font_with(text, face, region)):
        text, file = (text[0], bare) if (bare := _font_with(text[0], face, region)) else ("?", own)
    return Run(text, file, script, backwards, _is_wide(text[0], region))


@cache
def _regions_by_own_name() -> dict[str, str]:
    """A language's name is in its own forms, whichever language is in use."""
    return {name: REGIONS[code] for code, name in language.available().items() if code in REGIONS}


@lru_cache(maxsize=4096)
def _is_plain(character: str, face: str, region: str) -> bool:
    """Whether the text needs no other font and no reordering, as is true of nearly all the game's own words."""
    if character.isascii():
        return character.isprintable()
    is_ours = unicodedata.category(character)[0] in "LNPS" and font_files.has(font_files.own(face), character)
    return is_ours and not _is_wide(character, region)


def _is_wide(character: str, region: str) -> bool:
    return unicodedata.east_asian_width(character) in ("W", "F") or (bool(region) and character in SHARED_PUNCTUATION)


@lru_cache(maxsize=4096)
def _name(character: str) -> str:
    return unicodedata.name(character, "?").split()[0]


@lru_cache(maxsize=4096)
def _font_with(text: str, face: str, region: str) -> FontFile | None:
    wide = _is_wide(text[0], region)
    files = chain(
        font_files.shipped(face, region or "SC" * wide, wide=wide),
        font_files.installed(_name(text[0]), region, bold=face.endswith("Bold")),
    )
    # The shaper obeys a joiner whether or not the font has one.
    needed = set(text).difference(JOINERS)
    return next((file for file in files if all(font_files.has(file, each) for each in needed)), None)
