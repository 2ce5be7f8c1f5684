"""Translation. Every message passes through `tr`, `trn` or `trc` whole, when it is about to be shown.

A placeholder holds a name or a number. Anything else is a label, which stands after a colon or in brackets.
A comment that begins "Translators:", on the line above a message, goes with it into the catalogues.
"""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path
from string import Formatter

from splendor.text import catalogue

LOCALES = Path(__file__).with_name("locale")
ENGLISH = "en"
OWN_NAME = ("the name of this language, in itself", "English")
_LEFT_TO_RIGHT = "\u200e"
_code = ENGLISH
_file: Path | None = None
_rewordings: Mapping[str, str] = {}


def current() -> str:
    """The code of the language in use, such as "en", "ja" or "zh_CN". Whatever keeps words must watch this."""
    return _code


def use(languages: Iterable[str], folder: Path | None = None) -> None:
    """The first of these that we have, or else English. They may be spelt as any system does: "de_AT", "zh-Hans"."""
    global _code, _file
    files = _files(folder)
    matches = (_closest(wanted, [ENGLISH, *files]) for wanted in languages)
    _code = next(filter(None, matches), ENGLISH)
    _file = files.get(_code)
    _catalogue.cache_clear()
    _remembered.cache_clear()


@cache
def _catalogue() -> catalogue.Catalogue:
    return catalogue.read(_file) if _file else catalogue.Catalogue()


def available() -> dict[str, str]:
    """Each language's own name, by its code. The name heads its catalogue, so little of the file is parsed."""
    return {ENGLISH: OWN_NAME[1]} | {code: _own_name(path) or code for code, path in _files().items()}


@cache
def _own_name(path: Path) -> str:
    return next((forms[0] for key, forms in catalogue.entries(path) if key == OWN_NAME), "")


def _files(folder: Path | None = None) -> dict[str, Path]:
    return {path.stem: path for path in sorted((folder or LOCALES).glob("*.po")) if path.is_file()}


def _closest(wanted: str, codes: list[str]) -> str | None:
    """The catalogue for that very region, or else the language's first: "de" for Austria, "pt_BR" for Portugal."""
    tongue, *details = _parts(wanted)
    kin = [code for code in codes if _parts(code)[0] == tongue]
    if tongue == "zh":  # The script matters more than the region.
        kin.sort(key=lambda code: _is_traditional(code) != _is_traditional(wanted))
        kin = [code for code in kin if _is_traditional(code) == _is_traditional(kin[0])]
    return next((code for code in kin if set(_parts(code)[1:]) & set(details)), next(iter(kin), None))


def _parts(code: str) -> list[str]:
    return re.split(r"[-_.@]", code.strip().lower())


def _is_traditional(chinese: str) -> bool:
    parts = set(_parts(chinese))
    return "hans" not in parts and bool(parts & {"hant", "tw", "hk", "mo"})


def reword(rewordings: Mapping[str, str]) -> None:
    """Have `tr` and `trn` say these sentences in other words, to suit the input in use."""
    global _rewordings
    _rewordings = rewordings


def tr(sentence: str, /, **facts: object) -> str:
    """Only the sentence is a template, so braces in a player's name stay as they are."""
    sentence = _rewordings.get(sentence, sentence)
    return _filled(_catalogue().find("", sentence), sentence, facts)


def trn(one: str, several: str, count: int, /, **facts: object) -> str:
    """The singular or the plural, as `count` needs."""
    one, several = _rewordings.get(one, one), _rewordings.get(several, several)
    return _filled(_catalogue().find("", one, count), one if count == 1 else several, {"count": count, **facts})


def trc(context: str, sentence: str, /, **facts: object) -> str:
    """For words with several meanings. The context tells translators which is meant."""
    return _filled(_catalogue().find(context, sentence), sentence, facts)


def figure(number: float, spec: str = "") -> str:
    """`format`, with the language's decimal mark, grouping and percent sign. A message's numbers get this unasked."""
    text = format(number, spec)
    if "." in text or "," in text:
        # Translators: Only the mark between the digits is used. Write 0,5 for a decimal comma.
        point = _mark(trc("a half, as a decimal", "0.5"))
        # Translators: Only the mark between the digits is used: a comma, a full stop or a no-break space.
        thousands = _mark(trc("ten thousand, with its digits grouped", "10,000"))
        text = text.translate({ord("."): point or ".", ord(","): thousands})
    return percent(text[:-1]) if text.endswith("%") else text


def _mark(sample: str) -> str:
    return "".join(re.findall(r"(?<=\d)\D(?=\d)", sample))


def percent(points: int | str) -> str:
    """Such as "42%", from 42."""
    # Translators: Put a no-break space before the sign if your language does, and likewise in all other messages.
    return trc("a percentage", "{number}%", number=points)


class _Filler(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        if isinstance(value, int | float):
            return figure(value, format_spec)
        return format(fence(value) if isinstance(value, str) else value, format_spec)


_FILLER = _Filler()
_PLAIN: frozenset[type] = frozenset((str, int))


def _filled(translation: str, english: str, facts: Mapping[str, object]) -> str:
    """Every frame asks for the same messages again. Only plain facts are sure to read the same whenever equal."""
    is_plain = _PLAIN.issuperset(map(type, facts.values()))
    return (_remembered if is_plain else _fill)(translation, english, **facts)


def _fill(translation: str, english: str, /, **facts: object) -> str:
    """A translation that is missing, or has a slip in its placeholders, gives way to the English."""
    if translation:
        with suppress(LookupError, ValueError, AttributeError, TypeError, RecursionError):
            return _FILLER.vformat(translation, (), facts)
    return _FILLER.vformat(english, (), facts)


_remembered = lru_cache(maxsize=4096)(_fill)


def listed(items: Iterable[str]) -> str:
    """Such as "Ada, Ben and Cleo"."""
    *most, last = [fence(item) for item in items] or [""]
    if not most:
        return last
    first = commas(most)
    # Translators: A regular expression for how they begin, as Spanish has "e" before i. Copy (?!) if there are none.
    if _begins(last, trc("a pattern for words that change “and”", "(?!)")):
        return trc("before a word that changes it", "{first} and {last}", first=first, last=last)
    if len(most) > 1:
        return trc("the end of a list of three or more", "{first} and {last}", first=first, last=last)
    # Translators: Joins two items, which may be names, gems or numbers.
    return tr("{first} and {last}", first=first, last=last)


def either(items: Iterable[str]) -> str:
    """Such as "Ada, Ben or Cleo"."""
    *most, last = [fence(item) for item in items] or [""]
    if not most:
        return last
    first = commas(most)
    # Translators: A regular expression for how they begin, as Spanish has "u" before o. Copy (?!) if there are none.
    if _begins(last, trc("a pattern for words that change “or”", "(?!)")):
        return trc("before a word that changes it", "{first} or {last}", first=first, last=last)
    if len(most) > 1:
        return trc("the end of a list of three or more", "{first} or {last}", first=first, last=last)
    # Translators: Joins two choices.
    return tr("{first} or {last}", first=first, last=last)


def _begins(word: str, pattern: str) -> bool:
    try:
        return re.match(pattern, word, re.IGNORECASE) is not None
    except re.error:  # A slip in a catalogue must not stop the game.
        return False


def commas(items: Iterable[str]) -> str:
    """Such as "Ada, Ben, Cleo"."""
    text, *others = list(items) or [""]
    for item in others:
        text = trc("two items in the middle of a list", "{first}, {second}", first=text, second=item)
    return text


def fence(name: str) -> str:
    """End a right-to-left name with a mark, or it would pull the number or name after it into its own direction."""
    directions = (way for way in map(unicodedata.bidirectional, reversed(name)) if way in ("L", "R", "AL"))
    return name if next(directions, "L") == "L" else name + _LEFT_TO_RIGHT


def later(sentence: str) -> str:
    """Marks a sentence in a table for the catalogue. Whoever shows it calls `tr`."""
    return sentence


def later_counted(sentence: str) -> str:
    """As `later`, for `trn`, where the English is the same for any count."""
    return sentence
