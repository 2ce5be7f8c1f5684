"""The few things that every sound is made of. Samples are float32, with the channels first."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy import signal

RATE = 44_100
Samples = NDArray[np.float32]
SIXTY_DECIBELS = 6.91  # In powers of e.
_BLOCK = 512


def count(seconds: float) -> int:
    return round(seconds * RATE)


def gain(decibels: float) -> float:
    return float(10 ** (decibels / 20))


def ring(hertz: ArrayLike, loudness: ArrayLike, life: ArrayLike, seconds: float) -> Samples:
    """A sum of sines, each falling by 60 dB in its `life`. `loudness` has a row for each channel, and may be complex.

    A dying sine is a power of one complex number, so every block is the first one scaled: one product of two small
    matrices takes the place of millions of calls to `sin`.
    """
    step = (2j * np.pi * np.asarray(hertz) - SIXTY_DECIBELS / np.asarray(life)) / RATE
    starts = np.exp(np.outer(np.arange(0, count(seconds), _BLOCK), step))
    starts[np.abs(starts) < 1e-7] = 0  # Denormal numbers are very slow.
    block = np.exp(np.outer(step, np.arange(_BLOCK))).astype(np.complex64)
    rows = [((starts * row).astype(np.complex64) @ block).imag.ravel() for row in np.atleast_2d(loudness)]
    return np.array(rows)[:, : count(seconds)]


def rise(seconds: float) -> Samples:
    """From nothing to 1, with no corner at either end."""
    return np.sin(np.linspace(0, np.pi / 2, count(seconds), dtype=np.float32)) ** 2


def shaped(samples: Samples, attack: float, release: float) -> Samples:
    """Faded in and out, in place."""
    samples[:, : count(attack)] *= rise(attack)
    samples[:, samples.shape[1] - count(release) :] *= rise(release)[::-1] ** 2
    return samples


def filtered(samples: Samples, kind: str, hertz: float | Sequence[float], order: int = 2) -> Samples:
    return np.asarray(signal.sosfilt(signal.butter(order, hertz, kind, fs=RATE, output="sos"), samples), np.float32)


def noise(low: float, high: float, seconds: float, chance: np.random.Generator, channels: int = 2) -> Samples:
    band = filtered(chance.standard_normal((channels, count(seconds)), np.float32), "bandpass", (low, high))
    return np.asarray(band / band.std(), np.float32)


def hall(seconds: float, channels: int = 2) -> Samples:
    """The echo of one clap in a stone room: it gathers for a moment, and its treble dies first."""
    chance = np.random.default_rng(1)
    time = np.arange(count(seconds), dtype=np.float32) / RATE
    echo = np.zeros((channels, len(time)), np.float32)
    for low, high, life, level in (
        (90, 300, 0.85, 0.6),
        (300, 900, 1, 1),
        (900, 2200, 0.8, 0.9),
        (2200, 4500, 0.5, 0.6),
        (4500, 9000, 0.25, 0.3),
    ):
        density = level * (high - low) ** 0.5  # A wider band holds more of a white noise.
        echo += (
            density * noise(low, high, seconds, chance, channels) * np.exp(-SIXTY_DECIBELS * time / (seconds * life))
        )
    echo = np.pad(shaped(echo, seconds / 80, seconds / 10), ((0, 0), (count(seconds / 180), 0)))
    # Scaled so that a note in the middle of the range comes back as loud as it went in.
    response = np.abs(np.fft.rfft(echo))
    hertz = np.fft.rfftfreq(echo.shape[1], 1 / RATE)
    return np.asarray(echo / np.sqrt(np.mean(response[:, (hertz > 300) & (hertz < 900)] ** 2)), np.float32)


def echoed(samples: Samples, room: Samples) -> Samples:
    return np.asarray(signal.oaconvolve(samples, room, axes=1), np.float32)
