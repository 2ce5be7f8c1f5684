"""The kinds of fact that the network is told, and the first row of weights of each.

A kind has a row for every combination of its parts, whose sizes are given in the order that features.py multiplies
them. A card's "face" is its points, up to 5, and whether it is in the hand.
"""

from math import prod

# A weights file carries this name, and no other is loaded. Change it whenever a fact comes to mean something else.
FEATURE_SET = "by-description-2"

SIZES = [1]  # Row 0 is "no fact".


def _rows(*parts: int) -> int:
    first = sum(SIZES)
    SIZES.append(prod(parts))
    return first


# For each card that a player could buy.
CARD_REACH = _rows(12, 4, 10, 5, 3)  # Face; price; tokens short; in the worst colour; beyond what the supply has.
CARD_USE = _rows(12, 5, 5, 6)  # Face; turns to afford it; its bonus's use to a noble, and to other cards.
CARD_RACE = _rows(7, 8, 5, 5, 3)  # Gain; points to go after it; turns; who is there first; turns by way of another.
CARD_PRICE = _rows(12, 13, 8, 4)  # Face; price after bonuses; its deepest colour; cheap cards with that bonus.
CARD_WORTH = _rows(12, 7, 6, 5)  # Face; price; how much its bonus is wanted; the player's distance to the goal.
FACE_DOWN_CARD = _rows(3, 2, 5)  # Level; in the hand; the player's distance to the goal.

# For each colour, which is never named.
COLOUR_OWNED = _rows(8, 6, 4)  # Bonuses; tokens; how late it is.
COLOUR_WANTED = _rows(6, 5, 6, 5)  # Bonuses; tokens; wanted for cards; wanted for a noble.
COLOUR_CONTESTED = _rows(5, 5, 6, 6)  # Tokens; the supply; wanted; wanted by a rival.
COLOUR_OFFERED = _rows(
    6, 5, 6, 4
)  # Wanted for cards; for a noble; turns to the first card with this bonus; cheap ones.

# For each noble.
NOBLE_RACE = _rows(10, 7, 5, 3)  # Cards lacking; the lead over the nearest rival; in the worst colour; its points.
NOBLE_OFFERED = _rows(10, 7, 4)  # Cards lacking; how many of them are cheap on the table; points to go after it.

# For the player. "Order" says whether they are to move, yet to move in this round, or done.
TO_GO = _rows(26, 3, 4)  # Points to go; order; seat.
TO_GO_NOW = _rows(26, 3, 2)  # After the best card in reach; order; whether a rival is at the goal.
TO_GO_SOON = _rows(26, 3)  # After the best card that one take brings in reach; order.
TO_GO_IN_TWO = _rows(4, 26, 3)  # With 0 to 3 takes; after the best two cards; order.
FINISH = _rows(9, 9, 3, 3)  # Rounds to the goal; the quickest rival's; who is ahead; order.
LEAD = _rows(17, 3, 4)  # Over the best rival; who has fewer cards; how late it is.
LAST_WORD = _rows(9, 3, 3, 5)  # The lead after the best card in reach; who has fewer cards; order; how late it is.
ENGINE = _rows(25, 13)  # Cards bought; points to go.
PURSE = _rows(11, 6, 4)  # Tokens; gold; cards in the hand.
GOLD_LEFT = _rows(6, 4, 4)  # In the supply; cards in the hand; how late it is.
ROUNDS_LEFT = _rows(16, 17, 2)  # Before a round limit; the lead; done with this round.

COMMON_ROWS = sum(SIZES)

# For what is out of the ordinary, in rare_facts.py.
CARD_IN_FULL = _rows(10, 46, 3)  # Points; price after bonuses; how far above 7 its deepest colour is.
NOBLE_IN_FULL = _rows(10, 46)  # Points; cards lacking.
TOKENS_IN_FULL = _rows(3, 5, 6, 2)  # Beyond the usual range: bonuses; tokens; the supply. Whether it is gold.
TOKEN_ROOM = _rows(7, 13)  # The token limit; tokens held.
NEXT_ROW = _rows(10, 6)  # What a row of five colours scores; the colours that it lacks.
RULE = _rows(24, 21, 4)  # Which figure of the rules or the deck; its steps from the usual; how late it is.

ROWS = sum(SIZES)  # At most 32,767: a row's number has 16 bits.
CARD_ROWS = sum(SIZES[:7])
