"""What a rated game puts at stake, and the ways out of it that must not dodge a loss."""

from splendor.engine.rules import USUAL_GOAL
from splendor.play.setup.dealing import new_record
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating, is_slipping
from splendor.storage.saves.origin import OriginKind
from splendor.storage.saves.record import Record, Seat
from splendor.storage.saves.summary import SaveSummary
from splendor.text.language import tr


def help_warning(record: Record) -> str:
    """What to say before the first hint, undo or other help in a rated game."""
    if is_slipping(record):
        return tr(
            "A rival is more than half way home and you are not ahead, so help now counts as a loss for your rating. "
            "You can still play the game out."
        )
    return tr("With help, this game will not move your rating, whether you win or lose.")


def fair_match(person: Person, rating: Rating, library: Library) -> Record:
    settings, seats = library.load_settings(), (person.seat, Seat.of(rating.fair_opponent))
    return new_record(seats, None, USUAL_GOAL, allow_hints=settings.allow_hints, allow_undo=settings.allow_undo)


def in_the_way(record: Record, library: Library) -> Record | None:
    """The rated game that its player must finish or give up before sitting down to this one.

    That is any other of theirs, if this one is new, or this very game where it has gone further. The daily deal cannot
    wait, and comes too seldom to hide behind.
    """
    if record.finished or not record.rated:
        return None
    sitter = record.seats[record.people[0]]
    is_new = record.slot is None and record.origin.kind is not OriginKind.DAILY
    for entry in library.at_stake():
        if entry.id == record.id or (is_new and is_theirs(entry, sitter)):
            try:
                other = library.open(entry.path)
            except SaveError:
                continue  # Nobody can be asked to finish a game that will not open.
            if other.id != record.id or record.game.history[: other.game.cursor] != other.game.history:
                return other
    return None


def is_theirs(entry: SaveSummary, sitter: Seat) -> bool:
    return any(
        seat.level is None and seat.profile == sitter.profile and (seat.profile or seat.name == sitter.name)
        for seat in entry.seats
    )
