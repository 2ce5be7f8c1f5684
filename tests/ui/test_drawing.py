"""The short cuts that keep a frame quick: they must change nothing that is seen."""

import gc
import pkgutil
import random
import re
import sys
import threading
from functools import cache
from pathlib import Path

import pygame
import pytest

from splendor.storage.saves.record import numbered_seats
from splendor.ui.gfx import assets, shapes
from splendor.ui.gfx.compositor import Compositor
from splendor.ui.shell import warm_up as warming
from splendor.ui.shell.window import Window
from tests.support.given import baseline_game
from tests.support.screen import is_freshly_painted, sit, text


@pytest.fixture(params=["plain window", "window with alpha"])
def either_window(request, monkeypatch):
    """SDL gives macOS a window whose pixels have alpha, with blending off."""

    @cache
    def with_alpha(window, size):
        surface = pygame.Surface(size, pygame.SRCALPHA)
        surface.set_alpha(None)
        return surface

    if request.param == "window with alpha":
        monkeypatch.setattr(Window, "screen", property(lambda self: with_alpha(self, self.native.get_surface().size)))


def endgame(ui, players, moves):
    """Sit down so many moves before the end of a game, and return them."""
    game = baseline_game(players)
    sit(ui, game.branch(game.cursor - moves), *numbered_seats(players))
    return [step.move for step in game.steps[-moves:-1]]


def test_patching_gives_what_painting_whole_would_however_stamps_come_go_repeat_and_change_places():
    rng, compositor, screen = random.Random(1), Compositor(), pygame.Surface((400, 400))
    ground = (pygame.Surface(screen.size), 0, 0, 255, (0, 0, *screen.size))
    choices, stamps = [], []
    for _ in range(14):
        square, x, y = pygame.Surface((130, 130)), rng.randrange(270), rng.randrange(270)
        square.fill([rng.randrange(256) for _ in "rgb"])
        choices.append((square, x, y, rng.choice((120, 255)), (x, y, 130, rng.choice((60, 130)))))
    for _ in range(400):
        for _ in range(rng.randrange(3)):
            moved = stamps.pop(rng.randrange(len(stamps))) if len(stamps) > rng.randrange(20) else rng.choice(choices)
            if rng.random() < 0.8:
                stamps.insert(rng.randint(0, len(stamps)), moved)
        whole = pygame.Surface(screen.size)
        Compositor().paint(whole, [ground, *stamps])
        compositor.paint(screen, [ground, *stamps])
        assert pygame.image.tobytes(screen, "RGB") == pygame.image.tobytes(whole, "RGB")


@pytest.mark.parametrize("players", [2, 4])
def test_no_reused_part_is_stale_at_any_moment_of_a_move(either_window, ui, players):
    for move in endgame(ui, players, 8):
        ui.play(move)
        while ui.table.table.busy:
            ui.step(0.11)
            assert is_freshly_painted(ui), move


def test_the_window_shows_what_a_plain_surface_would(either_window, ui):
    ui.play(endgame(ui, 4, 16)[0])
    for _ in range(4):
        ui.step(0.11)
        plain = shapes.opaque(ui.app.canvas.pixels)
        Compositor().paint(plain, ui.app.canvas.stamps)
        shown = ui.app.window.screen
        # pygame rounds differently when it blends onto alpha.
        assert pygame.transform.threshold(None, shown, None, (6, 6, 6, 255), None, 0, plain) == 1280 * 720
        assert pygame.mask.from_surface(shown, 254).count() == 1280 * 720


def test_a_scene_under_a_dialog_is_drawn_again_only_when_the_dialog_may_have_changed_it(ui, monkeypatch):
    ui.click("New game", "More options")
    ui.step(1)
    setup, drawn = ui.app.scenes.scenes[1], []
    draw = setup.draw
    monkeypatch.setattr(setup, "draw", lambda frame: drawn.append(draw(frame)))
    ui.point("head start 0 1")
    assert not drawn
    ui.click("head start 0 1")
    assert drawn and is_freshly_painted(ui)


def test_an_opaque_picture_is_still_copied_and_not_blended_after_it_was_painted_on_or_faded():
    ground, screen = shapes.opaque((8, 8)), shapes.opaque((8, 8))
    Compositor().paint(screen, [(ground, 0, 0, 120, (0, 0, 8, 8))])
    assert (ground.get_alpha(), screen.get_alpha()) == (None, None)


def test_no_surface_takes_its_format_from_the_window():
    sources = [file for file in Path(shapes.__file__).parents[1].rglob("*.py") if file.name != "shapes.py"]
    assert [
        file.name for file in sources if re.search(r"\.convert\(\)|\bSurface\((?!\(0, 0)", file.read_text("utf-8"))
    ] == []


def watch_decoding(monkeypatch):
    """A list that gains each picture which a frame has to decode for itself."""
    load, waited_for = assets._load, []

    def watched(name):
        if threading.current_thread() is threading.main_thread():
            waited_for.append(name)
        return load(name)

    monkeypatch.setattr(assets, "_load", watched)
    return waited_for


def let_the_decoder_finish(ui):
    ui.app.canvas.pictures._decoder.submit(int).result()


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_no_piece_waits_for_its_picture_to_be_decoded(launch, monkeypatch, size):
    ui = launch(size)
    moves, waited_for = endgame(ui, 4, 16), watch_decoding(monkeypatch)
    for move in moves:
        let_the_decoder_finish(ui)
        ui.play(move)
        while ui.table.table.busy:
            let_the_decoder_finish(ui)
            ui.step(0.1)
    assert [name for name in waited_for if name.startswith(("cards/", "backs/", "tokens/", "portraits/"))] == []


def warm_up(ui, monkeypatch):
    """Let the warm-up finish, without its changes to the interpreter that the other tests share."""
    monkeypatch.setattr(gc, "freeze", int)
    monkeypatch.setattr(sys, "setswitchinterval", int)
    ui.app.warm_up.update()
    ui.until(lambda: ui.app.warm_up.done, most_frames=60_000)


def test_after_the_warm_up_no_common_screen_waits_for_a_picture(launch, monkeypatch):
    ui = launch((1920, 1080))
    warm_up(ui, monkeypatch)
    waited_for = watch_decoding(monkeypatch)
    ui.click("Who is playing", "Emblem", "Cancel", "Back", "New game", "pick 1")
    endgame(ui, 4, 16)
    ui.click("rail menu", "Settings")
    assert waited_for == []


def test_the_first_screens_use_every_picture_that_was_read_ahead_and_read_none_again(launch, monkeypatch):
    read, names = assets._read, []
    monkeypatch.setattr(assets, "_read", lambda name: names.append(name) or read(name))
    monkeypatch.setattr(assets, "_load", assets._load.__wrapped__)  # Without the pictures that other tests loaded.
    assets.read_ahead()
    ui = launch((1280, 720))
    ui.app.go.welcome()
    ui.step()
    assert not assets._read_ahead
    assert {names.count(name) for name in assets._FIRST_SEEN} == {1}


def test_the_cards_are_not_kept_ready_for_a_window_that_they_are_too_coarse_for(ui, monkeypatch):
    stock = ui.app.canvas.pictures._stock
    warm_up(ui, monkeypatch)
    assert "cards/1" in stock
    ui.resize((2560, 1440))
    warm_up(ui, monkeypatch)
    assert ("cards/1" in stock, "table/sea" in stock) == (False, True)


@pytest.mark.parametrize("name", warming._CONTENT)
def test_what_the_warm_up_reads_exists(name):
    """The warm-up itself would say nothing."""
    assert pkgutil.resolve_name(name)()


@pytest.mark.parametrize("size", [(1680, 960), (1920, 1200)])
def test_the_sea_and_the_wood_are_decoded_while_the_edge_is_dragged(launch, monkeypatch, size):
    ui = launch((1920, 1080))
    ui.click("New game")  # It lies on the same sea.
    endgame(ui, 4, 16)
    ui.app.canvas.pictures._kept.pop("table")  # As after the menu's picture has pushed them out.
    waited_for = watch_decoding(monkeypatch)
    ui.app.window.native.size = size
    ui.step()
    let_the_decoder_finish(ui)
    ui.step(0.2)
    assert ui.app.canvas.pixels == size
    assert not {"table/sea", "table/wood"} & set(waited_for)


@pytest.mark.parametrize(("least", "file"), [((1920, 1080), "table/title-half"), ((1921, 1080), "table/title")])
def test_a_4k_picture_is_decoded_only_for_a_window_that_needs_it(ui, monkeypatch, least, file):
    decoded = watch_decoding(monkeypatch)
    assert assets.Pictures().get("table/title", least).width >= least[0]
    assert decoded == [file]


def test_the_bar_names_whoever_played_until_the_next_person_may_act(ui):
    ui.play(endgame(ui, 2, 8)[0])
    mover, named = ui.table.match.names[ui.table.table.view.to_move], set()
    while ui.table.table.busy:
        named.add(ui.table.prompt(None, ui.table.extras).title)
        ui.step()
    assert named == {f"{mover} plays"}
    assert f"{ui.table.match.names[ui.table.table.view.to_move]}, your turn" in text(ui)


def test_leaving_out_the_middles_of_edges_and_covered_glows_changes_nothing(ui, monkeypatch):
    endgame(ui, 4, 16)
    ui.app.settings.reduced_motion = True  # The glows hold still.
    ui.step(5)
    hollow = ui.app.window.screen.copy()
    monkeypatch.setattr("splendor.ui.gfx.canvas.edges", lambda size, rim: ((0, 0, *size),))
    ui.app._parts.clear()
    ui.step(0)
    # Scaling leaves an opaque picture a shade see-through.
    assert pygame.transform.threshold(None, hollow, None, (5, 5, 5, 255), None, 0, ui.app.window.screen) == 1280 * 720
