"""A skin: what the canvas draws in place of the colours and pictures that scenes ask for."""

from splendor.ui.gfx.lettering import Type
from splendor.ui.gfx.shapes import Plate


class Skin:
    """The usual skin, which changes nothing."""

    plain_faces = False  # Cards have no picture.

    def ink(self, style: Type) -> Type:
        return style

    def plate(self, style: Plate) -> Plate:
        return style

    def colour_for(self, picture: str) -> str | None:
        """The flat colour that stands in for a picture, if any does."""
        return None
