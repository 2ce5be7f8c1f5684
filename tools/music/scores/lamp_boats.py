"""For the table: a rowing song in G Mixolydian, in six-eight. The theme passes in the middle, in A minor."""

from tools.music.notation import Instrument, Line, Piece, Section

SONG = """
    D5:3 B4:2 C5 | D5:2 G5 D5:3 | A4:2 C5 F5:2 E5 | D5:6 |
    E5:3 G5:2 E5 | D5:2 B4 G4:3 | C5:2 B4 A4:2 G4 | A4:6 |
    D5:3 B4:2 C5 | D5:2 G5 D5:3 | A4:2 C5 F5:2 E5 | D5:6 |
    E5:3 A5:2 G5 | D5:2 B4 G5:3 | E5:2 C5 A4:3    | G4:6
"""
SONG_CHORDS = """
    G   | G/B | F         | G            |
    C   | G/B | Am7       | Dsus4:3 Dm:3 |
    G/B | Em7 | F         | G            |
    C   | G/B | Am7:3 F:3 | G
"""
# Another boat answers at the end of each line.
FAR_BOAT = """
    r:6 | r:6 | r:6  | r:2 G5 D5:2 B4 |
    r:6 | r:6 | r:6  | r:2 D5 F5:2 E5 |
    D5:6 | r:6 | C5:6 | r:2 B4 D5:2 G5 |
    G5:6 | B5:6 | A5:3 F5:3 | D5:6
"""
THEME = """
    A4:2 B4 E5:3 | D5:3 B4:3 | C5:2 B4 A4:3 | B4:3 D5:3 |
    A4:2 B4 E5:3 | F5:3 D5:3 | E5:2 D5 C5:3 | A4:6
"""
THEME_CHORDS = "Am | G/B | F | G | Am | Dm | C | F"

LAMP_BOATS = Piece(
    "lamp-boats",
    scale="G A B C D E F",
    beats_in_bar=6,
    tempo=122,
    sea=1.1,
    sections=(
        Section("Gsus2 | Gsus2", picking="0:2 1 2:3 | 0:2 1 3:2 2", force=0.5, slowing=0.03),
        Section(SONG_CHORDS, Line(Instrument.BELL, SONG), picking="0:2 1 2:3 | 0:2 1 3:2 2", force=0.66),
        Section(THEME_CHORDS, Line(Instrument.RIM, THEME), picking="0 1 2 3:3 | 0 1 2 3:2 2", force=0.74, slowing=0.16),
        Section("G | F/G | C/G | Gsus2", picking="0:2 2 3:3 | r:2 1 3:2 2", held=True, force=0.52),
        Section(
            SONG_CHORDS,
            Line(Instrument.STRING, SONG, octave=-1),
            Line(Instrument.BELL, FAR_BOAT),
            picking="0:6",
            held=True,
            slowing=0.2,
        ),
        Section(
            "F/G | Gsus2 | Gsus2",
            Line(Instrument.BELL, "A4:2 C5 F5:2 E5 | D5:6 | r:6"),
            picking="0:2 1 2:3 | 0+1+2+3:6 | r:6",
            force=0.5,
            slowing=0.2,
        ),
    ),
)
