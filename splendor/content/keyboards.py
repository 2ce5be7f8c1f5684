"""The pages of the on-screen keyboard."""

from functools import cache

import msgspec

from splendor.content.loader import FOLDER, load


class KeyboardPage(msgspec.Struct, frozen=True):
    id: str
    title: str
    rows: tuple[str, ...]  # Each letter is a key, in lower case.


@cache
def keyboard_pages() -> tuple[KeyboardPage, ...]:
    return load(FOLDER / "keyboards.json", tuple[KeyboardPage, ...])
