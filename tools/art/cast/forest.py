"""The Night Court's beasts of wood and moor."""

from tools.art.cast.features import (
    AMBER_EYE,
    CREAM,
    DARK_EYE,
    RUST,
    SNOW,
    SOOT,
    TAWNY,
    UMBER,
    chain,
    eye,
    locks,
    marking,
    mouth,
    nose,
    spots,
    whiskers,
)
from tools.art.colour import LAMP, PEARL, down, linear, part, radial, ramp
from tools.art.glass import Glass
from tools.art.shapes import oval, star, taper, union


def fox(glass: Glass) -> None:
    glass.pane("|0,10 44,20 60,60 74,104! 0,104!", down(20, 100, RUST(0.25), RUST(0.5)))
    for _ in glass.both_sides():
        locks(glass, "44,52 52,76 46,104;46,24 62,50 64,82;36,26 48,52 44,84", 17, part(RUST, 0.3, 0.55))
    glass.pane("|0,20 38,30! 38,60! 32,56! 27,82! 20,76! 0,104!", down(40, 90, PEARL(0.5), CREAM), flat=0.1)
    glass.fur(0, 0, 40, 14, TAWNY(0.3))
    chain(glass, "-44,58 0,78 44,58")
    for _ in glass.both_sides():
        glass.pane("12,-36! 30,-62 56,-79! 63,-50 54,-14!", down(-76, -30, SOOT, RUST(0.3), RUST(0.55)), lead=2, flat=0)
        glass.pane("27,-33! 37,-51 52,-65! 54,-44 48,-20!", down(-64, -28, TAWNY(0.45), CREAM), lead=1, flat=0)
        glass.fur(56, -20, 18, 14, RUST(0.1), 0.5)
    glass.pane("|0,-20 52,-20! 62,-2 77,12! 63,15! 68,27! 52,27! 35,38 15,54 0,62", CREAM, lead=2)
    glass.fur(0, 10, 80, 11, TAWNY(0.3), 0.35)
    mask = "|0,-45 22,-42 44,-30 58,-10 69,7! 49,7 31,14 18,29 10,46! 0,46!"
    glass.pane(mask, radial(0, -4, 70, RUST(0.68), RUST(0.45)), lead=1.6, flat=0.3)
    glass.cut("38,-10 46,-16 50,-26;-38,-10 -46,-16 -50,-26")
    glass.fur(0, 30, 100, 11, RUST(0.1))
    glass.pane("|0,-45! 13,-24 10,2 8,24 8,45! 0,45!", down(-45, 45, RUST(0.6), RUST(0.85)), lead=1, flat=0.1)
    for _ in glass.both_sides():
        glass.brush("17,1 13,14 12,32", 4, RUST(0.08), 0.7)
        glass.brush("15,-8 24,-14 37,-16", 4, CREAM, 0.75)
        eye(glass, 26, -2, 6.5, AMBER_EYE, "15,5! 23,-5 40,-10! 32,2", pupil=0.34)
        whiskers(glass, 14, 44, 30, 4, SOOT)
    nose(glass, 0, 46, 9.5)
    mouth(glass, 51, 5, 8)


def lynx(glass: Glass) -> None:
    coat = ramp("#382418 #886440 #c8a068 #ecd4a4 #fff8e8")
    glass.pane("|0,10 46,24 62,64 72,116! 0,116!", down(40, 100, coat(0.3), coat(0.6)), "30,50 34,116;-30,50 -34,116")
    spots(glass, 70, 3.2, SOOT, 0.8)
    glass.pane("|0,30 26,40 20,76 0,104!", down(44, 90, coat(0.55), CREAM), lead=1, flat=0)
    glass.fur(0, 0, 30, 12)
    chain(glass, "-40,64 0,79 40,64")
    for _ in glass.both_sides():
        glass.pane("41,-60! 38,-74 30,-89! 39,-83! 39,-93! 48,-76 51,-60!", SOOT, lead=0.8)
        glass.pane("14,-36! 27,-53 46,-65! 56,-42 51,-14!", down(-64, -36, SOOT, coat(0.45), coat(0.6)), lead=2, flat=0)
        glass.pane("26,-34! 43,-52! 48,-24!", CREAM, lead=0.9)
        glass.fur(52, -20, 16, 12, alpha=0.45)
        ruff = "48,-18! 64,4 73,30! 65,28! 64,52! 56,45! 45,70! 34,50 12,42!"
        glass.pane(ruff, down(-10, 56, coat(0.6), SNOW), lead=1.9, flat=0)
        glass.fur(10, -20, 50, 14)
        glass.brush("50,8 55,28 46,58", 7, SOOT, 0.92)
        glass.brush("56,2 64,15 67,28", 4, SOOT)
    glass.pane("|0,-43 28,-39 49,-18 50,10 34,35 0,51", radial(0, 0, 56, coat(0.72), coat(0.48)), lead=1.7, flat=0.1)
    glass.cut("9,18 11,-4 19,-42;-9,18 -11,-4 -19,-42")
    glass.fur(0, 20, 130, 8)
    glass.pane(oval(0, 42, 13, 10), CREAM, lead=1)
    for _ in glass.both_sides():
        glass.pane("0,21! 13,19 23,29 16,39 0,35!", SNOW, lead=1)
        glass.paint(oval(25, 0, 14, 9), CREAM, 0.9, 1.5)
        eye(glass, 25, -4, 7, ramp("#4c5c10 #b0c030 #f8f890"), "13,3! 19,-7 38,-10! 31,1", pupil=0.4)
        glass.brush("12,-2 20,-9 40,-11", 3.4, SOOT, 1)
        glass.brush(
            "37,-9 44,-3 46,7;4,-36 5,-26 4,-16;25,-33 22,-20;35,-29 33,-20;26,13 35,15 43,11;28,22 39,22", 3, SOOT
        )
        whiskers(glass, 14, 30, 34)
    nose(glass, 0, 22, 8.5, "#94463c")


def stag(glass: Glass) -> None:
    for _ in glass.both_sides():
        antler = union(
            taper("11,-12 32,-28 54,-42 62,-68", 12, 10, 8, 1),
            taper("19,-20 15,-30 8,-38", 8, 6, 1),
            taper("35,-30 31,-52 22,-74", 9, 7, 1),
            taper("50,-39 47,-58 41,-81", 8, 6, 1),
            taper("46,-37 65,-35 80,-44", 9, 6, 1),
        )
        glass.pane(
            antler, down(-76, -10, "#fffdf0", TAWNY(0.72)), "24,-32 34,-20;48,-48 62,-36", lead=1.5, lit=0.2, flat=0
        )
    glass.pane(star(0, -58, 15, 5), LAMP(0.9), lead=1.1, lit=0.9)
    glass.lamp(0, -58, 24, 0.4)
    glass.pane("|0,20 28,24 42,62 60,104! 0,104!", UMBER(0.3), lead=2)
    for _ in glass.both_sides():
        locks(glass, "36,62 46,84 42,108;22,64 26,88 18,110;8,70 9,90 2,110", 17, part(UMBER, 0.3, 0.5))
        locks(glass, "26,22 41,48 44,78;18,36 30,60 26,90", 16, part(UMBER, 0.35, 0.6))
        glass.pane("21,-2! 40,-17 72,-15! 57,7 26,14!", TAWNY(0.48), lead=1.8)
        glass.pane("31,3! 43,-8 62,-10! 51,2", "#f8dcc0", lead=0.8)
    head = "|0,-18 20,-14 30,3 31,20 21,42 16,62 0,74"
    glass.pane(
        head, radial(0, 10, 56, RUST(0.64), TAWNY(0.4)), "30,24 18,30 10,44;-30,24 -18,30 -10,44", lead=2, flat=0
    )
    glass.fur(0, 70, 70, 9)
    glass.pane("|0,-18! 13,-2 9,24 9,52! 0,52!", down(-10, 50, TAWNY(0.62), TAWNY(0.28)), lead=1, flat=0)
    glass.fur(0, 60, 24, 9)
    marking(glass, head, "|0,48 12,50 18,62 0,80", CREAM)
    for _ in glass.both_sides():
        glass.paint(oval(22, 16, 9, 7.5), CREAM, 0.75, 1.5)
        eye(glass, 22, 15, 5.5, DARK_EYE, "14,21! 19,12 31,9! 26,19")
    nose(glass, 0, 56, 11)
    mouth(glass, 62, 5, 8)


def hare(glass: Glass) -> None:
    far_ear = down(-76, -56, SOOT, TAWNY(0.42))
    glass.pane("-14,-10! -22,-48 -10,-90! 7,-54 2,-8!", far_ear, lead=1.8, flat=0)
    glass.fur(-8, 10, 30, 10)
    body = "-28,30! -36,62 -30,104! 88,104! 76,60 44,42 20,12!"
    glass.pane(
        body,
        linear(-30, 40, 70, 90, TAWNY(0.66), TAWNY(0.3)),
        "20,30 14,66 28,104;54,46 46,72 62,100",
        lead=2,
        flat=0.3,
    )
    glass.fur(-20, -10, 140, 13)
    glass.fur(-20, -10, 50, 11, CREAM, 0.4)
    marking(glass, body, "-40,26! -40,106! 0,106! -6,86! 0,88! -5,66! 1,68! -2,36!", CREAM)
    glass.fur(-10, 0, 30, 12, TAWNY(0.3))
    chain(glass, "-32,58 2,63 36,40", 7)
    ear = linear(8, 0, 52, -76, TAWNY(0.62), TAWNY(0.6), TAWNY(0.56), TAWNY(0.5), SOOT, SOOT)
    glass.pane("-3,-4! 10,-46 52,-78! 47,-38 16,6!", ear, lead=2, flat=0)
    glass.pane("10,-5! 19,-37 39,-57! 34,-30", down(-56, -8, "#f8d8c0", "#b86860"), lead=0.9, flat=0)
    head = "-68,28 -55,8 -30,-12 -4,-15 18,0 21,24 2,41 -28,45 -58,42"
    glass.pane(head, radial(-20, 4, 56, TAWNY(0.74), TAWNY(0.44)), "-10,-16 4,6 -6,26 -36,30", lead=2, flat=0.2)
    glass.fur(-74, 30, 110, 9)
    marking(glass, head, "-72,28! -54,24 -38,32 -20,37 4,36! 0,50! -72,50!", CREAM)
    glass.brush("-60,20 -46,12 -30,8", 5, CREAM, 0.6)
    glass.paint(oval(-24, 5, 14, 10.5), CREAM, 0.9, 1.2)
    eye(glass, -24, 5, 7.5, AMBER_EYE, "-34,9! -27,-1 -13,2! -21,12")
    glass.paint("-69,24! -59,23! -66,33!", "#4c2424")
    glass.brush("-66,31 -62,38 -52,39", 2)
    whiskers(glass, -52, 31, 36, ink=SOOT)
