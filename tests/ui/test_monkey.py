from tests.support.screen import is_freshly_painted
from tools.monkey.monkey import Monkey


def test_a_short_run_of_random_input_neither_crashes_nor_sticks_nor_leaves_anything_stale(ui):
    ui.resize((640, 360))
    monkey = Monkey(ui, seed=3)
    for _ in range(400):
        monkey.act()
        while ui.app._resized_at is not None:  # Until a resize settles, the last frame is shown stretched.
            ui.step(0.2)
        ui.step(0)
        assert is_freshly_painted(ui), ui.app.scenes.scenes
    monkey.check_not_stuck()
    assert len(monkey.scenes) > 5
