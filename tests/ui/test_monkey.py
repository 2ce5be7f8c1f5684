from tests.ui.screen import is_freshly_painted
from tools.monkey.monkey import Monkey


def shows_a_workers_answers(hand):
    """They are shown as they come, so two drawings of them can differ."""
    jobs = ("review", "listing", "reading")
    scenes = hand.app.scenes.visible()
    hinting = any(scene.coaching.hints for scene in scenes if hasattr(scene, "coaching"))
    return hinting or any(getattr(scene, job, None) for scene in scenes for job in jobs)


def test_a_short_run_of_random_input_neither_crashes_nor_sticks_nor_leaves_anything_stale(hand):
    hand.resize((640, 360))
    monkey = Monkey(hand, seed=3)
    for _ in range(400):
        monkey.act()
        while hand.app._resized_at is not None:  # Until a resize settles, the last frame is shown stretched.
            hand.step(0.2)
        if not shows_a_workers_answers(hand):
            hand.step(0)
            assert is_freshly_painted(hand)
    monkey.check_not_stuck()
    assert len(monkey.scenes) > 5
