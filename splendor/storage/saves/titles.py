"""The titles of saves and studies. One that the game suggested is kept in English, and shown in any language."""

from collections.abc import Sequence

from splendor.storage.saves.record import MAX_TITLE, Seat, clean_name
from splendor.text import default_names
from splendor.text.language import fence, listed


def suggested_title(seats: Sequence[Seat]) -> str:
    """Such as "Ada and Tolm", as it is stored."""
    *most, last = (fence(seat.name) for seat in seats)
    return clean_name(f"{', '.join(most)} and {last}", MAX_TITLE)


def retitled(title: str, before: Sequence[Seat], after: Sequence[Seat]) -> str:
    """A suggested title follows its people when they are renamed. One that was typed stays."""
    return suggested_title(after) if before and title == suggested_title(before) else title


def shown_title(title: str, seats: Sequence[Seat]) -> str:
    if seats and title == suggested_title(seats):
        return clean_name(listed(seat.shown_name for seat in seats), MAX_TITLE)
    return default_names.shown_puzzle_title(title)


def stored_title(typed: str, offered: str, seats: Sequence[Seat]) -> str:
    """What to keep of a text field that began with the stored title `offered`."""
    typed = clean_name(typed, MAX_TITLE)
    return offered if typed == shown_title(offered, seats) else typed
