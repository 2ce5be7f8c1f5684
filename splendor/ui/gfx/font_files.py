"""The files that may set each face: those that ship with the game, and then the system's."""

import mmap
import sys
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import IO, NamedTuple, cast

import pygame
import pygame.freetype

from splendor.ui.gfx.assets import ASSETS

FOLDER = ASSETS / "fonts"
# Japanese and Chinese draw many of the same characters differently, so each has fonts of its own.
REGIONS = {"ja": "JP", "zh_CN": "SC"}
# What goes with each face in those scripts. They have no italics, and are never slanted.
CJK_STYLES = {
    "Grenze-SemiBold": "Serif-Black",
    "Grenze-Bold": "Serif-Black",
    "AlegreyaSans-Medium": "Sans-Regular",
    "AlegreyaSans-MediumItalic": "Sans-Regular",
    "AlegreyaSans-Bold": "Sans-Bold",
    "AlegreyaSans-ExtraBold": "Sans-Bold",
}
CYRILLIC = {"Grenze-SemiBold": "Vollkorn-ExtraBold", "Grenze-Bold": "Vollkorn-Black"}
_UNDERSTUDY = "AlegreyaSans-Bold"  # For what the titling faces all lack, such as Greek and arrows.
# As pygame knows them: by their entry in the registry on Windows, their file on macOS and their family elsewhere.
SYSTEM_FONTS = {
    "win32": (
        *("Segoe UI", "Microsoft YaHei", "Microsoft JhengHei", "Yu Gothic", "Malgun Gothic", "Nirmala UI"),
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
_HIRAGINO = "ヒラギノ角ゴシック W4"
# These come first for Japanese. macOS may store the marks of a file's name apart from their letters.
JAPANESE_FONTS = {
    "win32": ("Yu Gothic", "Meiryo"),
    "darwin": (_HIRAGINO, unicodedata.normalize("NFD", _HIRAGINO)),
    "linux": ("Noto Sans CJK JP",),
}
# pygame takes any weight but bold for the regular one, and gives whichever it met last. These are the right files.
_REGULAR = {
    **{"segoeuil.ttf": "segoeui.ttf", "msyhl.ttc": "msyh.ttc"},
    **{"msjhl.ttc": "msjh.ttc", "yugothl.ttc": "YuGothM.ttc"},
    **{
        f"notosanscjk-{weight}.ttc": "NotoSansCJK-Regular.ttc"
        for weight in ("thin", "light", "demilight", "medium", "black")
    },
}
_FIRST_FACE = 12  # In a collection's header, where each face has four bytes.


class FontFile(NamedTuple):
    path: str
    place: int = 0  # Among the faces of a collection.

    def open(self, pixels: int) -> pygame.Font:
        if not self.place:
            return pygame.Font(self.path, pixels)
        # pygame opens only a collection's first face, so it is given a private view in which that is the one wanted.
        with Path(self.path).open("rb") as file:
            view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_COPY)
        wanted = _FIRST_FACE + 4 * self.place
        view[_FIRST_FACE : _FIRST_FACE + 4] = view[wanted : wanted + 4]
        return pygame.Font(cast(IO[bytes], view), pixels)


@cache
def own(face: str) -> FontFile:
    return FontFile(str(FOLDER / f"{face}.ttf"))


@cache
def cjk(style: str, region: str) -> FontFile:
    return FontFile(str(FOLDER / f"NotoCJK-{region}-{style}.otf"))


def shipped(face: str, region: str, *, wide: bool = False) -> list[FontFile]:
    """In order of preference. For `wide` characters, the Japanese or Chinese font is asked first."""
    alphabets = [own(each) for each in (face, CYRILLIC.get(face), _UNDERSTUDY) if each]
    eastern = [cjk(CJK_STYLES[face], region)] if region else []
    return eastern + alphabets if wide else alphabets + eastern


def installed(script: str, region: str, *, bold: bool) -> Iterator[FontFile]:
    """In order of preference. Listing the system's fonts is slow, so it waits until one is needed."""
    system = sys.platform if sys.platform in SYSTEM_FONTS else "linux"
    # Noto has a family named after each script.
    for name in (f"Noto Sans {script}", *(JAPANESE_FONTS[system] if region == "JP" else ()), *SYSTEM_FONTS[system]):
        if found := pygame.font.match_font(name, bold=bold):
            yield _face_named(name, Path(found))


@cache
def _face_named(family: str, path: Path) -> FontFile:
    regular = path.with_name(_REGULAR.get(path.name.lower(), path.name))
    path = regular if regular.exists() else path
    # Noto keeps every region's face in one file.
    if path.suffix.lower() == ".ttc":
        place = 0
        while glyphs := _glyphs(face := FontFile(str(path), place)):
            if glyphs.name.startswith(family):
                return face
            place += 1
    return FontFile(str(path))


@lru_cache(maxsize=16384)
def has(file: FontFile, character: str) -> bool:
    glyphs = _glyphs(file)
    return glyphs is not None and bool(glyphs.get_metrics(character)[0])


@cache
def _glyphs(file: FontFile) -> pygame.freetype.Font | None:
    """The font as pygame.freetype opens it, since only that module can tell a missing letter from a present one."""
    pygame.freetype.init()
    try:
        glyphs = pygame.freetype.Font(file.path, 16, font_index=file.place)
    except (OSError, ValueError, pygame.error):
        return None
    return glyphs if glyphs.scalable else None
