"""What an undo or a known deal gives away, who is asked first, and the trace that it leaves."""

import pytest

from splendor.engine.notation import parse
from splendor.play.match.match import Match
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record, Seat, numbered_seats
from tests.support.given import dealt
from tests.support.positions import varied_games
from tests.support.saves import MOVES, table

GEMS = ("take diamond sapphire emerald", "take emerald ruby onyx", "take diamond ruby onyx")


def played(*moves, seats=None):
    match = Match(Record(dealt(), seats or numbered_seats(2)), None)
    for move in moves:
        match.play(parse(move))
    return match


def traces(match):
    return [(trace.seat, trace.round) for trace in match.traces]


def test_taking_back_the_latest_move_never_asks_but_is_logged_if_its_maker_holds_a_blind_card():
    match = played("reserve deck 1", *GEMS[:2])
    assert match.history.undo_exposes is None
    match.history.undo()
    assert (traces(match), match.help.assisted) == ([(0, 2)], set())


def test_going_further_back_to_a_person_with_a_blind_card_asks_and_helps_the_others():
    match = played("reserve deck 1", *GEMS)
    match.history.undo()
    assert (traces(match), match.history.undo_exposes) == ([], 0)
    match.history.undo()
    assert (traces(match), match.help.assisted) == ([(0, 2)], {1})


def test_without_a_blind_card_or_a_second_person_nothing_is_asked_or_logged():
    alone = played("reserve deck 1", *GEMS, seats=(Seat("Ada"), Seat("Tolm", "novice")))
    for match in (played(*GEMS), alone):
        while match.history.can_undo:
            assert match.history.undo_exposes is None
            match.history.undo()
        assert traces(match) == []


def test_the_trace_outlives_redo_more_undoing_another_line_of_play_and_a_save():
    match = played("reserve deck 1", *GEMS[:2])
    match.history.undo()
    before = len(match.events)
    for _ in range(2):
        match.history.redo()
        match.history.undo()
    match.history.redo()
    assert [trace.after_events for trace in match.traces] == [before]
    for _ in range(3):
        match.history.undo()
    assert [trace.after_events for trace in match.traces] == [0]
    for move in GEMS:
        match.play(parse(move))
    again = Match(save_format.decode(save_format.encode(match._record)), None)
    assert [(trace.seat, trace.round, trace.after_events) for trace in again.traces] == [(0, 2, 0)]


def blind_purchase():
    """A game just after a turn that only bought a blind card, and that seat."""
    for game in varied_games():
        for index, step in enumerate(game.steps[:-1]):
            before, after = (state.players[step.seat].reserved for state in (game.state_at(index), step.after))
            earlier = game.steps[index - 1]
            is_quiet = str(earlier.move).startswith("take") and earlier.seat != step.seat
            if is_quiet and any(held.blind for held in set(before) - set(after)):
                return game.branch(index + 1), earlier.seat
    raise AssertionError("No game buys a blind card.")


def test_an_undo_after_a_rival_bought_their_blind_card_is_help():
    game, seat = blind_purchase()
    match = Match(Record(game, numbered_seats(game.players)), None, human_seats=(seat,))
    match.history.undo()
    assert match.help.assisted == {seat}


@pytest.mark.parametrize(("same_deal", "assisted"), [(True, {0}), (False, set())])
def test_the_same_deal_again_is_help(same_deal, assisted):
    assert Match(table(None), None).rematch(same_deal=same_deal).help.assisted == assisted


def test_leafing_through_a_finished_game_is_free_but_playing_on_from_it_is_help():
    match = Match(table(None), None)
    for step in (match.history.undo, match.history.redo):
        for _ in range(8):
            step()
    assert (match.finished, match.help.assisted) == (True, set())
    match.history.undo()
    match.play(next(move for move in match.own_view().legal if str(move) != MOVES[match.moves_played]))
    assert match.help.assisted == {0}
