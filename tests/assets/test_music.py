"""The scores are sound, and the files that ship are the ones that the game asks for."""

import re
import wave
from array import array
from dataclasses import replace

import pytest

from splendor.ui.audio import music
from splendor.ui.gfx.assets import ASSETS
from tests.support.paths import ROOT
from tools.music.notation import Instrument, Line, Piece, Section
from tools.music.score_checks import faults
from tools.music.scores import PIECES

EFFECTS = sorted((ASSETS / "sounds").glob("*.wav"))


def piece(chords, tune, **more):
    return Piece("test", "C D E F G A B", 3, 60, (Section(chords, Line(Instrument.BELL, tune), **more),))


def seconds(file):
    """An Ogg's last page says how many samples there are."""
    data = file.read_bytes()
    last_page = data.rindex(b"OggS")
    return int.from_bytes(data[last_page + 6 : last_page + 14], "little") / 44_100


@pytest.mark.parametrize("name", PIECES)
def test_no_score_has_a_wrong_note_or_a_clash(name):
    assert faults(PIECES[name]) == []


@pytest.mark.parametrize(
    ("score", "fault"),
    [
        (piece("C", "F#5 G5:2"), "bar 1: F#5 is not in the scale"),
        (piece("C", "C7:3"), "bar 1: C7 is out of range"),
        (piece("C | C", "E5:3 | A5:2 C5"), "bar 2: A5 is foreign to C"),
        (piece("C", "F5:2 E5", answer=Line(Instrument.STRING, "E4:3")), "bar 1: F5 grates on E4"),
        (piece("F | G", "C5:3 | D5:3"), "bar 2: parallel fifths or octaves between the tune and the bass"),
    ],
)
def test_proofreading_finds_each_kind_of_fault(score, fault):
    assert faults(score) == [f"test, section 1, {fault}"]


def test_a_bar_of_the_wrong_length_is_named():
    with pytest.raises(ValueError, match="Bar 2, 'D5:2', does not have 3 beats"):
        faults(piece("C | G", "E5:3 | D5:2"))
    with pytest.raises(ValueError, match="does not have 4 beats"):
        faults(replace(piece("C", "E5:3"), beats_in_bar=4))


def test_every_piece_has_the_notes_that_the_effects_ring():
    source = (ROOT / "tools/sounds/effects.py").read_text("utf-8")
    rung = set(re.findall(r"\b([A-G][#b]?)\d\b", source))
    assert rung == {"D", "E", "G", "A"}
    assert all(rung <= set(score.scale.split()) for score in PIECES.values())


def test_the_game_plays_every_piece_and_loops_only_those_made_to_loop():
    assert {file.stem for file in music.FOLDER.iterdir()} == set(PIECES)
    assert set(music.LOOPS.values()) == {name for name, score in PIECES.items() if score.loops}
    assert {*music.TABLE_PIECES, *music.ENDINGS.values()} == {name for name, score in PIECES.items() if not score.loops}


def test_there_are_eight_minutes_of_music_in_six_megabytes():
    files = list(music.FOLDER.iterdir())
    assert sum(map(seconds, files)) > 8 * 60
    assert sum(file.stat().st_size for file in files) < 6 << 20


@pytest.mark.parametrize("file", EFFECTS, ids=lambda file: file.stem)
def test_effects_are_short_quiet_and_end_without_a_click(file):
    with wave.open(str(file)) as sound:
        assert (sound.getnchannels(), sound.getsampwidth(), sound.getframerate()) == (1, 2, 44_100)
        samples = array("h", sound.readframes(sound.getnframes()))
    assert len(samples) < 3 * 44_100
    assert 2_000 < max(map(abs, samples)) < 16_384
    assert samples[0] == samples[-1] == 0
