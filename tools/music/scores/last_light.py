"""The last round: the call alone, in D minor, over a steady pulse and a falling bass. It never comes to rest."""

from tools.music.notation import Instrument, Line, Piece, Section

CALLS = """
    D5:1.5 E5:.5 A5:2 | r:4       | D5:1.5 E5:.5 A5:2 | G5:2 E5:2 |
    D5:1.5 E5:.5 A5:2 | r:2 C6 A5 | G5:1.5 F5:.5 D5:2 | E5:4
"""
ECHOES = """
    r:4 | D4:1.5 E4:.5 A4:2 | r:2 F4 D4 | C4:2 E4:2 |
    F4:4 | F4:1.5 G4:.5 C5:2 | Bb4:2 G4:2 | A4:4
"""
FALLING_CHORDS = "Dm | Dm/C | Bbmaj7 | Am7 | Dm | F/C | Gm/Bb | Asus4"
CLIMB = """
    G4:1.5 A4:.5 D5:2 | F5:3 D5 | Bb4:1.5 C5:.5 G5:2 | E5:3 C5 |
    D5:1.5 E5:.5 F5:2 | E5:3 G5 | G5:2 D5:2          | D5:2 C#5:2
"""
CLIMB_CHORDS = "Gm | Dm/F | Gm | Am | Bb | C | Gm/Bb | Asus4:2 A:2"
PULSE = "0:.5 1:.5 2:.5 0:.5 1:.5 2:.5 0:.5 3:.5"  # Three, three and two.

LAST_LIGHT = Piece(
    "last-light",
    scale="D E F G A Bb C C#",
    beats_in_bar=4,
    tempo=76,
    loops=True,
    loudness=-20.5,
    sea=1.3,
    sections=(
        Section("Dsus2 | Dsus2", picking="0:1.5 0:1.5 0:.5 1:.5 | " + PULSE, force=0.62, slowing=0),
        Section(FALLING_CHORDS, Line(Instrument.BELL, CALLS), picking=PULSE, force=0.68, slowing=0),
        Section(CLIMB_CHORDS, Line(Instrument.RIM, CLIMB), picking=PULSE, force=0.78, slowing=0.06),
        Section(
            FALLING_CHORDS,
            Line(Instrument.BELL, CALLS),
            Line(Instrument.STRING, ECHOES),
            picking="0:1.5 0:1.5 0:.5 1:.5",
            held=True,
            force=0.78,
            slowing=0.04,
        ),
        Section("Asus4", held=True, force=0.45, slowing=0),  # A held breath.
    ),
)
