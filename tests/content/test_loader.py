import shutil

import pytest

from splendor.content import decks
from splendor.content.loader import BadContent
from splendor.text.files import why_bad_content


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
