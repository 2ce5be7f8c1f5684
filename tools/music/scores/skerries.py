"""The menu: the theme, in D Dorian. Its call, a step and then a fourth upward, is in every other piece."""

from tools.music.notation import Instrument, Line, Piece, Section

# The call falls back; it reaches the bright sixth; it climbs to the peak and darkens; it comes home.
THEME = """
    D5:1.5 E5:.5 A5 | G5:2 E5         | F5:1.5 E5:.5 D5 | E5 A4:2 |
    D5:1.5 E5:.5 A5 | B5:2 G5         | A5:1.5 G5:.5 F5 | E5:3    |
    F5:1.5 G5:.5 C6 | B5:2 G5         | A5:1.5 G5:.5 E5 | F5 D5:2 |
    D5:1.5 E5:.5 A5 | G5:1.5 F5:.5 D5 | E5:2 C5         | D5:3
"""
THEME_CHORDS = """
    Dm   | C/E   | Dm    | Am/C |
    Dm   | G     | F     | C    |
    Dm7  | Em    | Fmaj7 | Bb   |
    Dm/A | Gm/Bb | Am    | Dm
"""
# It moves where the theme rests.
DESCANT = """
    r:3  | r G5 C5  | A5:3    | r C5 E5  |
    F5:3 | r G5 D5  | C5:3    | r G5 E5  |
    A5:3 | r G5 E5  | C5:3    | r F5 Bb5 |
    A5:3 | Bb5:2 G5 | A5:2 E5 | F5:3
"""
# In the relative major, and entering off the beat. The bass creeps up from B flat to lead back.
SHORE = """
    r D5 F5  | F5:1.5 E5:.5 C5 | D5:2 Bb4        | A4:3    |
    r D5 F5  | G5:1.5 F5:.5 E5 | F5:2 A5         | E5:3    |
    r Bb4 D5 | F5:1.5 E5:.5 D5 | E5:2 C5         | A4:3    |
    r Bb4 D5 | D5:2 G5         | E5:1.5 D5:.5 C5 | D5:2 C5
"""
SHORE_CHORDS = """
    Bb  | F/A | Gm7 | F |
    Bb  | C/E | Dm7 | C |
    Gm7 | Dm  | Am  | F |
    Bb  | G/B | C   | Asus4:2 Am:1
"""

SKERRIES = Piece(
    "skerries",
    scale="D E F G A Bb B C",
    beats_in_bar=3,
    tempo=68,
    loops=True,
    loudness=-20,
    sea=1.3,
    sections=(
        Section("Dsus2 | Dsus2", picking="0 1 2 | 3 2 1", force=0.55, slowing=0.04),
        Section(THEME_CHORDS, Line(Instrument.BELL, THEME), picking="0 1 2 | 0 2 3 | 0 1 3 | 0 1:.5 2:.5 3"),
        Section(
            SHORE_CHORDS,
            Line(Instrument.RIM, SHORE),
            picking="0:.5 1:.5 2:.5 3:.5 2 | 0:.5 1:.5 3 2",
            force=0.78,
            slowing=0.16,
        ),
        Section(
            THEME_CHORDS,
            Line(Instrument.STRING, THEME, octave=-1),
            Line(Instrument.BELL, DESCANT),
            picking="0 1:2",
            held=True,
            force=0.76,
            slowing=0.2,
        ),
        Section(
            "Dsus2 | G/D | Dsus2 | G/D | Dsus2 | Dsus2",
            Line(Instrument.BELL, "D5:1.5 E5:.5 A5 | B5:3 | r:3 | r B4 G4 | A4:3 | r:3"),
            held=True,
            force=0.52,
        ),
    ),
)
