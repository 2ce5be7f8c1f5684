"""The pictures, fonts and sounds that ship with the game are complete, distinct and small enough."""

import wave
from array import array
from itertools import combinations
from pathlib import Path

import pygame
import pytest

from splendor.engine.pieces import COLOURS, KINDS, LEVELS
from tests.given import CARDS, NOBLES

ASSETS = Path(__file__).resolve().parents[1] / "assets"
IMAGES = ASSETS / "images"
FONTS = sorted((ASSETS / "fonts").glob("*.ttf"))
OPPONENTS = ("novice", "casual", "skilled", "expert", "master")
CHIP_VIEWS = ("", "-flat", "-under-0", "-under-1", "-under-2")
SOUNDS = (
    *(f"chip-{variant}" for variant in range(4)),
    *("gold", "slide", "flip", "deal", "purchase", "noble", "turn", "refusal", "click", "last-round", "victory"),
)
# Each folder's pictures and their size.
PIECES = {
    "cards": ([str(card) for card in CARDS], (528, 708)),
    "backs": ([str(level) for level in LEVELS], (528, 708)),
    "nobles": ([str(noble) for noble in NOBLES], (528, 498)),
    "portraits": ([*(f"noble-{noble}" for noble in NOBLES), *OPPONENTS], (300, 372)),
    "gems": ([gem.word for gem in KINDS], (256, 256)),
    "pips": ([gem.word for gem in COLOURS], (160, 160)),
    "tokens": ([gem.word for gem in KINDS], (160, 160)),
    "chips": ([gem.word + view for gem in KINDS for view in CHIP_VIEWS], (320, 320)),
}


@pytest.mark.parametrize("folder", PIECES)
def test_every_piece_has_its_picture(folder: str) -> None:
    names, size = PIECES[folder]
    assert {file.stem for file in (IMAGES / folder).iterdir()} == set(names)
    for name in names:
        picture = pygame.image.load(IMAGES / folder / f"{name}.webp")
        assert picture.get_size() == size, name
        assert picture.get_at((0, 0)).a == 0, name


@pytest.mark.parametrize(("folder", "subject"), [("cards", (170, 180, 340, 510)), ("portraits", (50, 50, 200, 270))])
def test_no_two_faces_are_alike(folder: str, subject: tuple[int, int, int, int]) -> None:
    """Only the subject is compared, so different numbers or frames cannot hide a repeated picture."""
    thumbnails = {
        file.name: pygame.image.tobytes(
            pygame.transform.smoothscale(pygame.image.load(file).subsurface(subject), (8, 12)), "RGB"
        )
        for file in (IMAGES / folder).iterdir()
    }
    for (name, pixels), (other_name, other_pixels) in combinations(thumbnails.items(), 2):
        difference = sum(abs(a - b) for a, b in zip(pixels, other_pixels, strict=True)) / len(pixels)
        assert difference > 6, f"{name} looks like {other_name}"


@pytest.mark.parametrize("name", ["title", "velvet"])
def test_a_half_size_picture_is_its_whole_one_shrunk(name: str) -> None:
    whole, half = (pygame.image.load(IMAGES / "table" / f"{name}{tail}.webp") for tail in ("", "-half"))
    assert (whole.size, half.size) == ((3840, 2160), (1920, 1080))
    pixels = (pygame.image.tobytes(pygame.transform.smoothscale(picture, (96, 54)), "RGB") for picture in (whole, half))
    assert max(abs(a - b) for a, b in zip(*pixels, strict=True)) <= 8


def test_the_art_is_under_25_megabytes() -> None:
    files = [file for folder in ("images", "fonts", "sounds") for file in (ASSETS / folder).rglob("*.*")]
    assert sum(file.stat().st_size for file in files) < 25_000_000


def test_every_font_has_its_licence() -> None:
    assert FONTS
    for font in FONTS:
        licence = font.with_name(f"{font.stem.partition('-')[0]}-OFL.txt")
        assert "SIL OPEN FONT LICENSE" in licence.read_text(encoding="utf-8")


@pytest.mark.parametrize("file", FONTS, ids=lambda file: file.stem)
def test_fonts_have_lining_figures_and_the_letters_we_use(file: Path) -> None:
    pygame.font.init()
    font = pygame.font.Font(file, 100)
    heights = [font.render(digit, True, "white").get_bounding_rect() for digit in "0123456789"]
    assert max(box.top for box in heights) - min(box.top for box in heights) <= 8
    assert max(box.bottom for box in heights) - min(box.bottom for box in heights) <= 8
    letters = "ëŁ−×·…’“”–—" + ("" if file.stem.startswith("Grenze") else "ДяΩλ")
    # A letter that the font lacks has the metrics of its placeholder glyph.
    [placeholder] = font.metrics("小")
    assert [letter for letter in letters if font.metrics(letter) == [placeholder]] == []


@pytest.mark.parametrize("name", SOUNDS)
def test_sounds_are_short_quiet_and_end_without_a_click(name: str) -> None:
    with wave.open(str(ASSETS / "sounds" / f"{name}.wav")) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 44_100)
        samples = array("h", sound.readframes(sound.getnframes()))
    assert len(samples) < 4 * 44_100
    assert 2_000 < max(map(abs, samples)) < 16_384
    assert samples[0] == samples[-1] == 0
