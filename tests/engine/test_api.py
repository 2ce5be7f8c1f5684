"""The public surface: move text, deals and the history."""

import pickle

import pytest
from hypothesis import given as generated
from hypothesis import settings
from hypothesis import strategies as st

from splendor import Game, IllegalMove
from splendor.engine.notation import parse
from splendor.engine.refusals import Reason
from tests.support.given import DECKS, given, refusal

WORDS = ["take", "reserve", "deck", "buy", "keep", "noble", "return", "pass", "ruby", "ONYX", "gold", "1", "42", "-1"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("  TAKE onyx\tDiamond  emerald\n", "take diamond emerald onyx"),
        ("Reserve  DECK 2", "reserve deck 2"),
        ("buy 17 keep onyx ruby ruby", "buy 17 keep ruby ruby onyx"),
        ("return gold ruby", "return ruby gold"),
        ("NOBLE 3", "noble 3"),
        ("Pass", "pass"),
    ],
)
def test_move_text_is_read_loosely_and_printed_one_way(typed, printed):
    assert str(parse(typed)) == printed


@pytest.mark.parametrize("text", ["", "take", "take pearl", "buy", "buy ²", "buy 1 keep", "buy " + "9" * 5000, None, 7])
def test_other_text_is_refused(text):
    assert refusal(given(), text) is Reason.UNREADABLE


@settings(max_examples=400, derandomize=True, deadline=None)
@generated(st.one_of(st.text(), st.lists(st.sampled_from(WORDS) | st.text(max_size=3), max_size=6).map(" ".join)))
def test_any_text_is_played_or_refused_with_a_short_printable_reason(text):
    game = given()
    try:
        game.play(text)
    except IllegalMove as refused:
        assert game.cursor == 0
        assert str(refused).replace("\N{LEFT-TO-RIGHT MARK}", "").isprintable()  # It closes right-to-left text.
        assert len(str(refused)) < 200
    else:
        assert parse(text) in given().legal_moves()


def test_a_refusal_can_cross_processes():
    with pytest.raises(IllegalMove) as refused:
        given(decks=((), (), ())).play("reserve deck 2")
    copy = pickle.loads(pickle.dumps(refused.value))
    assert (str(copy), copy.reason) == ("The level 2 deck is empty.", Reason.DECK_EMPTY)


def test_a_seed_fixes_the_deal():
    assert Game.new(players=2, seed=7).start == Game.new(players=2, seed=7).start != Game.new(players=2, seed=8).start


@pytest.mark.parametrize(
    ("players", "decks", "nobles", "cause"),
    [
        (5, DECKS.values(), [1, 2, 3], "2, 3 or 4 players"),
        (2, [DECKS[1], DECKS[2]], [1, 2, 3], "3 decks"),
        (2, [DECKS[1][1:], DECKS[2], DECKS[3]], [1, 2, 3], "40 level 1 cards"),
        (2, [DECKS[2], DECKS[1], DECKS[3]], [1, 2, 3], "no level 1 card 41"),
        (2, DECKS.values(), [1, 2, 2], "Noble 2 is there twice"),
        (3, DECKS.values(), [1, 2, 3], "nobles in the deal must be 4"),
    ],
)
def test_an_impossible_deal_names_its_fault(players, decks, nobles, cause):
    with pytest.raises(ValueError, match=cause):
        Game.from_deal(players=players, decks=decks, nobles=nobles)


@pytest.mark.parametrize("seat", [-1, 2, None])
def test_a_view_needs_a_seat_at_the_table(seat):
    with pytest.raises(ValueError, match="seats 0 to 1"):
        Game.new(2).view(seat)


def test_only_the_seat_to_move_is_given_legal_moves():
    game = Game.new(2, seed=7)
    assert [len(game.view(seat).legal) for seat in (0, 1)] == [30, 0]


def test_a_new_move_drops_the_undone_ones_but_a_refused_move_does_not():
    game = given()
    game.play("take ruby ruby")
    assert [game.undo(), game.undo()] == [True, False]
    refusal(game, "pass")
    assert [game.redo(), game.undo()] == [True, True]
    game.play("take onyx onyx")
    assert not game.redo()
    assert [str(step.move) for step in game.steps] == ["take onyx onyx"]
