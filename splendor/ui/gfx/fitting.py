"""Choosing the lines and the size in which text is set, for the room that it has.

On a page, which can stretch, text keeps the player's size and takes more lines. In a fixed place it may give way.
"""

from collections.abc import Sequence
from typing import NamedTuple

from splendor.ui.gfx import lettering, line_breaking
from splendor.ui.gfx.lettering import Type

CONDENSED = 0.85  # Letters this much narrower keep their height, and are as easy to read.
MOST_LINES = 6  # Of a label. Only what a player typed is longer.


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    style: Type

    @property
    def width(self) -> float:
        return max(lettering.width(line, self.style) for line in self.lines)


def one_line(text: str, style: Type, room: float) -> Fitted:
    """For a fixed place. Enlarged text gives up a little width before any height."""
    if room and _is_enlarged(style) and (needed := lettering.width(text, style)) > room:
        style = style._replace(narrowing=max(CONDENSED, room / needed - 0.001))
    text, style = lettering.fit(text, style, room) if room else (text, style)
    return Fitted((text,), style)


def fits(text: str, style: Type, room: float) -> bool:
    """Whether a fixed place can show all of it on one line."""
    return one_line(text, style, room).lines == (text,)


def least_width(text: str, style: Type) -> float:
    """The room in which it still has one line at nearly its size."""
    return lettering.width(text, style) * CONDENSED * (1 if _is_enlarged(style) else 0.9) + 1


def label(text: str, style: Type, room: float) -> Fitted:
    """For a page: one line if that is near enough, and otherwise several."""
    fitted = one_line(text, style, room)
    if fitted.lines == (text,) and _is_near_enough(fitted.style, style):
        return fitted
    wrapped = _by_whole_words(text, style, room)
    return wrapped if wrapped and len(wrapped.lines) <= MOST_LINES else fitted


def label_in(text: str, style: Type, room: float, height: float) -> Fitted:
    """For a fixed box: more lines, if they are larger or more whole than one would be."""
    fitted = one_line(text, style, room)
    if fitted.lines == (text,) and _is_near_enough(fitted.style, style):
        return fitted
    least = fitted.style.size if fitted.lines == (text,) and fitted.style.narrowing >= CONDENSED else 0
    for each in lettering.tighter(style):
        wrapped = _by_whole_words(text, each, room) if each.size > least else None
        if wrapped and wrapped.style.size > least and len(wrapped.lines) * wrapped.style.size <= height:
            return wrapped
    return fitted


def paragraph(text: str, style: Type, room: float, height: float, *, stretches: bool) -> Fitted:
    """`height`, if not 0, is what the sizes of the lines may add up to. A page stretches rather than keep to it."""
    sized = lettering.fit_block(text, style, room, height) if height else style
    lines = lettering.wrap(text, sized, room)
    if stretches and not (_is_near_enough(sized, style) and (not height or len(lines) * sized.size <= height)):
        sized, lines = style, lettering.wrap(text, style, room)
    if len(lines) > 1 and _widest_word(text, sized) > room:
        return _by_whole_words(text, sized, room) or Fitted(lines, sized)
    return Fitted(lines, sized)


def staggered(labels: Sequence[str], style: Type, room: float) -> list[tuple[float, float]]:
    """For a row of narrow columns, how far down each label goes and its room. Wide ones alternate between two lines."""
    if all(_is_near_enough(one_line(text, style, room).style, style) for text in labels):
        return [(0, room)] * len(labels)
    return [((index % 2 - 0.5) * style.usual_size * 0.8, room * 1.8) for index in range(len(labels))]


def _by_whole_words(text: str, style: Type, room: float) -> Fitted | None:
    """In the largest style that breaks no word, if there is one."""
    word = max(line_breaking.words(text), key=lambda each: lettering.width(each, style), default="")
    (shown,), style = one_line(word, style, room - 0.5)
    return Fitted(lettering.wrap(text, style, room), style) if shown == word else None


def _widest_word(text: str, style: Type) -> float:
    return max((lettering.width(word, style) for word in line_breaking.words(text)), default=0)


def _is_enlarged(style: Type) -> bool:
    return style.size > style.usual_size


def _is_near_enough(fitted: Type, asked: Type) -> bool:
    """At 100% text may also be a little smaller, so that most players never have to scroll."""
    return fitted.narrowing >= CONDENSED and (fitted.size == asked.size or not _is_enlarged(asked))
