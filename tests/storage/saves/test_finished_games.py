"""A game's ending and its result both reach the disk, or the player can be asked."""

import pytest

from splendor import SaveError
from splendor.engine.notation import parse
from splendor.play.match.match import Match
from splendor.storage import atomic
from splendor.storage.account.journal import Journal
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, numbered_seats
from tests.support.paths import FORMATS
from tests.support.positions import one_move_from_a_tie
from tests.support.saves import MOVES, failing, snapshot, table


@pytest.fixture
def match(library):
    """One move from the end."""
    match = Match(table(len(MOVES) - 1), library)
    match.saver.autosave()
    return match


def finish(match):
    match.play(parse(MOVES[-1]))


def winners(library):
    return [result.winners for result in library.account.results()]


@pytest.mark.parametrize("lost", ["saves", "statistics", ""], ids=["the game", "the result", "both"])
def test_an_ending_is_unsaved_until_both_it_and_its_result_are_written(library, match, monkeypatch, lost):
    with monkeypatch.context() as disk:
        if lost != "statistics":
            disk.setattr(atomic, "write", failing())
        if lost != "saves":
            disk.setattr(Journal, "_append", failing())
        finish(match)
        assert (match.saver.unsaved, match.saver.autosave()) == (True, False)
    assert (match.saver.autosave(), match.saver.unsaved) == (True, False)
    assert (winners(library), library.latest_unfinished()) == ([(1,)], None)


def test_an_ending_saved_elsewhere_is_counted_once_it_is_opened(library, match, monkeypatch, tmp_path):
    write = atomic.write
    with monkeypatch.context() as disk:
        disk.setattr(
            atomic, "write", lambda path, *rest: (write if path.parent == tmp_path else failing())(path, *rest)
        )
        disk.setattr(Journal, "_append", failing())
        finish(match)
        with pytest.raises(SaveError, match="disk is full"):
            match.saver.save_elsewhere(tmp_path / "full too", "Sunday")
        assert match.saver.unsaved
        path = match.saver.save_elsewhere(tmp_path, "Sunday")
    library._autosaves.release()  # As quitting does, but with the result lost.
    library = Library(library.path)
    assert (match.saver.unsaved, winners(library)) == (False, [])
    assert Match(library.open(path), library).finished
    assert winners(library) == [(1,)]


def test_looking_at_a_friends_finished_game_counts_nothing(library):
    assert Match(library.open(FORMATS / "save-1-finished.splendor"), library).finished
    assert winners(Library(library.path)) == []


@pytest.mark.parametrize("games_since", [0, 3])
def test_a_kill_between_the_last_move_and_its_result_is_counted_at_the_next_start(
    library, match, monkeypatch, games_since
):
    with monkeypatch.context() as killed:
        killed.setattr(library.account, "end", lambda _: None)
        finish(match)
    for _ in range(games_since):
        library.autosave(table())
    assert (winners(library), winners(Library(library.path))) == ([], [(1,)])
    before = snapshot(library.path)
    Library(library.path)
    assert snapshot(library.path) == before


def test_a_shared_win_is_counted_as_shared(library):
    match = Match(Record(one_move_from_a_tie(), numbered_seats(2)), library)
    match.play(next(move for move in match.own_view().legal if str(move).startswith("buy 43")))
    records = [library.account.standing(person.id).statistics for person in library.people.all()]
    assert [(each.overall.wins, each.overall.shared_wins, each.fastest_win) for each in records] == [(0, 1, None)] * 2
    assert [(tally.wins, tally.shared_wins) for tally in records[0].tallies] == [(0, 1)]


def test_the_accuracy_trend_leaves_out_helped_and_abandoned_games(library):
    for accuracy, record in enumerate([table(None, assisted={0}), table(9, given_up=True), table(None)]):
        library.account.end(record)
        library.account.note_accuracies(record, [accuracy, None])
    assert [
        accuracy for _, accuracy in library.account.standing(library.people.named("Zoë").id).statistics.accuracies
    ] == [2]
