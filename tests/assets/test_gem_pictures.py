"""A gem is told by its outline alone, however small, and shows on the dark table."""

from itertools import combinations

import pygame
import pytest

from splendor.engine.pieces import KINDS
from tests.support.paths import ROOT

IMAGES = ROOT / "assets" / "images"
WORDS = [gem.word for gem in KINDS]
FOLDERS = ("gems", "pips", "tokens")
SMALLEST = (14, 14)
SEA = "#0c1140"


def picture(folder, name):
    return pygame.image.load(IMAGES / folder / f"{name}.webp")


def small(folder, word):
    return pygame.transform.smoothscale(picture(folder, word), SMALLEST)


# A token's thickness fills the gaps between the sun's rays.
@pytest.mark.parametrize(("folder", "most_shared"), [("gems", 0.85), ("pips", 0.85), ("tokens", 0.88)])
def test_no_two_gems_have_nearly_the_same_outline(folder, most_shared):
    covers = {word: pygame.image.tobytes(small(folder, word), "RGBA")[3::4] for word in WORDS}
    for first, second in combinations(WORDS, 2):
        shared, either = (sum(map(pick, covers[first], covers[second])) for pick in (min, max))
        assert shared / either < most_shared, (first, second)


@pytest.mark.parametrize("folder", FOLDERS)
def test_the_rim_of_onyx_shows_on_the_sea_in_greyscale(folder):
    sea = pygame.Surface(SMALLEST)
    sea.fill(SEA)
    sea.blit(small(folder, "onyx"))
    grey = pygame.transform.grayscale(sea)
    for corner in ((0, 0), (7, 0), (0, 7), (7, 7)):
        quarter = pygame.image.tobytes(grey.subsurface(corner, (7, 7)), "RGB")[::3]
        assert sum(light > grey.get_at((0, 0)).r + 45 for light in quarter) >= 4, corner


@pytest.mark.parametrize("folder", FOLDERS)
@pytest.mark.parametrize("word", WORDS)
def test_a_gem_is_centred_and_spans_nine_tenths_of_its_picture(folder, word):
    whole = picture(folder, word)
    shape = whole.get_bounding_rect(128)
    assert max(shape.size) / whole.width == pytest.approx(0.9, abs=0.03)
    assert shape.center == pytest.approx(whole.get_rect().center, abs=whole.width * 0.02)
