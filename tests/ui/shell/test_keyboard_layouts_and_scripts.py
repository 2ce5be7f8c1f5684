"""Other keyboards, input methods, and names in other scripts."""

import pygame
import pytest
from pygame import sysfont

from splendor.storage.saves.record import MAX_NAME
from splendor.text.language import listed, tr
from splendor.ui import theme
from splendor.ui.gfx import font_files, fonts, lettering
from splendor.ui.gfx.bidirectional import from_left_to_right
from splendor.ui.shell.keys import shortcut_key
from tests.support.given import baseline_game, given, tokens
from tests.support.screen import scene, sit, text

STYLE = theme.STRONG.at(40)


@pytest.mark.parametrize("keys", ["яны", "ζυσ", "זטד", "ئغس", "ผัห"], ids=["ru", "el", "he", "ar", "th"])
def test_shortcuts_work_on_a_layout_without_latin_letters(ui, keys):
    match = sit(ui, baseline_game(moves=4))
    for key, place, moves in zip(keys, (pygame.KSCAN_Z, pygame.KSCAN_Y, pygame.KSCAN_S), (3, 4, 4), strict=True):
        ui.press(ord(key), pygame.KMOD_CTRL, place)
        assert match.moves_played == moves
    assert scene(ui) == "SaveAs"


@pytest.mark.parametrize(
    ("key", "place", "counts_as"),
    [
        ("z", pygame.KSCAN_Y, "z"),  # German.
        ("z", pygame.KSCAN_W, "z"),  # French.
        (";", pygame.KSCAN_Z, ";"),  # Dvorak.
        ("ı", pygame.KSCAN_R, "ı"),  # Turkish F, which has its r elsewhere.
        ("č", pygame.KSCAN_2, "2"),  # Lithuanian.
        ("р", pygame.KSCAN_H, "h"),
    ],
)
def test_a_latin_letter_is_its_own_shortcut_wherever_it_lies(key, place, counts_as):
    assert shortcut_key(ord(key), place) == ord(counts_as)


def test_the_keypad_takes_gems(ui):
    match = sit(ui, given())
    for key in (pygame.K_KP1, pygame.K_KP3, pygame.K_KP5, pygame.K_KP_ENTER):
        ui.press(key)
    assert match.view.players[0].tokens == tokens("1 diamond, 1 emerald, 1 onyx")


@pytest.fixture
def field(ui):
    ui.click("New game", "name 0")
    return ui.app.scenes.top.editors[0].field


def test_unfinished_text_is_shown_and_its_keys_are_the_input_methods(ui, field):
    ui.type("A")
    ui.compose("xiao ming")
    assert "Axiao ming" in text(ui)
    for key in (pygame.K_BACKSPACE, pygame.K_LEFT, pygame.K_ESCAPE, pygame.K_TAB, pygame.K_RETURN):
        ui.press(key)
    assert (scene(ui), field.editing, field.text) == ("Setup", True, "Axiao ming")
    ui.type("小明")
    ui.compose("")
    ui.compose("ka")
    ui.compose("")  # Given up.
    assert field.text == "A小明"
    ui.press(pygame.K_BACKSPACE)
    assert field.text == "A小"


def test_a_click_elsewhere_keeps_the_unfinished_syllable_and_gives_the_keys_back(ui, field):
    ui.type("민")
    ui.compose("준")
    ui.click("Start the game")
    assert "민준" in ui.table.match.names
    ui.press(pygame.K_ESCAPE)
    assert scene(ui) == "Pause"


def test_unfinished_text_may_be_longer_than_a_name_but_a_name_may_not(ui, field):
    ui.compose("x" * 30)
    assert len(field.text) == 30
    ui.type("明" * 30)
    assert field.text == "明" * MAX_NAME


@pytest.mark.parametrize("name", ["山田\u3000太郎", "Jo\u00a0Ann", "علی\u200cرضا", "ශ්\u200dරී"])
def test_spaces_and_joiners_are_typed_and_kept(ui, field, name):
    ui.type(name)
    ui.click("Start the game")
    assert name in ui.table.match.names


def test_the_arrows_move_over_whole_letters_the_way_that_they_point(ui, field):
    ui.type("e\u0301")
    ui.press(pygame.K_LEFT)
    ui.type("x")
    assert field.text == "xe\u0301"
    ui.press(pygame.K_DELETE)
    assert field.text == "x"
    ui.press(pygame.K_a, pygame.KMOD_CTRL)
    ui.type("שה")
    ui.press(pygame.K_RIGHT)
    ui.type("ר")
    assert field.text == "שרה"


@pytest.mark.parametrize(
    ("typed", "seen"),
    [
        ("שרה כהן-לוי", "יול-ןהכ הרש"),
        ("محمد 2 علي", "يلع 2 دمحم"),
        ("שרה 12!", "!12 הרש"),
        ("محمد 21 علي plays.", "يلع 21 دمحم plays."),
        ("Over to שרה כהן", "Over to ןהכ הרש"),
        ("שרה\u200e, 3 points", "הרש, 3 points"),
        # The shaper turns round a bracket that goes leftwards.
        ("שרה (א)\u200e plays.", ")א( הרש plays."),
        ("שרה [2]\u200e plays.", "]2[ הרש plays."),
        ("Ada (שרה) plays.", "Ada (הרש) plays."),
        ("שרה\u200e (2) plays.", "הרש (2) plays."),
        ("שרה (Ada) :)", "הרש (Ada) :)"),
        ("Ada\u202e 12\u2067", "Ada 12"),
    ],
)
def test_lines_are_ordered_by_the_bidirectional_rules(typed, seen):
    assert "".join(letter.text for letter in from_left_to_right(typed)) == seen


def runs_of(text):
    runs = fonts.runs(text, STYLE.face)
    if any("?" in run.text for run in runs):
        pytest.skip("This system has no font for that script.")
    return runs


def test_the_shaper_gets_each_word_as_typed_with_its_direction(ui):
    runs = [(run.text, run.backwards) for run in runs_of("محمد 21 علي") if run.text.strip()]
    assert runs == [("علي", True), ("21", False), ("محمد", True)]


@pytest.mark.parametrize(("plain", "script"), [("ক্ষ", "Beng"), ("க்ஷ", "Taml"), ("क्ष", "Deva"), ("لا", "Arab")])
def test_letters_combine_unless_a_non_joiner_parts_them(ui, plain, script):
    parted = f"{plain[:-1]}\u200c{plain[-1]}"
    assert [run.script for run in runs_of(parted)] == [script]
    joined, apart = (pygame.image.tobytes(lettering.render(each, STYLE, 1), "RGBA") for each in (plain, parted))
    assert joined != apart


def test_wide_and_no_break_spaces_keep_their_room_and_their_line(ui):
    assert lettering.width("a\u3000b", STYLE) > lettering.width("a\u00a0b", STYLE) == lettering.width("a b", STYLE)
    assert lettering.wrap("to Jo\u00a0Ann", STYLE, lettering.width("Jo Ann", STYLE) + 1) == ("to", "Jo\u00a0Ann")


def test_fallback_fonts_are_named_as_pygame_finds_them_on_windows_and_macos():
    windows, mac = {}, {}
    for entry in ("Yu Gothic Bold & Yu Gothic UI Semibold", "Microsoft YaHei & Microsoft YaHei UI", "Nirmala UI"):
        sysfont._parse_font_entry_win(entry.split("&")[0], "", windows)
    for file in ("Hiragino Sans GB", "AppleSDGothicNeo", "Arial Unicode", "KohinoorBangla", "Tamil Sangam MN"):
        sysfont._parse_font_entry_darwin(file, "", mac)
    for system, found in (("win32", windows), ("darwin", mac)):
        assert set(found) <= set(map(sysfont._simplename, font_files.SYSTEM_FONTS[system]))


def test_a_right_to_left_name_does_not_pull_what_follows_it():
    assert tr("{names}, round {round}", names=listed(["שרה", "דן", "Ada"]), round=3) == (
        "שרה\u200e, דן\u200e and Ada, round 3"
    )
