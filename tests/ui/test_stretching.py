"""Pages that stretch round larger or longer text, and scroll once they fill the window."""

import itertools
from enum import Enum

import pygame
import pytest
from pygame import FRect

from splendor.ui import theme
from splendor.ui.gfx import fitting, lettering
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.scroll import Scroll
from tests.support.screen import lines

Id = Enum("Id", "ROW ACROSS DONE PANEL")
LONG = "Many more words than will fit"


class Form(Overlay):
    """A column of buttons, a row of them, and one at the foot."""

    def __init__(self, label, rows=3):
        self.label, self.rows, self.pressed = label, rows, []

    def draw(self, frame):
        room = frames.dialog(frame, "Form", 800, 330 + 60 * self.rows)
        for row in range(self.rows):
            button = Button(Nth(Id.ROW, row), self.label, lambda row=row: self.pressed.append(row))
            button.draw(frame, FRect(room.x, room.y + 60 * row, 200, 50))
        across = [Button(Nth(Id.ACROSS, place), self.label, print) for place in range(3)]
        button_row(frame, FRect(room.x, room.y + 60 * self.rows, room.w, 50), across)
        Button(Id.DONE, "Done", self.close).draw(frame, frames.footer(room, 200))


def show(ui, *arguments):
    ui.app.go.show(form := Form(*arguments))
    ui.step()
    return form


def places(ui):
    return [spot.rect for name, spot in ui.spots.items() if name.startswith(("row", "across", "done"))]


@pytest.fixture
def large():
    lettering.set_scale(1.5)
    yield
    lettering.set_scale(1)


def test_a_page_whose_text_fits_stays_as_it_was_designed(ui):
    show(ui, "Short")
    assert [ui.spots[f"row {row}"].rect for row in range(2)] == [FRect(616, 427, 200, 50), FRect(616, 487, 200, 50)]


def test_long_labels_wrap_at_full_size_and_push_the_rest_down_in_the_first_frame(ui):
    show(ui, LONG)
    assert ui.spots["row 0"].rect.h >= 2 * theme.LABEL.size
    assert not any(one.colliderect(other) for one, other in itertools.combinations(places(ui), 2))
    assert ui.spots["across 2"].rect.y > ui.spots["across 0"].rect.y
    assert not any("…" in line for line, _ in lines(ui))
    assert not ui.sees("sheet/bar")


def test_a_page_that_outgrows_the_window_scrolls_and_keeps_its_foot_in_sight(ui):
    form = show(ui, LONG, 12)
    done = ui.spots["done"].rect
    assert ui.app.canvas.rect.contains(done) and not ui.spots["row 11"].in_sight
    ui.point("row 0")
    ui.post(pygame.MOUSEWHEEL, x=0, y=-30)
    assert ui.spots["done"].rect == done and not ui.spots["row 0"].in_sight
    assert ui.spots["across 2"].rect.bottom < done.top
    ui.click("row 11")
    assert form.pressed == [11]


def test_a_row_out_of_sight_is_clicked_in_a_panel_with_a_scroll_of_its_own(ui):
    form = Form(LONG, 12)
    form.page = Scroll(Id.PANEL)
    ui.app.go.show(form)
    ui.step()
    assert not ui.spots["row 11"].in_sight
    ui.click("row 11")
    assert form.pressed == [11]


def test_what_is_scrolled_under_the_foot_takes_no_click(ui):
    form = show(ui, LONG, 12)
    hidden = next(name for name, spot in ui.spots.items() if not spot.in_sight)
    ui.click_at([round(each * ui.app.canvas.zoom) for each in ui.spots[hidden].rect.move(9, 3).topleft])
    assert form.pressed == []


@pytest.mark.parametrize("key", [pygame.K_TAB, pygame.K_DOWN])
def test_the_page_follows_the_focus_to_every_row(ui, key):
    show(ui, LONG, 12)
    for row in range(12):
        ui.press(key)
        assert ui.focus == f"row {row}"
        assert ui.spots["sheet"].rect.contains(ui.spots[ui.focus].rect)


def test_enlarged_text_on_a_page_keeps_its_size_and_its_words_whole(large):
    lines, style = fitting.label(LONG, theme.BODY, 200)
    assert (" ".join(lines), style.size) == (LONG, 45) and len(lines) > 1


def test_only_a_display_title_keeps_its_size(large):
    assert [style.size for style in (theme.CAPTION, theme.HEADING, theme.TITLE, theme.TITLE.poster)] == [
        34.5,
        51,
        84,
        96,
    ]
