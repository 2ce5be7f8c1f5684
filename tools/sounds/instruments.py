"""Struck, plucked and rubbed things, as arrays of samples."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import NDArray
from scipy import signal

RATE = 44_100
Samples = NDArray[np.float64]
# A mode of vibration: its frequency as a multiple of the pitch, its loudness, and its share of the ringing time.
Mode = tuple[float, float, float]

CERAMIC = ((1, 1, 1), (1.59, 0.7, 0.8), (2.31, 0.45, 0.55), (3.1, 0.2, 0.4), (0.27, 0.5, 0.9))
COIN = ((1, 1, 1), (1.006, 0.5, 0.9), (1.73, 0.55, 0.7), (2.33, 0.35, 0.5), (3.91, 0.12, 0.3))
GLASS = ((1, 1, 1), (1.003, 0.3, 1), (2.32, 0.24, 0.45), (4.25, 0.07, 0.2))
BELL = ((0.5, 0.25, 1), (1, 1, 0.9), (1.004, 0.25, 0.9), (2, 0.35, 0.55), (3, 0.14, 0.35), (4.2, 0.06, 0.2))
TOWER_BELL = (*BELL, (1.19, 0.5, 0.7), (1.5, 0.2, 0.6), (2.66, 0.14, 0.3))
WOOD = ((1, 1, 1), (2.1, 0.5, 0.6), (3.4, 0.25, 0.4))


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def note(name: str) -> float:
    """The frequency of a note such as "F#4"."""
    semitone = "C D EF G A B".index(name[0]) + name.count("#") + 12 * int(name[-1])
    return float(440 * 2 ** ((semitone - 57) / 12))


def strike(modes: Iterable[Mode], pitch: float, seconds: float, attack: float = 0.001) -> Samples:
    """Something struck, which rings down by 60 dB in `seconds`."""
    time = _times(seconds)
    result = np.zeros_like(time)
    for ratio, loudness, life in modes:
        result += loudness * np.sin(2 * np.pi * pitch * ratio * time) * np.exp(-6.9 * time / (seconds * life))
    return result * np.minimum(1, time / attack)


def lute(pitch: float, seconds: float) -> Samples:
    """A pair of gut strings, slightly out of tune with each other, plucked a fifth of the way along."""
    modes = [
        (harmonic * tuning, float(np.sin(harmonic * np.pi * 0.19)) / harmonic**1.25 / 2, harmonic**-0.6)
        for harmonic in range(1, 15)
        for tuning in (1, 1.002)
    ]
    return strike(modes, pitch, seconds, 0.003)


def rustle(low: float, high: float, seconds: float, peak_at: float, seed: int) -> Samples:
    """Noise between two frequencies, which swells until `peak_at` of its length and then dies away."""
    time = _times(seconds)
    band = signal.butter(2, (low, high), "bandpass", fs=RATE, output="sos")
    noise = signal.sosfilt(band, np.random.default_rng(seed).standard_normal(len(time)))
    swell = np.interp(time / seconds, (0, peak_at, 1), (0, 1, 0)) ** 2
    return np.asarray(noise / noise.std() * swell / 3)


def together(*parts: tuple[float, float, Samples]) -> Samples:
    """Mix parts, each given as its start in seconds, its loudness and its samples."""
    result = np.zeros(max(round(start * RATE) + len(samples) for start, _, samples in parts))
    for start, loudness, samples in parts:
        first = round(start * RATE)
        result[first : first + len(samples)] += loudness * samples
    return result


def in_a_room(samples: Samples, seconds: float = 0.6) -> Samples:
    """Add the soft echo of a panelled room."""
    echo = rustle(200, 4500, seconds, 0.02, 0) * np.exp(-4 * _times(seconds) / seconds)
    wet = np.asarray(signal.fftconvolve(samples, echo / np.linalg.norm(echo)), np.float64)
    return together((0, 1, samples), (0.012, 0.25, wet))
