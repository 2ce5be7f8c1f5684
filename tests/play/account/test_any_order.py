"""Whatever people do, in any order: all pages agree, a result never changes once made, and help is never forgotten."""

import shutil
import tempfile
from contextlib import ExitStack, suppress
from datetime import datetime, timedelta
from pathlib import Path
from unittest import mock

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from splendor.content.game_kinds import GameKind
from splendor.content.voyage import the_voyage
from splendor.play.daily import schedule
from splendor.play.daily.progress import DailyProgress
from splendor.play.modes.for_save import mode_for
from splendor.play.profiles.achievements import achievements_of
from splendor.play.profiles.ratings import rating_change
from splendor.play.setup.dealing import new_record
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage import atomic, clock
from splendor.storage.account.journal import Journal
from splendor.storage.library import Library
from splendor.storage.profiles.daily import Finish
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Seat
from tests.support.results import BURR, play_on

ISLAND = the_voyage().reaches[0].islands[0]
ANY = st.integers(0, 50)


class Killed(BaseException):
    pass


class Window:
    """A running copy of the game, which opens and leaves tables as the routes do."""

    def __init__(self, home):
        self.library, self.mode = Library(home), None

    def sit(self, record):
        self.library.close()
        self.mode = None
        self.library.live.admit(record)
        if waiting := self.library.live.blocking(record):
            self.library.live.give_up(waiting)
        self.mode = mode_for(record, self.library)
        if not self.mode.match.finished:
            self.mode.match.saver.autosave()


def at_a_table(machine):
    return machine.window.mode is not None


def in_play(machine):
    return at_a_table(machine) and not machine.window.mode.match.finished


class Household(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home, self.time, self.patches = Path(tempfile.mkdtemp()), datetime(2027, 3, 1, 12), ExitStack()
        self.patches.enter_context(mock.patch.object(clock, "time", lambda: self.time.timestamp()))
        self.patches.enter_context(mock.patch.object(atomic, "sync", lambda _: None))
        self.window, self.other = Window(self.home), Window(self.home)
        self.people = [self.window.library.people.add(name) for name in ("Ada", "Ben")]
        self.window.library.people.switch(self.people[0])
        # What the test has seen for itself.
        self.results, self.steps, self.stars, self.days, self.helped = {}, {}, {}, {}, set()

    def teardown(self):
        for window in self.window, self.other:
            window.library.close()
        self.patches.close()
        shutil.rmtree(self.home)

    @initialize(kind=st.sampled_from(["free", "island", "daily"]), deal=ANY)
    def first_game(self, kind, deal):
        self.begin(kind, deal)

    @rule(kind=st.sampled_from(["free", "island", "daily", "yesterday"]), deal=ANY)
    def begin(self, kind, deal):
        seat = self.window.library.people.current.seat
        if kind == "free":
            record = new_record((seat, Seat.of(BURR)), 0, 15, GameSetup(), deal)
        elif kind == "island":
            with mock.patch("splendor.play.voyage.progress.fresh_id", lambda: str(deal)):
                record = new_island_game(ISLAND, seat)
        else:
            record = schedule.record_of(schedule.today() - timedelta(kind == "yesterday"), seat)
        self.window.sit(record)

    @precondition(in_play)
    @rule(moves=st.sampled_from([1, 2, 40, 400]), well=st.booleans())
    def move(self, moves, well):
        play_on(self.window.mode, moves, well=well)
        self.note_a_copy()

    @precondition(in_play)
    @rule()
    def hint(self):
        record = self.window.mode.record
        is_open = not record.game.was_played_out
        self.window.mode.match.help.note()
        if is_open:
            self.note_help(record.id)

    @precondition(at_a_table)
    @rule(redo=st.booleans())
    def undo(self, redo):
        history = self.window.mode.match.history
        unrates = history.undo_unrates
        history.undo()
        if unrates:
            self.note_help(self.window.mode.record.id)
        if redo:
            history.redo()

    @precondition(at_a_table)
    @rule()
    def save_as(self):
        self.window.mode.match.saver.save_as("Copy")

    @rule(which=ANY)
    def open(self, which):
        if saves := self.window.library.saves():
            save = saves[which % len(saves)]
            self.window.sit(self.window.library.open(save.path))
            assert self.window.mode.match.is_practice >= save.branched, "Saves called a game that counts practice."
            self.note_a_copy()

    @rule(which=ANY)
    def delete(self, which):
        if saves := self.window.library.saves():
            save = saves[which % len(saves)]
            self.window.library.delete(save)
            if save.rated and not save.named:
                assert {rival.score for rival in self.window.library.account.attempt(save.id).rated.rivals} == {0}

    @precondition(in_play)
    @rule()
    def give_up(self):
        self.window.mode.match.give_up()

    @rule(person=st.integers(0, 1))
    def switch_person(self, person):
        self.window.library.close()
        self.window.mode = None
        self.window.library.people.switch(self.people[person])

    @rule()
    def second_window(self):
        self.window, self.other = self.other, self.window

    @rule(writes=st.integers(0, 2), well=st.booleans())
    def kill(self, writes, well):
        """After so many of the writes that end a game."""
        left = iter(range(writes))

        def mortal(write):
            def call(*arguments):
                if next(left, None) is None:
                    raise Killed
                return write(*arguments)

            return call

        with (
            mock.patch.object(atomic, "write", mortal(atomic.write)),
            mock.patch.object(Journal, "_append", mortal(Journal._append)),
            suppress(Killed),
        ):
            if in_play(self):
                play_on(self.window.mode, well=well)
        self.window.library._autosaves.release()  # As the system does for a dead process.
        self.window = Window(self.home)

    @rule(days=st.sampled_from([1, 2, -1, 365, -365]))
    def change_the_date(self, days):
        self.time += timedelta(days)

    def note_help(self, game):
        if game not in self.results:
            self.helped.add(game)

    def note_a_copy(self):
        """A copy in play shows the cards of the game that it came from."""
        original = self.window.mode.record.setup.copy_of
        if original and not self.window.mode.match.finished:
            attempt = self.window.library.account.attempt(original)
            if attempt and not attempt.is_over:
                self.note_help(original)

    @invariant()
    def all_pages_agree(self):
        library, restarted = self.window.library, Library(self.home)
        for person in self.people:
            standing = library.account.standing(person.id)
            for copy in self.other.library, restarted:
                theirs = copy.account.standing(person.id)
                assert (theirs.rating, theirs.statistics) == (standing.rating, standing.statistics)
                assert (theirs.stars, theirs.days) == (standing.stars, standing.days)
            totals, calendar = achievements_of(library, person.id), DailyProgress(library, person.id)
            assert totals.stars == VoyageProgress(library, person.id).score[0]
            assert totals.streak == calendar.streak(schedule.today())
            ended = {each.id: each.result for each in standing.attempts if each.result}
            assert len(ended) == (standing.statistics.overall.games if standing.statistics else 0)
            scores = {step.game: min(rival.score for rival in step.rated.rivals) for step in standing.rating.steps}
            for day in standing.days.values():
                assert (day.result is None) == (day.game not in ended)
                if day.result and day.game in scores and not day.result.helped:
                    assert (day.result.finish is Finish.WON) == (scores[day.game] == 1)
            dailies = [
                each.origin.id for each in standing.attempts if each.origin.kind is GameKind.DAILY and each.rated
            ]
            assert len(dailies) == len(set(dailies))
            islands = [each for each in ended.values() if each.origin.kind is GameKind.ISLAND]
            wins = [each for each in islands if any(each.seats[seat].profile == person.id for seat in each.winners)]
            assert bool(totals.stars) == bool(wins)
        if self.window.mode and (shown := rating_change(library, self.window.mode.record)):
            owner = library.account.attempt(shown.game).people[0]
            assert shown in library.account.standing(owner).rating.steps

    @invariant()
    def a_result_never_changes(self):
        account = self.window.library.account
        results = {result.id: result for result in account.results()}
        assert results.items() >= self.results.items()
        self.results = results
        for person in self.people:
            standing, steps = account.standing(person.id), self.steps.get(person.id, ())
            assert standing.rating.steps[: len(steps)] == steps
            stars = standing.stars.get(ISLAND.id, set())
            assert stars >= self.stars.get(person.id, set())
            self.steps[person.id], self.stars[person.id] = standing.rating.steps, stars
            for day in standing.days.values():
                if day.result:
                    assert self.days.setdefault((person.id, day.date), day) == day

    @invariant()
    def help_is_never_forgotten(self):
        for attempt in filter(None, map(self.window.library.account.attempt, self.helped)):
            assert attempt.help.any
            assert set(attempt.stars) <= {1}
            assert not (attempt.rated and any(rival.score for rival in attempt.rated.rivals))

    @invariant()
    def practice_is_never_counted_and_a_game_has_one_live_line(self):
        library = self.window.library
        if self.window.mode and self.window.mode.match.is_practice:
            assert library.account.attempt(self.window.mode.record.id) is None
        live = [save.id for save in library.unfinished() if save.id in library.live.summaries()]
        assert len(live) == len(set(live))


TestHousehold = Household.TestCase
TestHousehold.settings = settings(
    max_examples=15, stateful_step_count=25, deadline=None, derandomize=True, phases=[Phase.generate]
)
