"""Every scene and dialog is proofread in every language, and at every text size.

A failure lists every fault by scene, with its English message and its room. For one language add, say, `-k de-100`.
With SKERRYGLASS_PROOFS set to a folder, a screenshot of each stop is left there.
"""

import importlib
import os
import pkgutil
import re
from contextlib import nullcontext
from pathlib import Path

import pytest

import splendor.ui
from splendor.text import catalogue, language
from splendor.ui.gfx import lettering
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.scene import Overlay, Scene
from tests.support.every_scene import every_scene
from tests.support.proofreader import Proofreader
from tests.support.screen import unpainted
from tools import translations

PROOFS = os.environ.get("SKERRYGLASS_PROOFS")
ONLY = os.environ.get("SKERRYGLASS_PROOFS_OF", "")  # A pattern for the names of the screenshots that are wanted.


def letters_in(code):
    return sum(len(forms[0]) for _, forms in catalogue.entries(language.LOCALES / f"{code}.po") if forms)


LONGEST = max(translations.languages(), key=letters_in)
CASES = [("en", 100), ("en", 150), (translations.PSEUDO, 125), (LONGEST, 150)]
CASES += [(code, 100) for code in translations.languages()]


def all_scenes():
    def below(base):
        return {each for child in base.__subclasses__() for each in (child, *below(child))}

    for module in pkgutil.walk_packages(splendor.ui.__path__, "splendor.ui."):
        importlib.import_module(module.name)
    return {each.__name__ for each in below(Scene) - {Overlay} if each.__module__.startswith("splendor.")}


def read_to_the_end(ui, proof):
    """Scroll through a page that is higher than the window, and back."""
    with nullcontext() if proof else unpainted(ui):
        for part in range(9):
            if proof:
                ui.app._parts.clear()
                ui.step()
                ui.screenshot(f"{proof}{'+' * part}.png")
            if not ui.sees("sheet/bar") or ui.spots["sheet/bar"].state.value == 1:
                break
            ui.spots["sheet"].on_wheel(7)
            ui.step()
        if part:
            ui.app.scenes.top.page.offset = 0
            ui.step()


def next_stop(ui, stops):
    with unpainted(ui):
        return next(stops, None)


@pytest.mark.parametrize(("code", "size"), CASES)
def test_everything_fits(launch, monkeypatch, tmp_path, request, code, size):
    ui = launch((1366, 768) if (code, size) == ("en", 150) else (1280, 720))
    ui.app.settings.text_size = size
    request.addfinalizer(lambda: lettering.set_scale(1))
    ui.step()
    if code == translations.PSEUDO:
        translations.install(request.getfixturevalue("catalogue"), code, tmp_path)
    language.use([code], tmp_path if code == translations.PSEUDO else None)
    monkeypatch.setattr(Frame, "reuse", lambda _, name, state, draw: draw())
    reader = Proofreader(monkeypatch, translated=False, whole_size=code == "en")
    (folder := Path(PROOFS or tmp_path, f"{code}-{size}")).mkdir(parents=True, exist_ok=True)
    stops, stretched = every_scene(ui), []
    while stop := next_stop(ui, stops):
        stretched += [stop] * ui.app.scenes.top.page.stretch.is_needed
        read_to_the_end(ui, PROOFS and re.search(ONLY, stop) and folder / stop)

    if reader.faults:
        pytest.fail(reader.report(), pytrace=False)
    assert language.current() == code
    assert all_scenes() - set(reader.scenes) == set()
    if (code, size) == ("en", 100):
        assert stretched == []  # It is just as it was designed.
    elif code == "en":
        sizes = reader.sizes.values()
        full, barely = sum(each > 1.49 for each in sizes), sum(each < 1.1 for each in sizes)
        print(f"{len(sizes)} strings: {full} at 150%, {barely} under 110%")
        assert full > 0.95 * len(sizes) and barely < 0.02 * len(sizes)
