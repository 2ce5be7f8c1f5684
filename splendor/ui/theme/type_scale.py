"""The sizes that text comes in, in design units."""

from splendor.ui.gfx.lettering import Type


class _Step:
    """One size of the scale. Reading it from a style gives the same style at that size."""

    def __init__(self, size: float) -> None:
        self._size = size

    def __get__(self, style: "TextStyle", _: object) -> "TextStyle":
        return style._replace(usual_size=self._size, grows=True)


class TextStyle(Type):
    """A style whose size is on the scale: `theme.BODY.small` is the body style at the smallest size.

    `at` leaves the scale. It is for figures that follow the size of a piece, and for text that is made to fit.
    """

    __slots__ = ()

    small = _Step(23)
    medium = _Step(28)
    large = _Step(30)
    x_large = _Step(34)
    xx_large = _Step(38)
    huge = _Step(46)
    giant = _Step(56)
    poster = _Step(96)
