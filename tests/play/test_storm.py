"""The voyage in a storm, and beginning it again."""

from dataclasses import replace

import pytest

from splendor.content.experience import Experience
from splendor.content.voyage import island_by_id
from splendor.play.modes.for_save import mode_for
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage.profiles.voyage import SavedVoyage
from tests.support.voyage import ISLANDS, VOYAGE, record_of

FAIR, STORMY = ISLANDS["stack"], ISLANDS["stack"].in_storm()


def win(library, person, island):
    game = record_of("stack", person).game
    record = replace(new_island_game(island, person.seat), game=game.branch(game.cursor - 1))
    mode = mode_for(record, library)
    mode.play(game.steps[-1].move)
    return mode


def test_every_island_has_stronger_rivals_or_gives_them_a_start():
    for island in ISLANDS.values():
        stormy = island_by_id(f"storm/{island.id}")
        gains = [new.rating - old.rating for old, new in zip(island.company, stormy.company, strict=True) if old]
        assert min(gains) >= 100 or (min(gains) == 0 and len(stormy.twists) > len(island.twists)), island.id
        assert len(set(stormy.rivals)) == len(island.rivals)


def test_a_storm_has_its_own_stars_and_lights_and_opens_the_routes_for_both(library, ada):
    assert win(library, ada, STORMY).results_extras().title.endswith("is lit")
    storm, fair = VoyageProgress(library, ada.id), VoyageProgress(library, ada.id, stormy=False)
    assert storm.stormy and storm.at == STORMY and storm.is_lit(STORMY) and storm.score[0] >= 1
    assert fair.score == (0, 90) and not fair.is_lit(FAIR)
    assert fair.is_open(ISLANDS["mill"]) and storm.is_open(storm.here("mill"))
    assert not storm.is_open(storm.here("candle"))


@pytest.mark.parametrize("experience", Experience)
def test_those_who_know_the_game_meet_the_storm_first_and_then_what_they_last_sailed(library, ada, experience):
    library.people.set_experience(ada, experience)
    assert VoyageProgress(library, ada.id).stormy == (experience is not Experience.NEW)
    mode_for(new_island_game(FAIR, ada.seat), library).match.saver.autosave()
    assert not VoyageProgress(library, ada.id).stormy


def test_beginning_again_darkens_one_chart_and_keeps_stars_and_routes(library, ada):
    win(library, ada, STORMY)
    win(library, ada, FAIR)
    progress = VoyageProgress(library, ada.id)
    stars = progress.stars(FAIR)
    progress.note_told(VOYAGE.reaches[0])
    progress.note_shown([FAIR])
    progress.begin_again()
    progress = VoyageProgress(library, ada.id)
    assert not (progress.lights or progress.has_heard(VOYAGE.reaches[0]))
    assert progress.stars(FAIR) == stars and progress.is_open(ISLANDS["mill"]) and progress.is_lit(STORMY)
    win(library, ada, FAIR)
    assert VoyageProgress(library, ada.id).newly_lit(VOYAGE.reaches[0]) == [FAIR]


def test_two_computers_keep_the_later_beginning():
    one, other = SavedVoyage(darkened={"stack": 1, "mill": 2}), SavedVoyage(darkened={"stack": 3})
    assert one.merged(other).darkened == other.merged(one).darkened == {"stack": 3, "mill": 2}
