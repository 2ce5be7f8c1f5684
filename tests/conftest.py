"""Every test runs with no display or sound, and with a data folder of its own."""

import os

import pytest

from splendor.storage.library import Library
from splendor.text import language

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPLENDOR_HOME", str(tmp_path / "home"))


@pytest.fixture(autouse=True)
def in_english(monkeypatch):
    """Whatever the computer's language, and whichever the last test chose."""
    monkeypatch.setenv("LANGUAGE", "en")
    yield
    language.use([])


@pytest.fixture(autouse=True)
def one_search_thread(monkeypatch):
    """A search on several threads is not repeatable. The tests of threads ask for theirs by number."""
    monkeypatch.setattr("splendor.ai.analysis.MOST_THREADS", 1)


@pytest.fixture
def library(tmp_path):
    library = Library(tmp_path / "home")
    yield library
    library.close()


@pytest.fixture
def ada(library):
    return library.people.named("Ada")
