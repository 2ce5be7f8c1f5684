"""The match: undo between people's decisions, AIs on their thread, and what counts as assisted."""

import threading

import pytest

from splendor import Game
from splendor.engine.moves import Take
from splendor.engine.notation import parse
from splendor.play.match.match import Match
from splendor.play.setup.dealing import new_record
from splendor.storage.library import Library
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, Seat, numbered_seats
from tests.support.given import dealt
from tests.support.records import make_record
from tests.support.saves import MOVES, table

ADA, AI = Seat("Ada"), Seat("Pippo", "novice")


def takes_gems(view, level, stop):
    return next((move for move in view.legal if isinstance(move, Take)), view.legal[0])


def among_ais(opponent=takes_gems, seats=(ADA, AI, AI, AI), **options):
    return Match(make_record(dealt(len(seats), 1), seats, **options), None, opponent)


def turn(match, *moves):
    for move in moves:
        match.play(parse(move))
    while match.person_to_move is None and not match.finished:
        match.ai.wait()
        match.play(match.ai.think())


def test_undo_and_redo_step_between_a_persons_decisions():
    match = among_ais()
    turn(match, "take ruby ruby")
    turn(match, "take onyx onyx")
    steps = []
    for step in (
        match.history.undo,
        match.history.undo,
        match.history.undo,
        match.history.redo,
        match.history.redo,
        match.history.redo,
    ):
        step()
        steps.append(match.moves_played)
    assert steps == [4, 0, 0, 4, 8, 8]


def test_an_ais_opening_move_is_not_undone():
    match = among_ais(seats=(AI, ADA))
    turn(match)
    assert (match.moves_played, match.history.can_undo) == (1, False)


def test_undo_stops_a_thinking_ai_and_its_late_answer_is_dropped():
    go_on, told_to_stop = threading.Event(), []

    def slow(view, level, stop):
        go_on.wait()
        told_to_stop.append(stop.is_set())
        return parse("reserve deck 3")

    match = among_ais(slow)
    match.play(parse("take ruby ruby"))
    assert match.ai.think() is None
    thought = match.ai._job
    match.history.undo()
    go_on.set()
    thought.wait()
    assert (told_to_stop, thought.answers, match.ai.think(), match.moves_played) == ([True], [], None, 0)


def test_an_ai_gets_its_own_view_on_another_thread():
    asked = []

    def spy(view, level, stop):
        asked.append((threading.current_thread(), view))
        return view.legal[0]

    turn(among_ais(spy, (ADA, AI)), "reserve deck 2")
    thread, view = asked[0]
    assert thread is not threading.main_thread()
    assert (view.seat, view.players[0].reserved[0].card) == (1, None)


@pytest.mark.parametrize("broken", [lambda *_: 1 / 0, lambda *_: parse("buy 90")])
def test_a_failed_ai_is_stood_in_for(broken):
    match = among_ais(broken, (ADA, AI))
    turn(match, "take ruby ruby")
    assert (match.ai.failed, match.moves_played) == (True, 2)


def test_a_table_of_ais_that_never_buys_is_scored_at_the_round_limit(monkeypatch):
    monkeypatch.setattr("splendor.play.match.match.ROUND_LIMIT", 6)
    match = among_ais(seats=(AI, AI))
    turn(match)
    assert (match.view.round, match.winners) == (7, (0, 1))


@pytest.mark.parametrize(("move", "assisted"), [("take ruby ruby", set()), ("reserve deck 1", {0})])
def test_an_undo_assists_only_when_a_card_was_revealed(move, assisted):
    match = among_ais()
    turn(match, move)
    match.history.undo()
    assert match.help.assisted == assisted


def test_undo_can_be_turned_off():
    match = among_ais(allow_undo=False)
    turn(match, "take ruby ruby")
    match.history.undo()
    assert match.moves_played == 4


def test_a_game_undone_and_finished_again_counts_once():
    library, game = Library(), table(None).game
    game.undo()
    match = Match(Record(game, numbered_seats(game.players)), library)
    for _ in range(2):
        match.play(parse(MOVES[-1]))
        assert match.finished
        match.history.undo()
    assert len(library.account.results()) == 1
    library.close()


def test_a_live_game_is_never_handed_to_the_review():
    with pytest.raises(ValueError, match="finished"):
        among_ais().for_review()


def test_the_starter_sits_first_and_the_order_round_the_table_is_kept():
    seats = numbered_seats(3)
    assert new_record(seats, 2, 15, GameSetup()).seats == (seats[2], seats[0], seats[1])


def test_playing_on_after_undoing_a_finished_game_keeps_that_ending():
    library, game = Library(), table(None).game
    length = game.cursor
    match = Match(Record(game, numbered_seats(game.players)), library)
    for _ in range(5):
        match.history.undo()
    match.play(match.own_view().legal[0])
    kept = [(entry.finished, library.open(entry.path).game.cursor) for entry in library.saves()]
    assert kept == [(False, length - 4), (True, length)]
    library.close()


def test_after_an_old_game_a_new_deal_is_on_our_deck_and_the_same_deal_keeps_its_own():
    match = Match(Record(Game.new(2, 1, goal=10), numbered_seats(2)), None)
    rules = [match.rematch(same_deal=same).game.start.rules for same in (False, True)]
    assert [(each.deck.name, each.goal) for each in rules] == [("skerry", 10), ("legacy", 10)]
