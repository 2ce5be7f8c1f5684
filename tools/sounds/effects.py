"""The game's sounds. They ring only D, E, G and A, which every piece of music has, and which agree with each other."""

from collections.abc import Callable
from functools import partial

from tools.music.notation import Instrument
from tools.music.synthesis import Samples
from tools.sounds.materials import BEAD, FRAME, PANE, in_a_room, rub, run, strike, together


def token(note: str, settles: float) -> Samples:
    """One glass on another, and a smaller touch as it settles."""
    clink = together((0, 1, strike(BEAD, note, 0.32)), (0, 0.5, rub(1800, 5000, 0.006, 0.2)))
    return in_a_room(together((0, 1, clink), (0, 0.3, strike(FRAME, "D4", 0.05)), (settles, 0.2, clink)), 0.5)


def gold() -> Samples:
    """Heavier than a gem, and it rings longer, in fifths."""
    fifths = (
        (0, 1, strike(BEAD, "D5", 0.8)),
        (0.012, 0.7, strike(BEAD, "A5", 0.8)),
        (0.06, 0.4, strike(BEAD, "E6", 0.7)),
    )
    return in_a_room(together(*fifths), 0.8)


def pane(note: str, seconds: float) -> Samples:
    """The frame takes the weight, and the glass answers a moment later."""
    return together((0, 0.9, strike(FRAME, "A3", 0.09, 0.002)), (0.007, 0.6, strike(PANE, note, seconds)))


def slide() -> Samples:
    """A pane drawn out along its groove, singing faintly."""
    singing = strike(PANE, "A5", 0.4, attack=0.15)
    return together((0, 0.7, rub(700, 2400, 0.3, 0.35)), (0.02, 0.6, rub(220, 700, 0.3, 0.5)), (0, 0.7, singing))


def flip(note: str) -> Samples:
    return together((0, 0.35, rub(800, 2600, 0.12, 0.7)), (0.095, 1, pane(note, 0.16)))


def purchase() -> Samples:
    """The pane is pressed home, and the lamp is lit behind it."""
    light = run(Instrument.BELL, "D5 A5", 0.075, 0, force=0.6)
    return in_a_room(together((0, 1, pane("D5", 0.3)), (0.045, 0.35, pane("A5", 0.12)), (0.06, 0.4, light)), 0.9)


def noble() -> Samples:
    """The theme's call, over open strings."""
    strings = run(Instrument.STRING, "D3 A3 D4 A4", 0.05, 1.4)
    return in_a_room(together((0, 0.6, strings), (0.24, 0.7, run(Instrument.BELL, "D5 E5 A5", 0.17, 0.3))), 1.2)


def turn() -> Samples:
    return in_a_room(strike(BEAD, "A4", 1.1, attack=0.012), 0.9)


def refusal() -> Samples:
    """Two dull knocks, falling, and high enough for a laptop's speakers to carry."""
    return together((0, 1, strike(FRAME, "A3", 0.16, 0.004)), (0.1, 0.8, strike(FRAME, "G3", 0.2, 0.004)))


def click() -> Samples:
    return together((0, 1, strike(PANE, "A5", 0.05)), (0, 0.6, strike(FRAME, "D4", 0.04)))


def last_round() -> Samples:
    """A buoy's bell, twice."""
    toll = together((0, 1, run(Instrument.BELL, "D4 A4", 0.004, 0.5, force=1)), (0, 0.4, strike(BEAD, "D5", 1.2)))
    return in_a_room(together((0, 0.8, toll), (0.7, 1, toll)), 1.2)


def victory() -> Samples:
    """A sweep up the glasses. It has no third, so it leads from any piece into the winner's."""
    sweep = run(Instrument.BELL, "D4 A4 D5 E5 A5 D6", 0.075, 0.5, force=0.85)
    return in_a_room(together((0, 0.8, run(Instrument.STRING, "D3 A3", 0.03, 1.6)), (0, 0.6, sweep)), 1.2)


_TOKENS = (("G5", 0.043), ("A5", 0.034), ("D6", 0.038), ("E6", 0.03), ("G6", 0.035))
_PANES = ("D5", "G5", "A5")

# Each sound, and its peak in decibels below full scale. The more often one is heard, the quieter it is.
# Names that differ only in a last number are takes of one sound, and the game varies them.
EFFECTS: dict[str, tuple[Callable[[], Samples], float]] = {
    **{f"chip-{take}": (partial(token, *how), -11) for take, how in enumerate(_TOKENS)},
    **{f"flip-{take}": (partial(flip, note), -13) for take, note in enumerate(_PANES)},
    **{f"deal-{take}": (partial(pane, note, 0.12), -16) for take, note in enumerate(_PANES)},
    "gold": (gold, -11),
    "slide": (slide, -18),
    "purchase": (purchase, -11),
    "noble": (noble, -11),
    "turn": (turn, -15),
    "refusal": (refusal, -9),
    "click": (click, -15),
    "last-round": (last_round, -12),
    "victory": (victory, -11),
}
