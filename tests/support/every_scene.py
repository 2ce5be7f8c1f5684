"""A way through every scene and dialog, with records, lists and tables as full as they get."""

import pygame

from splendor.play.expeditions.expedition import Expedition
from splendor.storage import challenges
from splendor.storage.challenges import Challenge, Challenger, Score
from splendor.text.language import tr
from splendor.ui.challenges.accept_dialog import open_challenge
from splendor.ui.profiles.transfer import NamesakeScene, WorkingScene
from splendor.ui.saves.unsaved_dialog import UnsavedScene
from splendor.ui.shell.ids import Common
from splendor.ui.shell.screen_keyboard import KeyboardScene
from splendor.ui.welcome.scene import WelcomeScene
from splendor.ui.widgets.text_field import TextField
from tests.support.expeditions import sail
from tests.support.results import rated_game
from tests.support.screen import finish
from tools.bench.speed.tours import near_the_end, played_out


def _do(action):
    """A step that is not a click."""
    return lambda ui: action(ui, ui.app.go, ui.app.library)


def _back(ui):
    ui.press(pygame.K_ESCAPE)


def _each(kind):
    """Click all that are of this kind, one after another."""
    return lambda ui: [name for name in ui.spots if name.startswith(f"{kind} ")]


def _point(kind):
    def point(ui):
        ui.point(next(name for name in ui.spots if name.startswith(kind)))
        ui.step(1)

    return point


def _late_table(ui):
    ui.app.go.table(near_the_end(played_out(0)))
    ui.step()
    ui.settle()


def _next_lesson(ui):
    """Straight to it, since playing its moves on the screen is slow."""
    tutorial = ui.table.mode
    tutorial.number += 1
    for move in tutorial.moves[tutorial.match.moves_played : tutorial.lesson.at]:
        tutorial.match.play(move)
    ui.table.director.snap()
    ui.until(lambda: ui.table.extras.note.current and ui.table.extras.note.text == tr(tutorial.lesson.text))


def _hint(ui):
    ui.press(pygame.K_h)


def _type_a_move(ui):
    ui.press(pygame.K_m)


def _records(ui):
    library = ui.app.library
    library.people.add("Ben")
    for wins in (True, False):
        library.account.end(rated_game(library, wins=wins))


def _challenged(ui):
    challenge = Challenge(Challenger("Ben", Score(True, 17, 24, assisted=True)), "00DV-H3H0-WNX3")
    open_challenge(ui.app.go, ui.app.library, challenges.write(challenge, ui.app.library.path))


def _working(ui):
    scene = WorkingScene("Ada", lambda stop: None, id, id)
    scene.update = lambda seconds: False
    ui.app.go.show(scene)


def _run(outcomes):
    return _do(
        lambda ui, go, library: go.feature("expeditions", run=sail(library, outcomes, Expedition(3, 7, 5, 4, 4)))
    )


# Each begins at the main menu. A step is the name of a control to click, or something to do.
WAYS = {
    "welcome": (
        _do(lambda ui, go, library: go.show(WelcomeScene(go, library, ui.app.settings, ui.app.controls))),
        "emblem",
        _back,
        "experience strong",
        "begin",
    ),
    "menu": ("settings", _back, "about", _back, "rules", _each("page"), _back, "statistics", _back, "who is playing"),
    "set-up": (
        *("new game", "add 2", "add 3", "seat 1 person", "pick 0", _back, "pick 2", _back, "more options"),
        *("head start 0 5", "a clock each", _back, _back, "house rules", _each("named set"), _back, "enter a code"),
        *(_back, "challenge"),
    ),
    "tutorial": ("tutorial", lambda ui: [_next_lesson] * (len(ui.table.mode.lessons) - 1)),
    "table": (
        *(
            _late_table,
            _point("card "),
            _point("deck "),
            _point("noble "),
            "pile ruby",
            _back,
            _hint,
            _hint,
            _type_a_move,
            _back,
        ),
        *(
            "rail menu",
            "step away",
            _back,
            "save as",
            "save",
            "saved games",
            "open a file",
            _back,
            _back,
            "give up",
            _back,
        ),
        _do(lambda ui, go, library: go.show(UnsavedScene(go, ui.table.match, id))),
    ),
    "results": (
        _do(lambda ui, go, library: go.table(rated_game(library, 0))),
        _do(lambda ui, go, library: go.table(rated_game(library, 0))),
        *("go back to it", finish, "review", "moment 0 0", _do(lambda ui, go, library: go.exercises())),
    ),
    "people": (
        *(
            _records,
            "who is playing",
            "rename",
            _back,
            "statistics",
            "panel pairs",
            _challenged,
            _back,
            _working,
            _back,
        ),
        _do(lambda ui, go, library: go.show(NamesakeScene(library.people.current, "", id))),
        _do(lambda ui, go, library: go.show(KeyboardScene(TextField(Common.SHEET, "Ada", 9), "Ada"))),
    ),
    "study": (
        *("study", "new deal 4", "line 0 0", "next card", _back, "view", _back, "play from here", _back, "outlook"),
        *(_back, "back", "set up", "deal the rest"),
        _do(lambda ui, go, library: go.editor(near_the_end(played_out(0)).game.state)),
        "challenge",
    ),
    "daily": ("daily", _back, "puzzles", "solve"),
    "voyage": ("voyage", "sail on", _each("reach"), "reach home", "set sail", finish),
    "expeditions": ("expeditions", "collection", _run(""), _run("W"), "close", "abandon", "yes"),
}


def every_scene(ui, ways=tuple(WAYS)):
    """Stop after each step, once the scene is at rest. Gives a name for the stop."""
    ui.app.library.people.rename(ui.app.library.people.current, "Ada")
    for way in ways:
        ui.app.scenes.home()
        ui.step(1)
        steps, number = list(WAYS[way]), 0
        while steps:
            step = steps.pop(0)
            if isinstance(step, str):
                ui.click(step)
                ui.look_away()
            elif isinstance(more := step(ui), list):
                steps[:0] = more
            if step is not _back:
                ui.step(10)
                ui.step(10)
                number += 1
                yield f"{way}-{number:02}-{type(ui.app.scenes.top).__name__.removesuffix('Scene')}"
