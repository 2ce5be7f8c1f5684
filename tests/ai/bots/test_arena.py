import shlex
import sys

import pytest

from splendor.ai.bots.arena import ROUND_LIMIT, WinShare, close_bots, entrant, play_game
from splendor.ai.bots.external_bot import FIRST_TIMEOUT, ExternalBot
from splendor.engine.moves import Reserve, Take
from splendor.engine.state import Phase

FIRST_LEGAL = "import sys, json\nfor line in sys.stdin: print(json.loads(line)['legal'][-1].upper(), flush=True)"


def outsider(program, **limits):
    words = [sys.executable, "-c", program]
    return ExternalBot(
        " ".join(f'"{word}"' for word in words) if sys.platform == "win32" else shlex.join(words), **limits
    )


def test_each_deal_is_played_once_from_every_seat():
    seats = []

    def spy(view, seed):
        seats.append(view.seat)
        return entrant("novice")(view, seed)

    deals, spied = [], []
    for number in range(4):
        deals.append(play_game([spy, entrant("random"), entrant("random")], number, seed=1).game.start)
        spied.append(seats[-1])
    assert deals[0] == deals[1] == deals[2] != deals[3]
    assert sorted(spied[:3]) == [0, 1, 2]


def test_a_seed_repeats_a_match():
    first, second = (play_game([entrant("casual"), entrant("novice")], 1, seed=4) for _ in range(2))
    assert first.game.history == second.game.history


def test_a_game_that_never_ends_is_scored_after_round_100():
    def dawdler(view, seed):
        """Never buys. Reserving fills its ten tokens with some gold, so that gems stay in the supply."""
        if view.phase is Phase.RETURN:
            return view.legal[0]
        return next(move for kind in (Reserve, Take) for move in view.legal if isinstance(move, kind))

    result = play_game([dawdler] * 2, 0, seed=1)
    assert (result.game.state.round, result.shares) == (ROUND_LIMIT + 1, (0.5, 0.5))


def test_the_interval_is_wilsons():
    assert WinShare(80, 100).interval == pytest.approx((0.7112, 0.8666), abs=1e-4)
    assert WinShare(10, 10).interval == pytest.approx((0.7225, 1.0), abs=1e-4)


def test_an_outside_bot_plays_whole_games_and_gets_three_minutes_to_start():
    table = [outsider(FIRST_LEGAL), entrant("novice")]
    assert table[0].first_answer == FIRST_TIMEOUT == 180
    assert [play_game(table, number, seed=1).forfeit for number in range(2)] == [None, None]
    close_bots(table)


@pytest.mark.parametrize(
    ("program", "limit", "reason"),
    [
        ("input(); raise SystemExit(3)", 60, "exited with status 3"),
        ("input(); print('buy 90', flush=True); input()", 60, "answered 'buy 90', which is not a legal move"),
        ("import os; input(); os.write(1, bytes([255, 27]) * 5000); input()", 60, "not a legal move"),
        ("import time; time.sleep(600)", 0.05, "gave no answer in 0.05 seconds"),
    ],
)
def test_a_bot_that_crashes_hangs_or_cheats_forfeits(program, limit, reason):
    result = play_game([entrant("novice"), outsider(program, first_answer=limit)], 0, seed=1)
    assert result.shares == (1, 0)
    assert result.forfeit[0] == 1
    assert reason in result.forfeit[1]


def test_a_bot_that_keeps_failing_is_given_up():
    table = [outsider("input()"), entrant("novice"), entrant("novice")]
    results = [play_game(table, number, seed=1) for number in range(4)]
    assert all(result.shares[0] == 0 and sum(result.shares) == 1 for result in results)
    assert "not started again" in results[3].forfeit[1]
