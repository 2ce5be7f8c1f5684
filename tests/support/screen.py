"""Sitting down at a position, and reading back what was drawn."""

import random
from contextlib import contextmanager

import pygame
import pytest

from splendor.ai.opponents import baseline
from splendor.storage.saves.record import Seat
from splendor.ui.gfx.compositor import Compositor
from splendor.ui.gfx.lettering import Type
from splendor.ui.sprites.faces import CardFace, NobleFace
from tests.support.given import given
from tests.support.records import make_record

ADA, BEN = Seat("Ada"), Seat("Ben")
PIPPO, BIANCA, MATTEO = Seat("Pippo", "novice"), Seat("Bianca", "casual"), Seat("Matteo", "skilled")


def sit(ui, game, *seats, **options):
    """Open the game, between Ada and Ben unless others are named, and wait for a person's turn."""
    ui.app.go.table(make_record(game, seats or (ADA, BEN), **options))
    ui.step()
    ui.settle()
    return ui.table.match


def make(ui, *moves):
    for move in moves:
        ui.play(move)
        ui.settle()


def play_on(ui, decisions=400):
    """Play for the people, by the mouse, until the game ends."""
    match, rng = ui.table.match, random.Random(1)
    ui.settle()
    while decisions and not match.finished:
        make(ui, baseline.choose_move(match.own_view(), rng))
        decisions -= 1


def scene(ui):
    return type(ui.app.scenes.top).__name__.removesuffix("Scene")


def _drawn(ui):
    """What each surface on the screen was made from, in drawing order, with its place."""
    canvas = ui.app.canvas
    keys = {id(surface): key for key, surface in canvas._cache._surfaces.items()}
    made = ((keys.get(id(surface)), surface.get_rect(topleft=(x, y))) for surface, x, y, *_ in canvas.stamps)
    return [
        (key, rect) for key, rect in made if isinstance(key, tuple) and isinstance(key[0], str | CardFace | NobleFace)
    ]


def lines(ui):
    return [(key[0], rect) for key, rect in _drawn(ui) if isinstance(key[1], Type) and key[0]]


def text(ui):
    ui.step(0.2)
    return " ".join(line for line, _ in lines(ui))


def pictures(ui):
    ui.step(0.2)
    return {getattr(key[0], "picture", key[0]) for key, _ in _drawn(ui) if not isinstance(key[1], Type)}


def place_of_picture(ui, name):
    return next(rect for key, rect in _drawn(ui) if key[0] == name)


def is_freshly_painted(ui):
    """Whether the window, patched frame after frame, holds just what drawing all of it anew would."""
    ui.step(0)  # What has come under the pointer lights up a frame later.
    screen = ui.app.window.screen
    patched, whole = pygame.image.tobytes(screen, "RGB"), screen.copy()
    ui.app._parts.clear()
    ui.app._lay_out(0)
    Compositor().paint(whole, ui.app.canvas.stamps)
    return patched == pygame.image.tobytes(whole, "RGB")


@contextmanager
def unpainted(ui):
    """Scenes are laid out as ever, but no picture is made, which is most of the work."""
    canvas, dot = ui.app.canvas, pygame.Surface((1, 1))
    with pytest.MonkeyPatch.context() as patch, canvas.faded(0):
        for name in "halo", "backdrop", "prefetch", "_scaled", "_cropped":
            patch.setattr(canvas, name, lambda *_, **__: dot)
        yield
    canvas.set_skin(canvas.skin)  # It forgets the dots.


def finish(ui):
    """Play the open game to its results, showing only the last move."""
    match, rng = ui.table.match, random.Random(1)
    game = ui.table.mode.record.game
    while game.legal_moves():
        game.play(last := baseline.choose_move(game.view(game.state.seat), rng))
    game.undo()
    match.play(last)
    ui.table.snap()
    ui.until(lambda: scene(ui) == "Results")
    ui.step(10)


def open_a_long_list(ui):
    """Saved games, with more of them than fit."""
    match = sit(ui, given())
    for number in range(14):
        match.saver.save_as(f"Game {number}")
    ui.app.go.saves()
    ui.until(lambda: ui.sees("saves/bar"))
