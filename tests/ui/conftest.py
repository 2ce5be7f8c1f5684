"""The real window on SDL's dummy driver, with seeded deals and workers that answer at once unless a test holds them."""

import itertools
import random
from functools import cache, partial

import pytest

from splendor.ai.coach import hints, outlook, plans
from splendor.ai.opponents.levels import choose_move
from splendor.ai.review import grading
from splendor.ai.study import draws, evaluation
from splendor.play.daily import par
from splendor.play.match import ai_player
from splendor.play.setup import share_codes
from splendor.text import language
from splendor.ui.gfx import assets
from splendor.ui.shell.app import App
from splendor.ui.shell.frame import Frame
from tests.support.proofreader import Proofreader
from tests.support.workers import Workers
from tools import translations
from tools.monkey.hotspots import faults_in
from tools.ui_driver import UiDriver

load_once = cache(assets._load)


@pytest.fixture(autouse=True)
def repeatable(monkeypatch):
    seeds = itertools.count(1)
    random.seed(1)
    monkeypatch.setattr(share_codes, "fresh_deal", partial(next, seeds))
    monkeypatch.setattr(ai_player, "choose_move", partial(choose_move, seed=1, seconds=0.01))
    monkeypatch.setattr(grading, "FIRST_LOOK", 20)
    monkeypatch.setattr(grading, "SECOND_LOOK", 40)
    monkeypatch.setattr(hints, "BUDGETS", dict.fromkeys((2, 3, 4), 300))
    monkeypatch.setattr(outlook, "PLAYOUTS", dict.fromkeys((2, 3, 4), 6))
    monkeypatch.setattr(plans, "PLAYOUTS", dict.fromkeys((2, 3, 4), 1))
    monkeypatch.setattr(evaluation, "ROUNDS", ((20, 2_000, 0), (40, 20_000, 0)))
    monkeypatch.setattr(draws, "PASSES", (0,))
    monkeypatch.setattr(par, "MASTER_SIMULATIONS", 50)
    monkeypatch.setattr(assets, "_load", load_once)


@pytest.fixture(autouse=True)
def workers(monkeypatch):
    """Otherwise the frame in which an answer lands, and so a test's result, depends on the machine."""
    workers = Workers(monkeypatch)
    yield workers
    workers.release_all()


@pytest.fixture
def launch(tmp_path):
    """Start the game. Calling it again quits the copy that is running and starts another on the same data."""
    running = []

    def start(size=(1280, 720)):
        if running:
            running.pop().app.close()
        running.append(UiDriver(tmp_path / "home", size))
        return running[0]

    yield start
    for ui in running:
        ui.app.close()


@pytest.fixture
def ui(launch):
    return launch()


@pytest.fixture(scope="session")
def catalogue():
    return translations.pseudo_language()


@pytest.fixture
def reader(catalogue, tmp_path, monkeypatch):
    """Switch to a longer, accented pseudo-language, and collect the faults in all that is drawn or read out."""
    translations.install(catalogue, translations.PSEUDO, tmp_path)
    language.use([translations.PSEUDO], tmp_path)
    monkeypatch.setattr(Frame, "reuse", lambda _, name, state, draw: draw())
    proofreader, step = Proofreader(monkeypatch), App.step

    def step_with_a_screen_reader(app, *arguments):
        if not app.screen_reader.is_on:
            app.screen_reader.turn(True)
        changed = step(app, *arguments)
        proofreader.faults.update(faults_in(app.screen_reader.tree) if app.screen_reader.tree else ())
        return changed

    monkeypatch.setattr(App, "step", step_with_a_screen_reader)
    yield proofreader
    language.use([])
