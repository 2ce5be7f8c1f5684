"""Which profile each name typed in New game stands for."""

from collections.abc import Sequence

from splendor.storage.library import Library
from splendor.storage.profiles.person import Person, folded
from splendor.storage.saves.record import Seat
from splendor.ui.setup.seat_editor import SeatEditor


class SeatProfiles:
    """`you` were playing when the screen opened. `known` has everybody by name, and is shared with the editors."""

    def __init__(self, library: Library) -> None:
        self._library = library
        self.you = library.people.current
        self.known: dict[str, Person] = {}
        self.refresh()

    def refresh(self) -> None:
        everybody = self._library.people.all()
        self.known.update((folded(person.name), person) for person in everybody)
        # An older release let two people's names differ by an invisible character.
        self.known.update((person.name, person) for person in everybody)

    def renaming(self, editors: Sequence[SeatEditor]) -> SeatEditor | None:
        """The seat in which a new name has been typed over the made-up one of whoever is playing."""
        you = self.you
        if not self._library.people.is_unnamed(you) or any(editor.seat.profile == you.id for editor in editors):
            return None
        new = (editor for editor in editors if not (editor.opponent or editor.seat.profile))
        return next((editor for editor in new if editor.given_to == you.id), None)

    def person_in(self, editor: SeatEditor, seat: Seat, editors: Sequence[SeatEditor]) -> Person:
        """The profile for a seat. A player who types over their made-up name renames that profile."""
        people = self._library.people
        if not people.find(seat.name) and (editor is self.renaming(editors) or self._is_spare(people.current, editors)):
            return people.rename(people.current, seat.name)
        return people.by_id(seat.profile) or people.named(seat.name)

    def _is_spare(self, person: Person, editors: Sequence[SeatEditor]) -> bool:
        """Whether an automatic profile has no seat and was never used, so that anybody new may take it."""
        wanted = self.renaming(editors) or any(editor.seat.profile == person.id for editor in editors)
        return not wanted and self._library.is_blank(person)
