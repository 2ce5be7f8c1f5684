"""From chord names to four voices, led as smoothly as the rules of part-writing allow."""

from collections.abc import Sequence
from itertools import combinations, pairwise, product

from tools.music.notation import Chord, Note, pitch

Voicing = tuple[int, ...]  # From the bass upward.

_RANGES = (("C2", "D3"), ("D3", "B3"), ("G3", "E4"), ("C4", "A4"))
_PERFECT = (0, 7)
GRATING = (1, 13)  # A semitone and a minor ninth.


def voice(chords: Sequence[Chord], melody: Sequence[Note]) -> list[Voicing]:
    """The cheapest path through every chord's voicings."""
    paths: list[tuple[float, list[Voicing]]] = [(0, [])]
    for chord in chords:
        above = [note for note in melody if note.start < chord.end and note.end > chord.start]
        paths = [
            min(
                (
                    cost + _awkwardness(voicing, chord, above) + (_motion(path[-1], voicing) if path else 0),
                    [*path, voicing],
                )
                for cost, path in paths
            )
            for voicing in _voicings(chord)
        ]
    return min(paths)[1]


def are_parallel(before: Sequence[int], after: Sequence[int]) -> bool:
    """Whether two voices go the same way from a fifth to a fifth, or from an octave to an octave."""
    interval = (before[1] - before[0]) % 12
    same_way = (after[0] - before[0]) * (after[1] - before[1]) > 0
    return same_way and interval in _PERFECT and interval == (after[1] - after[0]) % 12


def _voicings(chord: Chord) -> list[Voicing]:
    choices = [
        [note for note in range(pitch(low), pitch(high) + 1) if note % 12 in (chord.tones if index else (chord.bass,))]
        for index, (low, high) in enumerate(_RANGES)
    ]
    return [
        notes
        for notes in product(*choices)
        if notes[1] - notes[0] >= 7 and all(high - low >= 2 for low, high in pairwise(notes))
    ]


def _awkwardness(voicing: Voicing, chord: Chord, melody: Sequence[Note]) -> float:
    sounding = [note % 12 for note in voicing]
    missing = sum(cost for tone, cost in zip(chord.tones, (12, 14, 3, 6), strict=False) if tone not in sounding)
    doubled_third = 2 * (sounding.count(chord.tones[1]) > 1)
    cramped = 3 * sum(high - low == 2 for low, high in pairwise(voicing))
    grating: float = sum(40 for low, high in combinations(voicing, 2) if high - low in GRATING)
    grating += sum(20 * tune.beats for tune in melody for note in voicing if abs(tune.pitch - note) in GRATING)
    in_the_way = sum(tune.pitch <= voicing[-1] for tune in melody)
    shallow = 2 * (voicing[0] >= pitch("C3"))
    return shallow + missing + doubled_third + cramped + grating + in_the_way


def _motion(before: Voicing, after: Voicing) -> float:
    steps = [abs(new - old) for old, new in zip(before, after, strict=True)]
    parallels = sum(map(are_parallel, combinations(before, 2), combinations(after, 2)))
    bass = steps[0] / 2 + 8 * (steps[0] > 7)
    return bass + sum(steps[1:]) + 25 * parallels
