"""For the table: falling curtains of bells in F Lydian, with hardly a pulse. The theme is drawn out beneath them."""

from tools.music.notation import Instrument, Line, Piece, Section

CURTAINS = """
    r C6:.5 A5:.5 E5:2 | r B5:.5 G5:.5 D5:2 | r C6:.5 A5:.5 E5 A5 | G5 D5:3 |
    r E5:.5 A5:.5 C6:1.5 B5:.5 | G5:3 E5 |
"""
CURTAIN_CHORDS = "Fmaj7 | G/F | Fmaj7 | G/F | Am | Em |"
THEME = """
    F4:2 G4 C5 | B4:3 G4 | A4:2 G4 F4 | G4 C4:3 |
    F4:2 G4 C5 | D5:3 B4 | C5:2 B4 A4 | G4:4
"""
THEME_CHORDS = "Fsus2 | G/F | Dm7 | C/E | Fsus2 | G/B | Am | Em"
GLINTS = "r:4 | r:2 G5 D5 | r:4 | r:2 G5 E5 | r:4 | r:2 B5 G5 | E5:4 | r B4 E5 G5"
# One figure, three times, each a third higher over a rising bass.
RISING = """
    F4:2 A4 C5 | B4:3 G4 | A4:2 C5 E5 | D5:3 B4 |
    C5:2 E5 G5 | A5:3 G5 | F5:2 E5 D5 | C5:2 B4:2
"""
RISING_CHORDS = "Dm7 | Em7 | Fmaj7 | G | Am7 | Fsus2 | Dm7 | Gsus4:2 G:2"

AURORA = Piece(
    "aurora",
    scale="F G A B C D E",
    beats_in_bar=4,
    tempo=56,
    loudness=-22,
    sea=0.8,
    sections=(
        Section("Fsus2", held=True, force=0.45, slowing=0),
        Section(
            CURTAIN_CHORDS + "Dm7 | C",
            Line(Instrument.BELL, CURTAINS + "F5:1.5 E5:.5 D5 A4 | E5:4"),
            held=True,
            force=0.62,
        ),
        Section(THEME_CHORDS, Line(Instrument.STRING, THEME), Line(Instrument.BELL, GLINTS), picking="0 1:3"),
        Section(
            RISING_CHORDS,
            Line(Instrument.RIM, RISING),
            picking="0:.5 1:.5 2:.5 3:1.5 2 | 0:.5 1:.5 2 3:2",
            force=0.76,
            slowing=0.18,
        ),
        Section(
            CURTAIN_CHORDS + "G | Fmaj7",
            Line(Instrument.BELL, CURTAINS + "D5:1.5 E5:.5 G5 B4 | A4:4"),
            picking="0+1+2+3:4",
            held=True,
            force=0.58,
            slowing=0.25,
        ),
    ),
)
