"""The game's sounds. All the tuned ones are in D, so that any two can overlap."""

from collections.abc import Callable
from functools import partial

from tools.sounds.instruments import (
    BELL,
    CERAMIC,
    COIN,
    GLASS,
    TOWER_BELL,
    WOOD,
    Samples,
    in_a_room,
    lute,
    note,
    rustle,
    strike,
    together,
)


def chip(variant: int) -> Samples:
    """A clack, and a smaller one as the chip settles."""
    pitch = 2150 * (0.96, 0.987, 1.013, 1.04)[variant]
    clack = together((0, 1, strike(CERAMIC, pitch, 0.07, 0.0004)), (0, 1.2, rustle(1200, 7000, 0.012, 0.05, variant)))
    return together((0, 1, clack), (0.031 + variant * 0.004, 0.28, clack))


def gold() -> Samples:
    ring = strike(COIN, note("D7"), 0.55)
    return together((0, 0.5, chip(3)), (0, 1, ring), (0.055, 0.3, ring))


def slide() -> Samples:
    return together((0, 1, rustle(900, 4200, 0.26, 0.35, 1)), (0.02, 0.5, rustle(250, 900, 0.26, 0.5, 2)))


def flip() -> Samples:
    landing = together((0, 1, rustle(700, 5000, 0.04, 0.06, 4)), (0, 0.4, strike(WOOD, 210, 0.08)))
    return together((0, 0.4, rustle(1400, 6000, 0.11, 0.7, 3)), (0.095, 1, landing))


def deal() -> Samples:
    """One card leaving the deck and landing."""
    return together((0, 1, rustle(1200, 5500, 0.12, 0.25, 5)), (0.08, 0.4, strike(WOOD, 240, 0.07)))


def _chimes(names: str, gap: float, seconds: float) -> Samples:
    return together(*((index * gap, 1, strike(GLASS, note(name), seconds)) for index, name in enumerate(names.split())))


def _strum(names: str, gap: float, seconds: float) -> Samples:
    return together(*((index * gap, 1, lute(note(name), seconds)) for index, name in enumerate(names.split())))


def purchase() -> Samples:
    return in_a_room(_chimes("A5 D6 A6", 0.06, 0.8))


def noble() -> Samples:
    return in_a_room(_strum("D3 A3 D4 F#4 A4 D5", 0.05, 1.7))


def turn() -> Samples:
    return in_a_room(strike(BELL, note("D5"), 1.1, 0.006))


def refusal() -> Samples:
    # Pitched high enough for a laptop's speakers to carry it.
    return together((0, 1, strike(WOOD, 150, 0.2, 0.004)), (0, 0.7, rustle(150, 600, 0.07, 0.08, 6)))


def click() -> Samples:
    return together((0, 1, strike(WOOD, 950, 0.045, 0.0006)), (0, 0.6, rustle(1500, 5000, 0.008, 0.1, 7)))


def last_round() -> Samples:
    toll = strike(TOWER_BELL, note("D4"), 1.8, 0.003)
    return in_a_room(together((0, 0.85, toll), (0.55, 1, toll)))


def victory() -> Samples:
    """A full cadence on the lute, with chimes over its last chord."""
    phrase = together(
        (0, 0.8, _strum("D3 A3 D4 F#4", 0.022, 0.9)),
        (0.36, 0.8, _strum("G3 B3 D4 G4", 0.022, 0.8)),
        (0.54, 0.9, lute(note("B4"), 0.6)),
        (0.72, 0.85, _strum("A2 A3 E4 A4", 0.022, 0.8)),
        (0.9, 0.9, lute(note("C#5"), 0.6)),
        (1.1, 1, _strum("D3 A3 D4 F#4 A4 D5", 0.03, 2.2)),
        (1.28, 0.25, _chimes("D6 F#6 A6 D7", 0.09, 1.4)),
    )
    return in_a_room(phrase, 0.9)


# Each sound, and its peak in decibels below full scale. The more often one is heard, the quieter it is.
EFFECTS: dict[str, tuple[Callable[[], Samples], float]] = {
    **{f"chip-{variant}": (partial(chip, variant), -12) for variant in range(4)},
    "gold": (gold, -14),
    "slide": (slide, -19),
    "flip": (flip, -16),
    "deal": (deal, -19),
    "purchase": (purchase, -14),
    "noble": (noble, -10),
    "turn": (turn, -18),
    "refusal": (refusal, -11),
    "click": (click, -19),
    "last-round": (last_round, -11),
    "victory": (victory, -8),
}
