"""Translation, by gettext. Every message passes through `tr`, `trn` or `trc` whole, when it is about to be shown.

A placeholder holds a name or a number. Anything else is a label, which stands after a colon or in brackets.
"""

import gettext
import unicodedata
from collections.abc import Iterable, Mapping
from pathlib import Path

DOMAIN = "skerryglass"
LOCALES = Path(__file__).with_name("locale")
_LEFT_TO_RIGHT = "\u200e"
_catalogue = gettext.NullTranslations()
_rewordings: Mapping[str, str] = {}


def use(languages: list[str] | None = None, folder: Path = LOCALES) -> None:
    """The first of these that has a catalogue, or else English. None means those that the environment names."""
    global _catalogue
    _catalogue = gettext.translation(DOMAIN, folder, languages, fallback=True)


def reword(rewordings: Mapping[str, str]) -> None:
    """Have `tr` say these sentences in other words, to suit the input in use."""
    global _rewordings
    _rewordings = rewordings


def tr(sentence: str, /, **facts: object) -> str:
    """Only the sentence is a template, so braces in a player's name stay as they are."""
    return _catalogue.gettext(_rewordings.get(sentence, sentence)).format(**_fenced(facts)) if sentence else ""


def trn(one: str, several: str, count: int, /, **facts: object) -> str:
    """The singular or the plural, as `count` needs."""
    return _catalogue.ngettext(one, several, count).format(count=count, **_fenced(facts))


def trc(context: str, sentence: str, /) -> str:
    """For a word with several meanings. The context tells translators which is meant."""
    return _catalogue.pgettext(context, sentence)


def listed(items: Iterable[str]) -> str:
    """Such as "Ada, Ben and Cleo"."""
    *most, last = [fence(item) for item in items] or [""]
    return tr("{first} and {last}", first=", ".join(most), last=last) if most else last


def fence(name: str) -> str:
    """End a right-to-left name with a mark, or it would pull the number or name after it into its own direction."""
    directions = (way for way in map(unicodedata.bidirectional, reversed(name)) if way in ("L", "R", "AL"))
    return name if next(directions, "L") == "L" else name + _LEFT_TO_RIGHT


def _fenced(facts: dict[str, object]) -> dict[str, object]:
    return {key: fence(fact) if isinstance(fact, str) else fact for key, fact in facts.items()}


def later(sentence: str) -> str:
    """Marks a sentence in a table for the catalogue. Whoever shows it calls `tr`."""
    return sentence
