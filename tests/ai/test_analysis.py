"""A search on several threads, and one that knows the decks."""

import pytest

from splendor.ai.analysis import Analysis
from splendor.ai.kernel import COMPILED
from splendor.ai.kernel.sizes import RESERVE
from splendor.ai.kernel_bridge import position_of
from splendor.content.decks import new_game
from tests.support.positions import sample_views, view_of

needs_threads = pytest.mark.skipif(not COMPILED, reason="uncompiled, a search keeps to one thread")


@needs_threads
def test_threads_together_make_just_the_simulations_asked_for():
    for view in sample_views()[::4]:
        analysis = Analysis(view, seed=0, threads=3)
        analysis.deepen(400)
        focus = analysis.lines()[-1]
        analysis.deepen(300, focus=focus)
        lines = analysis.lines()
        assert sum(line.visits for line in lines) == 700
        assert analysis.line(focus.edge).visits == focus.visits + 300
        assert all(sum(line.chances) == pytest.approx(1, abs=0.01) for line in lines)
        assert analysis.best_move() in view.legal


@needs_threads
def test_threads_fill_the_tree_and_no_more():
    analysis = Analysis(view_of(new_game(2, seed=1).start), seed=0, nodes=500, threads=4)
    analysis.deepen(2000)
    assert analysis.search.nodes == 501


def test_given_the_decks_the_kernel_turns_up_the_cards_that_would_come():
    start = new_game(2, seed=1).start
    analysis = Analysis(view_of(start), seed=0, nodes=0)
    reserve_first = next(line.number for line in analysis.lines() if line.number & 255 == RESERVE)
    blind, knowing = position_of(view_of(start)), position_of(view_of(start), start.decks)
    for position in (blind, knowing):
        position.play(reserve_first)
        position.play(reserve_first)
    assert blind.has_face_down()
    assert [knowing.hands[1][0], knowing.market[0]] == [card.id for card in start.decks[0][:2]]
