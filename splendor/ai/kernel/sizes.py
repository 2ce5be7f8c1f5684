"""The kernel's constants. sizes.pxd repeats them for the C compiler, and a test keeps the two alike."""

# Room for the largest table.
SEATS = 4
GEMS = 5
GOLD = 5
TOKENS = 6
SLOTS = 12
HAND = 4
NOBLE_SLOTS = 5

# The rules.
NO_LIMIT = 2000000000  # Of rounds.
POINT = 128  # A rank counts this for each point, less one for each card bought.

# Cards keep their ids. 0 is no card, and FACE_DOWN plus a level from 0 is a card that has yet to be drawn.
FACE_DOWN = 91
CARD_IDS = 94
NOBLE_IDS = 11

# A turn's action. Places 0 to 11 are the market; then comes the hand for a buy, and the decks for a reserve.
# SETTLE ends a turn whose action has already been played.
BUY = 0
RESERVE = 16
TAKE = 31
PASS = 32
SETTLE = 33
MAX_TURNS = 4096
EVERY_PLACE = 32767  # A bit for each.

# The network. A player is described by FEATURES rows, each WIDTH numbers long.
LANES = 16
FEATURES = 192
RULE_FACTS = 24  # Of them, how many tell of the rules and the deck.
WIDTH = 64
HIDDEN = 32

# Weights are whole numbers of 1024ths, and no unit passes on more than CEILING of them.
SCALE = 1024
CEILING = 8191

# How many turns the search keeps below its root, how many draws it tries after one, and how far it may look.
BRANCHES = 12
RESERVES = 4  # Of the 15 that it could try there.
MAX_DRAWS = 16
MAX_DEPTH = 64
