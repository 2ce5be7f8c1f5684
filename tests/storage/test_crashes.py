from tools.crash_test.kill_games import game_kills
from tools.crash_test.kill_progress import progress_kills


def test_continue_is_at_most_one_move_behind_a_killed_window(tmp_path):
    done = list(game_kills(tmp_path, count=4, seed=1))
    assert [kill.moves_played > 0 and kill.moves_lost <= 1 for kill in done] == [True] * 4


def test_two_killed_copies_lose_no_progress(tmp_path):
    [kill] = progress_kills(tmp_path, count=1, seed=5)
    assert kill.actions >= 8
