"""Playing by controller, on SDL's virtual joystick."""

import random
from dataclasses import replace

import platformdirs
import pygame
import pytest

from splendor.ai.opponents import baseline
from splendor.content.table_options import CLOCKS
from splendor.engine.notation import parse
from splendor.play.setup.share_codes import Code
from splendor.storage import file_kinds
from splendor.storage.saves import save_format
from splendor.ui.shell.pad_input import target_of
from splendor.ui.shell.pads import PadButton
from tests.support.given import dealt, given, ids, player
from tests.support.records import make_record
from tests.support.screen import ADA, BEN, PIPPO, lines, open_a_long_list, pictures, scene, sit, text
from tests.support.tutorial import await_lesson
from tools.ui_driver import spelt
from tools.virtual_pad import VirtualPad

A, B, X, Y, DOWN, RIGHT = PadButton.A, PadButton.B, PadButton.X, PadButton.Y, PadButton.DOWN, PadButton.RIGHT
BUYER = player(holds="1 diamond, 2 sapphire, 1 ruby")


@pytest.fixture
def pad(ui):
    pad = VirtualPad(ui)
    pad.press(DOWN)
    return pad


def test_the_first_press_only_shows_the_focus(ui):
    VirtualPad(ui).press(A)
    assert (scene(ui), ui.focus is None) == ("Menu", False)


def test_the_focus_outlasts_a_switch_to_full_screen_but_not_a_move_of_the_mouse(ui, pad):
    ui.app.go.settings()
    ui.step(1)
    pad.select("full screen true")
    ui.look_away()  # As SDL reports when the window changes under the mouse.
    ui.step(1)
    assert ui.app.settings.full_screen and ui.focus == "full screen true"
    ui.look_away()
    assert ui.focus is None


def test_a_whole_game_takes_at_most_eight_presses_a_turn(ui, pad):
    match, rng, turns = sit(ui, dealt(), ADA, BEN), random.Random(1), 0
    pad.presses = 0
    while not match.finished:
        view = match.own_view()
        move, played = baseline.choose_move(view, rng), match.moves_played
        pad.play(move)
        assert match.moves_played == played + 1, move
        ui.settle()
        turns += match.view.to_move != view.to_move
    assert pad.presses / turns <= 8


def test_selecting_a_card_twice_buys_it_unless_that_was_cancelled(ui, pad):
    match = sit(ui, given(BUYER))
    pad.select("card 2")
    pad.press(B, A)
    assert match.moves_played == 0
    pad.press(A)
    assert ids(match.view.players[0].cards) == (2,)


def test_drumming_on_confirm_does_not_play_for_the_next_person(ui, pad):
    match = sit(ui, given(BUYER, BUYER))
    pad.go_to("card 2")
    pad.press(Y)
    for _ in range(8):
        pad.press(Y, after=0.2)
    assert match.moves_played == 1


def test_the_triggers_undo_and_redo_and_the_menu_button_pauses(ui, pad):
    match = sit(ui, given(BUYER))
    pad.play(parse("buy 2"))
    ui.settle()
    pad.press(PadButton.LEFT_TRIGGER)
    assert match.moves_played == 0
    pad.press(PadButton.RIGHT_TRIGGER)
    assert match.moves_played == 1
    pad.go_to("pile ruby")
    pad.press(PadButton.MENU)
    assert (scene(ui), ui.focus) == ("Pause", "resume")
    pad.press(PadButton.MENU)
    assert (scene(ui), ui.focus) == ("Table", "pile ruby")


def test_a_stick_moves_once_however_it_trembles_and_repeats_while_held(ui, pad):
    sit(ui, given())
    pad.go_to("deck 1")
    for value in (5000, 20000, 17000, 21000, 12000, 30000):
        pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, value)
    assert ui.focus == "card 1"
    ui.step(0.4)
    assert ui.focus == "card 2"
    pad.tilt(pygame.CONTROLLER_AXIS_LEFTX, 0)
    ui.step(1)
    assert ui.focus == "card 2"


def test_the_focus_reaches_the_end_of_a_long_list_and_the_right_stick_scrolls_it(ui, pad):
    open_a_long_list(ui)
    pad.go_to(
        next(name for name, spot in ui.spots.items() if spot.focusable and ui.app.controls.list_at(spot.rect.center))
    )
    pad.press(*[DOWN] * 24)
    assert ui.spots["saves/bar"].state.value == 1
    pad.press(PadButton.SCROLL_UP)
    assert ui.spots["saves/bar"].state.value < 1


def test_a_name_is_typed_and_cancelling_keeps_the_old_one(ui, pad):
    pad.select("new game", "name 0", "key z", "key o", "key x")
    pad.press(Y, PadButton.RIGHT_TRIGGER)
    pad.select("key ë")
    pad.press(X)
    assert ui.spots["name 0"].state.value == "Zoë"
    pad.select("name 0", "key q")
    pad.press(B)
    assert (ui.focus, ui.spots["name 0"].state.value) == ("name 0", "Zoë")


@pytest.mark.parametrize(("page", "name"), [("cyrillic", "Зоя"), ("hiragana", "じゅん"), ("katakana", "ケビー")])
def test_a_name_is_typed_in_another_script_which_the_keyboard_then_opens_in(ui, pad, page, name):
    pad.select("new game", "name 0", f"page {page}", *(f"key {letter}" for letter in name))
    assert pad.out_of_reach() == []
    pad.press(X)
    assert ui.spots["name 0"].state.value == name
    pad.select("name 0")
    assert ui.spots[f"page {page}"].state.chosen


def test_a_code_is_typed(ui, pad):
    pad.select("new game", "enter a code")
    pad.press(A)
    code = str(Code(7, (None, None), 15, True, True, None, (0, 0)))
    pad.select(*(f"key {letter}" for letter in code if letter.isalnum()))
    pad.press(X, X)
    assert scene(ui) == "Setup"
    assert code in text(ui)


def test_a_downloaded_file_is_opened_from_a_list(ui, pad, tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    monkeypatch.setattr(file_kinds, "other_folders", lambda: [tmp_path / "gone"])
    (tmp_path / "Game.skerry").write_bytes(save_format.encode(make_record(dealt(), (ADA, BEN))))
    (tmp_path / "notes.txt").touch()
    (tmp_path / "folder.skerry").mkdir()
    pad.select("saved games", "open a file")
    ui.until(lambda: ui.sees("file 0"))
    assert not ui.sees("file 1")
    pad.select("file 0")
    assert list(ui.table.match.names) == ["Ada", "Ben"]


def test_every_control_of_the_editor_can_be_reached(ui, pad):
    pad.select("study", "set up")
    assert pad.out_of_reach() == []
    pad.select("place tokens 0 0", "more ruby")
    assert ui.spots["figure ruby"].state.value == "1"


def test_glyphs_show_only_while_a_pad_was_touched_last(ui, pad):
    sit(ui, given(BUYER), ADA, PIPPO)
    pad.go_to("card 2")
    assert [spelt(target_of(button, ui.app.controls).id) for button in (X, Y)] == ["card 2/buy", "card 2/reserve"]
    assert "move to a card" in text(ui)
    assert {"A", "X", "Y", "RB"} <= {line for line, _ in lines(ui)}
    ui.look_away()
    assert "point at a card" in text(ui)
    assert not {"A", "X", "Y", "RB"} & {line for line, _ in lines(ui)}


def test_a_blind_card_shows_only_when_selected(ui, pad):
    sit(ui, given())
    pad.play(parse("reserve deck 3"))
    ui.step(3)
    ui.step()
    assert "cards/75" not in pictures(ui)
    pad.press(A)
    assert "cards/75" in pictures(ui)
    pad.press(A)
    assert "cards/75" not in pictures(ui)


def test_every_control_of_the_main_screens_can_be_reached(ui, pad):
    for name in ("new game", "voyage", "expeditions", "daily", "puzzles", "study", "settings", "rules"):
        pad.select(name)
        ui.step(5)
        assert pad.out_of_reach() == [], name
        pad.press(B)
        ui.app.scenes.home()
        ui.step()
    sit(ui, given(player(hand=[5, 6]), player(hand=[7])))
    assert pad.out_of_reach() == []


def test_the_tutorial_is_played_by_pad(ui, pad):
    pad.select("teach me")
    tutorial = ui.table.mode
    for lesson in tutorial.lessons[:-1]:
        await_lesson(ui)
        assert (tutorial.lesson, "click" in text(ui).lower()) == (lesson, False)
        if lesson.task:
            pad.play(tutorial.moves[lesson.at])
        else:
            pad.press(X)
    await_lesson(ui)
    assert tutorial.match.winners == (0,)


def test_the_words_for_a_pad_fit_in_a_longer_language(reader, ui, pad):
    sit(ui, given(player(holds="2 diamond, 2 sapphire, 2 emerald, 2 ruby, 1 onyx, 1 gold")))
    pad.select("card 1", "chip ruby", "pile ruby", "pile onyx", "pile diamond", "confirm")
    ui.settle()
    assert not reader.faults


def test_the_focus_keeps_to_the_markets_column_beside_the_piles(ui, pad):
    sit(ui, given())
    pad.go_to("card 74")
    for button, there in ((DOWN, "card 44"), (DOWN, "card 4"), (PadButton.UP, "card 44"), (PadButton.UP, "card 74")):
        pad.press(button)
        assert ui.focus == there


def test_with_a_pad_each_one_cannot_play_on_the_others_turn(ui, pad):
    match, bens = sit(ui, given()), VirtualPad(ui)
    for each, move in ((pad, "take ruby ruby"), (bens, "take onyx onyx")):
        each.play(parse(move))
        ui.settle()
    pad.go_to("card 2")
    bens.press(Y)
    assert (match.moves_played, "Ada is playing" in ui.notice) == (2, True)
    pad.unplug()
    bens.press(Y)
    assert match.moves_played == 3


@pytest.mark.parametrize(("clock", "top"), [(CLOCKS[4], "Pause"), (None, "Table")])
def test_unplugging_pauses_a_timed_game_and_another_pad_works_at_once(ui, pad, clock, top):
    sit(ui, given(), replace(ADA, clock=clock), PIPPO)
    VirtualPad(ui).unplug()  # Nobody was holding that one.
    assert scene(ui) == "Table"
    pad.unplug()
    assert (scene(ui), ui.notice) == (top, "A controller was disconnected.")
    VirtualPad(ui).press(PadButton.MENU)
    assert scene(ui) != top
