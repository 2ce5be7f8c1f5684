"""Which games count, and when their results are written. Reached as `Library.counting`.

Leaving a rated game, deleting it, going back to an older save or taking help must never dodge a loss.
"""

from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from typing import TYPE_CHECKING

from splendor.content.game_kinds import URGENT
from splendor.storage import json_format
from splendor.storage.errors import SaveError
from splendor.storage.profiles.rating import rated_as
from splendor.storage.profiles.results import checksum
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record, Status, now
from splendor.storage.saves.summary import SaveSummary

if TYPE_CHECKING:
    from splendor.storage.library import Library

_GIVEN_UP = Status(finished=True, given_up=True)


class Counting:
    def __init__(self, library: "Library") -> None:
        self._library = library
        self._results = library.results

    def count(self, record: Record, date: datetime | None = None) -> bool:
        """Count a finished game, replacing any other ending of it. False means that the result is not written yet.

        Counting the same ending again keeps its date and accuracies. Going back to an older save forgets no help,
        and giving up such a copy does not undo a game that was played out. Only a game's first ending is ever rated.
        """
        earlier, given_up, counted = self._results.of(record.id), record.status.given_up, replace(record)
        if record.setup.branched or (given_up and earlier and earlier.winners):
            return True
        counted.add_help(earlier.assisted if earlier else ())
        same = earlier if earlier and earlier.ending == checksum(record) else None
        if earlier and not same and not given_up:  # The first ending's review showed every card.
            counted.add_help(record.human_seats)
        date = same.date if same else date or now()
        rated = earlier.rated if earlier else rated_as(record, date) if record.rated else None
        return self._results.write(counted, date, same.accuracies if same else (), rated)

    def count_as_lost(self, record: Record) -> bool:
        return self.count(replace(record, status=_GIVEN_UP))

    def count_missed(self, summary: SaveSummary, *, is_latest: bool) -> None:
        """Count a finished autosave if a kill or a full disk kept its result from being written."""
        if is_latest:
            result = self._results.of(summary.id)
            missed = result is None or (result.points, result.rounds) != (summary.scores, summary.round)
        else:  # An older file may hold an ending that was undone since, and must not replace the one counted.
            missed = not self._results.has(summary.id)
        if missed and not summary.branched:
            with suppress(SaveError):
                record = save_format.decode(json_format.read(summary.path))
                self.count(record, record.saved_at)

    def give_up(self, record: Record) -> bool:
        """For a game that is not on the table. False means that it could not be counted, and stays as it was."""
        if counted := self.count_as_lost(record):
            record.status = _GIVEN_UP
            self._library.autosave(record)
        return counted

    def before_help(self, record: Record) -> None:
        """Help makes a rated game unrated. Where that would dodge a loss, the game first counts as given up."""
        if is_slipping(record) and not self._results.has(record.id):
            self.count_as_lost(record)

    def at_stake(self) -> list[SaveSummary]:
        """The latest autosave of each rated game that is past its first round and has no result yet."""
        latest = {game.id: game for game in reversed(self._library.unfinished())}
        return [game for game in latest.values() if game.rated and game.round > 1 and not self._results.has(game.id)]

    def is_at_stake(self, summary: SaveSummary) -> bool:
        return summary.rated and any(game.path == summary.path for game in self.at_stake())

    def is_outdated(self, record: Record) -> bool:
        """Whether a rated game has ended or had help since this copy was saved. Playing on is then taking back."""
        if record.status.finished or not record.rated:
            return False
        others = (game for game in self._library.unfinished() if game.id == record.id)
        return self._results.has(record.id) or any(not game.rated for game in others)

    def blocking_game(self, record: Record) -> Record | None:
        """The rated game that its player must finish or give up before playing this one.

        That is any other of theirs, if this one is new, or this very game where it has gone further.
        """
        if record.status.finished or not record.rated:
            return None
        is_new = record.file is None and record.setup.origin.kind not in URGENT
        for game in self.at_stake():
            if game.id == record.id or (is_new and game.has_person(record.seats[record.human_seats[0]])):
                with suppress(SaveError):  # Nobody can be asked to finish a game that will not open.
                    other = self._library.open(game.path)
                    if other.id != record.id or record.game.history[: other.game.cursor] != other.game.history:
                        return other
        return None


def is_slipping(record: Record) -> bool:
    """A rival is more than half way to the goal, and the person is not ahead. Help from here could dodge a loss."""
    state, own = record.game.state, record.human_seats[0]
    best = max(player.points for seat, player in enumerate(state.players) if seat != own)
    return 2 * best > state.rules.goal and best >= state.players[own].points
