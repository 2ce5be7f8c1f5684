"""The window on desktops large, small, unwilling and absent."""

import os
import subprocess
import sys

import pygame
import pytest

from splendor.engine.notation import parse
from splendor.ui.audio.mood import Mood
from splendor.ui.shell import sdl, window
from tests.support.given import baseline_game, given, player, tokens
from tests.support.screen import ADA, PIPPO, make, sit
from tools.ui_driver import UiDriver


@pytest.fixture
def desktop(monkeypatch):
    def have(size, usable):
        monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [size, (3840, 2160)])
        monkeypatch.setattr(sdl, "usable_area", lambda: pygame.Rect(usable))
        monkeypatch.setattr(UiDriver, "resize", lambda ui, _: ui.step())

    return have


@pytest.mark.parametrize("remembered", [None, (3200, 1800)])
@pytest.mark.parametrize(
    ("size", "usable"),
    [((1280, 720), (0, 0, 1280, 672)), ((910, 512), (0, 0, 910, 472)), ((1366, 768), (72, 27, 1294, 741))],
)
def test_the_window_and_its_title_bar_fit_the_usable_area(launch, desktop, size, usable, remembered):
    desktop(size, usable)
    launch().app.settings.window_size = remembered
    native = launch().app.window.native
    (x, y), (width, height) = native.position, native.size
    assert pygame.Rect(usable).contains(x, y - 40, width, height + 40)
    assert height > 0.85 * usable[3]
    assert all(offer[0] <= usable[2] and offer[1] < usable[3] for offer in window.sizes_on_offer())


def test_the_smallest_laptop_can_play(launch, desktop):
    desktop((910, 512), (0, 0, 910, 472))
    ui = launch()
    match = sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))
    make(ui, parse("buy 2"), parse("take ruby ruby"))
    assert (len(match.view.players[0].cards), match.view.players[1].tokens) == (1, tokens("2 ruby"))


def test_a_maximised_window_is_remembered_with_the_size_that_it_returns_to(launch, monkeypatch):
    ui = launch((900, 600))
    ui.app.window.native.size = (1000, 700)
    ui.step()  # The size comes first, as on X11.
    for state, event in (
        (sdl.WindowState.MAXIMISED, pygame.WINDOWMAXIMIZED),
        (sdl.WindowState.MINIMISED, pygame.WINDOWRESTORED),
    ):
        monkeypatch.setattr(sdl, "state_of", lambda _, state=state: state)
        ui.post(event)
        ui.step(0.2)
    asked = []
    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {"maximize": lambda _: asked.append(1)}))
    monkeypatch.setattr(UiDriver, "resize", lambda *_: None)
    assert (launch().app.window.native.size, asked) == ((900, 600), [1])


@pytest.mark.parametrize(
    ("key", "mod"),
    [(pygame.K_F11, 0), (pygame.K_RETURN, pygame.KMOD_LALT), (pygame.K_f, pygame.KMOD_LCTRL | pygame.KMOD_LGUI)],
)
def test_each_systems_full_screen_key_switches_and_plays_no_move(ui, key, mod):
    match = sit(ui, given())
    ui.click("pile ruby", "pile ruby")
    for on in (True, False):
        ui.press(key, mod)
        assert (ui.app.settings.full_screen, match.moves_played) == (on, 0)


@pytest.mark.parametrize("maximised", [False, True])
def test_leaving_full_screen_gives_back_a_maximised_window(launch, monkeypatch, maximised):
    asked = []
    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {"maximize": lambda _: asked.append(1)}))
    ui = launch()
    monkeypatch.setattr(sdl, "state_of", lambda _: sdl.WindowState(sdl.WindowState.MAXIMISED * maximised))
    ui.post(pygame.WINDOWMAXIMIZED)
    ui.step(0.2)
    ui.press(pygame.K_F11)
    ui.press(pygame.K_F11)
    assert len(asked) == maximised


def test_a_refused_full_screen_is_explained_at_the_key_and_at_the_start(launch, monkeypatch):
    def refuse(*_, **__):
        raise pygame.error("no such mode")

    monkeypatch.setattr(pygame, "Window", type("Window", (pygame.Window,), {"set_fullscreen": refuse}))
    ui = launch()
    ui.press(pygame.K_F11)
    assert ("no such mode" in ui.notice, ui.app.settings.full_screen) == (True, False)
    ui.app.settings.full_screen = True
    ui = launch()
    assert ("no such mode" in ui.notice, ui.app.settings.full_screen) == (True, False)


def test_the_window_has_the_games_name_and_lets_the_screensaver_run(ui):
    assert ui.app.window.native.title == os.environ["SDL_VIDEO_X11_WMCLASS"] == "Skerryglass"
    assert pygame.display.get_allow_screensaver()


@pytest.mark.skipif(sys.platform != "linux", reason="Only there can the display be taken away.")
@pytest.mark.parametrize("driver", [{}, {"SDL_VIDEODRIVER": "x11"}])
def test_with_no_display_the_game_says_so_and_ends(driver, tmp_path):
    environment = {"SPLENDOR_HOME": str(tmp_path), "XDG_RUNTIME_DIR": str(tmp_path), **driver}
    ended = subprocess.run(
        [sys.executable, "-m", "splendor"], env=environment, capture_output=True, text=True, timeout=120, check=False
    )
    assert (ended.returncode, "needs a screen" in ended.stderr, "Traceback" in ended.stderr) == (1, True, False)


def test_left_alone_the_loop_only_sleeps(ui, monkeypatch):
    sit(ui, given())
    ui.step(10)
    naps = []

    def sleep(milliseconds):
        naps.append(milliseconds)
        ui.app.go.running = len(naps) < 3

    monkeypatch.setattr(sdl, "sleep_until_event", sleep)
    monkeypatch.setattr(pygame.event, "get", list)
    monkeypatch.setattr(ui.app, "step", None)
    ui.app.run()
    assert naps == [500] * 3


def test_an_event_that_ends_a_sleep_is_still_there_to_be_read(ui):
    pygame.event.post(pygame.Event(pygame.USEREVENT, word="awake"))
    sdl.sleep_until_event(60_000)
    assert [event.word for event in pygame.event.get(pygame.USEREVENT)] == ["awake"]


def test_the_music_follows_the_table_and_plays_on_under_a_dialog(ui, monkeypatch):
    moods = []
    monkeypatch.setattr(ui.app.sounds, "follow", moods.append)
    sit(ui, given(), ADA, PIPPO)
    ui.press(pygame.K_ESCAPE)
    assert moods[-1] is Mood.TABLE
    game = next(game for seed in range(50) if (game := baseline_game(seed=seed)).state.outcome.winners == (0,))
    game.undo()
    sit(ui, game)
    assert moods[-1] is Mood.LAST_ROUND
    ui.click("rail redo", "See the table")
    assert moods[-1] is Mood.WIN
