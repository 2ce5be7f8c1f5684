"""One game as the account knows it."""

import dataclasses
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from msgspec.structs import replace

from splendor.storage.account.entries import Begun, Ended, Entry, Helped, Reviewed, identity
from splendor.storage.profiles.person import with_one_id
from splendor.storage.profiles.rating import Rated
from splendor.storage.profiles.results import Result
from splendor.storage.saves.game_setup import Origin
from splendor.storage.saves.record import HelpTaken, Record
from splendor.storage.saves.replay import checksum

_NO_HELP, _FREE = HelpTaken(), Origin()


@dataclass(slots=True)
class Attempt:
    """`rated` is what the game did to a rating, and `rated_order` its place among the rated games.

    A game from an older release has no `deal`, `began` or `ended`. One that was deleted may be over with no `result`.
    """

    id: str
    order: int
    people: tuple[str, ...] = ()
    origin: Origin = _FREE
    deal: str = ""
    began: datetime | None = None
    help: HelpTaken = _NO_HELP
    is_over: bool = False
    ended: datetime | None = None
    result: Result | None = None
    stars: tuple[int, ...] = ()
    rated: Rated | None = None
    rated_order: int = 0
    entries: list[Entry] = field(default_factory=list, repr=False)

    def under_one_id(self, ids: Sequence[str]) -> "Attempt":
        """As seen by a person with these ids, of which the first is theirs on this computer. No entry changes."""
        if ids[0] in self.people:
            return self
        result = self.result and replace(self.result, seats=with_one_id(self.result.seats, ids))
        return dataclasses.replace(self, people=tuple(ids[0] if id in ids else id for id in self.people), result=result)

    def ended_as(self, record: Record) -> bool:
        """Whether the record holds the ending that counts, even if its cursor has been taken back from there."""
        if self.result is None or self.result.given_up != record.status.given_up:
            return False
        game = record.game
        if record.status.finished or record.status.given_up:
            return self.result.ending == checksum(game.history)
        return game.was_played_out and self.result.ending == checksum(game.steps)


def attempt_from(entries: Iterable[Entry]) -> Attempt:
    """Help only adds up, and the first ending stands. The order in which the entries arrive makes no difference."""
    in_order = sorted(entries, key=identity)
    attempt = Attempt(in_order[0].game, in_order[0].order, entries=in_order)
    for entry in in_order:
        rated = None
        match entry:
            case Begun() if attempt.began is None and not attempt.is_over:
                attempt.began, attempt.people = entry.at, entry.people
                attempt.origin, attempt.deal = entry.origin, entry.deal
            case Helped() if not attempt.is_over:
                attempt.help = attempt.help.plus(entry.assisted, entry.replaced, took_back=entry.took_back)
                rated = entry.rated
            case Ended() if not attempt.is_over:
                attempt.is_over, attempt.ended = True, entry.at
                attempt.result, attempt.stars = entry.result, entry.stars
                if result := entry.result:
                    attempt.people = tuple(seat.profile for seat in result.seats if seat.profile and not seat.level)
                    attempt.origin, rated = result.origin, result.rated
            case Reviewed() if attempt.result and len(entry.accuracies) == len(attempt.result.seats):
                attempt.result = replace(attempt.result, accuracies=entry.accuracies)
        if rated and not attempt.rated:
            attempt.rated, attempt.rated_order = rated, entry.order
    return attempt
