"""Whose a saved game is. A `Roster` comes from `People.roster`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from splendor.storage.profiles.person import Person, Profile, folded, name_holders, told_apart
from splendor.storage.saves.record import Seat
from splendor.storage.saves.summary import SaveSummary
from splendor.storage.saves.titles import retitled


class Roster:
    """Every profile as it was read at one moment, removed ones included, so that a long list of saves reads no more."""

    def __init__(self, profiles: Mapping[str, Profile]) -> None:
        self._everybody = {id: Person.of(id, profile) for id, profile in profiles.items()}
        others = {other: self._everybody[id] for id, profile in profiles.items() for other in profile.other_ids}
        self._everybody = others | self._everybody
        self._removed = {id for id, profile in profiles.items() if profile.removed}
        self._holders = name_holders(profiles)

    def known_by(self, ids: Iterable[str]) -> Person | None:
        """The first here, removed or not, who has one of these ids on this computer or another."""
        return next((self._everybody[id] for id in ids if id in self._everybody), None)

    def owners(self, seats: tuple[Seat, ...], date: datetime) -> list[Person]:
        """The people who sit in a game that was saved on that date, and have not been removed."""
        return [person for person in self._sitters(seats, date) if person.id not in self._removed]

    def removed(self, seats: tuple[Seat, ...], date: datetime) -> list[Person]:
        return [person for person in self._sitters(seats, date) if person.id in self._removed]

    def belongs_to(self, game: SaveSummary, person: Person) -> bool:
        """A game that seats nobody known here, such as a friend's, a damaged one or one of AIs, is everybody's."""
        sitters = self._sitters(game.seats, game.saved_at)
        return not sitters or any(sitter.id == person.id for sitter in sitters)

    def with_current_names(self, game: SaveSummary) -> SaveSummary:
        sitters = ((seat, self.sitter(seat, game.saved_at)) for seat in game.seats)
        seats = told_apart(person.in_seat(seat) if person else seat for seat, person in sitters)
        return replace(game, seats=seats, title=retitled(game.title, game.seats, seats))

    def sitter(self, seat: Seat, date: datetime) -> Person | None:
        """A seat with no `profile` is from an older release, and belongs to whoever had its name on that date."""
        if seat.level:
            return None
        then = (id for since, id in self._holders.get(folded(seat.name), ()) if since is None or since <= date)
        return self._everybody.get(seat.profile or next(then, ""))

    def _sitters(self, seats: tuple[Seat, ...], date: datetime) -> list[Person]:
        return [person for seat in seats if (person := self.sitter(seat, date))]
