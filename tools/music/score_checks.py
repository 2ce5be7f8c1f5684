"""Finding wrong notes and clashes in a score, without hearing it."""

from collections.abc import Iterator
from itertools import combinations, pairwise

from tools.music.arranging import Arrangement, Role, arrange
from tools.music.notation import Instrument, Note, Piece, pitch, pitch_class
from tools.music.voicing import GRATING, are_parallel

_RANGES = {
    Instrument.BELL: ("C4", "D6"),
    Instrument.STRING: ("C2", "E5"),
    Instrument.RIM: ("D3", "A5"),
    Instrument.DRONE: ("C2", "D3"),
}
_PASSING = 0.55  # Seconds. A dissonance any longer is heard as harmony, not as a step on the way.

Fault = tuple[float, str]


def faults(piece: Piece) -> list[str]:
    found = []
    for number, section in enumerate(piece.sections, 1):
        score = arrange(section, piece.beats_in_bar)
        passing = _PASSING * piece.tempo / 60
        checks = (_strays(score, piece.scale), _unresolved(score, passing), _clashes(score, passing), _parallels(score))
        for beat, fault in sorted({fault for check in checks for fault in check}):
            found.append(f"{piece.name}, section {number}, bar {int(beat // piece.beats_in_bar) + 1}: {fault}")
    return found


def _name(note: Note) -> str:
    return ("C", "C#", "D", "Eb", "E", "F", "F#", "G", "G#", "A", "Bb", "B")[note.pitch % 12] + str(
        note.pitch // 12 - 1
    )


def _strays(score: Arrangement, scale: str) -> Iterator[Fault]:
    allowed = set(map(pitch_class, scale.split()))
    for part in score.parts.values():
        lowest, highest = map(pitch, _RANGES[part.instrument])
        for note in part.notes:
            if note.pitch % 12 not in allowed:
                yield note.start, f"{_name(note)} is not in the scale"
            if not lowest <= note.pitch <= highest:
                yield note.start, f"{_name(note)} is out of range"


def _unresolved(score: Arrangement, passing: float) -> Iterator[Fault]:
    """A melody's note belongs to its chord, or is brief, or moves on by a step."""
    for role in score.parts.keys() & {Role.TUNE, Role.ANSWER}:
        notes = score.parts[role].notes
        for note in notes:
            steps_on = any(later.start == note.end and 0 < abs(later.pitch - note.pitch) <= 2 for later in notes)
            for chord in score.chords:
                together = min(note.end, chord.end) - max(note.start, chord.start)
                if together > passing and note.pitch % 12 not in (*chord.tones, chord.bass) and not steps_on:
                    yield note.start, f"{_name(note)} is foreign to {chord.name}"


def _clashes(score: Arrangement, passing: float) -> Iterator[Fault]:
    for one, other in combinations([note for part in score.parts.values() for note in part.notes], 2):
        start = max(one.start, other.start)
        if abs(one.pitch - other.pitch) in GRATING and min(one.end, other.end) - start > passing:
            yield start, f"{_name(one)} grates on {_name(other)}"


def _parallels(score: Arrangement) -> Iterator[Fault]:
    """From one chord to the next: among its own voices, and between the bass and the tune."""
    tune = score.parts[Role.TUNE].notes if Role.TUNE in score.parts else []
    for (chord, before), (following, after) in pairwise(zip(score.chords, score.voicings, strict=True)):
        if any(map(are_parallel, combinations(before, 2), combinations(after, 2))):
            yield following.start, "parallel fifths or octaves within the chords"
        leaving = [note.pitch for note in tune if chord.start == note.start or note.end == following.start]
        arriving = [note.pitch for note in tune if note.start == following.start]
        if any(are_parallel((before[0], old), (after[0], new)) for old in leaving for new in arriving):
            yield following.start, "parallel fifths or octaves between the tune and the bass"
