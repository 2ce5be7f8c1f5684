"""Why a move was refused, or a game could not begin."""

import reprlib
from typing import Any

from splendor.engine.charms import USUAL_COLOURS_PER_TAKE
from splendor.engine.pieces import Gem, Tokens
from splendor.engine.refusals import Flaw, Impossible, Reason, Refusal
from splendor.text import pieces
from splendor.text.language import later, listed, tr, trn

_REASONS = {
    Reason.GAME_OVER: later("The game is over."),
    Reason.ACTION_FIRST: later("First take gems, reserve a card or buy one."),
    Reason.NOBLE_FIRST: later("First choose which noble visits you."),
    # Translators: {count} and {limit} are numbers of tokens.
    Reason.RETURN_FIRST: later("You are over the token limit of {limit}: first return {count}."),
    Reason.GOLD_ONLY_BY_RESERVING: later("Gold cannot be picked. It comes only from reserving a card."),
    Reason.PILE_EMPTY: later("The {gem} pile is empty."),
    Reason.PILE_TOO_SMALL: later("Taking two {gem} tokens needs {needed} in the pile, and it has {count}."),
    Reason.NOT_A_TAKE: later("Take three gems of different colours, or two of one colour."),
    Reason.THREE_COLOURS_LEFT: later(
        "While the supply has three colours, take three different gems or two of one colour."
    ),
    # Translators: in refusals {card}, {noble} and {seat} are numbers, and {twist} is an English keyword.
    Reason.NOT_ON_TABLE: later("Card {card} is not face up on the table."),
    Reason.NO_SUCH_DECK: later("The decks are levels 1, 2 and 3."),
    Reason.DECK_EMPTY: later("The level {level} deck is empty."),
    Reason.NOT_FOR_SALE: later("Card {card} is neither on the table nor among your reserved cards."),
    Reason.CANNOT_AFFORD: later("You cannot afford this card. You lack: {missing}."),
    Reason.KEEP_NOT_PAID: later("You can only keep gems that you would otherwise pay for this card."),
    # Translators: {count} is a number of gold tokens.
    Reason.KEEP_NEEDS_GOLD: later("Each gem you keep costs one more gold, and you have {count} to spare."),
    Reason.NOBLE_ABSENT: later("Noble {noble} is not on the table."),
    Reason.NOBLE_UNMOVED: later("Your cards do not meet that noble’s demand."),
    # Translators: {count} and {limit} are numbers of tokens.
    Reason.RETURN_COUNT: later("Return exactly {count}, to be left at the token limit of {limit}."),
    Reason.RETURN_NOT_HELD: later("You can only return tokens that you hold."),
    Reason.CANNOT_PASS: later("You may pass only when you can do nothing else."),
}
_UNREADABLE = {
    # Translators: the words of a move are English in every language.
    "take": later("“{text}” is not a move. Name the gems, as in “take diamond emerald onyx”."),
    # Translators: the words of a move are English in every language.
    "reserve": later("“{text}” is not a move. Write “reserve 42” or “reserve deck 2”."),
    # Translators: the words of a move are English in every language.
    "buy": later("“{text}” is not a move. Write “buy 17” or “buy 17 keep ruby”."),
    # Translators: the words of a move are English in every language.
    "noble": later("“{text}” is not a move. Write the noble’s number, as in “noble 3”."),
    # Translators: the words of a move are English in every language.
    "return": later("“{text}” is not a move. Name the tokens, as in “return ruby gold”."),
    # Translators: the words of a move are English in every language.
    "pass": later("“{text}” is not a move. Write “pass” alone."),
}
# Translators: the words of a move are English in every language.
_NO_VERB = later("“{text}” is not a move. A move begins with take, reserve, buy, noble, return or pass.")
_FLAWS = {
    Flaw.PLAYERS: later("The game is for 2, 3 or 4 players, not {players}."),
    Flaw.UNKNOWN_DECK: later("There is no deck {deck}: the decks are {decks}."),
    Flaw.GOAL: later("The goal is a whole number of points from 10 to 21, not {goal}."),
    Flaw.SUPPLY: later("A supply has from 0 to 9 tokens of each kind."),
    Flaw.ROUND_LIMIT: later("A limit on the rounds is 1 or more."),
    Flaw.TOKEN_LIMIT: later("The limit on tokens is from 6 to 12, not {limit}."),
    Flaw.HAND_LIMIT: later("The limit on reserved cards is from 0 to 4, not {limit}."),
    Flaw.SEAT_RULES: later("The charms do not match the seats at the table."),
    Flaw.CARD_NUMBERS: later("Card {card} has an impossible number, level, bonus, worth or cost."),
    Flaw.NOBLE_NUMBERS: later("Noble {noble} has an impossible number, worth or demand."),
    Flaw.DECK_COUNT: later("A deal has 3 decks, not {count}."),
    # Translators: {wanted} and {count} may be any numbers, so put them where no noun has to agree.
    Flaw.DECK_SIZE: later("The deal needs {wanted} level {level} cards, but has {count}."),
    Flaw.NOBLE_COUNT: later("The number of nobles in the deal must be {wanted}, not {count}."),
    Flaw.NO_SUCH_CARD: later("There is no card {card}."),
    Flaw.NOT_OF_LEVEL: later("There is no level {level} card {card}."),
    Flaw.NO_SUCH_NOBLE: later("There is no noble {noble}."),
    Flaw.CARD_TWICE: later("Card {card} is there twice."),
    Flaw.NOBLE_TWICE: later("Noble {noble} is there twice."),
    Flaw.MARKET_SHAPE: later("The market has 3 rows of 4 slots."),
    Flaw.SLOT_UNFILLED: later("A level {level} slot is empty, though its deck has cards."),
    Flaw.TOO_MANY_NOBLES: later("No more than 5 nobles are on the table at once."),
    Flaw.TOKENS_AMISS: later("The {gem} tokens add up to {count}, and the game has {wanted}."),
    Flaw.TOO_MANY_TOKENS: later("Seat {seat} holds more tokens than its limit of {limit}."),
    Flaw.TOO_MANY_RESERVED: later("Seat {seat} has more cards reserved than its limit of {limit}."),
    Flaw.CARD_UNKNOWN: later("Seat {seat} has a reserved card with no number. Only a view may hide a blind one."),
    Flaw.NOTHING_TO_RETURN: later("There are no tokens to return."),
    Flaw.NO_SUCH_TURN: later("It is not the start of any seat’s turn."),
    Flaw.ALREADY_OVER: later("The game would already be over."),
    Flaw.NOT_TWISTS: later("Twists come as a list, of {most} at most."),
    Flaw.UNKNOWN_TWIST: later("There is no such twist: {twist}."),
    Flaw.BAD_TWIST: later("The twist {twist} has a wrong value: {fault}."),
    Flaw.TWIST_TWICE: later("The twist {twist} sets a rule that is already set."),
    Flaw.TWISTS_AT_ODDS: later("The twists {twist} and {other} are at odds: one takes away what the other needs."),
    Flaw.TWIST_TOO_LARGE: later("The twist {twist} gives more than this table’s pieces, limits and goal allow."),
    Flaw.TWIST_NEEDS_YOU: later("The twist {twist} needs to know which seat is yours, and this game has no such seat."),
    Flaw.TWIST_CHOOSES_CARDS: later("The twist {twist} chooses what is dealt, and this deal is given."),
    Flaw.NOTHING_TO_BUY: later("Too few cards could ever be a first purchase under these twists: {twists}."),
}


def why_refused(refusal: Refusal) -> str:
    details = refusal.details
    match refusal.reason:
        case Reason.UNREADABLE:
            return tr(_UNREADABLE.get(details["verb"], _NO_VERB), text=details["text"])
        case Reason.CANNOT_AFFORD if details["gold"]:
            told = _told(details)
            # Translators: {gold} is a number of gems.
            return tr("You cannot afford this card. You lack: {missing}. Your gold covers only {gold}.", **told)
        case Reason.NOT_A_TAKE if details["most"] > USUAL_COLOURS_PER_TAKE:
            return tr("Take three or four gems of different colours, or two of one colour.")
        case Reason.HAND_FULL if not details["limit"]:
            return tr("You cannot reserve cards in this game: your hand limit is 0.")
        case Reason.HAND_FULL:
            return trn(
                "You already have {count} card reserved. Buy it to make room.",
                "You already have {count} cards reserved. Buy one of them to make room.",
                details["limit"],
            )
        case reason:
            return tr(_REASONS[reason], **_told(details))


def why_impossible(error: Impossible) -> str:
    return tr(_FLAWS[error.flaw], **_told(error.details))


def _told(details: dict[str, Any]) -> dict[str, str]:
    lists = ("decks", "twists")
    return {name: listed(value) if name in lists else _in_words(value) for name, value in details.items()}


def _in_words(value: object) -> str:
    if isinstance(value, Gem):
        return pieces.gem_modifier(value)
    if isinstance(value, Exception):
        return str(value)[:200]
    # Anything else may have come from a file or a program, at any length.
    return pieces.amounts(value) if isinstance(value, Tokens) else reprlib.repr(value)
