"""The pictures and fonts that ship with the game are complete, distinct and small enough."""

from functools import cache
from pathlib import Path

import numpy as np
import pygame
import pytest

from splendor.content.cast import COURT, OPPONENTS, TUTOR
from splendor.content.charms import CHARMS
from splendor.content.decks import DECK_NAMES, OUR_DECK, deck_named
from splendor.engine.pieces import KINDS, LEVELS
from splendor.ui.gfx.font_files import CJK_STYLES
from tests.support.paths import ROOT

ASSETS = ROOT / "assets"
IMAGES = ASSETS / "images"
FONTS = sorted((ASSETS / "fonts").glob("*.?tf"))
CARDS = deck_named(OUR_DECK).cards
# Each folder's pictures and their size.
PIECES = {
    "cards": ([str(card.id) for card in CARDS], (504, 675)),
    "backs": ([str(level) for level in LEVELS], (504, 675)),
    "portraits": ([animal.id for animal in (*COURT.values(), *OPPONENTS, TUTOR)], (384, 384)),
    "charms": (list(CHARMS), (384, 384)),
    "gems": ([gem.word for gem in KINDS], (256, 256)),
    "pips": ([gem.word for gem in KINDS], (160, 160)),
    "tokens": ([gem.word + view for gem in KINDS for view in ("", "-under")], (320, 320)),
}
# Parts of a picture at a third of its size, which for a card is design units.
SUBJECTS = {"cards": np.s_[70:214, 56:160], "portraits": np.s_[24:104, 24:104], "charms": np.s_[16:112, 16:112]}
BEHIND_POINTS, BEHIND_COSTS = np.s_[12:52, 12:46], np.s_[80:214, 10:40]
MOST_ALIKE = 0.5


def pixels(picture):
    return pygame.surfarray.array3d(picture).swapaxes(0, 1).astype(float)


@cache
def shrunk(folder, name):
    return pixels(pygame.transform.smoothscale_by(pygame.image.load(IMAGES / folder / f"{name}.webp"), 1 / 3))


def drawing(colours):
    """Where a picture is lighter or darker than the pixels about it, which leaves its lines and loses its colours."""
    light = colours.max(axis=2)
    blocks = light.reshape(light.shape[0] // 2, 2, -1, 2).mean(axis=(1, 3))
    around = np.lib.stride_tricks.sliding_window_view(blocks, (5, 5)).mean(axis=(2, 3))
    return (blocks[2:-2, 2:-2] - around).ravel()


@pytest.mark.parametrize("folder", PIECES)
def test_every_piece_has_its_picture(folder):
    names, size = PIECES[folder]
    assert {file.stem for file in (IMAGES / folder).iterdir()} == set(names)
    for name in names:
        picture = pygame.image.load(IMAGES / folder / f"{name}.webp")
        assert picture.get_size() == size, name
        assert picture.get_at((0, 0)).a == 0, name


@pytest.mark.parametrize("folder", SUBJECTS)
def test_no_two_faces_share_a_drawing_even_in_a_mirror(folder):
    names = PIECES[folder][0]
    subjects = [shrunk(folder, name)[SUBJECTS[folder]] for name in names]
    drawings = [drawing(subject[:, ::side]) for side in (1, -1) for subject in subjects]
    likeness = abs(np.corrcoef(drawings))[: len(names)].reshape(len(names), 2, -1).max(axis=1)
    np.fill_diagonal(likeness, 0)
    first, second = np.unravel_index(likeness.argmax(), likeness.shape)
    assert likeness.max() < MOST_ALIKE, f"{names[first]} looks like {names[second]}"


def test_another_tint_of_a_card_would_count_as_the_same_drawing():
    for card in CARDS:
        subject = shrunk("cards", str(card.id))[SUBJECTS["cards"]]
        tinted = subject.mean(axis=2, keepdims=True) ** 0.8 * (2.4, 0.3, 0.6)
        assert np.corrcoef(drawing(subject), drawing(tinted))[0, 1] > MOST_ALIKE, card.id


@pytest.mark.parametrize("deck", DECK_NAMES)
def test_a_card_is_glazed_in_the_colour_of_its_bonus(deck):
    glasses = {
        "diamond": (225, 230, 240),
        "sapphire": (20, 70, 200),
        "emerald": (10, 130, 65),
        "ruby": (180, 20, 45),
        "onyx": (35, 32, 42),
    }
    for card in deck_named(deck).cards:
        picture = shrunk("cards", str(card.id))
        for part in picture, picture[BEHIND_POINTS]:
            colour = np.median(part, axis=(0, 1))
            assert min(glasses, key=lambda word: np.linalg.norm(colour - glasses[word])) == card.bonus.word, card.id


def test_the_glass_behind_a_cards_numbers_is_quieter_than_its_subject():
    for card in CARDS:
        picture = shrunk("cards", str(card.id))
        busy = drawing(picture[SUBJECTS["cards"]]).std()
        assert drawing(picture[BEHIND_POINTS]).std() < busy * 0.2, card.id
        assert drawing(picture[BEHIND_COSTS]).std() < busy * 0.45, card.id


def test_the_backs_are_dimmer_than_every_face_but_onyx():
    faces = [shrunk("cards", str(card.id)).max(axis=2).mean() for card in CARDS if card.bonus.word != "onyx"]
    assert max(shrunk("backs", str(level)).max(axis=2).mean() for level in LEVELS) < min(faces)


def test_the_half_size_title_is_the_whole_one_shrunk():
    whole, half = (pygame.image.load(IMAGES / "table" / f"title{tail}.webp") for tail in ("", "-half"))
    assert (whole.size, half.size) == ((3840, 2160), (1920, 1080))
    small_whole, small_half = (pixels(pygame.transform.smoothscale(picture, (96, 54))) for picture in (whole, half))
    assert abs(small_whole - small_half).max() <= 8


@pytest.mark.parametrize(
    ("name", "part"),
    [("title-half", np.s_[:, :256]), ("dawn", np.s_[:54]), ("dawn", np.s_[216:]), ("sea", np.s_[:])],
    ids=["menu", "headline", "results", "table"],
)
def test_the_ground_behind_words_is_dark(name, part):
    grey = shrunk("table", name)[part] @ (0.21, 0.72, 0.07)
    assert np.percentile(grey, 99) < 50


@pytest.mark.parametrize("name", ["wood", "panel"])
def test_a_texture_tiles_without_a_seam(name):
    tile = pixels(pygame.image.load(IMAGES / "table" / f"{name}.webp"))
    for lines in tile, tile.swapaxes(0, 1):
        assert abs(lines[0] - lines[-1]).mean() <= abs(np.diff(lines, axis=0)).mean() + 1


def test_the_pictures_are_under_16_megabytes():
    assert sum(file.stat().st_size for file in IMAGES.rglob("*.*")) < 16_000_000


def test_every_font_has_its_licence() -> None:
    assert FONTS
    for font in FONTS:
        licence = font.with_name(f"{font.stem.partition('-')[0]}-OFL.txt")
        assert "SIL OPEN FONT LICENSE" in licence.read_text(encoding="utf-8")


@pytest.mark.parametrize("file", [font for font in FONTS if font.stem in CJK_STYLES], ids=lambda file: file.stem)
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
