"""The ways through the game that the frame benchmark takes. To time a new scene, add a line to `TOURS`."""

import json
import random
import time
from collections.abc import Callable
from datetime import UTC, datetime, timedelta
from functools import partial
from importlib import import_module

import pygame

from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.challenges import Challenger
from splendor.content.decks import new_game
from splendor.engine.game import Game
from splendor.play.daily import schedule
from splendor.play.expeditions.expedition import Expedition
from splendor.play.expeditions.progress import ExpeditionProgress
from splendor.play.worker import Job
from splendor.storage import challenges
from splendor.storage.challenges import Challenge
from splendor.storage.saves.record import Record, numbered_seats
from splendor.ui.shell.ids import Common
from tools.bench.speed.stopwatch import TimedDriver
from tools.expedition_games import play_out, set_sail

LAST_MOVES = 12
_POINTS, _FRAMES_EACH = 8, 6

# The name of a hotspot to click, or something to do.
Step = str | Callable[[TimedDriver], object]


def take(ui: TimedDriver, steps: tuple[Step, ...]) -> None:
    """Begin at the main menu, and look round every scene the first time that a step ends in it."""
    seen: set[type] = set()
    for step in (lambda _: None, *steps):
        if isinstance(step, str):
            ui.until(partial(ui.sees, step), seconds=1 / 60, most_frames=600)
            ui.point(step)
            ui.wait(_FRAMES_EACH)
            ui.click(step)
        else:
            step(ui)
        if type(ui.app.scenes.top) not in seen:
            seen.add(type(ui.app.scenes.top))
            look_round(ui)


def look_round(ui: TimedDriver) -> None:
    rng = random.Random(0)
    for _ in range(_POINTS):
        ui.wait(_FRAMES_EACH)
        if ui.spots:
            ui.point(rng.choice(list(ui.spots)))


def escape(ui: TimedDriver) -> None:
    ui.press(pygame.K_ESCAPE)


def go(route: str, *arguments: object) -> Step:
    """Call one of `Routes`, for a scene that no button leads to from here."""
    return lambda ui: ui.timed(partial(getattr(ui.app.go, route), *arguments))


def row(name: str) -> Step:
    """Give what follows a row of its own in the table. With "" each scene has its own again."""
    return lambda ui: setattr(ui, "row", name)


def wait(seconds: float) -> Step:
    return lambda ui: ui.wait(round(60 * seconds))


def played_out(seed: int) -> Game:
    game, rng = new_game(4, seed), random.Random(seed)
    while game.legal_moves():
        game.play(baseline.choose_move(game.view(game.state.seat), rng))
    return game


def near_the_end(game: Game) -> Record:
    return Record(game.branch(game.cursor - LAST_MOVES), numbered_seats(4))


def late_table(ui: TimedDriver) -> None:
    ui.timed(partial(ui.app.go.table, near_the_end(played_out(0))))


def play_on(ui: TimedDriver, *, ai_thinking: bool = False) -> None:
    """Play the rest of `late_table`'s game, pointing at a piece before each move."""
    view, rng = ui.table.match.own_view(), random.Random(0)
    thought = Job(lambda stop: iter(lambda: choose_move(view, Level.MASTER, stop=stop), None)) if ai_thinking else None
    ui.row = "Table, in play while an AI thinks" if ai_thinking else "Table, in play"
    for step in played_out(0).steps[-LAST_MOVES:]:
        ui.point(rng.choice([name for name in ui.spots if name.startswith(("card ", "pile ", "noble "))]))
        ui.wait(12)
        ui.timed(partial(ui.table.play, step.move))
        while ui.table.table.busy:
            ui.step()
    if thought:
        thought.cancel()
    win, ui.row = ui.times[ui.row].openings, ""
    ui.times["Results"].openings.append(win.pop())


def many_results(ui: TimedDriver) -> None:
    """Give the player 10,000 rated results, and start the game again."""
    library, person = ui.app.library, ui.app.library.people.current
    library.people.rename(person, "Ada")
    seats = [{"name": "Ada", "level": None, "profile": person.id}, {"name": "Burr", "level": "casual"}]
    (folder := library.path / "statistics").mkdir(exist_ok=True)
    for number in range(10_000):
        date, won = (datetime(2025, 1, 1, tzinfo=UTC) + timedelta(hours=number)).isoformat(), number % 2
        rated = {"date": date, "rivals": [{"character": "burr", "rating": 1000, "score": won}]}
        game = {"id": f"{number:x}", "date": date, "seats": seats, "points": [12, 12], "winners": [1 - won]}
        result = {"format": "splendor-result", "version": 1, **game, "rounds": 28, "rated": rated}
        (folder / f"game-{number:x}.json").write_text(json.dumps(result))
    ui.restart()
    ui.row = "With 10,000 results"


def dialog(module: str, name: str, arguments: Callable[[TimedDriver], tuple[object, ...]]) -> Step:
    """Open a dialog that only a mishap or a controller leads to. Its import is timed, as the game's would be."""

    def show(ui: TimedDriver) -> None:
        ui.app.go.show(getattr(import_module(f"splendor.ui.{module}"), name)(*arguments(ui)))

    return lambda ui: ui.timed(partial(show, ui))


def press(key: int) -> Step:
    return lambda ui: ui.press(key)


def challenged(ui: TimedDriver) -> None:
    challenge = Challenge(Challenger("Ben"), str(schedule.code_of(schedule.today())))
    ui.timed(partial(ui.app.go.open_file, challenges.write(challenge, ui.app.library.path)))


def crossing_won(ui: TimedDriver) -> None:
    """So that a charm is on offer."""
    library = ui.app.library
    run = ExpeditionProgress(library, library.people.current.id).begin(Expedition(0, 1, 0, 0, 0))
    record = set_sail(library, run)
    assert record
    library.autosave(play_out(record, won=True))
    ui.timed(partial(ui.app.go.feature, "expeditions", run=run))


def two_games(ui: TimedDriver) -> tuple[object, ...]:
    return ui.app.go, ui.app.library, near_the_end(played_out(0)), near_the_end(played_out(1))


def text_field(_: TimedDriver) -> tuple[object, ...]:
    return import_module("splendor.ui.widgets.text_field").TextField(Common.SHEET, "Ada", 24), "Name"


TOURS: dict[str, tuple[Step, ...]] = {
    "menu": ("settings", escape, "about", escape, "rules", "page 1", "page 2", escape, go("tell", "Title", "Words.")),
    "welcome": (go("welcome"), "emblem", escape, "experience strong", "begin"),
    "set-up": ("new game", "pick 0", escape, "pick 1", escape, "more options", escape, "start the game", wait(2)),
    "house-rules": ("new game", "house rules", escape, "enter a code", escape, "challenge"),
    "expedition": ("expeditions", "collection", escape, "set out", "set sail", wait(1)),
    "people": ("who is playing", "rename", escape, "statistics"),
    "tutorial": ("tutorial",),
    "voyage": ("voyage", "sail on", "strait right", wait(0.5), "strait left", "set sail"),
    "daily": ("daily", "earlier", wait(0.5)),
    "puzzles": ("puzzles", "solve"),
    "timed-run": ("puzzles", row("Timed run"), "timed run", wait(3)),
    "table-dialogs": (
        *(late_table, wait(1), press(pygame.K_m), escape, "rail menu", "clocks", escape, "saved games", "open a file"),
        dialog("saves.unsaved_dialog", "UnsavedScene", lambda ui: (ui.app.go, ui.table.match, print)),
        dialog("saves.unfinished_dialog", "UnfinishedScene", two_games),
    ),
    "study-dialogs": ("study", "new deal 4", "view", escape, "outlook", wait(1)),
    "transfer": (
        challenged,
        escape,
        dialog("profiles.transfer", "NamesakeScene", lambda ui: (ui.app.library.people.current, "", print)),
        dialog("shell.screen_keyboard", "KeyboardScene", text_field),
        dialog("profiles.transfer", "WorkingScene", lambda _: ("Exporting", lambda _: time.sleep(2), id, id)),
    ),
    "offer": (crossing_won, wait(3)),
    "pause": (late_table, "rail menu", "step away", escape, "save as", "save", "saved games"),
    "play": (late_table, play_on, wait(5), "review", wait(2), go("exercises")),
    "editor": ("study", "set up", "found 0", "deal the rest", "place market 1 0", "house rules", escape, "challenge"),
    "study": ("study", "new deal 2", wait(1), "next card", escape, "play from here"),
    "thinking": (late_table, partial(play_on, ai_thinking=True)),
    "veteran": (many_results, "new game", "fair match", wait(1), go("main_menu"), "statistics", "panel accuracy"),
}
