"""The end of a game: one piece for a win, one for a loss, and the quiet that follows either."""

from tools.music.notation import Instrument, Line, Piece, Section

# The only time that the theme is heard in the major.
DAWN = """
    D5:1.5 E5:.5 A5  | B5:2 G5         | A5:1.5 G5:.5 F#5 | E5:3 |
    D5:1.5 F#5:.5 B5 | D6:1.5 B5:.5 G5 | A5:2 E5
"""

SUNRISE = Piece(
    "sunrise",
    scale="D E F# G A B C#",
    beats_in_bar=3,
    tempo=84,
    loudness=-18.5,
    sections=(
        Section(
            "D | G | D/F# | Asus4:2 A:1 | Bm | Em7 | Asus4:2 A:1",
            Line(Instrument.BELL, DAWN),
            Line(Instrument.RIM, "F#4:3 | G4:2 B4 | D5:3 | D5:2 C#5 | B4:2 D5 | B4:3 | D5:2 C#5"),
            picking="0+1+2+3 1:.5 2:.5 3:.5 2:.5 | 0:.5 1:.5 2:.5 3:.5 2:.5 1:.5",
            held=True,
            force=0.85,
            slowing=0.22,
        ),
        Section(
            "D | D",
            Line(Instrument.BELL, "D5+F#5:1.5 A4:.5 D5:.5 E5:.5 | A5:3"),
            Line(Instrument.RIM, "D5:3 | r:3"),
            picking="0+1+2+3:3 | r:3",
            held=True,
            force=0.8,
            slowing=0.3,
        ),
    ),
)

# The theme's way home, on one string. It ends open, not in the minor: there is another game to play.
EBB = Piece(
    "ebb",
    scale="D E F G A Bb C",
    beats_in_bar=3,
    tempo=66,
    sea=1.3,
    sections=(
        Section(
            "F | Bb | Dm/A | Gm/Bb | Am | Dsus2",
            Line(Instrument.STRING, "A4:1.5 G4:.5 C5 | F4 D4:2 | D4:1.5 E4:.5 A4 | G4:1.5 F4:.5 D4 | E4:2 C4 | D4:3"),
            Line(Instrument.BELL, "r:3 | r:3 | r:3 | r:3 | r:3 | r E5 A5"),
            picking="0 1:2",
            held=True,
            force=0.62,
            slowing=0.3,
        ),
    ),
)

# It has neither F nor F sharp, so it can follow both.
STILL_WATER = Piece(
    "still-water",
    scale="D E G A B C",
    beats_in_bar=3,
    tempo=56,
    loops=True,
    loudness=-26,
    sea=1.3,
    sections=(
        Section(
            "Dsus2 | Dsus2 | G/D | G/D | Dsus2 | Dsus2 | C/D | C/D",
            Line(Instrument.BELL, "r:3 | D5:1.5 E5:.5 A5 | G5:3 | r:3 | r:3 | r E5 D5 | G4:3 | r:3"),
            picking="0 1 2 | r:3",
            held=True,
            force=0.5,
        ),
        Section(
            "G/B | G/B | C | C | Em7 | Em7 | Asus4 | Asus4",
            Line(Instrument.STRING, "r:3 | G4:1.5 A4:.5 D5 | E5:3 | r:3 | r:3 | B4:1.5 A4:.5 G4 | A4:3 | r:3"),
            picking="0 1:2 | r:3",
            held=True,
            force=0.52,
        ),
        Section(
            "G | G | Am7 | Am7 | G/D | Dsus2",
            Line(Instrument.BELL, "r:3 | B4:1.5 D5:.5 G5 | E5:3 | r:2 C5 | B4:3 | A4:3"),
            picking="0 2 3 | r:3",
            held=True,
            force=0.46,
        ),
    ),
)
