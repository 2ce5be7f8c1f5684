"""The account itself, reached as `Library.account`. It is held in memory, and follows what other copies add."""

import threading
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from datetime import UTC, datetime

from splendor.content.game_kinds import ONE_TRY
from splendor.storage import clock
from splendor.storage.account import rules
from splendor.storage.account.attempt import Attempt, attempt_from
from splendor.storage.account.entries import Begun, Ended, Entry, Helped, Reviewed, identity
from splendor.storage.account.journal import Journal
from splendor.storage.account.result_files import ResultFiles
from splendor.storage.account.standing import Standing
from splendor.storage.data_folder import DataFolder
from splendor.storage.profiles.daily import DAILY
from splendor.storage.profiles.people import People
from splendor.storage.profiles.person import PROFILE
from splendor.storage.profiles.rating import Rated, rated_as
from splendor.storage.profiles.results import Result, result_of
from splendor.storage.profiles.voyage import VOYAGE
from splendor.storage.saves.record import Record, Seat, Status, now


class Account:
    """Any thread may use it. Trouble with its files never raises: it comes through `Library.take_notices`."""

    def __init__(self, data_folder: DataFolder, people: People) -> None:
        self.people = people
        folder = data_folder.path / "statistics"
        self._journal = Journal(data_folder, folder / "account.jsonl")
        self._files = ResultFiles(data_folder, folder)
        self._threads = threading.RLock()
        self._attempts: dict[str, Attempt] = {}
        self._standings: dict[tuple[str, ...], Standing] = {}
        self._last_order = 0
        self._take_in_result_files()

    def attempt(self, game: str) -> Attempt | None:
        with self._threads:
            self._take(self._journal.read_new())
            return self._attempts.get(game)

    def attempts(self) -> list[Attempt]:
        """Everybody's, oldest first."""
        with self._threads:
            self._take(self._journal.read_new())
            return sorted(self._attempts.values(), key=lambda attempt: (attempt.order, attempt.id))

    def results(self) -> list[Result]:
        return [attempt.result for attempt in self.attempts() if attempt.result]

    def standing(self, person: str) -> Standing:
        """The rating, stars, streak and statistics of the person with that id."""
        files = self.people.fetch(person, VOYAGE), self.people.fetch(person, DAILY)
        ids = person, *self.people.fetch(person, PROFILE).other_ids
        with self._threads:
            self._take(self._journal.read_new())
            known = self._standings.get(ids)
            if known is None or (known.voyage_file, known.daily_file) != files:
                own = [each.under_one_id(ids) for each in self.attempts() if any(id in each.people for id in ids)]
                known = self._standings[ids] = Standing(person, own, *files)
            return known

    def entries_of(self, person: str) -> list[Entry]:
        """All that another computer needs to `merge` this person's games."""
        return [entry for attempt in self.standing(person).attempts for entry in attempt.entries]

    def merge(self, entries: Iterable[Entry]) -> bool:
        """Add the entries that are not here yet. Returns whether the whole account is on the disk."""
        with self._threads:
            self._take(self._journal.read_new())
            self._journal.unwritten += self._take(entries)
            return self._journal.flush()

    def flush(self) -> bool:
        """Try again to write what a full disk held up. Returns whether nothing is left."""
        return self.merge(())

    def begin(self, record: Record, at: datetime | None = None) -> None:
        """Enter a game unless it is known. Any help that it comes with has been paid for."""
        if not self.attempt(record.id):
            at, origin, deal = at or clock.local_now(), record.setup.origin, rules.deal_of(record)
            people = tuple(filter(None, (self._profile_of(record.seats[seat]) for seat in record.human_seats)))
            begun = Begun(game=record.id, order=self._next_order(), at=at, people=people, deal=deal, origin=origin)
            self.merge([begun, self._helped(record)] if record.help.any else [begun])

    def recall_help(self, record: Record) -> None:
        """Give a record the help taken in any other copy of its game. Having seen a ONE_TRY deal before is help too."""
        origin = record.setup.origin
        if attempt := self.attempt(record.id):
            record.add_help(attempt.help.assisted, replaced=attempt.help.replaced, took_back=attempt.help.took_back)
        elif origin.kind in ONE_TRY:
            people = filter(None, (record.seats[seat].profile for seat in record.human_seats))
            if any(self.standing(person).has_seen(record.id, origin, rules.deal_of(record)) for person in people):
                record.setup = replace(record.setup, origin=replace(origin, first_try=False))
                record.add_help(record.human_seats)

    def note_help(self, record: Record) -> None:
        """Enter any new help. It makes a game unrated, so where that would dodge a loss, the loss goes with it."""
        attempt = self.attempt(record.id)
        if attempt is None or attempt.is_over:
            return
        had = attempt.help
        self.recall_help(record)
        if replace(record.help, rewinds=()) != had:
            costs_a_loss = rules.is_rated(replace(record, help=had)) and rules.is_slipping(record)
            self.merge([self._helped(record, rated_as(given_up(record), clock.local_now()) if costs_a_loss else None)])

    def end(self, record: Record, at: datetime | None = None, *, with_result: bool = True) -> None:
        """Enter how a game ended, unless it has ended before."""
        self.begin(record, at)
        self.note_help(record)
        attempt, at = self.attempt(record.id), at or clock.local_now()
        if attempt is None or attempt.is_over:
            return
        result, when = None, at.astimezone(UTC)
        if with_result:
            rated = attempt.rated or (rated_as(record, when) if rules.is_rated(record) else None)
            result = result_of(record, self._owned(record.seats), when, rated)
        stars = tuple(sorted(rules.stars_earned(record))) if result else ()
        if self.merge([Ended(game=record.id, order=self._next_order(), at=at, result=result, stars=stars)]) and result:
            self._files.write(result)

    def note_accuracies(self, record: Record, accuracies: Sequence[float | None]) -> None:
        """One for each seat, from 0 to 100. Nothing happens unless this ending of the game is the one that counts."""
        attempt = self.attempt(record.id)
        if attempt and attempt.ended_as(record) and attempt.result and attempt.result.accuracies != tuple(accuracies):
            self.merge([Reviewed(game=record.id, order=self._next_order(), accuracies=tuple(accuracies))])
            if result := self._attempts[record.id].result:
                self._files.write(result)

    def _take(self, entries: Iterable[Entry]) -> list[Entry]:
        """Returns those that were new."""
        by_game: dict[str, list[Entry]] = defaultdict(list)
        for entry in entries:
            by_game[entry.game].append(entry)
        new: list[Entry] = []
        for game, found in by_game.items():
            known = self._attempts[game].entries if game in self._attempts else []
            union = {identity(entry): entry for entry in (*known, *found)}
            if added := list(union.values())[len(known) :]:
                self._attempts[game] = attempt_from([*known, *added])
                new += added
        if new:
            self._standings.clear()
            self._last_order = max(self._last_order, *(entry.order for entry in new))
        return new

    def _helped(self, record: Record, rated: Rated | None = None) -> Helped:
        assisted, replaced = tuple(sorted(record.help.assisted)), tuple(sorted(record.help.replaced))
        order, took_back = self._next_order(), record.help.took_back
        return Helped(
            game=record.id, order=order, assisted=assisted, replaced=replaced, took_back=took_back, rated=rated
        )

    def _next_order(self) -> int:
        with self._threads:
            self._last_order = max(self._last_order + 1, _microseconds(clock.local_now()))
            return self._last_order

    def _profile_of(self, seat: Seat) -> str | None:
        person = None if seat.profile else self.people.find(seat.name)
        return person.id if person else seat.profile

    def _owned(self, seats: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The seats, with a profile in each person's. An older save has only names, and a new one gets a profile."""
        nameless = [(seat, now()) for seat in seats if not (seat.level or seat.profile)]
        owners = iter(self.people.owners(nameless) if nameless else ())
        return tuple(seat if seat.level or seat.profile else replace(seat, profile=next(owners)) for seat in seats)

    def _take_in_result_files(self) -> None:
        """Enter the results that an older release wrote. They keep the order of their dates, and so their rating."""
        known = {attempt.id for attempt in self.attempts() if attempt.is_over}
        self.merge(
            Ended(game=each.id, order=self._order_of(each), result=each)
            for each in self._files.read(known, self.people)
        )

    def _order_of(self, result: Result) -> int:
        begun = self._attempts.get(result.id)
        order = _microseconds(result.rated.date if result.rated else result.date)
        return max(order, begun.entries[-1].order + 1) if begun else order


def given_up(record: Record) -> Record:
    return replace(record, status=Status(finished=True, given_up=True))


def _microseconds(moment: datetime) -> int:
    return max(0, round(moment.timestamp() * 1_000_000))
