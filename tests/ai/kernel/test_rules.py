"""The kernel has rules of its own, for speed. They are held to the engine's."""

from collections import Counter

import pytest

from splendor.ai.kernel.position import Position
from splendor.ai.kernel.sizes import PASS
from splendor.ai.kernel_bridge import position_of
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from tests.support.given import RECORDED, dealt, ids, recorded
from tests.support.kernel import assert_same_outcomes, summary, turns_in
from tests.support.positions import twisted_games, varied_games, varied_states, view_of
from tools.train.openings import face_down


def test_both_find_the_same_outcomes_for_every_legal_move():
    states = varied_states()
    rare = [s for s in states if s.phase is Phase.NOBLE or legal_moves(s) == (Pass(),)]
    seen = Counter()
    for state in states[::25] + rare:
        view = view_of(state)
        assert_same_outcomes(state)
        seen.update([state.phase, *map(type, view.legal)])
        seen["keep"] += any(isinstance(move, Buy) and bool(move.keep) for move in view.legal)
    assert all(seen[kind] for kind in (Phase.NOBLE, Phase.RETURN, Pass, Reserve, ReserveBlind, "keep"))


def test_both_agree_on_every_turn_and_on_the_end_of_whole_games():
    games = varied_games()[::2] + [recorded(record) for record in RECORDED]
    games += twisted_games()
    for game in games:
        passes = 0
        for index, step in enumerate(game.history):
            state = game.state_at(index)
            if state.phase is Phase.ACTION:
                view = view_of(state)
            if step.after.phase in (Phase.NOBLE, Phase.RETURN):
                continue
            known = set(ids([*face_up(view.market), *(card for player in view.players for card in player.hand)]))
            wanted = summary(position_of(View.of(step.after, step.seat, with_moves=False)), known)
            start = position_of(view)
            position = Position(start.book)
            start.passes = passes
            for turn in turns_in(view):
                position.copy(start)
                position.play(turn)
                if tuple(position.supply) == wanted[3] and summary(position, known) == wanted:
                    break
            else:
                pytest.fail(f"the kernel has no turn like {step.move}")
            passes = position.passes
            assert (turn & 255 == PASS) == (passes > 0)
            assert position.is_over() == (step.after.phase is Phase.OVER)
            if position.is_over():
                winners = step.after.outcome.winners
                shares = [position.share(seat) for seat in range(position.players)]
                assert shares == pytest.approx([(seat in winners) / len(winners) for seat in range(position.players)])
            else:
                assert (position.mover, position.round) == (step.after.seat, step.after.round)


def test_no_outcome_is_listed_twice_and_the_short_list_is_part_of_the_long():
    for state in varied_states()[::7]:
        view = view_of(state)
        thorough, quick = turns_in(view), turns_in(view, thorough=False)
        assert len(set(thorough)) == len(thorough)
        assert quick
        assert set(quick) <= set(thorough)


def test_a_draw_is_even_over_the_unseen_cards_and_never_repeats_one():
    drawn = Counter()
    for step in range(400):
        position = face_down(dealt().start)
        position.reveal((2 * step + 1) * 2**32 // 800)
        assert len(set(position.market)) == 12
        assert not position.has_face_down()
        drawn[position.market[0]] += 1
    assert drawn == dict.fromkeys(range(1, 41), 10)
