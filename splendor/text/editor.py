"""The words for what cannot be in the position editor."""

from enum import StrEnum

from splendor.text.language import later, tr


class EntryFault(StrEnum):
    # Translators: the letters are what is typed for the gems’ English names. Keep them.
    UNKNOWN_WORD = later("“{word}” is not a colour. The letters are d, s, e, r, o and g.")
    UNCLEAR_WORD = later("“{word}” could be more than one colour. Type more of it.")
    NO_COLOUR_AFTER = later("The number {number} needs a colour after it.")
    # Translators: {number}{letter} is what to type, such as 2r.
    POINTS_OR_COUNT = later("Type {number}{letter} for a cost, or {number} 1{letter} for points and then a cost.")
    TOO_LARGE = later("Points and costs go up to 9, not {number}. Put a space between two numbers.")
    NOT_A_NUMBER = later("Type a whole number from {least} to {most}.")
    # Translators: keep the letter e. "g" was typed, and means gold.
    GOLD = later("Only a token can be gold. For green, type e.")
    NO_BONUS = later("Type the card’s colour first.")
    # Translators: "its" is the card’s, and "those found" are cards.
    NO_COST = later("Type its cost too, or choose one of those found.")
    NO_DEMAND = later("A noble asks for at least one bonus.")
    # Translators: "its" is the card’s. Keep L1, L2 and L3.
    NO_LEVEL = later("Type its level too: L1, L2 or L3.")
    WRONG_LEVEL = later("This row is for level {level} cards.")
    NOT_BLIND = later("Only a reserved card can be face down.")
    CARD_TWICE = later("This card is already on the table, and the deck has only one.")
    NOBLE_TWICE = later("This noble is already on the table.")
    NONE_LEFT = later("The game has no more such cards of level {level}.")
    NO_NOBLE_LEFT = later("The game has no more nobles.")
    TOO_MANY_BONUSES = later("The game has too few cards of this colour: {gem}.")
    POINTS_OUT_OF_REACH = later("These bonuses and nobles cannot be worth this many points: {points}.")
    # Translators: {wanted} is how many such tokens the game has.
    TOO_FEW_TOKENS = later("The players would hold more than the game’s {wanted} of this kind: {gem}.")
    TOKEN_LIMIT = later("That is more tokens than the limit of {limit}.")
    HAND_LIMIT = later("That is more reserved cards than the limit of {limit}.")
    ALREADY_WON = later("The game would be over: this player reached the goal of {goal} in an earlier round.")
    PAST_LAST_ROUND = later("The game would be over: its last round is {limit}.")
    UNKNOWN_CHARM = later("“{word}” is not the name of one charm.")
    MISSING = later("Enter a card here, or a dash if the deck has run out.")
    NOT_A_POSITION = later("The clipboard holds no position. Copy one first.")
    DAMAGED_LINE = later("The pasted position is damaged or cut short. Copy the whole of it again.")
    # Translators: a position is copied as a line of Latin letters, in which capitals matter.
    RECASED_LINE = later("The pasted position is all capitals or all small letters, and needs both. Copy it again.")
    NEWER_LINE = later("The pasted position comes from a newer version of the game.")
    LONG_LINE = later("The pasted text is far longer than any position.")
    IMPOSSIBLE = later("This position cannot be. {why}")


class BadEntry(Exception):
    """Typed or pasted text that cannot be used. `str(error)` says why."""

    def __init__(self, fault: EntryFault, **details: object) -> None:
        super().__init__(fault)
        self.fault, self.details = fault, details

    def __str__(self) -> str:
        return tr(self.fault, **self.details)
