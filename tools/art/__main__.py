"""Remakes the pictures: python -m tools.art [PATTERN ...]."""

import argparse
from collections.abc import Callable, Iterator
from fnmatch import fnmatch
from functools import cache, partial
from pathlib import Path

from PIL import Image
from splendor.engine.catalog import CARDS, NOBLES

from tools.art import chips, cloth, files, gems, icons, ornaments
from tools.art.app_icon import app_icon
from tools.art.backs import GROUNDS, card_back
from tools.art.cameos.portraits import NOBLE_SITTERS, OPPONENTS, portrait
from tools.art.cards import card_face
from tools.art.nobles import noble_tile
from tools.art.palette import GEMS, SEATS, STONES
from tools.art.title.picture import title_picture

# A picture's file name, and the function that draws it.
Recipe = tuple[str, Callable[[], Image.Image]]


def _pieces() -> Iterator[Recipe]:
    for card in CARDS.values():
        yield f"cards/{card.id}.webp", partial(card_face, card)
    for noble in NOBLES.values():
        yield f"nobles/{noble.id}.webp", partial(noble_tile, noble)
        yield f"portraits/noble-{noble.id}.webp", partial(portrait, NOBLE_SITTERS[noble.name])
    for strength, sitter in OPPONENTS.items():
        yield f"portraits/{strength}.webp", partial(portrait, sitter)
    for level in GROUNDS:
        yield f"backs/{level}.webp", partial(card_back, level)
    for gem in STONES:
        yield f"pips/{gem}.webp", partial(gems.pip_picture, gem)
    for gem in GEMS:
        yield f"gems/{gem}.webp", partial(gems.gem_picture, gem)
        yield f"tokens/{gem}.webp", partial(chips.token, gem)
        yield f"chips/{gem}.webp", partial(chips.stacking_chip, gem)
        yield f"chips/{gem}-flat.webp", partial(chips.flat_chip, gem)
        for index, turn in enumerate((13, 22, 6)):
            yield f"chips/{gem}-under-{index}.webp", partial(chips.stacking_chip, gem, turn)


def _whole_and_half(name: str, draw: Callable[[], Image.Image]) -> Iterator[Recipe]:
    whole = cache(draw)
    yield f"{name}.webp", whole
    yield f"{name}-half.webp", lambda: whole().reduce(2)


def _interface() -> Iterator[Recipe]:
    yield "ornaments/logo.webp", partial(ornaments.ornament, ornaments.logo, 7.4)
    for name, drawing in ornaments.DRAWINGS.items():
        yield f"ornaments/{name}.webp", partial(ornaments.ornament, drawing)
    for seat in range(len(SEATS)):
        yield f"ornaments/shield-{seat}.webp", partial(ornaments.ornament, partial(ornaments.shield, seat))
    for name, icon in icons.ICONS.items():
        yield f"icons/{name}.webp", partial(icons.icon_picture, icon)
    for draw in (cloth.leather, cloth.panel):
        yield f"table/{draw.__name__}.webp", draw
    yield from _whole_and_half("table/velvet", cloth.velvet)
    yield from _whole_and_half("table/title", title_picture)
    for suffix in ("png", "ico", "icns"):
        yield f"icon.{suffix}", app_icon


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art", description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="a folder (gems), a picture (cards/12) or a glob")
    parser.add_argument("--into", type=Path, default=files.IMAGES, help="the folder to write (default: assets/images)")
    arguments = parser.parse_args()
    recipes = dict((*_pieces(), *_interface()))
    chosen = []
    for pattern in arguments.patterns:
        tails = ("", ".*", "-half.*", "/*")
        names = [name for name in recipes if any(fnmatch(name, pattern + tail) for tail in tails)]
        if not names:
            parser.error(f"no picture matches {pattern!r}")
        chosen += names
    for name in dict.fromkeys(chosen):
        files.save(recipes[name](), arguments.into / name)
        print(name)


if __name__ == "__main__":
    main()
