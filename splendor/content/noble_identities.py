"""Which animal each noble is shown as. If that animal has a seat at the table, another takes its place as the noble.

Rules, moves and files know a noble only by its number.
"""

from collections.abc import Iterable, Mapping

from splendor.content.cast import COURT, Character
from splendor.engine.pieces import Noble

Court = Mapping[int, Character]  # One table's animals, by their nobles' numbers.


def court_for(sitters: Iterable[Character | None], nobles: Iterable[Noble]) -> Court:
    """Five nobles and four seats always leave enough of the ten animals to choose from."""
    seated, dealt = {sitter.id for sitter in sitters if sitter}, sorted(noble.id for noble in nobles)
    free = (animal for number, animal in COURT.items() if number not in dealt and animal.id not in seated)
    return COURT | {number: next(free) for number in dealt if COURT[number].id in seated}
