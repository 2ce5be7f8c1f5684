"""Hints as a list. `test_reasons.py` checks what they say."""

from splendor.ai.coach.hints import suggest
from splendor.content.cast import COURT
from splendor.engine.moves import Reserve
from splendor.text.coach_reasons import reason_for
from tests.support.given import PRICE_OF_72, dealt, player
from tests.support.positions import NAMES, sample_views, table, view_of


def test_hints_are_up_to_three_different_legal_moves_best_first():
    for view in sample_views()[::12]:
        hints = suggest(view, simulations=100)
        chances = [round(hint.win_chance, 2) for hint in hints]
        assert 1 <= len({hint.move for hint in hints}) == len(hints) <= 3
        assert chances == sorted(chances, reverse=True)
        assert all(hint.move in view.legal and 0 <= hint.win_chance <= 1 for hint in hints)


def test_the_hint_names_the_rival_who_must_be_stopped():
    state = table(player("2 ruby", cards=(86, 84, 64)), player(PRICE_OF_72, cards=(78, 82, 47)))
    best = suggest(view_of(state), simulations=300)[0]
    assert best.move == Reserve(72)
    assert reason_for(best.reason, NAMES, COURT) == "It stops Matteo from reaching 15 points with this card next turn."


def test_there_is_no_hint_out_of_turn():
    assert suggest(dealt().view(1)) == ()
