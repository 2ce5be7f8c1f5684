"""One person's expeditions: their runs, and what those have opened.

Their file holds only choices. How each game ended comes from the account, so no copy of a save can change it.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, datetime

from msgspec import structs

from splendor.content.challenges import Challenger, Score
from splendor.content.expeditions import CHARMS_FOR_CLEARS, CHARMS_FOR_STARS, Needs
from splendor.content.game_kinds import GameKind
from splendor.play.expeditions.expedition import Expedition, monday_of, read_code
from splendor.play.expeditions.run import Passage, Run
from splendor.play.setup.share_codes import BadCode, fresh_deal
from splendor.storage import clock
from splendor.storage.account.attempt import Attempt
from splendor.storage.library import Library
from splendor.storage.profiles.expeditions import EXPEDITIONS, SavedChoice, SavedRun, SavedRuns
from splendor.storage.profiles.person import told_apart
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record, Seat, fresh_id, now
from splendor.storage.saves.summary import SaveSummary


@dataclass(frozen=True, slots=True)
class LoggedRun:
    """A run in a person's file. One whose code they had played before, or that had help, is `practice`."""

    saved: SavedRun
    run: Run
    practice: bool

    @property
    def id(self) -> str:
        return self.saved.id

    @property
    def counts_as_clear(self) -> bool:
        return self.run.is_cleared and not self.practice

    @property
    def score(self) -> Score | None:
        """For a challenge. There is none until the run is over."""
        run = self.run
        return Score(run.is_cleared, run.wins, run.rounds, run.losses, self.practice) if run.is_over else None

    @property
    def game_ids(self) -> list[str]:
        return [_game_id(self.id, number, passage.row) for number, passage in enumerate(self.run.passages)]


class ExpeditionProgress:
    """It reads the disk once, and again whenever it writes."""

    def __init__(self, library: Library, person: str) -> None:
        self._library = library
        self._person = person
        self._load(library.people.fetch(person, EXPEDITIONS))

    def get(self, id: str) -> LoggedRun | None:
        logged = self._runs.get(id)
        return logged and replace(logged, run=logged.run.checked())

    @property
    def earned(self) -> Needs:
        stars = self._library.account.standing(self._person).stars
        return Needs(sum(each.counts_as_clear for each in self._runs.values()), sum(map(len, stars.values())))

    @property
    def cleared_tides(self) -> set[int]:
        return {each.run.expedition.tide_number for each in self._runs.values() if each.counts_as_clear}

    @property
    def latest(self) -> LoggedRun | None:
        return self.get(next(reversed(self._runs), ""))

    @property
    def unfinished(self) -> LoggedRun | None:
        """The latest run that is still going, other than this week's."""
        going = (each for each in reversed(self._runs.values()) if not each.run.is_over)
        return self.get(next((each.id for each in going if each.saved.week != this_week()), ""))

    @property
    def weekly(self) -> LoggedRun | None:
        """This week's run that is still going, or else the first, which is the one that counts."""
        runs = [each for each in self._runs.values() if each.saved.week == this_week()]
        return self.get(next((each.id for each in runs if not each.run.is_over), runs[0].id if runs else ""))

    def played_since(self, game: SaveSummary | None) -> LoggedRun | None:
        """The run still going that was begun or finished a game last, unless this game has been played since."""
        going = [each for each in self._runs.values() if not each.run.is_over]
        # A save's order holds even if the clock was set back, so it is preferred to the account's time.
        orders = {each.id: each.order for each in self._library.lately_finished()} if going else {}

        def played(logged: LoggedRun) -> datetime:
            attempts = filter(None, map(self._library.account.attempt, reversed(logged.game_ids)))
            return next((orders.get(each.id, each.ended) for each in attempts if each.ended), logged.saved.begun)

        last = max(reversed(going), key=played, default=None)
        if last is None or (game and (game.order > played(last) or game.id in last.game_ids)):
            return None
        return self.get(last.id)

    def best(self, count: int) -> list[LoggedRun]:
        ended = (each for each in self._runs.values() if each.run.is_over and each.run.wins and not each.practice)
        ranked = sorted(ended, key=lambda each: each.run.merit, reverse=True)
        return [replace(each, run=each.run.checked()) for each in ranked[:count]]

    def clears_with(self, charm: str) -> int:
        clears = (each.run for each in self._runs.values() if each.counts_as_clear)
        return sum(charm in (*run.expedition.kit.charms, *(each.charm for each in run.passages)) for run in clears)

    def clears_before(self, logged: LoggedRun) -> list[Run]:
        earlier = (each for each in self._runs.values() if each.saved.begun < logged.saved.begun)
        return [each.run for each in earlier if each.counts_as_clear]

    def fresh(self, tide: int, kit: int) -> Expedition:
        """A new chart, with every charm that is open."""
        earned = self.earned
        opened = (sum(map(earned.covers, needs.values())) for needs in (CHARMS_FOR_CLEARS, CHARMS_FOR_STARS))
        return Expedition(fresh_deal(), tide, kit, *opened)

    def going(self, expedition: Expedition) -> LoggedRun | None:
        runs = (each for each in self._runs.values() if each.run.expedition == expedition and not each.run.is_over)
        return self.get(next((each.id for each in runs), ""))

    def replaced_by(self, expedition: Expedition) -> LoggedRun | None:
        """The run that beginning this one would abandon. The week's has a place of its own."""
        return None if self.going(expedition) or expedition == Expedition.of_week(this_week()) else self.unfinished

    def begin(self, expedition: Expedition, challenger: Challenger | None = None) -> str:
        """Returns the run's id. A code that is being played resumes, since a second run would show its cards."""
        if going := self.going(expedition):
            if challenger:
                self._write(structs.replace(going.saved, challenger=challenger))
            return going.id
        if replaced := self.replaced_by(expedition):
            self.abandon(replaced.id)
        week = this_week() if expedition == Expedition.of_week(this_week()) else None
        saved = SavedRun(
            fresh_id(), str(expedition), max([now(), *(each.saved.begun for each in self._runs.values())]), week
        )
        self._write(structs.replace(saved, challenger=challenger))
        return saved.id

    def sail(self, id: str, row: int, after: int) -> None:
        """Choose the crossing that follows so many games. A window that is behind the times chooses nothing."""
        self._step(id, lambda run: run.sailing(row) if len(run.passages) == after else run)

    def take(self, id: str, charm: str) -> None:
        self._step(id, lambda run: run.taking(charm))

    def abandon(self, id: str) -> None:
        self._step(id, lambda run: replace(run, abandoned=not run.is_over or run.abandoned))
        if (logged := self.get(id)) and logged.game_ids and (game := self._library.live.record_of(logged.game_ids[-1])):
            self._library.live.give_up(game)

    def game(self, logged: LoggedRun, person: Seat) -> Record | None:
        """The game of the crossing under way, dealt now if it never was. None if its save is gone."""
        id = logged.game_ids[-1]
        return self._library.live.record_of(id) or (
            None if self._library.account.attempt(id) else _dealt(logged, person)
        )

    def give_up_lost_game(self, logged: LoggedRun, person: Seat) -> None:
        self._library.live.give_up(_dealt(logged, person))

    def _step(self, id: str, step: Callable[[Run], Run]) -> None:
        """From the run as it is on the disk now, since another copy of the program may have moved it on."""
        self._load(self._library.people.fetch(self._person, EXPEDITIONS))
        if (logged := self.get(id)) and (run := step(logged.run)) != logged.run:
            choices = tuple(SavedChoice(passage.row, passage.charm) for passage in run.passages)
            self._write(structs.replace(logged.saved, choices=choices, abandoned=run.abandoned))

    def _write(self, saved: SavedRun) -> None:
        def change(file: SavedRuns) -> SavedRuns:
            return SavedRuns(tuple(each for each in file.runs if each.id != saved.id)).merged(SavedRuns((saved,)))

        self._load(self._library.people.update(self._person, EXPEDITIONS, change))

    def _load(self, file: SavedRuns) -> None:
        attempts = {attempt.id: attempt for attempt in self._library.account.attempts()}
        self._runs: dict[str, LoggedRun] = {}
        played: set[str] = set()
        for saved in file.runs:
            with suppress(BadCode):  # A later release's run stays in the file, unseen.
                games = [attempts.get(_game_id(saved.id, n, choice.row)) for n, choice in enumerate(saved.choices)]
                run = Run(read_code(saved.code), tuple(map(_passage, saved.choices, games)), saved.abandoned)
                practice = saved.code in played or any(game and game.help.any for game in games)
                self._runs[saved.id] = LoggedRun(saved, run, practice)
            if saved.choices:
                played.add(saved.code)


def this_week() -> date:
    return monday_of(clock.local_now().date())


def _game_id(run: str, number: int, row: int) -> str:
    return f"{run}-{number + 1}-{row}"


def _passage(choice: SavedChoice, game: Attempt | None) -> Passage:
    """A shared win is a win. A game that was given up or deleted is a loss."""
    if not (game and game.is_over):
        return Passage(choice.row)
    result = game.result
    won = result is not None and any(result.seats[seat].level is None for seat in result.winners)
    return Passage(choice.row, won, result.rounds if result else 0, choice.charm)


def _dealt(logged: LoggedRun, person: Seat) -> Record:
    crossing = logged.run.under_way
    assert crossing
    seats = (Seat.of(crossing.rival), person) if crossing.seat else (person, Seat.of(crossing.rival))
    setup = GameSetup(allow_hints=False, allow_undo=False, origin=Origin(GameKind.EXPEDITION, logged.id))
    return Record(logged.run.new_game(), told_apart(seats), setup, id=logged.game_ids[-1])
