"""Names in every script, locales that are not UTF-8, and macOS's way to the disk."""

import errno
import os
import runpy
import subprocess
import sys
from types import SimpleNamespace

import pytest

from splendor.storage import atomic
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record, Seat, clean_name
from tests.support.saves import SEATS, failing, table

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"


@pytest.mark.parametrize(
    "name", ["山田\u3000太郎", "Le\u00a0Goff", "Zoë\u202f!", "ශ්\u200dරී", "علی\u200cرضا", "👩\u200d🚀", SCOTLAND]
)
def test_a_stored_name_keeps_its_joiners_and_its_own_spaces(name):
    record = save_format.decode(save_format.encode(Record(table().game, (Seat(name), SEATS[1]), title=name)))
    assert (record.seats[0].name, record.title) == (name, name)


@pytest.mark.parametrize("name", ["\u3000", "\u00a0 ", "\u200d \u200c"])
def test_a_name_with_nothing_to_see_is_no_name(name):
    assert clean_name(name) == ""


@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere file names are always Unicode.")
def test_an_accented_title_is_saved_where_the_locale_is_not_utf_8(library):
    script = (
        "from splendor.storage.library import Library; from tests.support.saves import table\n"
        "for title in ('Zo\\xeb \\xe0 Paris', '\\u5c0f\\u660e'): Library().save_named(table(), title)"
    )
    locale = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "SPLENDOR_HOME": str(library.path)}
    subprocess.run([sys.executable, "-c", script], env=os.environ | locale, check=True)
    saved = [(entry.title, entry.path.name.rpartition("-")[0]) for entry in library.saves()]
    assert saved == [("小明", "game"), ("Zoë à Paris", "Zoe-a-Paris")]


@pytest.mark.parametrize(("refusal", "calls"), [(None, ["full"]), (errno.ENOTSUP, ["full", "plain"])])
def test_on_macos_a_write_is_flushed_through_the_drive_where_it_can_be(tmp_path, monkeypatch, refusal, calls):
    made = []

    def fcntl(descriptor, command):
        made.append(command)
        if refusal:
            failing(refusal)()

    with monkeypatch.context() as mac:
        mac.setattr(sys, "platform", "darwin")
        mac.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        mac.setattr(os, "fsync", lambda _: made.append("plain"))
        runpy.run_path(atomic.__file__)["write"](tmp_path / "game", b"moves")
    assert (made, (tmp_path / "game").read_bytes()) == (calls, b"moves")
