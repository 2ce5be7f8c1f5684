import os
import shutil
import subprocess
import sys

import pytest

from splendor.content import decks
from splendor.content.loader import BadContent
from splendor.text.files import why_bad_content
from tests.support.paths import ROOT


@pytest.fixture
def cards(tmp_path, monkeypatch):
    """The cards.csv of a copy of our deck, which `read_copy` reads."""
    decks.deck_named("skerry")
    shutil.copytree(decks._TABLES / "skerry", tmp_path / "skerry")
    monkeypatch.setattr(decks, "_TABLES", tmp_path)
    return tmp_path / "skerry" / "cards.csv"


def read_copy():
    return decks._read.__wrapped__("skerry")


def test_a_deck_reads_the_same_as_a_spreadsheet_saves_it(cards):
    cards.write_text(cards.read_text("utf-8"), "utf-8-sig", newline="\r\n")
    assert read_copy() == decks.deck_named("skerry")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("points", "worth", "missing required field `points`"), ("\n2,", "\nx,", r"$[1].id"), ("\n2,", "\n1,", "twice")],
)
def test_a_damaged_deck_is_refused_with_its_cause(cards, old, new, cause):
    cards.write_text(cards.read_text("utf-8").replace(old, new), "utf-8")
    with pytest.raises(BadContent) as refused:
        read_copy()
    assert cause in why_bad_content(refused.value)


CUT_SHORT = """
import pathlib, runpy, sys
name, read = sys.argv.pop(1), pathlib.Path.read_bytes
pathlib.Path.read_bytes = lambda path: read(path)[: 40 if path.name == name else None]
sys.modules["pygame"] = None  # Or its message box would wait for a click.
runpy.run_module("splendor", run_name="__main__")
"""


@pytest.mark.parametrize("arguments", ["cast.json", "cast.json puzzles", "charms.json", "puzzles.json puzzles"])
def test_a_damaged_file_stops_the_program_with_one_message_however_early_it_is_read(tmp_path, arguments):
    command, home = [sys.executable, "-c", CUT_SHORT, *arguments.split()], {"SPLENDOR_HOME": str(tmp_path)}
    done = subprocess.run(command, capture_output=True, cwd=ROOT, env=os.environ | home, check=False)
    assert (done.returncode, done.stderr.count(f"{arguments.split()[0]} is damaged".encode())) == (1, 1)
    assert b"Traceback" not in done.stderr
