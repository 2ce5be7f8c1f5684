"""Files that a later release wrote stay where they are, as they are, and are reported as newer."""

import pytest

from splendor import SaveError
from splendor.storage.library import Library
from splendor.storage.settings import Settings
from tests.support.paths import FORMATS
from tests.support.saves import edited, play_on, snapshot, table


def from_the_future(path, data=None):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(edited(data or path.read_bytes(), ["version"], 99))


@pytest.mark.parametrize("loaded_first", [True, False])
def test_newer_settings_are_never_written_over(library, loaded_first):
    from_the_future(library.path / "settings.json", (FORMATS / "settings-1.json").read_bytes())
    before = snapshot(library.path)
    if loaded_first:
        assert library.load_settings() == Settings()
    library.save_settings(Settings())
    library.save_settings(Settings(volume=0.1))
    assert snapshot(library.path) == before
    [notice] = library.take_notices()
    assert "newer version" in notice


def test_a_newer_result_is_left_out_and_never_replaced(library):
    from_the_future(library.path / "statistics/game-5a3e.json", (FORMATS / "result-1.json").read_bytes())
    before = snapshot(library.path)
    later = Library(library.path)
    assert later.account.results() == []
    later.account.end(table(None, id="5a3e"))
    assert snapshot(library.path).items() > before.items()
    [notice] = later.take_notices()
    assert "newer version" in notice


def test_a_newer_autosave_is_not_traded_for_the_one_before_it(library):
    record = table()
    play_on(library, record, 2)
    library.close()
    from_the_future(path := record.file.path)
    before, later = snapshot(library.path), Library(library.path)
    assert later.latest_unfinished() is None
    assert "newer version" in later.take_notices()[0]
    assert "newer version" in later.saves()[0].problem
    with pytest.raises(SaveError, match="newer version"):
        later.open(path)
    play_on(library, record)  # A copy that was playing this game all along goes on in a file of its own.
    assert snapshot(library.path).items() > before.items()
