"""Mixing: placing the instruments in stereo, adding reverberation and the sea, and setting the level."""

import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

import numpy as np
import pyloudnorm
from numpy.random import Generator

from tools.music.arranging import Role
from tools.music.instruments import VOICES, wave
from tools.music.notation import Piece, hertz
from tools.music.performance import Stroke, perform
from tools.music.synthesis import RATE, Samples, count, echoed, filtered, gain, hall, shaped

_HALL_SECONDS = 4.2
_TAIL = 5.0  # Seconds after the last bar, in a piece that ends.
_ROOM_FOR_TAILS = 16.0
_SEA_DECIBELS = -32
_BETWEEN_WAVES = 7.5


@dataclass(frozen=True, slots=True)
class _Seat:
    decibels: float
    side: float  # From -1, the left, to 1.
    echo: float


_SEATS = {
    Role.TUNE: _Seat(0, 0.1, 0.5),
    Role.ANSWER: _Seat(-5.5, 0.4, 0.7),
    Role.PICKING: _Seat(-6.5, -0.3, 0.42),
    Role.HELD: _Seat(-14, 0, 0.7),
    Role.BASS: _Seat(-10.5, 0, 0.15),
}


def render(piece: Piece) -> Samples:
    chance = np.random.default_rng(zlib.crc32(piece.name.encode()))
    strokes, seconds = perform(piece, chance)
    direct, sent = np.zeros((2, 2, count(seconds + _ROOM_FOR_TAILS)), np.float32)
    for stroke in strokes:
        sound = played(stroke, chance)
        add(direct, stroke.start, sound)
        add(sent, stroke.start, sound * _SEATS[stroke.role].echo)
    for start, sound in sea(seconds, chance):
        add(direct, start, sound * piece.sea)
    # Each ear hears some of the other side's echo.
    direct += echoed(0.7 * sent + 0.3 * sent[::-1], _hall())[:, : direct.shape[1]]
    mix = filtered(direct, "highpass", 45)
    mix = _wrapped(mix, count(seconds)) if piece.loops else _framed(mix, seconds)
    return mix * gain(piece.loudness - loudness(mix))


def played(stroke: Stroke, chance: Generator) -> Samples:
    seat = _SEATS[stroke.role]
    sound = VOICES[stroke.instrument](hertz(stroke.pitch), stroke.seconds, stroke.force, chance)
    # High notes lie a little to the right, as on a zither.
    angle = np.pi / 4 * (1 + seat.side + (0 if stroke.role is Role.BASS else (stroke.pitch - 66) / 90))
    ears = np.array([[np.cos(angle)], [np.sin(angle)]], np.float32)
    return sound * (ears * np.float32(gain(seat.decibels) * stroke.force**1.4 / _boom(stroke.pitch, seat.echo)))


def sea(seconds: float, chance: Generator) -> Iterator[tuple[float, Samples]]:
    """Waves that overlap, no two in a row alike."""
    waves = max(1, round(seconds / _BETWEEN_WAVES))
    for index in range(waves):
        start = (index + chance.uniform(0, 0.35)) * seconds / waves
        ears = chance.uniform(0.55, 1) * chance.uniform(0.7, 1, (2, 1)) * gain(_SEA_DECIBELS)
        yield start, _wave(index % 5) * ears.astype(np.float32)


def add(mix: Samples, start: float, sound: Samples) -> None:
    first = count(start)
    mix[:, first : first + sound.shape[1]] += sound


def loudness(samples: Samples) -> float:
    return float(pyloudnorm.Meter(RATE).integrated_loudness(samples.T))


def _wrapped(mix: Samples, length: int) -> Samples:
    """All that rings on past the end is heard under the beginning, just as it will be when the loop comes round."""
    loop = mix[:, :length]
    add(loop, 0, mix[:, length:])
    return loop


def _framed(mix: Samples, seconds: float) -> Samples:
    """A moment's silence before the first note, and the last one left to die away."""
    return np.pad(shaped(mix[:, : count(seconds + _TAIL)], 0.003, 3), ((0, 0), (count(0.1), 0)))


@cache
def _boom(pitch: int, echo: float) -> float:
    """How much the hall swells or swallows a pitch as it begins. Players allow for that, or a tune would limp."""
    early = _hall()[:, : count(0.7)]
    answer = np.cumsum(early * np.exp(-2j * np.pi * hertz(pitch) * np.arange(early.shape[1]) / RATE), axis=1)
    return float(np.sqrt(np.mean(np.abs(1 + echo * answer) ** 2)))


@cache
def _hall() -> Samples:
    return hall(_HALL_SECONDS)


@cache
def _wave(number: int) -> Samples:
    chance = np.random.default_rng(number)
    return wave(chance.uniform(11, 15), chance)
