"""A bad file gets a sentence that names the cause, never a traceback, and is left as it was."""

import json
import os
import tracemalloc
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from splendor import SaveError, load, save
from splendor.storage.json_format import MAX_BYTES, MAX_TEXT
from splendor.storage.profiles.results import RESULT
from splendor.storage.saves import save_format
from splendor.storage.saves.replay import MAX_MOVES
from splendor.storage.settings import SETTINGS, sanitised
from tests.support.given import dealt
from tests.support.paths import FORMATS
from tests.support.saves import SAMPLE, SAMPLE_2, edited, failing

FUZZ = settings(max_examples=int(os.environ.get("FUZZ_EXAMPLES", 250)), derandomize=True, deadline=None, database=None)


def nested(depth):
    return edited(SAMPLE, ["extra"], "here").replace(b'"here"', b"[" * (depth - 1) + b"]" * (depth - 1))


BAD = {
    "empty": (b"", "is empty"),
    "blank": (b"\xef\xbb\xbf \r\n", "is empty"),
    "cut short": (SAMPLE[:900], "cut short"),
    "cut inside a letter": (SAMPLE[: SAMPLE.index("ë".encode()) + 1], "cut short"),
    "zeroed by a power cut": (bytes(4096), "not a saved game"),
    "a picture": (b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a saved game"),
    "prose": (b"Dear diary", "not a saved game"),
    "a list": (b"[1, 2]", "not a saved game"),
    "other JSON": (b'{"name": "left-pad", "version": "1.3.0"}', "not a saved game"),
    "settings": ((FORMATS / "settings-1.json").read_bytes(), "not a saved game"),
    "a stray comma": (SAMPLE.replace(b"\n}", b",}"), "damaged"),
    "newer": (b'{"format": "splendor-save", "version": 99, "moves": 7}', "newer version"),
    "no version": (edited(SAMPLE, ["version"], "one"), "version is missing"),
    "an illegal move": (edited(SAMPLE, ["moves", 4, "move"], "buy 90"), "Move 5 .*buy 90.* neither on the table"),
    "an illegal undone move": (edited(SAMPLE, ["moves", 11, "move"], "pass"), "Move 12 .*may pass only"),
    "another move": (edited(SAMPLE, ["moves", 4, "move"], "take ruby ruby"), "Move 5 .*does not lead"),
    "other events": (edited(SAMPLE, ["moves", 0, "events", 1], "seat 0 takes gold gold"), "Move 1 "),
    "a move that is no text": (edited(SAMPLE, ["moves", 2, "move"], 7), "in move 3"),
    "a card twice": (edited(SAMPLE, ["deal", "decks", 0, 0], 1), "Card 1 is there twice"),
    "an unknown deck": (edited(SAMPLE_2, ["rules", "deck"], "pearl"), "no deck 'pearl'"),
    "a goal too low": (edited(SAMPLE_2, ["rules", "goal"], 9), "from 10 to 21, not 9"),
    "a goal too high": (edited(SAMPLE_2, ["rules", "goal"], 22), "from 10 to 21, not 22"),
    "a ruby too many": (
        edited(SAMPLE_2, ["start", "supply", "ruby"], 5),
        "ruby tokens add up to 5, and the game has 4",
    ),
    "a card in two places": (edited(SAMPLE_2, ["start", "players", 1, "cards"], [90]), "Card 90 is there twice"),
    "a card that is not": (edited(SAMPLE_2, ["start", "market", 0, 0], 91), "no card 91"),
    "a pearl": (edited(SAMPLE_2, ["start", "supply", "pearl"], 1), "pearl"),
    "five players": (edited(SAMPLE, ["deal", "players"], 5), "2, 3 or 4 players"),
    "a seat missing": (edited(SAMPLE, ["seats"], [{"name": "A"}]), "is 1, but the game is for 2"),
    "an unknown level": (edited(SAMPLE, ["seats", 1, "level"], "god"), "level that does not exist"),
    "help for nobody": (edited(SAMPLE, ["assisted"], [3]), "seat 3"),
    "a cursor past the end": (edited(SAMPLE, ["cursor"], 13), "move 13, but ends at move 12"),
    "a cursor before the deal": (edited(SAMPLE, ["cursor"], -1), "cursor"),
    "an id that is a path": (edited(SAMPLE, ["id"], "../../x"), r"\$\.id"),
    "a long name": (edited(SAMPLE, ["seats", 0, "name"], "x" * (MAX_TEXT + 1)), "name .* too long"),
    "far too deep": (nested(1_000_000), "nested"),
    "too many moves": (edited(SAMPLE, ["moves"], [{"move": "pass", "events": []}] * (MAX_MOVES + 1)), "too long"),
    "too large": (SAMPLE.ljust(MAX_BYTES + 1), "too large"),
}


@pytest.mark.parametrize("fault", BAD)
def test_a_bad_save_is_refused_with_its_cause_and_left_untouched(library, tmp_path, fault):
    data, message = BAD[fault]
    path = tmp_path / "bad.splendor"
    path.write_bytes(data)
    for opening in (load, library.open):
        with pytest.raises(SaveError, match=message):
            opening(path)
    assert path.read_bytes() == data


def test_a_save_right_at_the_limits_opens(tmp_path):
    (tmp_path / "big").write_bytes(edited(nested(16), ["seats", 0, "name"], "x" * MAX_TEXT).ljust(MAX_BYTES))
    assert load(tmp_path / "big").cursor == 10


def test_a_huge_file_is_refused_without_reading_it_all(tmp_path):
    with (tmp_path / "huge").open("wb") as file:
        file.truncate(10 * MAX_BYTES)
    tracemalloc.start()
    with pytest.raises(SaveError, match="too large"):
        load(tmp_path / "huge")
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 2 * MAX_BYTES


@pytest.mark.parametrize(("name", "message"), [("no/game", "does not exist"), (".", "folder"), ("a\0b", "name")])
def test_an_impossible_path_is_a_save_error(tmp_path, name, message):
    with pytest.raises(SaveError, match=message):
        load(tmp_path / name)
    with pytest.raises(SaveError, match=message):
        save(dealt(), tmp_path / name)


def test_a_failed_save_leaves_the_earlier_file_whole(tmp_path, monkeypatch):
    (tmp_path / "game").write_bytes(SAMPLE)
    monkeypatch.setattr(os, "fsync", failing())
    with pytest.raises(SaveError, match="disk is full"):
        save(dealt(), tmp_path / "game")
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [SAMPLE]


def test_a_game_too_long_to_load_is_not_saved(tmp_path):
    game = save_format.decode(SAMPLE).game
    game.steps *= MAX_MOVES
    with pytest.raises(SaveError, match="too long"):
        save(game, tmp_path / "game")


def test_a_save_cut_anywhere_is_called_cut_short():
    for length in range(1, len(SAMPLE.rstrip())):
        with pytest.raises(SaveError, match="cut short"):
            save_format.decode(SAMPLE[:length])


def places(value, where=()):
    keys = value if isinstance(value, dict) else range(len(value))[:5] if isinstance(value, list) else ()
    for key in keys:
        yield (*where, key)
        yield from places(value[key], (*where, key))


LEAVES = st.none() | st.booleans() | st.integers() | st.integers(-1, 91) | st.floats() | st.text(st.characters())
DATES = st.sampled_from(["0001-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "0004-02-29T00:00:00"])
VALUES = st.recursive(LEAVES | DATES, lambda inner: st.lists(inner) | st.dictionaries(st.text(), inner), max_leaves=5)


def mutations(data):
    spliced = st.builds(
        lambda at, cut, new: data[:at] + new + data[at + cut :],
        st.integers(0, len(data)),
        st.integers(0, 12),
        st.binary(max_size=4) | st.text('[]{}",:\\0123456789e-u', max_size=4).map(str.encode),
    )
    rewritten = st.builds(edited, st.just(data), st.sampled_from(list(places(json.loads(data)))), VALUES)
    return st.binary() | spliced | rewritten


@FUZZ
@given(mutations(SAMPLE))
def test_any_save_is_refused_or_opens_as_a_game_that_can_be_saved_again(data):
    with suppress(SaveError):
        assert save_format.heading(data).saved_at.astimezone()
    try:
        record = save_format.decode(data)
    except SaveError as error:
        assert str(error).isprintable() and len(str(error)) < 400
    else:
        assert save_format.decode(save_format.encode(record)).game.steps == record.game.steps


@FUZZ
@given(mutations((FORMATS / "settings-1.json").read_bytes()))
def test_any_settings_are_refused_or_made_safe(data):
    try:
        safe = sanitised(SETTINGS.decode(data))
    except SaveError:
        return
    assert 0 <= safe.volume <= 1
    assert SETTINGS.decode(SETTINGS.encode(safe)) == safe


@FUZZ
@given(mutations((FORMATS / "result-1.json").read_bytes()))
def test_any_result_is_refused_or_consistent(data):
    try:
        result = RESULT.decode(data)
    except SaveError:
        return
    assert len(result.seats) == len(result.points) == len(result.accuracies) > max(result.winners, default=0)
    assert result.date.astimezone()
