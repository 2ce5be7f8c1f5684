"""Which animal each noble is. One that sits at the table is not also a noble there: another stands in for it.

Like the language, this is a setting of whatever is on show, so that every face and sentence agrees without being told.
Rules, moves and files know a noble only by its number.
"""

from collections.abc import Iterable

from splendor.content.cast import COURT, Character
from splendor.engine.pieces import Noble

_on_show = COURT


def court_for(sitters: Iterable[Character | None], nobles: Iterable[Noble]) -> dict[int, Character]:
    """The Court by nobles' numbers. Five nobles and four seats always leave enough of the ten to stand in."""
    seated, dealt = {sitter.id for sitter in sitters if sitter}, sorted(noble.id for noble in nobles)
    free = (animal for number, animal in COURT.items() if number not in dealt and animal.id not in seated)
    return COURT | {number: next(free) for number in dealt if COURT[number].id in seated}


def show_court(court: dict[int, Character]) -> None:
    global _on_show
    _on_show = court


def noble_animal(number: int) -> Character:
    return _on_show[number]
