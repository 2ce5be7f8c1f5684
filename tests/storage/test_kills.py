from tools.kill.killer import kills


def test_continue_is_at_most_one_move_behind_a_killed_window(tmp_path):
    done = list(kills(tmp_path, count=4, seed=1))
    assert [kill.moves_played > 0 and kill.moves_lost <= 1 for kill in done] == [True] * 4
