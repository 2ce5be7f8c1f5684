"""Choosing a font for every letter: ours where it has the letter, otherwise one of the system's."""

import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import chain, groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from splendor.ui.gfx.assets import ASSETS
from splendor.ui.gfx.bidirectional import JOINERS, Letter, from_left_to_right

# Stands in for a face that lacks an alphabet, as the titling face lacks Cyrillic.
_UNDERSTUDY = "AlegreyaSans-Bold"
# The faces' own spaces are too narrow at small sizes.
_WORD_SPACE = "\N{FOUR-PER-EM SPACE}"
_WIDE_SPACES = {"\N{IDEOGRAPHIC SPACE}": _WORD_SPACE * 4, "\N{EM SPACE}": _WORD_SPACE * 4}
# As pygame knows them: by their entry in the registry on Windows, their file on macOS and their family elsewhere.
SYSTEM_FONTS = {
    "win32": (
        *("Segoe UI", "Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic Regular", "Malgun Gothic", "Nirmala UI"),
        *("Leelawadee UI", "Myanmar Text", "Ebrima", "Gadugi", "Microsoft Himalaya", "MV Boli", "Mongolian Baiti"),
        *("Segoe UI Symbol", "Segoe UI Emoji", "Segoe UI Historic", "SimSun", "SimSun-ExtB", "Arial"),
    ),
    "darwin": (
        *("Arial", "GeezaPro", "Hiragino Sans GB", "STHeiti Medium", "AppleSDGothicNeo", "Kohinoor", "KohinoorBangla"),
        *("KohinoorGujarati", "KohinoorTelugu", "Tamil Sangam MN", "Kannada Sangam MN", "Malayalam Sangam MN"),
        *("Gurmukhi Sangam MN", "Oriya Sangam MN", "Sinhala Sangam MN", "Khmer Sangam MN", "Lao Sangam MN"),
        *("Myanmar Sangam MN", "Thonburi", "Kailasa", "Kefa", "Apple Symbols", "Arial Unicode"),
    ),
    "linux": (
        *("Noto Sans", "DejaVu Sans", "Noto Sans CJK SC", "Noto Sans CJK JP", "WenQuanYi Micro Hei"),
        *("Droid Sans Fallback", "Noto Emoji", "Symbola", "FreeSans", "FreeSerif"),
    ),
}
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
    path: str
    script: str = ""
    backwards: bool = False


def runs(text: str, face: str) -> list[Run]:
    """Split text into runs of one font each, from left to right."""
    if all(_is_plain(character, face) for character in set(text)):
        return [Run(text.replace(" ", _WORD_SPACE), _path(face))] if text else []
    return [joined([piece for _, piece in pieces]) for pieces in letters_by_run(text, face)]


def letters_by_run(text: str, face: str) -> Iterator[list[tuple[Letter, Run]]]:
    """For each run, its letters in the order of typing, each with a run of its own."""
    words = groupby(from_left_to_right(text), lambda letter: _name(letter.text))
    pieces = chain.from_iterable(_pieces(list(word), _path(face)) for _, word in words)
    for _, run in groupby(pieces, lambda pair: pair[1][1:]):
        yield sorted(run, key=lambda pair: pair[0].start)


def joined(pieces: list[Run]) -> Run:
    return pieces[0]._replace(text="".join(piece.text for piece in pieces))


def font(run: Run, pixels: int) -> pygame.Font:
    return _font(run.path, pixels, run.script, run.backwards)


@lru_cache(maxsize=96)
def _font(path: str, pixels: int, script: str, backwards: bool) -> pygame.Font:
    opened = pygame.Font(path, pixels)
    if script:
        opened.set_script(script)
    if backwards:
        opened.set_direction(pygame.DIRECTION_RTL)
    return opened


def _pieces(word: list[Letter], own: str) -> Iterator[tuple[Letter, Run]]:
    script = _SCRIPTS.get(_name(word[0].text), "")
    # Letters join and combine only within one font, so one that has the whole word comes first.
    whole = _font_with("".join(letter.text for letter in word), own) if script else None
    for letter in word:
        text, path = unicodedata.normalize("NFC", letter.text), None
        if text[0].isspace():
            text, path = _WIDE_SPACES.get(text[0], _WORD_SPACE), own
        elif not (path := whole or _font_with(text, own)):
            text, path = (text[0], bare) if (bare := _font_with(text[0], own)) else ("?", own)
        yield letter, Run(text, path, script, letter.backwards)


@lru_cache(maxsize=4096)
def _is_plain(character: str, face: str) -> bool:
    """Whether the text needs no other font and no reordering, as is true of nearly all the game's own words."""
    if character.isascii():
        return character.isprintable()
    return unicodedata.category(character)[0] in "LNPS" and _has(_path(face), character)


def _name(text: str) -> str:
    return unicodedata.name(text[0], "?").split()[0]


@cache
def _path(face: str) -> str:
    return str(ASSETS / "fonts" / f"{face}.ttf")


@lru_cache(maxsize=4096)
def _font_with(text: str, own: str) -> str | None:
    # Noto has a family named after each script. Listing the system's fonts is slow, so it waits until it is needed.
    names = (f"Noto Sans {_name(text)}", *SYSTEM_FONTS.get(sys.platform, SYSTEM_FONTS["linux"]))
    theirs = (pygame.font.match_font(name, bold=own.endswith("Bold.ttf")) for name in names)
    paths = chain((own, _path(_UNDERSTUDY)), theirs)
    return next((path for path in paths if path and _has(path, text)), None)


def _has(path: str, text: str) -> bool:
    glyphs = _glyphs(path)
    # The shaper obeys a joiner whether or not the font has one.
    return glyphs is not None and all(glyphs.get_metrics(each)[0] for each in text if each not in JOINERS)


@cache
def _glyphs(path: str) -> pygame.freetype.Font | None:
    """The font as pygame.freetype opens it, since only that module can tell a missing letter from a present one."""
    pygame.freetype.init()
    try:
        glyphs = pygame.freetype.Font(path, 16)
    except (OSError, pygame.error):
        return None
    return glyphs if glyphs.scalable else None
