"""Breaking text into lines where Unicode's rules allow, which serves languages with spaces and without."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import accumulate

from unicode_segmentation_rs import graphemes, line_break_units

from splendor.text.reading import UNSPACED

SOFT_HYPHEN = "\N{SOFT HYPHEN}"
_NEARLY_FULL = 0.94
# Unicode allows these breaks, but a typesetter does not: within 第3轮 or 2つ, or before a paragraph's last character.
_HELD = re.compile(rf"(?<=第)\d|(?<=\d)[{UNSPACED}]|[{UNSPACED}]\W*$")
# Nor within a word in katakana, such as a gem's name, or a button's name in quotation marks.
_WHOLE = re.compile(rf"(?<![ァ-ヺー])[ァ-ヺー]{{2,8}}(?![ァ-ヺー])|[“「][{UNSPACED}]{{2,4}}[”」]")
# The rules cannot tell which way “ and ” face, and hold both sides. In Chinese they are brackets.
_BESIDE_QUOTES = re.compile(rf"(?<=[{UNSPACED}，。：；、])(?=“)|(?<=”)(?=[{UNSPACED}“])")
Measure = Callable[[str], float]


def lines(text: str, width: Measure, room: float) -> Iterator[str]:
    for paragraph in text.split("\n"):
        line, reach = "", 0.0
        for unit in _units(" ".join(filter(None, paragraph.split(" ")))):
            # Adding up widths is quick, since units recur. Only measuring the whole line is exact.
            reach += width(unit)
            if line and reach > room * _NEARLY_FULL and width(_ended(line + unit)) > room:
                yield _ended(line)
                line, reach = "", width(unit)
            line += unit
            # A path can be longer than a whole line.
            while reach > room and width(_ended(line)) > room and len(letters := graphemes(_ended(line), True)) > 1:
                count = max(1, _most_that_fit(letters, width, room))
                yield "".join(letters[:count])
                line = line.replace(SOFT_HYPHEN, "", line.count(SOFT_HYPHEN, 0, -1))[len("".join(letters[:count])) :]
                reach = width(line)
        yield _ended(line.rstrip(SOFT_HYPHEN))


@lru_cache(maxsize=512)
def words(text: str) -> tuple[str, ...]:
    """The parts that no line may break, as each would be drawn at the end of one."""
    return tuple(_ended(unit) for paragraph in text.split("\n") for unit in _units(paragraph))


def cut_short(text: str, width: Measure, room: float) -> str:
    """As many whole letters as fit with an ellipsis."""
    letters = graphemes(text.replace(SOFT_HYPHEN, ""), True)
    return "".join(letters[: _most_that_fit(letters, lambda start: width(start + "…"), room)]).rstrip() + "…"


def _units(paragraph: str) -> Iterator[str]:
    start = 0
    ends = {*accumulate(map(len, line_break_units(paragraph)))}
    ends.update(place.start() for place in _BESIDE_QUOTES.finditer(paragraph))
    for word in _WHOLE.finditer(paragraph):
        ends.difference_update(range(word.start() + 1, word.end()))
    for end in sorted(ends):
        if not _HELD.match(paragraph, end):
            yield paragraph[start:end]
            start = end


def _most_that_fit(letters: list[str], width: Measure, room: float) -> int:
    return bisect_right(range(1, len(letters) + 1), room, key=lambda count: width("".join(letters[:count])))


def _ended(line: str) -> str:
    """The line as it is drawn if it breaks here. Only now does a soft hyphen show."""
    return line.rstrip(" ").replace(SOFT_HYPHEN, "") + "-" * line.endswith(SOFT_HYPHEN)
