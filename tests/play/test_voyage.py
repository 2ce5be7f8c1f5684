"""Stars: how they are earned, and that they are never lost."""

import shutil

import pytest
from msgspec.structs import replace as edited

from splendor.content.game_kinds import GameKind
from splendor.play.modes.for_save import mode_for
from splendor.play.modes.free_game import FreeGame
from splendor.play.voyage.mode import IslandGame
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage.library import Library
from splendor.storage.profiles.voyage import VOYAGE as PAGE
from splendor.storage.saves.game_setup import Origin
from tests.support.paths import FORMATS
from tests.support.records import with_details
from tests.support.voyage import ISLANDS, VOYAGE, record_of

STACK = ISLANDS["stack"]  # The person moves last here, so their move ends the game.


def finish(library, person, star=3, before=lambda mode: None):
    last = record_of("stack", person, star).game.steps[-1].move
    mode = mode_for(record_of("stack", person, star, one_move_left=True), library)
    before(mode)
    mode.play(last)
    return mode


def stars(library, person):
    return VoyageProgress(library, person.id).stars(STACK)


def test_a_win_earns_its_stars_and_opens_the_routes_for_that_person_alone(library, ada):
    ben = library.people.switch(library.people.named("Ben"))
    mode = finish(library, ada)
    assert stars(library, ada) == STACK.stars_for(mode.record.game, 1) >= {1, 3}
    assert [star.met for star in mode.results_extras().stars] == [star in stars(library, ada) for star in (1, 2, 3)]
    for person, opened in (ada, ["landing", "stack", "mill", "rowan"]), (ben, ["landing", "stack"]):
        progress = VoyageProgress(library, person.id)
        assert [id for id, island in ISLANDS.items() if progress.is_open(island)] == opened


def take_back(mode):
    mode.match.history.undo()
    mode.match.history.redo()


@pytest.mark.parametrize("helping", [lambda mode: mode.match.help.note(), take_back], ids=["hint", "undo"])
def test_help_is_warned_of_and_leaves_only_the_first_star(library, ada, helping):
    def help_once(mode):
        assert mode.match.help.warning
        assert "only its first star" in mode.match.help.warning
        helping(mode)
        assert not mode.match.help.warning
        assert [line.met for line in mode.table_extras().conditions if line.star] == [None, False, False]

    mode = finish(library, ada, before=help_once)
    assert stars(library, ada) == {1}
    assert mode.results_extras().lines == ["You had help: only the first star this time"]


def test_help_costs_nothing_once_both_feats_are_won(library, ada):
    library.people.update(ada.id, PAGE, lambda page: page.with_stars("stack", (1, 2, 3)))
    assert not mode_for(new_island_game(STACK, ada.seat), library).match.help.warning


def test_no_star_comes_from_giving_up_or_from_an_ai_in_the_persons_seat(library, ada):
    mode_for(record_of("stack", ada, one_move_left=True), library).match.give_up()
    finish(library, ada, before=lambda mode: mode.record.add_help(replaced=[1]))
    assert stars(library, ada) == set()


def test_a_worse_replay_never_lowers_the_best_and_a_better_one_adds_to_it(library, ada):
    finish(library, ada, star=2)
    finish(library, ada, star=3)
    helped = finish(library, ada, before=lambda mode: mode.match.help.note())
    lost = mode_for(new_island_game(STACK, ada.seat), library)
    lost.match.give_up()
    assert stars(library, ada) == {1, 2, 3}
    assert "You have 3 stars here in all." in helped.results_extras().lines
    assert lost.results_extras().title == "Gull Stack stays lit"


def test_a_feat_is_shown_as_lost_as_soon_as_it_is_and_again_open_after_an_undo(library, ada):
    mode = mode_for(new_island_game(ISLANDS["stilts"], ada.seat), library)
    assert mode.table_extras().conditions[4].text == "Win without reserving"
    mode.record.game.play(f"reserve {mode.match.view.market[0][0].id}")
    assert [line.met for line in mode.table_extras().conditions if line.star] == [None, False, None]
    mode.record.game.undo()
    assert [line.met for line in mode.table_extras().conditions if line.star] == [None, None, None]


def test_a_kill_between_the_last_move_and_the_stars_loses_none(library, ada):
    library.autosave(with_details(record_of("stack", ada, 3), finished=True))
    library.close()
    later = Library(library.path)
    for person in later.people.named("Ben"), ada:
        assert (stars(later, person) >= {1, 3}) == (person == ada)


@pytest.mark.parametrize("id", ["toadstools", "watch", "kites", "hourglass"])
def test_an_island_is_resumed_as_that_island_with_its_twists(library, ada, id):
    mode = mode_for(record_of(id, ada, one_move_left=True), library)
    mode.match.saver.autosave()
    assert VoyageProgress(library, ada.id).under_way() == {id: library.latest_unfinished()}
    again = mode_for(library.open(library.latest_unfinished().path), library)
    assert isinstance(again, IslandGame)
    assert (again.record.game.state, again.record.seats) == (mode.record.game.state, mode.record.seats)
    assert again.table_extras().conditions == mode.table_extras().conditions


def test_only_the_latest_try_is_offered_to_continue(library, ada):
    mode_for(new_island_game(STACK, ada.seat), library).match.saver.autosave()
    finish(library, ada)
    assert VoyageProgress(library, ada.id).under_way() == {}


def test_a_game_of_an_island_that_is_gone_plays_on_as_a_free_one(library, ada):
    record = with_details(new_island_game(STACK, ada.seat), origin=Origin(GameKind.ISLAND, "atlantis"))
    assert type(mode_for(record, library)) is FreeGame


def test_a_later_release_that_inserts_reorders_and_renames_keeps_every_star_and_locks_nothing(library, ada):
    finish(library, ada)
    before = VoyageProgress(library, ada.id)
    before.note_opened()  # As the results and the chart do.
    new = edited(STACK, id="new", after=())
    moved = (edited(island, title="Renamed", after=("new",)) for island in reversed(VOYAGE.reaches[0].islands))
    release = edited(VOYAGE, reaches=(edited(VOYAGE.reaches[0], islands=(new, *moved)), *VOYAGE.reaches[1:]))
    after = VoyageProgress(library, ada.id, release)
    for id, island in ISLANDS.items():
        assert after.stars(release.islands[id]) == before.stars(island)
        assert after.is_open(release.islands[id]) == before.is_open(island)
    assert (after.is_open(new), after.stars(new)) == (True, set())


def test_stars_of_an_island_that_this_release_lacks_are_kept(library, ada):
    library.people.update(ada.id, PAGE, lambda page: page.with_stars("atlantis", (1, 2)))
    finish(library, ada)
    assert library.people.fetch(ada.id, PAGE).stars["atlantis"] == (1, 2)
    assert VoyageProgress(library, ada.id).score == (len(stars(library, ada)), 90)


def test_the_first_format_still_opens_whole_and_follows_a_renamed_person(library, ada):
    sample = FORMATS / "voyage-1.json"
    shutil.copy(sample, library.path / "people" / ada.id / "voyage.json")
    progress = VoyageProgress(library, library.people.rename(ada, "Adeline").id)
    assert (progress.stars(ISLANDS["landing"]), progress.score, progress.at.id) == ({1, 3}, (5, 90), "mill")
    assert [island.id for island in progress.newly_lit(VOYAGE.reaches[0])] == ["mill"]
    assert [progress.has_heard(reach) for reach in VOYAGE.reaches[:2]] == [True, False]
