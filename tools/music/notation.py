"""The notation in which the scores are written."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto

_QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus2": (0, 2, 7),
    "sus4": (0, 5, 7),
}


class Instrument(Enum):
    BELL = auto()
    STRING = auto()
    RIM = auto()
    DRONE = auto()


@dataclass(frozen=True, slots=True)
class Note:
    start: float
    beats: float
    pitch: int  # Middle C is 60.

    @property
    def end(self) -> float:
        return self.start + self.beats


@dataclass(frozen=True, slots=True)
class Chord:
    start: float
    beats: float
    name: str
    bass: int
    tones: tuple[int, ...]  # Pitch classes: the root, the third or what stands for it, the fifth and any seventh.

    @property
    def end(self) -> float:
        return self.start + self.beats


@dataclass(frozen=True, slots=True)
class Line:
    instrument: Instrument
    notes: str
    octave: int = 0


@dataclass(frozen=True, slots=True)
class Section:
    """`picking` is a line of string numbers, repeated as needed: 0 is the bass and 3 the top of the chord."""

    chords: str
    tune: Line | None = None
    answer: Line | None = None
    picking: str = ""
    held: bool = False  # Whether rubbed glasses hold the chord.
    force: float = 0.7
    slowing: float = 0.1  # How much longer its last beats are.


@dataclass(frozen=True, slots=True)
class Piece:
    name: str
    scale: str
    beats_in_bar: int
    tempo: float
    sections: tuple[Section, ...]
    loops: bool = False
    loudness: float = -21  # LUFS
    sea: float = 1


def pitch_class(name: str) -> int:
    return ("C D EF G A B".index(name[0]) + name.count("#") - name.count("b")) % 12


def pitch(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(pitch: int) -> float:
    return float(440 * 2 ** ((pitch - 69) / 12))


def words(text: str, beats_in_bar: int, bare: float = 1) -> Iterator[tuple[float, float, str]]:
    """The start, length and name of all that sounds."""
    for number, bar in enumerate(text.split("|")):
        start: float = number * beats_in_bar
        for word in bar.split():
            names, _, length = word.partition(":")
            beats = float(length or bare)
            yield from ((start, beats, name) for name in names.split("+") if name != "r")
            start += beats
        if start != (number + 1) * beats_in_bar:
            raise ValueError(f"Bar {number + 1}, '{bar.strip()}', does not have {beats_in_bar} beats.")


def bars(text: str) -> int:
    return text.count("|") + 1


def read_line(line: Line, beats_in_bar: int) -> list[Note]:
    return [
        Note(start, beats, pitch(name) + 12 * line.octave) for start, beats, name in words(line.notes, beats_in_bar)
    ]


def read_chords(text: str, beats_in_bar: int) -> list[Chord]:
    """A chord that is written twice running is one long chord."""
    chords: list[Chord] = []
    for start, beats, name in words(text, beats_in_bar, bare=beats_in_bar):
        parts = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
        if parts is None or parts[2] not in _QUALITIES:
            raise ValueError(f"'{name}' is not a chord.")
        if chords and chords[-1].name == name:
            chords[-1] = replace(chords[-1], beats=chords[-1].beats + beats)
        else:
            tones = tuple((pitch_class(parts[1]) + step) % 12 for step in _QUALITIES[parts[2]])
            chords.append(Chord(start, beats, name, pitch_class(parts[3] or parts[1]), tones))
    return chords
