"""Counting text as a reader meets it, in scripts with spaces and without."""

import re

UNSPACED = "\u3041-\u30fa\u30fc-\u30ff\u3400-\u9fff"  # Kana and Chinese characters.
_LETTERS_TO_A_CHARACTER = 3


def length_in_letters(text: str) -> int:
    """For timing. A Japanese or Chinese character takes about as long to read as a syllable."""
    return len(text) + (_LETTERS_TO_A_CHARACTER - 1) * len(re.findall(f"[{UNSPACED}]", text))


def words_of(text: str) -> list[str]:
    """Without punctuation. Where no spaces show the words, each character counts as one."""
    return re.findall(rf"[{UNSPACED}]|[^\W{UNSPACED}]+", text.replace("\N{SOFT HYPHEN}", ""))
