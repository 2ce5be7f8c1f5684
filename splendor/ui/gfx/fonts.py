"""Choosing a font for every letter: ours where it has the letter, otherwise one of the system's."""

import unicodedata
from functools import cache, lru_cache
from itertools import groupby
from typing import NamedTuple

import pygame
import pygame.freetype

from splendor.ui.gfx.assets import ASSETS

# Ours that stand in for a face that lacks an alphabet, as the titling face lacks Cyrillic.
_UNDERSTUDIES = ("AlegreyaSans-Bold",)
# The faces' own spaces are too narrow at small sizes.
_WORD_SPACE = "\N{FOUR-PER-EM SPACE}"
_SYSTEM_FONTS = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui", "leelawadeeui", "segoeuisymbol", "simsun"),
    *("pingfangsc", "hiraginosansgb", "applesdgothicneo", "arialunicodems", "geezapro", "arial"),
    *("notosans", "dejavusans", "notosanscjksc", "notosanscjkjp", "wenquanyimicrohei", "droidsansfallback"),
    *("notosansarabic", "notosanshebrew", "notosansdevanagari", "notosansthai", "notoemoji", "symbola", "freesans"),
)
# Scripts that are drawn wrongly unless the shaper is told which they are.
_SCRIPTS = {"ARABIC": "Arab", "HEBREW": "Hebr", "DEVANAGARI": "Deva", "THAI": "Thai"}
_RIGHT_TO_LEFT = ("Arab", "Hebr")


class Run(NamedTuple):
    """Letters that one font can draw in one go."""

    text: str
    path: str
    script: str


def runs(text: str, face: str) -> list[Run]:
    own = _path(face)
    letters: list[tuple[str, tuple[str, str]]] = []
    for letter in unicodedata.normalize("NFC", text):
        if letter == " ":
            how = letters[-1][1] if letters else (own, "")
            letters.append((_WORD_SPACE if how[0] == own else letter, how))
        elif letter.isascii() and letter.isprintable():
            letters.append((letter, (own, "")))
        elif unicodedata.category(letter)[0] != "C" and "VARIATION" not in unicodedata.name(letter, ""):
            path = _font_with(letter, own)
            script = _SCRIPTS.get(unicodedata.name(letter, "?").split()[0], "")
            letters.append((letter, (path, script)) if path else ("?", (own, "")))
    groups = groupby(letters, lambda pair: pair[1])
    return [Run("".join(letter for letter, _ in group), path, script) for (path, script), group in groups]


@lru_cache(maxsize=96)
def font(path: str, pixels: int, script: str = "") -> pygame.Font:
    opened = pygame.Font(path, pixels)
    if script:
        opened.set_script(script)
        opened.set_direction(pygame.DIRECTION_RTL if script in _RIGHT_TO_LEFT else pygame.DIRECTION_LTR)
    return opened


@cache
def _path(face: str) -> str:
    return str(ASSETS / "fonts" / f"{face}.ttf")


@lru_cache(maxsize=4096)
def _font_with(letter: str, own: str) -> str | None:
    for path in (own, *map(_path, _UNDERSTUDIES)):
        if _has(path, letter):
            return path
    # Listing the system's fonts is slow, so it waits until a letter needs it.
    found = (pygame.font.match_font(name) for name in _SYSTEM_FONTS)
    return next((path for path in found if path and _has(path, letter)), None)


def _has(path: str, letter: str) -> bool:
    glyphs = _glyphs(path)
    return glyphs is not None and glyphs.get_metrics(letter)[0] is not None


@cache
def _glyphs(path: str) -> pygame.freetype.Font | None:
    """Only this module of pygame can tell a missing letter from a present one."""
    pygame.freetype.init()
    try:
        glyphs = pygame.freetype.Font(path, 16)
    except (OSError, pygame.error):
        return None
    return glyphs if glyphs.scalable else None
