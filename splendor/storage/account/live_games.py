"""Which copy of a game counts. Reached as `Library.live`.

A game counts once, along the line that its autosave follows, until it ends. Any other copy becomes practice: a game
of its own that the account never hears of, except that playing a copy of an unfinished game is help in that game.
"""

from contextlib import suppress
from dataclasses import replace

from splendor.content.game_kinds import URGENT
from splendor.storage.account.account import Account, given_up
from splendor.storage.account.rules import is_rated
from splendor.storage.errors import SaveError
from splendor.storage.saves.autosaves import Autosaves
from splendor.storage.saves.record import Record, Seat, fresh_id
from splendor.storage.saves.summary import SaveSummary

_SETTLED_RUN = 10  # So many finished games in a row that are in the account mean that the older ones are too.


class LiveGames:
    def __init__(self, account: Account, autosaves: Autosaves) -> None:
        self._account = account
        self._autosaves = autosaves

    def admit(self, record: Record) -> None:
        """Call before a game is shown. It turns a copy into practice, and gives the live game any help it has had."""
        if record.setup.branched:
            return
        attempt = self._account.attempt(record.id)
        if attempt and attempt.is_over:
            counts = attempt.ended_as(record)
        elif record.just_opened and not self._is_live_file(record):
            counts = self._take_over(record, is_known=attempt is not None)
        else:
            counts = self._autosaves.may_go_on(record)
        record.just_opened = False
        if not counts:
            record.setup = replace(record.setup, branched=True, copy_of=record.id)
            record.id = fresh_id()
        else:
            self._account.recall_help(record)

    def keep(self, record: Record) -> bool:
        """Save a game and enter what has happened in it. Returns whether both are on the disk.

        Help is entered first, so that a kill cannot lose it. A beginning is saved first, so that a kill cannot use up
        a try, and so is an ending, which `recover` finds.
        """
        self.admit(record)
        if record.setup.branched:
            if record.setup.copy_of:
                self.note_help(record.setup.copy_of)
            return self._autosaves.write(record)
        self._account.note_help(record)
        saved = self._autosaves.write(record)
        self._account.begin(record)
        if record.status.finished:
            self._account.end(record)
        return self._account.flush() and saved

    def recover(self) -> None:
        """Enter the endings that a kill or a full disk kept out of the account."""
        settled, index = 0, self._autosaves.index
        for name in (name for name, indexed in index.latest_first() if indexed.finished):
            summary = index.summary(name)
            if summary.finished and self._is_open(summary):
                with suppress(SaveError):
                    record = self._autosaves.open(summary.path)
                    self._account.end(record, at=record.saved_at.astimezone())
            elif (settled := settled + 1) == _SETTLED_RUN:
                return

    def summaries(self) -> dict[str, SaveSummary]:
        """The autosave of every game that counts and is still going, by its id."""
        return {game.id: game for game in reversed(self._autosaves.unfinished()) if self._is_open(game)}

    def record_of(self, game: str) -> Record | None:
        """The live line of the game with that id, if it is still going and will open."""
        attempt = self._account.attempt(game)
        if not (attempt and attempt.is_over) and (summary := self.summaries().get(game)):
            with suppress(SaveError):
                record = self._autosaves.open(summary.path)
                self._account.recall_help(record)
                return record
        return None

    def note_help(self, game: str) -> None:
        """The cards of a game that is not on the table are about to be seen, in a copy of it or a study."""
        attempt = self._account.attempt(game)
        if not (attempt and len(attempt.help.assisted) >= max(1, len(attempt.people))) and (
            record := self.record_of(game)
        ):
            self._account.begin(record)
            record.add_help(record.human_seats)
            self._account.note_help(record)

    def is_open_elsewhere(self, record: Record) -> bool:
        """Whether another running copy has this game on its table."""
        return not self._autosaves.may_go_on(record)

    def rated(self) -> list[SaveSummary]:
        """The rated games that are still going. Each must be finished or given up."""
        return [game for game in self.summaries().values() if self._is_at_stake(game)]

    def blocking(self, record: Record) -> Record | None:
        """The rated game that a person must settle before this new one. An URGENT kind waits only for its like."""
        if record.file or record.status.finished or not is_rated(record) or self._account.attempt(record.id):
            return None
        kind, person = record.setup.origin.kind, record.seats[record.human_seats[0]]
        own = (game for game in self.rated() if game.has_person(person))
        waiting = (game for game in own if kind not in URGENT or game.origin.kind is kind)
        return next(filter(None, (self.record_of(game.id) for game in waiting)), None)

    def give_up(self, record: Record) -> bool:
        """For a game that is not on the table. Returns whether its loss is on the disk."""
        record.status = given_up(record).status
        self._account.end(record)
        if self._autosaves.may_go_on(record):
            self._autosaves.write(record)
        return self._account.flush()

    def before_deleting(self, summary: SaveSummary) -> bool:
        """Deleting a live game ends it, as a loss if it is rated. Returns whether that is on the disk."""
        live = None if summary.named else self.summaries().get(summary.id)
        if live and live.path == summary.path and (record := self.record_of(summary.id)):
            attempt = self._account.attempt(record.id)
            is_lost = self._is_at_stake(live) or bool(attempt and attempt.rated)
            self._account.end(given_up(record), with_result=is_lost)
            return self._account.flush()
        return True

    def labelled(self, summaries: list[SaveSummary]) -> list[SaveSummary]:
        """Each save as it would be if opened now: `branched` if practice and `rated` only if at stake."""
        live = self.summaries()

        def label(save: SaveSummary) -> SaveSummary:
            attempt, game = self._account.attempt(save.id), live.get(save.id)
            if save.problem or save.branched:
                return save
            if attempt and attempt.is_over:
                result = attempt.result
                ending = result and (True, result.given_up, result.rounds, result.points)
                counts = ending == (save.finished, save.given_up, save.round, save.scores)
            elif game:
                same_line = not (save.line and game.line) or save.line == game.line
                counts = same_line and (save.round, save.scores) == (game.round, game.scores)
            else:
                counts = not save.named or attempt is not None or self._are_from_here(save.seats)
            rated = counts and game is not None and self._is_at_stake(game)
            return save if counts and rated == save.rated else replace(save, branched=not counts, rated=rated)

        return list(map(label, summaries))

    def _is_live_file(self, record: Record) -> bool:
        """Older releases and imports can leave two autosaves of one game. The later is the live one."""
        live = self.summaries().get(record.id)
        return record.file is not None and (live is None or live.path == record.file.path)

    def _take_over(self, copy: Record, *, is_known: bool) -> bool:
        """A copy goes on as the game itself if that has not moved on without it. It then uses the game's autosave."""
        live = self.record_of(copy.id)
        if live is None:
            return is_known or self._are_from_here(copy.seats)
        played = [step.move for step in live.game.steps]
        is_level = played == [step.move for step in copy.game.steps[: len(played)]]
        if not (is_level and copy.game.cursor >= live.game.cursor and self._autosaves.may_go_on(live)):
            return False
        copy.file = live.file
        copy.add_help(live.help.assisted, replaced=live.help.replaced, took_back=live.help.took_back)
        if copy.game.cursor == live.game.cursor:
            copy.elapsed = max(copy.elapsed, live.elapsed)
        return True

    def _are_from_here(self, seats: tuple[Seat, ...]) -> bool:
        """An older save has only names."""
        people = self._account.people
        return all(people.by_id(s.profile) if s.profile else people.find(s.name) for s in seats if not s.level)

    def _is_open(self, game: SaveSummary) -> bool:
        attempt = self._account.attempt(game.id)
        return not (game.branched or (attempt and attempt.is_over))

    def _is_at_stake(self, game: SaveSummary) -> bool:
        """An older release let a game be left in its first round, and that promise is kept."""
        attempt = self._account.attempt(game.id)
        return game.rated and (not attempt.help.any if attempt else game.round > 1)
