"""Following the tutorial with the mouse."""

import pygame

from splendor.text.language import tr
from tests.support.screen import pictures, text


def await_lesson(ui):
    ui.until(lambda: ui.table.extras.note.current)
    ui.step()


def click_the_pointer(ui):
    ui.step(0.2)
    zoom, (x, y) = ui.app.canvas.zoom, ui.table.guide.pointing_at.center
    ui.post(pygame.MOUSEMOTION, pos=(x * zoom, y * zoom), rel=(0, 0), buttons=(0, 0, 0))
    ui.step(0.2)
    x, y = ui.table.guide.pointing_at.center  # Pointing at a card brings out its buttons.
    ui.click_at((x * zoom, y * zoom))


def follow_the_tutorial(ui):
    ui.click("Teach me")
    tutorial = ui.table.mode
    for number, lesson in enumerate(tutorial.lessons[:-1]):
        await_lesson(ui)
        assert (tutorial.lesson, tr(lesson.title) in text(ui)) == (lesson, True)
        if not lesson.task:
            assert "ornaments/pointer" not in pictures(ui)  # It means only "click here".
            ui.click("Next")
        for _ in range(4):
            if tutorial.number == number:
                click_the_pointer(ui)
    await_lesson(ui)
    assert tutorial.match.winners == (0,)
