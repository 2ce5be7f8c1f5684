import pygame
import pytest

from tests.support.given import CARDS, baseline_game, given, player, tokens
from tests.support.screen import scene, sit


def test_the_keyboard_alone_starts_a_game_takes_reserves_undoes_and_saves(ui):
    ui.press(pygame.K_RETURN)
    ui.press(pygame.K_RETURN)
    ui.settle()
    match = ui.table.match
    for key in (pygame.K_1, pygame.K_2, pygame.K_4, pygame.K_RETURN):
        ui.press(key)
    ui.settle()
    assert match.view.players[0].tokens == tokens("1 diamond, 1 sapphire, 1 ruby")
    while not (ui.focus or "").startswith("card "):
        ui.press(pygame.K_TAB)
    ui.press(pygame.K_DOWN)
    card = match.view.market[1][0]
    assert ui.focus == f"card {card.id}"
    ui.press(pygame.K_SPACE)
    ui.press(pygame.K_r)
    assert match.view.players[0].hand == (card,)
    ui.press(pygame.K_z, pygame.KMOD_CTRL)
    while ui.focus != "yes":  # It is a rated game.
        ui.press(pygame.K_TAB)
    ui.press(pygame.K_RETURN)
    assert match.view.players[0].hand == ()
    ui.press(pygame.K_y, pygame.KMOD_GUI)
    assert match.view.players[0].hand == (card,)
    for key, mod, opens in ((pygame.K_s, pygame.KMOD_CTRL, "SaveAs"), (pygame.K_F1, 0, "Rules"), (27, 0, "Pause")):
        ui.press(key, mod)
        assert scene(ui) == opens
        ui.press(pygame.K_ESCAPE)
        assert scene(ui) == "Table"


def test_enter_never_plays_a_move_other_than_the_one_in_focus(ui):
    match = sit(ui, given(player(holds="1 diamond, 2 sapphire, 1 ruby")))
    for piece in ("card 2", "card 3", "card 2"):
        ui.focus_on(piece)
        ui.press(pygame.K_RETURN)
        assert match.moves_played == 0
    ui.press(pygame.K_RETURN)
    assert match.view.players[0].cards == (CARDS[2],)


@pytest.mark.parametrize("focus", ["card 2", "deck 1", "cards 1", "rail menu", "pile onyx"])
def test_enter_confirms_gems_picked_by_number_wherever_the_focus_was(ui, focus):
    match = sit(ui, given(player(holds="1 diamond, 2 sapphire, 3 emerald, 1 ruby, 1 onyx")))
    for keys in ((pygame.K_1, pygame.K_2, pygame.K_4), (pygame.K_3,)):
        ui.focus_on(focus)
        for key in (*keys, pygame.K_RETURN):
            ui.press(key)
        ui.settle()
    assert match.view.players[0].tokens == tokens("2 diamond, 3 sapphire, 2 emerald, 2 ruby, 1 onyx")


def test_holding_escape_opens_the_pause_menu_once(ui, monkeypatch):
    sit(ui, given())
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {pygame.K_ESCAPE: True})
    for _ in range(2):
        ui.post(pygame.KEYDOWN, key=pygame.K_ESCAPE, mod=0)
    assert scene(ui) == "Pause"
    ui.post(pygame.KEYUP, key=pygame.K_ESCAPE)
    ui.press(pygame.K_ESCAPE)
    assert scene(ui) == "Table"


def press_with_repeats(ui, key, mod=0):
    """What the queue holds after a slow frame: the press, three repeats and the release."""
    for _ in range(4):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod))
    ui.post(pygame.KEYUP, key=key, mod=mod)


def test_a_tap_counts_once_however_slow_the_frame(ui):
    press_with_repeats(ui, pygame.K_RETURN)
    assert scene(ui) == "Setup"
    press_with_repeats(ui, pygame.K_F11)
    assert ui.app.settings.full_screen


@pytest.mark.parametrize(("still_down", "undone"), [(False, 1), (True, 4)])
def test_undo_repeats_only_while_its_key_is_down(ui, monkeypatch, still_down, undone):
    match = sit(ui, baseline_game(moves=6))
    monkeypatch.setattr(pygame.key, "get_pressed", lambda: {pygame.K_z: still_down})
    press_with_repeats(ui, pygame.K_z, pygame.KMOD_CTRL)
    assert match.moves_played == 6 - undone
