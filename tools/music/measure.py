"""Measures the shipped files as they decode: python -m tools.music.measure [--spectrograms FOLDER]."""

import argparse
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image, ImageOps
from scipy import signal

from tools.music.command_line import ASSETS
from tools.music.mixing import loudness
from tools.music.score_checks import faults
from tools.music.scores import PIECES
from tools.music.synthesis import RATE, Samples, count, filtered

_SHRILL = 2500  # Hertz.
_WINDOW = 8192
_UNHEARD = -66  # dBFS
CLEAN_SEAM = 0
_LIMITS = (-1, -20, CLEAN_SEAM)  # For the true peak, the share of energy above _SHRILL, and the seam.


def read(file: Path) -> Samples:
    return np.ascontiguousarray(soundfile.read(file, dtype="float32", always_2d=True)[0].T)


def decibels(amplitude: float) -> float:
    return float(20 * np.log10(max(amplitude, 1e-6)))


def true_peak(samples: Samples) -> float:
    """Oversampled four times, in the seconds that come within 3 dB of the highest sample."""
    seconds = np.array_split(samples, max(1, samples.shape[1] // RATE), axis=1)
    floor = 0.7 * np.abs(samples).max()
    loud = [second for second in seconds if np.abs(second).max() >= floor]
    return decibels(max(np.abs(signal.resample_poly(second, 4, 1, axis=1)).max() for second in loud))


def treble(samples: Samples) -> float:
    return decibels(float(filtered(samples, "highpass", _SHRILL, 4).std() / samples.std()))


def seam(samples: Samples, loops: bool) -> float:
    """A click is a burst of treble where the end meets the beginning, or where either meets silence.

    This is how far, in decibels, the treble there stands above that of the tenth of a second before.
    """
    edge, near = count(0.2), count(0.001)
    gap = np.zeros((len(samples), 0 if loops else edge), np.float32)
    hiss = np.abs(filtered(np.hstack([samples[:, -edge:], gap, samples[:, :edge]]), "highpass", 6000, 4))
    before = max(decibels(hiss[:, edge // 2 : edge - near].max()), _UNHEARD)
    return decibels(hiss[:, edge - near : edge + gap.shape[1] + near].max()) - before


def spectrogram(samples: Samples) -> Image.Image:
    """Eight octaves up from 50 Hz, and 80 dB from black to white."""
    frames = np.lib.stride_tricks.sliding_window_view(np.pad(samples.mean(axis=0), _WINDOW // 2), _WINDOW)
    frames = frames[np.linspace(0, len(frames) - 1, 1600).astype(int)]
    levels = 20 * np.log10(np.abs(np.fft.rfft(frames * np.hanning(_WINDOW).astype(np.float32))) + 1e-9)
    rows = np.round(np.geomspace(50 * 2**8, 50, 480) * _WINDOW / RATE).astype(int)
    grey = np.clip((levels[:, rows].T - levels.max()) / 80 + 1, 0, 1) * 255
    return ImageOps.colorize(Image.fromarray(grey.astype(np.uint8)), "black", "#FFFBE2", "#2848A0")


def measure_music(pictures: Path | None) -> list[str]:
    """Prints a table, and returns what is wrong."""
    wrong, length, size = [], 0.0, 0
    print("| Piece | Length | kB | LUFS | True peak, dBTP | Treble, dB | Seam, dB |\n|---|---|---|---|---|---|---|")
    for piece in PIECES.values():
        file = ASSETS / "music" / f"{piece.name}.ogg"
        samples = read(file)
        seconds = samples.shape[1] / RATE
        length, size = length + seconds, size + file.stat().st_size
        figures = true_peak(samples), treble(samples), seam(samples, piece.loops)
        cells = " | ".join(f"{figure:.1f}" for figure in (loudness(samples), *figures))
        print(f"| {piece.name} | {_clock(seconds)} | {file.stat().st_size / 1000:.0f} | {cells} |")
        wrong += faults(piece)
        if any(figure > limit for figure, limit in zip(figures, _LIMITS, strict=True)):
            wrong.append(f"{piece.name}: its peak, treble or seam is over the limits {_LIMITS}")
        if pictures:
            spectrogram(samples).save(pictures / f"{piece.name}.png")
    print(f"\n{_clock(length)} and {size / 1e6:.2f} MB in all.")
    return wrong


def measure_effects() -> None:
    print("\n| Effect | Seconds | Loudest 0.4 s, LUFS | True peak, dBTP | Treble, dB |\n|---|---|---|---|---|")
    for file in sorted((ASSETS / "sounds").glob("*.wav")):
        samples = read(file)
        both_ears = np.pad(np.vstack([samples, samples]), ((0, 0), (0, count(0.4))))
        loudest = max(loudness(both_ears[:, at : at + count(0.4)]) for at in range(0, samples.shape[1], count(0.1)))
        cells = " | ".join(f"{figure:.1f}" for figure in (loudest, true_peak(samples), treble(samples)))
        print(f"| {file.stem} | {samples.shape[1] / RATE:.2f} | {cells} |")


def _clock(seconds: float) -> str:
    return "{}:{:02}".format(*divmod(round(seconds), 60))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.music.measure")
    parser.add_argument("--spectrograms", type=Path, metavar="FOLDER", help="also draw each piece into this folder")
    pictures = parser.parse_args().spectrograms
    if pictures:
        pictures.mkdir(parents=True, exist_ok=True)
    wrong = measure_music(pictures)
    measure_effects()
    if wrong:
        raise SystemExit("\n".join(wrong))
    print("\nThe scores have no wrong notes, clashes or parallels, and every piece is within its limits.")


if __name__ == "__main__":
    main()
