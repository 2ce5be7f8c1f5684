"""A section written out in full: every note of every part, still in beats."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from tools.music.notation import Chord, Instrument, Note, Section, bars, read_chords, read_line, words
from tools.music.voicing import Voicing, voice


class Role(Enum):
    TUNE = auto()
    ANSWER = auto()
    PICKING = auto()
    HELD = auto()
    BASS = auto()


@dataclass(frozen=True, slots=True)
class Part:
    instrument: Instrument
    notes: list[Note]


@dataclass(frozen=True, slots=True)
class Arrangement:
    beats: int
    chords: list[Chord]
    voicings: list[Voicing]
    parts: dict[Role, Part]


def arrange(section: Section, beats_in_bar: int) -> Arrangement:
    chords = read_chords(section.chords, beats_in_bar)
    parts = {}
    for role, line in ((Role.TUNE, section.tune), (Role.ANSWER, section.answer)):
        if line is not None:
            if bars(line.notes) != bars(section.chords):
                raise ValueError(f"{bars(line.notes)} bars of notes stand over {bars(section.chords)} of chords.")
            parts[role] = Part(line.instrument, read_line(line, beats_in_bar))
    voicings = voice(chords, [note for part in parts.values() for note in part.notes])
    parts[Role.BASS] = Part(Instrument.DRONE, _held(chords, voicings, slice(0, 1)))
    if section.held:
        parts[Role.HELD] = Part(Instrument.RIM, _held(chords, voicings, slice(1, 4)))
    if section.picking:
        parts[Role.PICKING] = Part(Instrument.STRING, list(_picked(section.picking, beats_in_bar, chords, voicings)))
    return Arrangement(bars(section.chords) * beats_in_bar, chords, voicings, parts)


def _held(chords: Sequence[Chord], voicings: Sequence[Voicing], voices: slice) -> list[Note]:
    """A note that two chords share is tied."""
    notes: dict[tuple[int, float], Note] = {}  # By pitch and end.
    for chord, voicing in zip(chords, voicings, strict=True):
        for pitch in voicing[voices]:
            tied = notes.pop((pitch, chord.start), Note(chord.start, 0, pitch))
            notes[pitch, chord.end] = replace(tied, beats=tied.beats + chord.beats)
    return list(notes.values())


def _picked(pattern: str, beats_in_bar: int, chords: Sequence[Chord], voicings: Sequence[Voicing]) -> Iterator[Note]:
    """A string rings until it is plucked again or the chord changes."""
    repeats = range(0, round(chords[-1].end), bars(pattern) * beats_in_bar)
    plucks = [(first + start, int(string)) for first in repeats for start, _, string in words(pattern, beats_in_bar)]
    for chord, voicing in zip(chords, voicings, strict=True):
        within = [(start, string) for start, string in plucks if chord.start <= start < chord.end]
        for start, string in within:
            end = min((later for later, same in within if same == string and later > start), default=chord.end)
            yield Note(start, end - start, voicing[string])
