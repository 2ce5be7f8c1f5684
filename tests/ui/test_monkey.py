from tests.support.screen import is_freshly_painted
from tools.monkey.monkey import Monkey


def test_a_short_run_of_random_input_neither_crashes_nor_sticks_nor_leaves_anything_stale(hand):
    hand.resize((640, 360))
    monkey = Monkey(hand, seed=3)
    for _ in range(400):
        monkey.act()
        while hand.app._resized_at is not None:  # Until a resize settles, the last frame is shown stretched.
            hand.step(0.2)
        hand.step(0)
        assert is_freshly_painted(hand), hand.app.scenes.scenes
    monkey.check_not_stuck()
    assert len(monkey.scenes) > 5
