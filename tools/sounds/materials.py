"""Glass, lead and wood, struck or rubbed, in one channel."""

import numpy as np

from tools.music.instruments import VOICES
from tools.music.mixing import add
from tools.music.notation import Instrument, hertz, pitch
from tools.music.synthesis import Samples, count, echoed, hall, noise, ring, shaped

# Modes of vibration: each one's ratio to the pitch, its loudness, and its share of the ringing time.
Material = tuple[tuple[float, float, float], ...]

BEAD: Material = ((1, 1, 1), (1.003, 0.25, 0.9), (2.32, 0.42, 0.35), (4.25, 0.2, 0.16), (6.63, 0.07, 0.08))
# A flat sheet has many close modes, and the lead round it stops them quickly.
PANE: Material = ((1, 1, 1), (1.5, 0.4, 0.6), (2.27, 0.45, 0.45), (2.92, 0.3, 0.35), (4.1, 0.2, 0.25), (5.4, 0.1, 0.2))
FRAME: Material = ((1, 1, 1), (2.1, 0.55, 0.6), (3.4, 0.3, 0.4), (5.2, 0.1, 0.25))


def strike(material: Material, note: str, seconds: float, attack: float = 0.0008) -> Samples:
    ratio, loudness, life = np.array(material).T
    return shaped(ring(hertz(pitch(note)) * ratio, loudness, life * seconds, seconds), attack, seconds / 5)


def rub(low: float, high: float, seconds: float, peak_at: float) -> Samples:
    """Noise between two frequencies, which swells until `peak_at` of its length and then dies away."""
    band = noise(low, high, seconds, np.random.default_rng(round(low + high)), channels=1)
    return shaped(band * np.float32(1 / 3), seconds * peak_at, seconds * (1 - peak_at))


def run(instrument: Instrument, notes: str, gap: float, seconds: float, force: float = 0.7) -> Samples:
    """Notes one after another on an instrument of the music's, so that the two belong together."""
    chance = np.random.default_rng(0)
    tones = [VOICES[instrument](hertz(pitch(note)), seconds, force, chance)[:1] for note in notes.split()]
    return together(*((index * gap, 1, tone) for index, tone in enumerate(tones)))


def together(*parts: tuple[float, float, Samples]) -> Samples:
    """Mix parts, each given as its start in seconds, its loudness and its samples."""
    mix = np.zeros((1, max(count(start) + sound.shape[1] for start, _, sound in parts)), np.float32)
    for start, loudness, sound in parts:
        add(mix, start, sound * loudness)
    return mix


def in_a_room(sound: Samples, seconds: float) -> Samples:
    return together((0, 1, sound), (0, 0.22, echoed(sound, hall(seconds, channels=1))))
