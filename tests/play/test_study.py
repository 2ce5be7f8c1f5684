"""The tree of variations, and studies on the disk."""

import errno
import random

import pytest

from splendor import SaveError
from splendor.ai.analysis import Analysis
from splendor.ai.kernel import COMPILED
from splendor.ai.study import evaluation
from splendor.engine.notation import parse
from splendor.play.study import live_analysis
from splendor.play.study.move_list import rows_of
from splendor.play.study.opening import study_of_game, study_of_position, study_of_record
from splendor.play.study.session import StudySession
from splendor.storage.library import Library
from splendor.storage.studies import study_format
from tests.support.given import CARDS, baseline_game, given, random_game
from tests.support.paths import FORMATS
from tests.support.records import make_record
from tests.support.saves import edited
from tests.support.screen import ADA, BEN


@pytest.fixture
def library(tmp_path):
    return Library(tmp_path)


@pytest.fixture
def session(library):
    return StudySession(study_of_position(given().state), library.studies)


def play(session, *moves):
    session.play(map(parse, moves))
    return session.node


def shape(study):
    tree = [(node.state, node.comment, len(node.children), node is study.node) for node in study.root.walk()]
    return tree, study.title, study.seats, study.viewpoint, study.next_cards


def test_a_new_move_is_a_variation_until_it_is_promoted_and_a_known_one_is_followed(session):
    root, main = session.node, play(session, "take ruby ruby")
    session.go_to(root)
    deep = play(session, "reserve 1", "take onyx onyx")
    assert [(row.node, row.lane) for row in rows_of(root, deep)] == [(root, 0), (deep.parent, 1), (deep, 1), (main, 0)]
    session.promote()
    assert (deep.is_main_line, main.is_main_line) == (True, False)
    session.go_to(root)
    assert play(session, "take ruby ruby") is main
    session.delete()
    assert (session.node, root.children) == (root, [deep.parent])


def test_a_long_variation_is_folded_unless_the_cursor_is_in_it(session):
    root, main = session.node, play(session, "take ruby ruby")
    session.go_to(root)
    end = play(session, *(f"reserve {card}" for card in (1, 2, 3, 4, 41, 42)))
    assert [row.folded for row in rows_of(root, main)] == [0, 0, 0, 3, 0]
    assert len(rows_of(root, end)) == 8


def test_a_chosen_card_waits_for_a_draw_from_its_deck_and_the_rest_keep_their_order(session):
    deck = session.node.state.decks[1]
    session.choose_next(CARDS[60])
    assert play(session, "reserve 1").drawn.level == 1
    chosen = play(session, "reserve deck 2")
    assert (chosen.state.players[1].hand, session.study.next_cards) == ((CARDS[60],), ())
    assert chosen.state.decks[1] == tuple(card for card in deck if card.id != 60)
    session.redraw(CARDS[50])
    assert [node.drawn.id for node in chosen.parent.children] == [60, 50]


@pytest.mark.parametrize("seed", range(6))
def test_a_study_comes_back_whole(library, seed):
    game, rng = random_game(seed, moves=30), random.Random(seed)
    session = StudySession(study_of_game(game, (ADA, BEN, ADA, BEN)[: game.players], "Ünder {0}"), library.studies)
    for _ in range(25):
        session.go_to(rng.choice(list(session.study.root.walk())))
        session.choose_next(rng.choice(rng.choice(session.node.state.decks)))
        session.play([rng.choice(session.draft().view.legal)])
        rng.choice((session.promote, session.promote, lambda: session.comment(f"猫 {{}} {rng.random()}")))()
    session.set_viewpoint(rng.choice(("open", 1)))
    session.choose_next(session.node.state.decks[0][-1])
    assert session.save()
    (listed,) = library.studies.summaries()
    assert shape(library.studies.open(listed.path)) == shape(session.study)
    assert (library.saves(), library.latest_unfinished()) == ([], None)


def test_looking_leaves_no_file_and_a_games_variations_are_there_next_time(library):
    record = make_record(baseline_game(moves=6), (ADA, BEN))
    steps, session = list(record.game.steps), StudySession(study_of_record(record, library.studies), library.studies)
    session.go_to(session.study.root)
    assert session.save()
    assert library.studies.summaries() == []
    play(session, "reserve deck 3")
    assert record.game.steps == steps
    record.game.play(record.game.legal_moves()[0])
    again = study_of_record(record, library.studies)
    assert (len(again.root.children), again.node.state) == (2, record.game.state)


def test_two_copies_of_one_study_both_keep_their_changes(library, session):
    play(session, "take ruby ruby")
    other = StudySession(library.studies.find(session.study.id), library.studies)
    other.comment("mine")
    session.comment("yours")
    assert {library.studies.open(each.path).node.comment for each in library.studies.summaries()} == {"mine", "yours"}


def test_a_full_disk_is_told_once_and_the_change_is_written_later(library, session, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "full")

    assert library.people.current  # As in the window, the study's author has a profile already.
    with monkeypatch.context() as patch:
        patch.setattr("os.fsync", fail)
        play(session, "take ruby ruby")
        assert not session.save()
    assert ["The disk is full" in notice for notice in library.take_notices()] == [True]
    assert session.save()
    assert library.studies.summaries()[0].moves == 1


SAMPLE = FORMATS / "study-1.skerry"


def test_the_first_format_opens():
    study = study_format.decode(SAMPLE.read_bytes())
    assert [(node.drawn.id, node.comment) for node in study.root.children] == [(5, ""), (30, "What if?")]
    assert (study.title, study.viewpoint, study.next_cards) == ("Sunday", 1, (CARDS[60],))
    assert study.node is study.root.children[1]


@pytest.mark.parametrize(
    ("key", "value", "cause"),
    [
        (["moves", 1, "move"], "buy 90", "Move 2 of the file, “buy 90”, is impossible"),
        (["moves", 1, "after"], 2, "not listed before it"),
        (["moves", 0, "drew"], 2, "does not lead to"),
        (["moves", 0, "drew"], 999, "Move 1"),
        (["cursor"], 9, "stands at move 9"),
        (["view"], -1, "seat -1"),
        (["start", "to_move"], 5, "impossible start"),
        (["version"], 2, "newer version"),
    ],
)
def test_a_damaged_study_is_refused_with_the_cause(key, value, cause):
    with pytest.raises(SaveError, match=cause):
        study_format.decode(edited(SAMPLE.read_bytes(), key, value))


@pytest.mark.skipif(not COMPILED, reason="Only the compiled kernel searches on several threads.")
def test_the_live_analysis_searches_on_every_usable_thread(session, monkeypatch):
    workers, on_every_thread = set(), Analysis._on_every_thread

    def counting(analysis, work):
        on_every_thread(analysis, lambda worker: (workers.add(id(worker)), work(worker)))

    monkeypatch.setattr(Analysis, "_on_every_thread", counting)
    monkeypatch.setattr(live_analysis, "usable_threads", lambda: 3)
    monkeypatch.setattr(evaluation, "ROUNDS", ((512, 1, None),))
    live = live_analysis.LiveAnalysis()
    live.follow(session.knowledge())
    live._job.wait()
    assert (len(workers), live.evaluation.simulations) == (3, 512)
