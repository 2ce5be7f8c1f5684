"""Every test runs with no display or sound, and with a data folder of its own."""

import os

import pytest

os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def own_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("SPLENDOR_HOME", str(tmp_path / "home"))
