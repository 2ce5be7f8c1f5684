"""Why a move cannot be played, in a player's words."""

from enum import Enum


class Reason(Enum):
    UNREADABLE = "“{text}” is not a move. {advice}"
    GAME_OVER = "The game is over."
    ACTION_FIRST = "First take gems, reserve a card or buy one."
    NOBLE_FIRST = "First choose which noble visits you."
    RETURN_FIRST = "You hold more than ten tokens: first return {count}."
    GOLD_ONLY_BY_RESERVING = "Gold cannot be taken. It comes with reserving a card."
    PILE_EMPTY = "There is no {gem} left in the supply."
    PILE_TOO_SMALL = "Taking two {gem} tokens needs four in the pile, and it has {count}."
    NOT_A_TAKE = "Take three gems of different colours, or two of one colour."
    THREE_COLOURS_LEFT = "While the supply has three colours, take three different gems or two of one colour."
    HAND_FULL = "You already have three cards reserved. Buy one of them to make room."
    NOT_ON_TABLE = "Card {card} is not face up on the table."
    NO_SUCH_DECK = "The decks are levels 1, 2 and 3."
    DECK_EMPTY = "The level {level} deck is empty."
    # One text for every card out of reach, or a refusal would tell where a hidden card is.
    NOT_FOR_SALE = "Card {card} is neither on the table nor among your reserved cards."
    CANNOT_AFFORD = "You cannot afford this card: you lack {lack}."
    KEEP_NOT_PAID = "You can only keep gems that you would otherwise pay for this card."
    KEEP_NEEDS_GOLD = "Each gem you keep costs one more gold, and you have {count} to spare."
    NOBLE_ABSENT = "Noble {noble} is not on the table."
    NOBLE_UNMOVED = "Your cards do not meet {name}’s demand."
    RETURN_COUNT = "Return exactly {count}, to be left with ten tokens."
    RETURN_NOT_HELD = "You can only return tokens that you hold."
    CANNOT_PASS = "You may pass only when you can do nothing else."


class IllegalMove(ValueError):
    """A move was refused and nothing changed. `str(error)` says why."""

    def __init__(self, reason: Reason, **details: object) -> None:
        super().__init__(reason.value.format(**details))
        self.reason = reason

    def __reduce__(self) -> tuple[object, ...]:
        # The default would call __init__ with the finished text, so a refusal could not cross processes.
        return type(self).__new__, (type(self), *self.args), self.__dict__
