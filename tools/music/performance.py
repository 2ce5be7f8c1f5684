"""Turning beats into seconds, with the small changes of timing and force that real players make."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.random import Generator

from tools.music.arranging import Part, Role, arrange
from tools.music.notation import Instrument, Note, Piece, Section

_PHRASE = 4  # Bars.
_RUBATO = 0.03
_UNSTEADY = 0.007  # Seconds.
_ROLL = 0.045  # Seconds between the strings of a chord.


@dataclass(frozen=True, slots=True)
class Stroke:
    role: Role
    instrument: Instrument
    start: float
    seconds: float
    pitch: int
    force: float


def perform(piece: Piece, chance: Generator) -> tuple[list[Stroke], float]:
    """Every stroke, and when the last bar ends."""
    strokes: list[Stroke] = []
    now = 0.0
    for section in piece.sections:
        score = arrange(section, piece.beats_in_bar)
        beats = np.arange(0, score.beats + 0.25, 0.25)
        lengths = [_stretch(beat, score.beats, piece, section) * 0.25 * 60 / piece.tempo for beat in beats[:-1]]
        times = now + np.cumsum([0, *lengths])
        for role, part in score.parts.items():
            for note in part.notes:
                start, end = np.interp((note.start, note.end), beats, times)
                late = _ROLL * _strings_below(note, part) + chance.normal(0.012 if role is Role.TUNE else 0, _UNSTEADY)
                force = section.force * _stress(note, part, piece) * chance.normal(1, 0.04)
                strokes.append(Stroke(role, part.instrument, max(0, start + late), end - start, note.pitch, force))
        now = float(times[-1])
    return strokes, now


def _stretch(beat: float, beats: int, piece: Piece, section: Section) -> float:
    """A phrase moves on in its middle and breathes at its ends, and a section slows into its cadence."""
    breath = _RUBATO * math.cos(2 * math.pi * beat / (_PHRASE * piece.beats_in_bar))
    cadence = max(0, 1 - (beats - beat) / (2 * piece.beats_in_bar))
    return 1 + breath + section.slowing * cadence**2


def _stress(note: Note, part: Part, piece: Piece) -> float:
    """Stronger on the beat, in the middle of a phrase, and where a line is at its highest."""
    metre = 1 if note.start % piece.beats_in_bar == 0 else 0.92 if note.start % 1 == 0 else 0.84
    arch = 0.92 + 0.14 * math.sin(math.pi * (note.start / (_PHRASE * piece.beats_in_bar) % 1))
    middle = sum(other.pitch for other in part.notes) / len(part.notes)
    return metre * arch * (1 + 0.005 * (note.pitch - middle))


def _strings_below(note: Note, part: Part) -> int:
    return sum(other.start == note.start and other.pitch < note.pitch for other in part.notes)
