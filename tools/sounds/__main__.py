"""Remakes the sounds: python -m tools.sounds [NAME ...]."""

import numpy as np
import soundfile

from tools.music.command_line import ASSETS, names_and_folder
from tools.music.synthesis import RATE, Samples, gain, shaped
from tools.sounds.effects import EFFECTS

INAUDIBLE = 0.003


def mastered(samples: Samples, peak_decibels: float) -> Samples:
    """Trim the silent tail, fade to exactly nothing so that the ends cannot click, and set the level."""
    samples = samples / np.abs(samples).max()
    samples = samples[:, : np.flatnonzero(np.abs(samples) > INAUDIBLE)[-1] + 1]
    return shaped(samples, 0.0002, samples.shape[1] / RATE / 10) * gain(peak_decibels)


def main() -> None:
    names, folder = names_and_folder("python -m tools.sounds", list(EFFECTS), ASSETS / "sounds")
    for name in names:
        synthesise, peak = EFFECTS[name]
        soundfile.write(folder / f"{name}.wav", mastered(synthesise(), peak).T, RATE, "PCM_16")
        print(f"{name}.wav")


if __name__ == "__main__":
    main()
