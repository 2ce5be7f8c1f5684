from splendor.ui.profiles.transfer import WorkingScene
from tests.support.screen import is_freshly_painted, scene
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


def test_work_that_cannot_be_stopped_is_waited_for(ui):
    frames, answers = iter(range(100)), []

    class Slow(WorkingScene):
        def update(self, seconds):
            return next(frames, None) is not None or super().update(seconds)

    ui.app.go.show(Slow("Importing", lambda _: "done", answers.append, print, can_cancel=False))
    ui.step()
    Monkey(ui, seed=1).check_not_stuck()
    assert answers == ["done"]


def test_it_brings_a_namesake_from_another_computer(ui):
    people = ui.app.library.people
    people.rename(people.current, "Ada")
    Monkey(ui, seed=1)._drop_a_namesake()
    ui.until(lambda: scene(ui) != "Working")
    assert scene(ui) == "Namesake"
