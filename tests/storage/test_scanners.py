"""On Windows a virus scanner may hold a new file for a while."""

import runpy
import sys
import time
from contextlib import suppress
from pathlib import Path

import pytest

from splendor.storage import atomic


@pytest.mark.parametrize(("held", "is_moved"), [(1.9, True), (2.1, False)])
def test_a_held_file_is_waited_for_two_seconds(monkeypatch, held, is_moved):
    waited, moved = [], []

    def replace(source, target):
        if sum(waited) < held:
            raise PermissionError
        moved.append(target)

    with monkeypatch.context() as windows:
        windows.setattr(sys, "platform", "win32")
        move = runpy.run_path(atomic.__file__)["move"]
    monkeypatch.setattr(time, "sleep", waited.append)
    monkeypatch.setattr(Path, "replace", replace)
    with suppress(PermissionError):
        move(Path("new"), Path("old"))
    assert (bool(moved), sum(waited)) == (is_moved, pytest.approx(2))
