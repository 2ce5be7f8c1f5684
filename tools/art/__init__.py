"""Draws every picture in assets/images. The game needs none of this at run time; see docs/contributor/art.md."""
