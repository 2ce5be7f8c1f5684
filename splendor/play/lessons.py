"""The tutorial's script: a fixed deal, one whole game on it, and what Pippo says along the way."""

from dataclasses import dataclass

from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.storage.record import Record, Seat

# fmt: off
_DECKS = (
    (
        25, 1, 9, 39, 3, 11, 28, 23, 17, 8, 38, 29, 21, 33, 12, 16, 36, 13, 31, 37, 32, 30, 5, 20, 2, 24, 4, 15, 7,
        6, 26, 14, 18, 10, 34, 22, 19, 27, 35, 40,
    ),
    (
        44, 49, 57, 67, 42, 66, 70, 65, 60, 45, 47, 54, 62, 68, 50, 48, 69, 63, 51, 56, 41, 61, 53, 43, 64, 52, 55,
        59, 58, 46,
    ),
    (
        72, 83, 81, 88, 84, 80, 77, 75, 76, 87, 85, 89, 79, 71, 78, 74, 73, 86, 82, 90,
    ),
)
_NOBLES = (8, 3, 2)
_MOVES = (
    "take diamond emerald onyx", "take diamond ruby onyx", "take sapphire sapphire", "take diamond sapphire ruby",
    "buy 25", "take emerald ruby onyx", "take sapphire emerald ruby", "buy 3", "buy 1", "buy 28", "reserve 44",
    "take sapphire emerald onyx", "take ruby ruby", "take emerald ruby onyx", "take diamond sapphire onyx", "buy 9",
    "take diamond emerald onyx", "return diamond diamond", "take sapphire ruby onyx", "buy 44", "buy 42",
    "take diamond sapphire ruby", "take diamond emerald onyx", "take diamond ruby onyx", "buy 66", "buy 67",
    "take diamond sapphire emerald", "buy 17", "take diamond emerald onyx", "buy 11", "buy 65",
    "take sapphire emerald ruby", "take diamond emerald onyx", "buy 49", "take sapphire ruby onyx", "buy 38",
    "take sapphire ruby onyx", "return emerald", "take diamond sapphire emerald", "buy 70", "take emerald ruby onyx",
    "buy 60", "buy 29", "buy 21", "buy 54", "take sapphire emerald ruby", "buy 8", "take sapphire emerald ruby",
    "take diamond sapphire emerald", "buy 45", "buy 62", "take emerald ruby onyx", "buy 33", "buy 50", "buy 16",
    "buy 68", "buy 47", "take sapphire emerald onyx",
)
# fmt: on
MOVES: tuple[Move, ...] = tuple(map(parse, _MOVES))


@dataclass(frozen=True, slots=True)
class Lesson:
    """Given after `at` moves. With a `task` the learner plays the next one; `shows` names a piece to look at."""

    at: int
    title: str
    text: str
    task: str = ""
    shows: str = ""


LESSONS = (
    Lesson(
        0,
        "Welcome",
        "I am Pippo, and we are rival gem merchants. Gems buy cards, and cards bring points. Once one of us has 15, "
        "the round is finished and the higher score wins. Yours is in this wreath.",
        shows="score",
    ),
    Lesson(
        0,
        "A card",
        "Its cost runs down the left: this one needs two sapphires and an emerald. The gem at the top is the bonus "
        "that it gives for ever. Let us save up for it.",
        shows="card 25",
    ),
    Lesson(
        0,
        "Take three gems",
        "Each turn you do one thing. Most often you take three gems of different colours. The emerald is for our "
        "card, and the others will be useful soon.",
        "Click the diamond, emerald and onyx piles, then Confirm.",
    ),
    Lesson(
        2,
        "Or two alike",
        "Instead you may take two of one colour, if its pile holds at least four. Two sapphires are just what the card "
        "still needs.",
        "Click the sapphire pile twice, then Confirm.",
    ),
    Lesson(
        4,
        "Buy a card",
        "A card glows when you can afford it. This one has no points, but cheap cards like it make all the later ones "
        "cheaper.",
        "Point at the marked card and click Buy.",
    ),
    Lesson(
        6,
        "Bonuses",
        "Rectangles count your cards, and discs your tokens. Your ruby card now takes one ruby off every price, and it "
        "is never spent.",
        shows="bonus ruby",
    ),
    Lesson(
        6,
        "Plan ahead",
        "The diamond card in the bottom row costs two rubies and an onyx. With your bonus and your onyx, one ruby is "
        "enough.",
        "Take a sapphire, an emerald and a ruby.",
    ),
    Lesson(
        8,
        "Use your bonus",
        "The card shows two rubies, but you pay only one. The more cards you own, the less you pay, until some are "
        "free.",
        "Buy the marked card.",
    ),
    Lesson(
        10,
        "Reserve a card",
        "This card is worth 2 points, and I want it too! Reserve it and only you can buy it. You also get a gold, "
        "which stands in for any gem. You may reserve three.",
        "Point at the marked card and click Reserve.",
    ),
    Lesson(
        16,
        "Two turns later",
        "You have nine tokens, and are one gem short of your reserved card. An onyx will do it. You may take gems even "
        "if that puts you over the limit of ten.",
        "Take a diamond, an emerald and an onyx.",
    ),
    Lesson(
        17,
        "Ten at most",
        "Twelve is two too many. Give back what your plan needs least: your reserved card costs no diamonds at all.",
        "Click the diamond in the bar twice, then Confirm.",
    ),
    Lesson(
        19,
        "Gold is wild",
        "Your reserved card needs four rubies. Your bonus is one, you hold two, and the gold makes up the last. Your "
        "first points!",
        "Point at your reserved card and click Buy.",
    ),
    Lesson(
        52,
        "Many turns later",
        "Nobles bring 3 points and cost nothing. They visit whoever owns the cards that they show; tokens do not "
        "count. For Ludovico you lack just one onyx card.",
        shows="noble 8",
    ),
    Lesson(
        52,
        "Win a noble",
        "This onyx card is free with your bonuses. It has no points of its own, yet it brings you three.",
        "Buy the marked card, and watch Ludovico.",
    ),
    Lesson(
        56,
        "The finish",
        "You have 14 points, so one more ends the game. The round is always played out, which gives me one last turn. "
        "I will not catch you.",
        "Buy the marked card.",
    ),
    Lesson(
        58,
        "You win!",
        "That is all there is to it. In a real game, Hint suggests a move, Undo takes one back, and the review shows "
        "where it was won. Will you give me a rematch?",
    ),
)


def tutorial_record() -> Record:
    return Record(Game.from_deal(2, _DECKS, _NOBLES), (Seat("You"), Seat("Pippo", "novice")))
