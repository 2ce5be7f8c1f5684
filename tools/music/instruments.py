"""Four instruments and the sea. An instrument is given a pitch, how long it is held, and a force from 0 to 1."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from tools.music.notation import Instrument
from tools.music.synthesis import RATE, Samples, count, noise, ring, shaped

Numbers = NDArray[np.floating[Any]]

# Each mode's ratio to the pitch, loudness and share of the ringing time. The low ones are ground into tune, as a
# founder would; the high ones are a wine glass's own, and are gone before they can sour a chord.
_BELL = np.array([(1, 1, 1), (2, 0.2, 0.5), (3, 0.1, 0.26), (4.02, 0.1, 0.16), (2.32, 0.13, 0.05), (6.63, 0.07, 0.05)])


def bell(hertz: float, seconds: float, force: float, chance: Generator) -> Samples:
    """A glass bowl under a felt mallet. No bowl is quite round, so each mode is a pair that beats slowly."""
    ratio, loudness, life = _BELL.T
    loudness = loudness * _softened(hertz * ratio, 1500 + 3200 * force) * 0.9 * min(1, 700 / hertz) ** 0.4
    life = life * 5.5 * (600 / hertz) ** 0.5
    modes = np.concatenate([hertz * ratio, hertz * ratio + chance.uniform(0.7, 1.5) * ratio**0.5])
    # The twin is heard a quarter-turn apart in the two ears, so that the ring circles.
    ears = [np.concatenate([loudness, 0.22 * loudness * turn]) for turn in (1, 1j)]
    return shaped(ring(modes, ears, np.tile(life, 2), seconds + 1.6), 0.004, 1.6)


def string(hertz: float, seconds: float, force: float, chance: Generator) -> Samples:
    """A zither's string under a fingertip. It swings in two planes: one dies quickly, and the other sings on."""
    harmonic = np.arange(1, min(30, int(6500 / hertz)) + 1)
    partials = hertz * harmonic * np.sqrt(1 + 3e-5 * harmonic**2)
    plucked = np.sin(np.pi * harmonic * chance.uniform(0.15, 0.2)) / harmonic**1.35
    loudness = plucked * _soundboard(partials) * _softened(partials, 900 + 2400 * force)
    loudness /= np.linalg.norm(loudness)
    life = 1 / (1 / 9 + partials / 3400 + (partials / 3600) ** 2)
    modes = np.concatenate([partials, partials * (1 + chance.uniform(0.0006, 0.0014))])
    ears = [np.concatenate([0.75 * loudness, 0.55 * loudness * np.exp(1j * turn)]) for turn in (-0.5, 0.5)]
    tone = ring(modes, ears, np.concatenate([life / 3, life]), seconds + 0.5)
    knock = ring((118, 205, 390, 710), (0.06, 0.08, 0.05, 0.03), (0.14, 0.11, 0.07, 0.04), 0.2)
    tone[:, : knock.shape[1]] += force * knock
    return shaped(tone, 0.003, 0.5)


def rim(hertz: float, seconds: float, force: float, chance: Generator) -> Samples:
    """A wet finger on the rim of a glass: it speaks slowly, swells, and wavers as the finger goes round."""
    loudness = np.array([1, 0.3, 0.16, 0.05, 0.03]) * _softened(hertz * np.arange(1, 6), 1200 + 1200 * force)
    tone = _sustained(hertz, loudness * 0.4, seconds + 0.7, chance)
    time = np.arange(tone.shape[1], dtype=np.float32) / RATE
    swell = 0.8 + 0.2 * np.sin(np.pi * time / time[-1])
    waver = 1 + 0.07 * np.minimum(time, 1) * np.sin(2 * np.pi * chance.uniform(2.6, 3.8) * time)
    tone *= swell * waver
    return shaped(tone, min(0.9, 0.05 + seconds * 0.14), 0.75)


def drone(hertz: float, seconds: float, force: float, chance: Generator) -> Samples:
    """A low bowed string, with enough overtones to be heard on a laptop's speakers."""
    harmonic = np.arange(1, 13)
    # The fifth and seventh harmonics spell a major chord of their own, against whatever is written.
    loudness = np.where(np.isin(harmonic, (5, 7, 10, 11)), 0.25, 1) / harmonic
    loudness[0] = 0.7
    tone = _sustained(hertz, 0.6 * loudness * _softened(hertz * harmonic, 260 + 260 * force), seconds + 0.6, chance)
    return shaped(tone, min(0.8, seconds * 0.2), 0.75)


def wave(seconds: float, chance: Generator) -> Samples:
    """One wave on a far shore: the swell, the fall, and the long wash back."""
    share = np.linspace(0, 1, count(seconds), dtype=np.float32)
    result = np.zeros((2, len(share)), np.float32)
    for low, high, level, crest in ((70, 260, 0.6, 0.3), (240, 800, 0.7, 0.36), (700, 2200, 0.28, 0.44)):
        swell = np.sin(np.pi * share ** np.float32(np.log(0.5) / np.log(crest))) ** 4
        result += level * swell * noise(low, high, seconds, chance)
    return result


def _softened(hertz: Numbers, corner: float) -> Numbers:
    return np.asarray(1 / np.sqrt(1 + (hertz / corner) ** 4))


def _soundboard(hertz: Numbers) -> Numbers:
    """A small box gives out little bass, and favours a few pitches."""
    favoured = sum(lift / (1 + (np.log2(hertz / at) * 4) ** 2) for at, lift in ((205, 0.5), (440, 0.4), (1150, 0.5)))
    return np.asarray((1 + favoured) * hertz / np.hypot(hertz, 130))


def _sustained(hertz: float, loudness: Numbers, seconds: float, chance: Generator) -> Samples:
    """One strong voice in tune and two faint ones either side of it, which keep it from standing still."""
    harmonics = hertz * np.arange(1, len(loudness) + 1)
    modes = np.concatenate([harmonics * (1 + side * chance.uniform(0.0012, 0.0028)) for side in (0, -1, 1)])
    phases = np.exp(2j * np.pi * chance.random(len(modes)))
    ears = [phases * np.outer(shares, loudness).ravel() for shares in ((1, 0.24, 0.07), (1, 0.07, 0.24))]
    return ring(modes, ears, np.inf, seconds)


VOICES: dict[Instrument, Callable[[float, float, float, Generator], Samples]] = {
    Instrument.BELL: bell,
    Instrument.STRING: string,
    Instrument.RIM: rim,
    Instrument.DRONE: drone,
}
