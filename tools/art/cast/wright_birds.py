"""The birds among the glasswrights."""

from tools.art.cast.features import (
    AMBER_EYE,
    JET,
    RUST,
    SLATE,
    SNOW,
    eye,
    locks,
    marking,
)
from tools.art.colour import LAMP, PEARL, down, linear, part, radial
from tools.art.glass import Glass
from tools.art.shapes import oval


def puffin(glass: Glass) -> None:
    body = "-18,-48! 6,-63 38,-55 55,-24 53,14 70,56 72,104! -32,104! -34,56 -16,20!"
    glass.pane(body, linear(0, -60, 40, 80, JET(0.45), JET(0.22)), "52,14 32,34;36,40 46,70 44,104", lead=2)
    glass.fur(0, -70, 70, 13, JET(0.8), 0.35)
    marking(glass, body, "-40,38! 0,42 22,60 26,106! -44,106!", SNOW, "-4,40 -8,104")
    glass.fur(0, 0, 36, 12, SLATE(0.4))
    glass.pane("-18,-42! 8,-47 34,-35 41,-10 22,14 -14,18!", radial(2, -20, 44, SNOW, PEARL(0.66)), flat=0)
    beak = "-18,-49! -48,-40 -70,-17 -77,2! -52,19 -16,20! -10,-12"
    glass.pane(beak, linear(-70, 0, -30, 0, "#e82818", "#ff7c20"), lead=2, flat=0, lit=0.15)
    glass.brush("-46,-37 -53,-12 -48,16;-56,-30 -62,-10 -58,12", 2, "#701008")
    marking(glass, beak, "-30,-54! -42,-14 -33,26! 0,26! 0,-54!", LAMP(0.72))
    marking(glass, beak, "-23,-54! -33,-14 -25,26! 0,26! 0,-54!", SLATE(0.42))
    glass.lead("-77,1 -46,-3 -14,-4", 1.3)
    glass.pane(oval(-11, -4, 5.5), LAMP(0.55), lead=1)
    glass.paint("2,-21! 11,-37! 20,-20! 11,-13", SLATE(0.3))
    glass.brush("14,-21 27,-17 37,-8", 2.4)
    eye(glass, 10, -22, 6.4, RUST, pupil=0.72)
    glass.pane("26,34! 42,30! 55,74! 37,79!", LAMP(0.5), "26,52 50,46;28,65 54,59")
    glass.trace("M40 79 L42 86 M45 78 L47 85 M50 76 L53 83", 2.2, LAMP(0.6), 1)
    scarf = "-24,20! 12,25 53,10! 59,27! 15,43 -31,37!"
    glass.pane(scarf, LAMP(0.6), "-10,20 -12,44;8,20 8,44;26,16 28,42;42,10 46,36", lead=1.7)


def crane(glass: Glass) -> None:
    """Unlike the heron, it faces right, and is white with a long black throat, a red crown and a black bustle."""
    locks(glass, "-30,56 -62,62 -74,86;-30,46 -68,44 -88,66;-30,40 -64,28 -90,42", 19, part(JET, 0.2, 0.45))
    body = "8,30! -18,26 -48,36 -62,62 -50,104! 20,104! 44,72 38,40!"
    glass.pane(body, down(30, 96, SNOW, PEARL(0.7)), "22,56 20,80 6,104", lead=2, flat=0.2)
    locks(glass, "4,72 -22,86 -50,88;8,58 -26,72 -62,70;4,46 -30,56 -68,54;0,36 -28,40 -60,40", 17, part(PEARL, 0.7, 1))
    neck = (
        "20,-61! 6,-73 -12,-72 -23,-57 -18,-32 -1,-4 7,20 4,40! 14,38! 24,54! 31,42! "
        "41,50! 35,16 19,-14 7,-34 9,-43 22,-47!"
    )
    glass.pane(neck, JET(0.26), "-2,8 16,8 32,-2", lead=2)
    glass.fur(-10, -80, 50, 12, JET(0.8))
    marking(glass, neck, "-1,-57! -12,-65 -30,-68! -30,20! 10,24! 7,-4 -8,-32 -8,-46", SNOW)
    marking(glass, neck, "16,-66! 4,-62 -9,-63! -20,-72! 6,-84!", "#ff2430")
    bill = "17,-62! 48,-57 80,-46! 48,-45 19,-45! 14,-53!"
    glass.pane(bill, down(-60, -44, "#f8f0c8", "#b0a468"), "80,-46 14,-53", lead=1.3, flat=0)
    eye(glass, 4, -55, 4.4, AMBER_EYE, "10,-54! 5,-59 -2,-57! 3,-51")
