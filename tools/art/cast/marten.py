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
from tools.art.colour import LAMP, down, linear, radial
from tools.art.glass import Glass
from tools.art.shapes import oval, taper


def _pine_twig(glass: Glass, x: float, y: float, turn: float, length: int) -> None:
    """It points right before it is turned."""
    with glass.at(x, y, turn=turn):
        teeth = [f"{step},-7! {step + 10},-15!" for step in range(0, length - 8, 7)]
        below = [tooth.replace("-", "") for tooth in " ".join(teeth).split()[::-1]]
        glass.pane(" ".join([*teeth, f"{length},-6! {length + 12},0! {length},6!", *below]), GREEN(0.42), lead=0.7)
        for step in range(-6, length - 2, 4):
            glass.brush(f"{step},0 {step + 15},-12;{step},0 {step + 15},12", 1.5, GREEN(0.85), 0.85)
        glass.brush(f"-10,0 {length},0", 3, UMBER(0.15), 1)


def _pine_cone(glass: Glass, x: float, y: float) -> None:
    with glass.at(x, y):
        glass.pane("|0,-13 9,-6 7,8 0,17!", TAWNY(0.5), lead=1.2)
        for row in range(-20, 16, 6):
            glass.shade(taper(f"-12,{row} 12,{row + 16};12,{row} -12,{row + 16}", 1.6), SOOT, 0.85, 0)


def _marten_head(glass: Glass) -> None:
    for _ in glass.both_sides():
        glass.pane("13,-30! 29,-51 47,-57 56,-42 44,-8!", CREAM, lead=1.8)
        glass.pane("22,-28! 33,-44 45,-49 48,-38 40,-17!", PEAT(0.4), lead=0.7)
        glass.fur(20, 0, 16, 10, CREAM, 0.6)
    glass.pane(oval(0, 42, 12, 10), CREAM, lead=1)
    head = "|0,-36 24,-33 42,-17 46,2! 38,8 22,24 11,41 0,47"
    glass.pane(head, radial(0, -18, 58, PEAT(0.8), PEAT(0.64), PEAT(0.46)), lead=1.7, flat=0)
    glass.fur(0, 40, 130, 10)
    marking(glass, head, "|0,-20! 8,-4 11,12 20,26! 16,50! 0,50!", down(-16, 36, PEAT(0.66), PEAT(0.44), PEAT(0.3)))
    for _ in glass.both_sides():
        glass.brush("12,-8 21,-14 33,-14", 4.5, TAWNY(0.88), 0.8)
        eye(glass, 22, -1, 7, DARK_EYE, "12,6! 17,-6 33,-8! 28,3", pupil=0.7)
        whiskers(glass, 11, 33, 36, -2)
    nose(glass, 0, 37, 8.5, "#0c080c")


def marten(glass: Glass) -> None:
    """Long and low on a pine bough, with her brush hanging under it."""
    _pine_twig(glass, 92, -48, 188, 44)
    _pine_twig(glass, 66, -80, 178, 36)
    _pine_cone(glass, 62, -32)
    glass.pane(taper("-99,62 -30,62 30,56 99,44", 13, 14, 16), TAWNY(0.5), "-2,40 2,80", lead=1.6)
    _pine_twig(glass, -58, 62, -122, 38)
    _pine_twig(glass, -58, 68, 24, 28)
    brush = taper("56,14 68,42 52,70 24,80 -4,78", 14, 26, 30, 26, 2)
    glass.pane(brush, linear(70, 20, 0, 80, PEAT(0.5), PEAT(0.3)), "44,60 52,70 56,88", lead=2, flat=0)
    glass.fur(80, 10, 150, 14, PEAT(0.9), 0.5)
    body = (
        "-52,-20! -6,-30! 2,-6 14,-3 36,-11 57,-2 65,22 54,42 52,52! 28,54! 34,42 26,32 6,36 -6,42 "
        "-8,60! -24,61! -25,48! -29,61! -45,61! -42,42 -52,14"
    )
    glass.pane(
        body, down(-10, 56, PEAT(0.64), PEAT(0.5), PEAT(0.24)), "46,8 30,16 26,34;4,-4 2,18 6,38", lead=2, flat=0
    )
    glass.fur(-50, -20, 170, 11)
    glass.brush("12,1 36,-6 54,2", 4, PEAT(1), 0.55)
    bib = "-56,-24! -9,-24! -9,4 -12,22! -17,18! -20,36! -25,32! -30,46! -36,33! -40,35! -47,14"
    marking(glass, body, bib, down(0, 44, CREAM, LAMP(0.86), LAMP(0.7)))
    glass.fur(-30, -30, 50, 10, RUST(0.35))
    with glass.at(-23, -34, 0.8, 14):
        _marten_head(glass)
