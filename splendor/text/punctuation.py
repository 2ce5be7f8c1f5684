"""Putting messages together. Spaces, stops, brackets and quotation marks differ by language, so they are messages."""

import re
from functools import reduce

from splendor.text.language import tr


def joined(*sentences: str) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    told = [sentence for sentence in sentences if sentence]
    # Translators: two whole sentences, one after the other. Leave out the space if your script has none.
    return reduce(lambda first, second: tr("{sentence} {next}", sentence=first, next=second), told) if told else ""


def stopped(text: str) -> str:
    """With a full stop, unless it ends in punctuation already."""
    # Translators: puts a full stop after a label.
    return tr("{text}.", text=text) if text[-1].isalnum() or text[-1] in "%)）" else text


def quoted(words: str) -> str:
    if sentence := re.fullmatch(r"(?s)(.*[^.。…?!])[.。]", words):
        # Translators: speech that ends in a full stop. Put the stop inside the marks or outside, or leave it out.
        return tr("“{words}.”", words=sentence[1])
    # Translators: what a character says, in your language's quotation marks.
    return tr("“{words}”", words=words)


def bracketed(text: str, aside: str) -> str:
    # Translators: any label with another in brackets, such as "Undo (Ctrl+Z)" or "Pell (Novice)".
    return tr("{text} ({aside})", text=text, aside=aside)
