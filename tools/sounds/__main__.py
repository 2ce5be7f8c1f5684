"""Remakes the sounds: python -m tools.sounds [NAME ...]."""

import argparse
import wave
from pathlib import Path

import numpy as np

from tools.sounds.effects import EFFECTS
from tools.sounds.instruments import RATE, Samples

SOUNDS = Path(__file__).resolve().parents[2] / "assets" / "sounds"
INAUDIBLE = 0.002


def mastered(samples: Samples, peak_decibels: float) -> Samples:
    """Trim the silent tail, fade to exactly nothing so that the end cannot click, and set the level."""
    samples = samples / np.abs(samples).max()
    samples = samples[: np.flatnonzero(np.abs(samples) > INAUDIBLE)[-1] + 1]
    fade = np.minimum(1, np.linspace(10, 0, len(samples)))
    return np.asarray(samples * fade * 10 ** (peak_decibels / 20))


def write(samples: Samples, file: Path) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(file), "wb") as output:
        output.setnchannels(1)
        output.setsampwidth(2)
        output.setframerate(RATE)
        output.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.sounds", description=__doc__)
    parser.add_argument("names", nargs="*", default=list(EFFECTS), help=f"any of: {', '.join(EFFECTS)}")
    parser.add_argument("--into", type=Path, default=SOUNDS, help="the folder to write (default: assets/sounds)")
    arguments = parser.parse_args()
    if unknown := sorted(set(arguments.names) - set(EFFECTS)):
        parser.error(f"no such sound: {', '.join(unknown)}")
    for name in arguments.names:
        synthesise, peak = EFFECTS[name]
        write(mastered(synthesise(), peak), arguments.into / f"{name}.wav")
        print(f"{name}.wav")


if __name__ == "__main__":
    main()
