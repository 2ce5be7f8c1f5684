"""The pine marten, and the pine that helps to name her."""

from tools.art.cast.features import (
    CREAM,
    DARK_EYE,
    GREEN,
    PEAT,
    RUST,
    SOOT,
    TAWNY,
    UMBER,
    eye,
    marking,
    nose,
    whiskers,
)
from tools.art.colour import LAMP, down, radial
from tools.art.glass import Glass
from tools.art.shapes import oval, taper


def _pine_twig(glass: Glass, x: float, y: float, turn: float, length: int) -> None:
    """It points right before it is turned."""
    with glass.at(x, y, turn=turn):
        teeth = [f"{step},-7! {step + 10},-15!" for step in range(0, length - 8, 7)]
        below = [tooth.replace("-", "") for tooth in " ".join(teeth).split()[::-1]]
        glass.pane(" ".join([*teeth, f"{length},-6! {length + 12},0! {length},6!", *below]), GREEN(0.42), lead=0.7)
        for step in range(-6, length - 2, 4):
            glass.shade(taper(f"{step},0 {step + 15},-12;{step},0 {step + 15},12", 1.5), GREEN(0.85), 0.85, 0)
        glass.brush(f"-10,0 {length},0", 3, UMBER(0.15), 1)


def _pine_cone(glass: Glass, x: float, y: float) -> None:
    with glass.at(x, y):
        glass.pane("|0,-13 9,-6 7,8 0,17!", TAWNY(0.5), lead=1.2)
        for row in range(-20, 16, 6):
            glass.shade(taper(f"-12,{row} 12,{row + 16};12,{row} -12,{row + 16}", 1.6), SOOT, 0.85, 0)


def _marten_head(glass: Glass) -> None:
    for _ in glass.both_sides():
        glass.pane("13,-31! 29,-47 48,-52 56,-36 44,-4!", CREAM, lead=1.8)
        glass.pane("21,-28! 33,-41 46,-45 50,-33 41,-12!", PEAT(0.4), lead=0.7)
        glass.fur(20, 0, 16, 10, CREAM, 0.6)
    head = "|0,-35 24,-32 42,-17 48,3! 39,12 23,25 11,38 0,44"
    glass.pane(head, radial(0, -18, 58, PEAT(0.72), PEAT(0.54), PEAT(0.38)), lead=1.7, flat=0)
    glass.fur(0, 40, 130, 10)
    marking(glass, head, "|0,-20! 8,-4 11,12 20,26! 16,50! 0,50!", down(-16, 36, PEAT(0.6), PEAT(0.46), PEAT(0.36)))
    for _ in glass.both_sides():
        glass.brush("12,-8 21,-14 33,-14", 3.4, TAWNY(0.8), 0.7)
        glass.paint(oval(22, 0, 12, 9), PEAT(0.85), 0.6, 2)
        eye(glass, 22, -1, 6.4, DARK_EYE, "13,5! 18,-6 31,-6! 27,4", pupil=0.85)
        whiskers(glass, 11, 30, 38, -2)
    nose(glass, 0, 34, 8, "#0c080c")


def marten(glass: Glass) -> None:
    """Peering out of a pine, long in the neck, with her brush raised."""
    _pine_twig(glass, 44, -86, 168, 44)
    _pine_twig(glass, -98, -6, -20, 30)
    _pine_twig(glass, -96, 24, -8, 38)
    _pine_cone(glass, -64, 46)
    brush = taper("40,88 68,58 73,22 62,-10", 20, 34, 30, 2)
    glass.pane(brush, down(-10, 70, PEAT(0.3), PEAT(0.52)), lead=2, flat=0)
    glass.fur(50, 110, 150, 15, PEAT(0.9), 0.5)
    body = "-42,-10! 36,-6! 35,26 42,58 56,84 50,110! -44,110! -48,70 -41,30"
    glass.pane(body, down(10, 100, PEAT(0.48), PEAT(0.34)), "-4,80 -4,110", lead=2, flat=0)
    glass.fur(0, -40, 170, 12)
    bib = "-35,0! 27,0! 26,30 24,58! 17,54! 12,74! 6,69! -5,92! -14,72! -20,76! -25,56! -33,59! -34,30"
    marking(glass, body, bib, down(20, 86, CREAM, LAMP(0.86), LAMP(0.68)))
    glass.fur(-5, -20, 70, 12, RUST(0.35))
    with glass.at(-3, -18, 1.06, 9):
        _marten_head(glass)
