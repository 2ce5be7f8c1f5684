"""A person's runs on the disk: what they open, and that nothing done to a save changes them."""

from datetime import datetime

from msgspec.structs import replace

from splendor.content.expeditions import Needs
from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.mode import CrossingGame
from splendor.play.expeditions.progress import this_week
from splendor.play.modes.for_save import mode_for
from splendor.storage import clock
from splendor.storage.library import Library
from splendor.storage.profiles.expeditions import EXPEDITIONS, SavedChoice, SavedRuns
from splendor.storage.profiles.voyage import VOYAGE, SavedVoyage
from tests.support.expeditions import FIRST, progress_of, sail
from tests.support.paths import FORMATS
from tests.support.saves import table
from tools.expedition_games import play_out, set_sail


def run_of(library, id):
    return progress_of(library).get(id).run


def test_restarting_changes_no_offer_and_no_deal(library):
    id = sail(library, "LW")
    offer = run_of(library, id).offer
    assert len(offer) == 3 and run_of(Library(library.path), id).offer == offer
    record = set_sail(library, id)
    record.game.play(record.game.legal_moves()[0])
    library.autosave(record)
    library.close()
    again = Library(library.path)
    progress = progress_of(again)
    assert progress.game(progress.get(id), again.people.current.seat).game.state == record.game.state


def test_the_same_code_gives_another_person_the_same_run_and_the_same_replies(library):
    seen = []
    for name in "Ada", "Ben":
        library.people.switch(library.people.named(name))
        assert progress_of(library).unfinished is None
        id = sail(library, "WL")
        match = mode_for(set_sail(library, id), library).match
        for _ in range(8):
            match.ai.wait()
            match.play(match.ai.think() or match.own_view().legal[0])
        seen.append((run_of(library, id), match.view))
        assert not progress_of(library).get(id).practice
    assert seen[0] == seen[1]


def test_winning_a_copy_of_a_lost_game_gives_nothing_back(library):
    id = progress_of(library).begin(FIRST)
    record = set_sail(library, id)
    path = library.save_named(record, "Before")
    library.autosave(play_out(record, won=False))
    copy = library.open(path)
    library.live.admit(copy)
    assert not isinstance(mode_for(copy, library), CrossingGame)
    library.autosave(play_out(copy, won=True))
    assert (run_of(library, id).lanterns, run_of(library, id).offer) == (2, [])


def test_playing_ahead_in_a_copy_makes_the_run_practice(library):
    id = progress_of(library).begin(FIRST)
    record = set_sail(library, id)
    path = library.save_named(record, "Before")
    record.game.play(record.game.legal_moves()[0])
    library.autosave(record)
    copy = library.open(path)
    library.live.admit(copy)
    library.autosave(play_out(copy, won=True))
    assert progress_of(library).get(id).practice and run_of(library, id).under_way


def test_giving_up_or_deleting_a_game_costs_a_lantern(library):
    id = progress_of(library).begin(FIRST)
    mode_for(set_sail(library, id), library).match.give_up()
    assert run_of(library, id).lanterns == 2
    record = set_sail(library, id)
    library.delete(next(save for save in library.saves() if save.id == record.id))
    assert run_of(library, id).lanterns == 1


def test_a_crossing_cannot_be_chosen_twice_even_from_a_second_window(library):
    id = progress_of(library).begin(FIRST)
    behind = progress_of(library)
    library.autosave(play_out(set_sail(library, id), won=False))
    behind.sail(id, 1, after=0)
    assert [passage.row for passage in run_of(library, id).passages] == [0]


def test_a_clear_opens_a_charm_but_sailing_its_code_again_opens_no_more(library):
    assert progress_of(library).fresh(1, 0).charms_for_clears == 0
    first, second = (sail(library, "WWWWWWW") for _ in range(2))
    progress = progress_of(library)
    assert (progress.earned, progress.cleared_tides, progress.fresh(2, 0).charms_for_clears) == (Needs(1), {1}, 1)
    assert progress.get(second).practice and [each.id for each in progress.best(6)] == [first]


def test_the_voyages_stars_open_charms(library):
    for stars, opened in (({"a": (1, 2, 3), "b": (1, 2)}, 0), ({"a": (1, 2, 3), "b": (1, 2, 3)}, 1)):
        library.people.update(library.people.current.id, VOYAGE, lambda _, stars=stars: SavedVoyage(stars))
        assert progress_of(library).fresh(1, 0).charms_for_stars == opened


def test_a_new_run_abandons_the_old_one_and_its_game_but_not_the_weeks(library):
    weekly, old = progress_of(library).begin(Expedition.of_week(this_week())), progress_of(library).begin(FIRST)
    set_sail(library, old)
    assert progress_of(library).begin(FIRST) == old
    new = progress_of(library).begin(Expedition(8, 1, 0, 0, 0))
    progress = progress_of(library)
    assert (progress.unfinished.id, progress.weekly.id) == (new, weekly)
    assert progress.get(old).run.abandoned and library.unfinished() == []


def test_a_weekly_run_can_be_finished_in_the_next_week(library, monkeypatch):
    monkeypatch.setattr(clock, "time", datetime(2027, 1, 10, 23, 59).timestamp)
    id = progress_of(library).begin(Expedition.of_week(this_week()))
    monkeypatch.setattr(clock, "time", datetime(2027, 1, 11, 0, 1).timestamp)
    assert (progress_of(library).weekly, progress_of(library).unfinished.id) == (None, id)


def test_a_later_releases_run_is_kept_unseen(library):
    person, sample = library.people.current.id, EXPEDITIONS.decode((FORMATS / "expeditions-1.json").read_bytes())
    later = replace(sample.runs[0], code=str(Expedition(7, 16, 0, 0, 0)))
    library.people.update(person, EXPEDITIONS, lambda _: SavedRuns((later,)))
    assert progress_of(library).latest is None
    progress_of(library).begin(FIRST)
    assert later in library.people.fetch(person, EXPEDITIONS).runs


def test_of_two_computers_copies_of_a_run_the_longer_stands():
    run, other = EXPEDITIONS.decode((FORMATS / "expeditions-1.json").read_bytes()).runs
    longer = replace(run, choices=(*run.choices, SavedChoice(0)))
    here, there = SavedRuns((run, other)), SavedRuns((longer,))
    assert here.merged(there) == there.merged(here) == SavedRuns((longer, other))


def test_continue_is_for_the_run_or_the_game_that_was_played_last(library):
    def continued():
        logged = progress_of(library).played_since(library.latest_unfinished())
        return logged and logged.id

    game = table(2)
    library.autosave(game)
    assert continued() is None
    id = sail(library, "")
    assert continued() == id
    crossing = set_sail(library, id)
    assert continued() is None
    library.autosave(play_out(crossing, won=False))
    assert continued() == id
    game.game.play(game.game.legal_moves()[0])
    library.autosave(game)
    assert continued() is None
    weekly = sail(library, "L", Expedition.of_week(this_week()))
    assert continued() == weekly
    assert sail(library, "L") == continued() == id
    sail(library, "L")
    assert continued() == weekly
