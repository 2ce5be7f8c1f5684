"""Remakes the music: python -m tools.music [NAME ...]."""

from pathlib import Path

import numpy as np
import soundfile

from tools.music.command_line import ASSETS, names_and_folder
from tools.music.measure import CLEAN_SEAM, read, seam
from tools.music.mixing import render
from tools.music.score_checks import faults
from tools.music.scores import PIECES
from tools.music.synthesis import RATE, Samples

_COMPRESSION = 0.96  # About 55 kbit/s, which is enough for music with so little treble.


def write(samples: Samples, file: Path) -> None:
    with soundfile.SoundFile(file, "w", RATE, 2, subtype="VORBIS", compression_level=_COMPRESSION) as ogg:
        # A second at a time, because the encoder copies what it is given onto the stack.
        for first in range(0, samples.shape[1], RATE):
            ogg.write(samples[:, first : first + RATE].T)


def write_loop(samples: Samples, file: Path) -> None:
    """The encoder's small errors differ at the two ends, and make a step there. Move the cut until they agree."""
    for earlier in range(100, 2000, 100):
        write(np.roll(samples, earlier, axis=1), file)
        if seam(read(file), loops=True) <= CLEAN_SEAM:
            return
    raise SystemExit(f"{file.name} clicks wherever it is cut. Let it end more quietly.")


def main() -> None:
    names, folder = names_and_folder("python -m tools.music", list(PIECES), ASSETS / "music")
    if wrong := [fault for name in names for fault in faults(PIECES[name])]:
        raise SystemExit("\n".join(wrong))
    for name in names:
        piece = PIECES[name]
        (write_loop if piece.loops else write)(render(piece), folder / f"{name}.ogg")
        print(f"{name}.ogg", flush=True)


if __name__ == "__main__":
    main()
