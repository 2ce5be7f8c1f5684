"""For the table: a work song in A Aeolian, in five. The theme is folded into its metre, two bars to one."""

from tools.music.notation import Instrument, Line, Piece, Section

SONG = """
    E4 A4:.5 B4:.5 C5 B4 G4 | A4 C5:.5 A4:.5 G4:.5 F4:.5 E4:2 | D4 F4:.5 G4:.5 A4 G4 E4 | F4 E4:.5 D4:.5 C4 E4:2 |
    E4 A4:.5 B4:.5 C5 B4 G4 | A4 C5:.5 D5:.5 E5 D5:2          | E5 D5:.5 C5:.5 A4 G4 B4 | A4:5
"""
SONG_CHORDS = """
    Am:3 Em:2 | F:3 C:2       | Dm:3 C/E:2 | Dm7:3 Em:2 |
    Am:3 Em:2 | Fmaj7:3 G/B:2 | Am:3 Em:2  | Am
"""
DESCANT = """
    r:3 E5:2 | F5:3 G5:2 | A5:3 G5:2 | r F5 A5 G5:2 |
    E5:3 G5:2 | A5:3 G5:2 | E5:5 | r E5:.5 D5:.5 C5 E5:2
"""
THEME = """
    D5:1.5 E5:.5 A5 G5 E5 | F5:1.5 E5:.5 D5 A4:2 | D5:1.5 E5:.5 A5 B5 G5 | A5:1.5 G5:.5 F5 E5:2 |
    F5:1.5 G5:.5 C6 B5 G5 | A5:1.5 G5:.5 E5 D5:2 | C5:1.5 D5:.5 F5 E5 C5 | B4:5
"""
THEME_CHORDS = """
    Dm:3 C/E:2 | Dm:3 Am/C:2   | Dm:3 G:2  | F:3 C:2 |
    Dm7:3 Em:2 | Fmaj7:3 G:2   | F/A:3 C:2 | Esus4:3 Em:2
"""

GLASSWRIGHT = Piece(
    "glasswright",
    scale="A B C D E F G",
    beats_in_bar=5,
    tempo=70,
    sea=0.7,
    sections=(
        Section("Asus2", picking="0 1 2 0 1", force=0.5, slowing=0.03),
        Section(SONG_CHORDS, Line(Instrument.STRING, SONG), picking="0 1:2 0:2", force=0.66),
        Section(SONG_CHORDS, Line(Instrument.BELL, SONG), picking="0 1 2 0 1 | 0 1 2 0:.5 1:.5 2"),
        Section(
            THEME_CHORDS,
            Line(Instrument.BELL, THEME),
            picking="0:.5 1:.5 2 3 0+2 3",
            held=True,
            force=0.76,
            slowing=0.18,
        ),
        Section(
            SONG_CHORDS,
            Line(Instrument.STRING, SONG),
            Line(Instrument.RIM, DESCANT),
            picking="0 1:2 0 1",
            force=0.68,
            slowing=0.16,
        ),
        Section(
            "Dm/A:3 G/A:2 | Asus2",
            Line(Instrument.BELL, "D5:1.5 E5:.5 A5 G5 D5 | E5:5"),
            picking="0:5 | 0+1+2+3:5",
            held=True,
            force=0.5,
            slowing=0.2,
        ),
    ),
)
