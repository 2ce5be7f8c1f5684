from tests.ui.screen import is_freshly_painted, scene
from tools.monkey import Monkey


def test_a_short_run_of_random_input_neither_crashes_nor_sticks_nor_leaves_anything_stale(hand):
    monkey = Monkey(hand, seed=3)
    for _ in range(600):
        monkey.act()
        # Hints and the review show a worker's answers as they come, so two drawings of them can differ.
        if scene(hand) == "Table" and not hand.table.hints:
            hand.step(0)
            assert is_freshly_painted(hand)
    monkey.check_not_stuck()
    assert len(monkey.scenes) > 5
