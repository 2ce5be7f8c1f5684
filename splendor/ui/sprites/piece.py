"""The base class of pieces: a picture, a rectangle and a shadow."""

from pygame import FRect
from pygame.sprite import Sprite

from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Picture, Point


class Piece(Sprite):
    """A piece. `rect` is in design units. The canvas scales and caches the picture, so a sprite survives a resize."""

    rect: FRect
    largest: Point = (0, 0)  # The size that it is scaled down from while it grows or shrinks.

    def __init__(self, picture: Picture, rect: FRect) -> None:
        super().__init__()
        self.picture = picture
        self.rect = rect

    def prefetch(self, canvas: Canvas) -> None:
        """Load the larger picture that is needed when the piece is lifted or flies."""
        canvas.prefetch(self.picture, self.largest)

    def draw_shadow(self, canvas: Canvas) -> None:
        canvas.halo(self.rect, theme.SHADOW, 8)

    def draw(self, canvas: Canvas, *, in_motion: bool = False) -> None:
        if in_motion:
            canvas.moving(self.picture, self.rect, self.largest)
        else:
            canvas.picture(self.picture, self.rect)
