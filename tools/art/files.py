"""Where the pictures go, and how they are written."""

from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image
from scipy import ndimage

ASSETS = Path(__file__).resolve().parents[2] / "assets"
FONTS = ASSETS / "fonts"
IMAGES = ASSETS / "images"

# Below this many pixels a picture is stored exactly; above it, lossy WebP saves megabytes.
LOSSLESS_AREA = 30_000
ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)

# The function that draws each picture, by its name. A name without a suffix is WebP.
Pictures = Mapping[str, Callable[[], Image.Image]]


def whole_and_half(name: str, draw: Callable[[], Image.Image]) -> Pictures:
    whole = cache(draw)
    return {name: whole, f"{name}-half": lambda: whole().reduce(2)}


def bleed(picture: Image.Image) -> Image.Image:
    """Give clear pixels the colour of the nearest visible one, so that scaling leaves no dark fringe."""
    pixels = np.array(picture.convert("RGBA"))
    clear = pixels[..., 3] < 4
    if not clear.any():
        return picture
    nearest = ndimage.distance_transform_edt(clear, return_distances=False, return_indices=True)
    pixels[..., :3] = pixels[nearest[0], nearest[1], :3]
    return Image.fromarray(pixels)


def cropped(picture: Image.Image) -> Image.Image:
    return picture.crop(picture.getbbox())


def save(picture: Image.Image, file: Path) -> None:
    file = file.with_suffix(file.suffix or ".webp")
    file.parent.mkdir(parents=True, exist_ok=True)
    # An icon may carry plainer drawings for its smallest sizes.
    plainer = picture.info.get("plainer", [])
    quality = picture.info.get("quality", 88)
    picture = bleed(picture)
    if file.suffix == ".webp":
        lossless = picture.width * picture.height < LOSSLESS_AREA
        picture.save(file, lossless=lossless, quality=70 if lossless else quality, exact=True)
    elif file.suffix in (".ico", ".icns"):
        picture.save(file, sizes=[(size, size) for size in ICON_SIZES], append_images=plainer)
    else:
        picture.save(file, optimize=True)
