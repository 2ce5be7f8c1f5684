"""Reads a translation straight from its .po file, so that nothing is compiled and nothing can be stale.

Babel, which the tools use, is too slow and too large to ship. A test holds the two readers to the same result.
"""

import gettext
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

Key = tuple[str, str]  # The context, which may be empty, and the English.
_QUOTED = r'(?:".*"\s*)+'  # One string, perhaps over several lines.
_ENTRY = re.compile(
    rf"^(#,.*\bfuzzy\b.*\n(?:#.*\n)*)?(?:msgctxt ({_QUOTED}))?msgid ({_QUOTED})(?:msgid_plural {_QUOTED})?"
    rf"((?:msgstr(?:\[\d+\])? {_QUOTED})+)",
    re.MULTILINE,
)
_FORM = re.compile(rf"msgstr(?:\[\d+\])? ({_QUOTED})")
_LINE = re.compile(r'"(.*)"')
_ESCAPES = {"n": "\n", "t": "\t", "r": "\r"}
_HEADER = ("", "")


def _english_plural(count: int) -> int:
    return int(count != 1)


@dataclass(frozen=True)
class Catalogue:
    """One language's messages. With none, it is English."""

    messages: dict[Key, list[str]] = field(default_factory=dict)
    plural: Callable[[int], int] = _english_plural

    def find(self, context: str, english: str, count: int = 1) -> str:
        """The form that suits `count`, or nothing if it is not translated."""
        forms = self.messages.get((context, english), ())
        if len(forms) < 2:
            return "".join(forms)
        try:
            return forms[self.plural(count)]
        except (IndexError, ZeroDivisionError):  # The file's plural rule is wrong.
            return ""


def read(path: Path) -> Catalogue:
    """Whatever can be understood of the file. `tools.translations check` is what complains of the rest."""
    messages = dict(entries(path))
    rule = re.search(r"\bplural *=([^;\n]+)", messages.pop(_HEADER, [""])[0])
    try:
        return Catalogue(messages, gettext.c2py(rule[1].strip())) if rule else Catalogue(messages)
    except ValueError:
        return Catalogue(messages)


def entries(path: Path) -> Iterator[tuple[Key, list[str]]]:
    """In the file's order, without the messages that are marked as unsure."""
    for entry in _ENTRY.finditer(path.read_text("utf-8-sig", errors="replace")):
        fuzzy, context, english, forms = entry.groups("")
        key = _unquoted(context), _unquoted(english)
        if not fuzzy or key == _HEADER:
            yield key, [_unquoted(form) for form in _FORM.findall(forms)]


def _unquoted(lines: str) -> str:
    text = "".join(_LINE.findall(lines))
    return re.sub(r"\\(.)", lambda escape: _ESCAPES.get(escape[1], escape[1]), text) if "\\" in text else text
