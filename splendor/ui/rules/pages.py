"""The pages of the rules, in our own words."""

from collections.abc import Callable
from dataclasses import dataclass

from pygame import FRect

from splendor.text.language import later
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.rules import illustrations


@dataclass(frozen=True, slots=True)
class Page:
    """One page of the rules. `fine_print` settles a case that few games meet."""

    tab: str
    title: str
    text: str
    figure: Callable[[Canvas, FRect], None]
    fine_print: str = ""


PAGES = (
    Page(
        # Translators: each page begins with its tab's label, which must be short.
        later("Goal"),
        later("Relight the Skerries"),
        later(
            "The sun has left the isles, and you light them again with glass. Each card is a window.\n"
            "Gems buy cards. Cards make later cards cheaper, and draw nobles to you. Cards and nobles are worth "
            "points.\n"
            "On your turn, do one thing: take gems, buy a card, or reserve a card.\n"
            "When someone reaches the goal, usually 15, the round is finished and the highest score wins."
        ),
        illustrations.anatomy,
        later(
            "Each pile starts with 4 gems for two players, 5 for three and 7 for four. There are 5 gold, and one "
            "more noble than players."
        ),
    ),
    Page(
        later("Gems"),
        later("Take gems"),
        later(
            "Take three gems of different colours.\n"
            "Or take two of one colour, if its pile holds four or more. You cannot take gold either way.\n"
            "Gems and gold are your tokens, and you may keep ten. If you end your turn with more, choose which go "
            "back."
        ),
        illustrations.takes,
        later("When the supply has fewer than three colours, you may take one gem, or two different ones."),
    ),
    Page(
        later("Buying"),
        later("Buy a card"),
        later(
            "Choose a face-up card, or one that you reserved, and pay its cost back into the supply. A new card "
            "takes its place on the table.\n"
            "Every card that you own is a bonus. It takes one gem of its colour off every cost, and is never "
            "spent.\n"
            "With enough bonuses, a card is free."
        ),
        illustrations.discount,
        later("When a deck runs out, the gaps in its row stay empty."),
    ),
    Page(
        later("Reserving"),
        later("Reserve a card"),
        later(
            "Set a face-up card aside, so that only you can buy it. Or reserve blind: take the top card of a deck, "
            "unseen by the others.\n"
            "You also take one gold. If none is left, you get only the card.\n"
            "You may hold three reserved cards, and cannot put one back. They give no points or bonus until you "
            "buy them."
        ),
        illustrations.reserving,
        later("A card reserved from the table stays on show. Of a blind card, the others see only the back."),
    ),
    Page(
        later("Gold"),
        later("Pay with gold"),
        later(
            "One gold pays for any one gem of a card’s cost, and then goes back to the supply.\n"
            "When you buy, your gems are spent first, and gold pays for any that you lack.\n"
            "Gold comes only from reserving. It counts towards your ten tokens, and is worth no points."
        ),
        illustrations.gold,
        later("You may also pay a gold and keep a gem that you hold. Click the card, then that gem in the bar below."),
    ),
    Page(
        later("Nobles"),
        later("The Night Court"),
        later(
            "The nobles are the animals of the Night Court. Each shows the cards that it loves.\n"
            "Own those cards, and the noble joins you as your turn ends, bringing 3 points. It costs nothing, and "
            "you keep the cards.\n"
            "Only bought cards count, never tokens."
        ),
        illustrations.visit,
        later(
            "Only one noble comes in a turn. If several would, you choose; you cannot refuse. No new ones come "
            "to the table."
        ),
    ),
    Page(
        later("The end"),
        later("The final round"),
        later(
            "Reaching the goal does not win by itself. Those who have yet to play in that round still get their "
            "turn, and can overtake.\n"
            "Then the highest score wins. On equal scores, fewer bought cards wins. If those are equal too, the "
            "win is shared."
        ),
        illustrations.tie,
        later(
            "You pass only when you have no move at all. If nobody can move, the game is scored as it stands. So is "
            "a game of AIs alone, after round 100."
        ),
    ),
    Page(
        later("The table"),
        later("Reading the table"),
        # Translators: “Need 1” is a tag on a card, translated elsewhere.
        later(
            "A number in an arched window counts cards: your bonuses, or what a noble asks.\n"
            "A number in a gem’s outline counts tokens: what you hold, or what a card costs.\n"
            "A card with a lit edge and a tick is one that you can afford. “Need 1” marks a card that is one token "
            "away. As you pick gems, cards say if they come in reach.\n"
            "The figures under a noble show how many of its cards you own."
        ),
        illustrations.legend,
    ),
    Page(
        # Translators: a tab: the keyboard.
        later("Keys"),
        later("Mouse and keyboard"),
        later(
            "The mouse alone can do everything. Point at anything to see it larger, or to have it explained.\n"
            "A click skips any motion. A right click puts a picked gem back.\n"
            "Between people at one screen, your blind card shows only while you point at it on your own turn."
        ),
        illustrations.keys,
    ),
    Page(
        # Translators: a tab: the game controller.
        later("Pad"),
        later("Touch and controller"),
        later(
            "Tap a card to see its price, and again to buy it. Hold anything to look at it. Drag a list to scroll.\n"
            "A controller’s stick moves the focus, and its buttons are shown on what they do. "
            "The right stick scrolls.\n"
            "Share one controller, or hold one each."
        ),
        illustrations.pad,
    ),
    Page(
        later("Speech"),
        later("Reading out and typing"),
        later(
            "At the table, single keys show how the game stands, and a screen reader speaks it. There is nothing to "
            "turn on.\n"
            "Press M to type a move, and Enter to play it. Name a card by its level and column. Your clock keeps "
            "running.\n"
            "Such as: take ruby onyx emerald, buy 2 4, or reserve deck 3."
        ),
        illustrations.readouts,
        later("The first letters of a gem’s name are enough. English is understood in every language."),
    ),
)
