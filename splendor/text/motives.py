"""The coach's reason for a move, addressed to the player whose turn it is."""

from collections.abc import Sequence

from splendor.ai.coach.motive import Motive, Why
from splendor.engine.pieces import Card
from splendor.text import words
from splendor.text.language import later, tr, trn

LONGEST_NAME = 14


def _plurals(one: str, several: str) -> tuple[str, str]:
    """Marks the two forms for the catalogue."""
    return one, several


_SENTENCES: dict[Why, str | tuple[str, str]] = {
    Why.WINS: later("This wins the game"),
    Why.SECRET: later("Only you know what it brings"),
    Why.REACHES_GOAL: later("It takes you to {total} points"),
    Why.STOPS_A_WIN: later("{rival} could win with this card"),
    Why.BRINGS_NOBLE: later("It brings a noble: {total} points in all"),
    Why.KEEPS_GEMS: _plurals("Paying in gold lets you keep {count} gem", "Paying in gold lets you keep {count} gems"),
    Why.BUYS_FIRST: _plurals("{count} point, before {rival} can buy it", "{count} points, before {rival} can buy it"),
    Why.SCORES: _plurals("{count} point takes you to {total}", "{count} points take you to {total}"),
    Why.NEARS_NOBLE: _plurals(
        "Its bonus leaves you {count} card from a noble", "Its bonus leaves you {count} cards from a noble"
    ),
    Why.FREE: later("Your bonuses make it free"),
    Why.CHEAPENS: _plurals("Its {gem} bonus makes {count} card cheaper", "Its {gem} bonus makes {count} cards cheaper"),
    Why.ADDS_BONUS: later("It adds to your {gem} bonuses"),
    Why.DENIES: later("{rival} could buy this card next turn"),
    Why.KEEPS_FOR_LATER: _plurals("It keeps {card}, {count} token away", "It keeps {card}, {count} tokens away"),
    Why.KEEPS: later("It keeps {card} for you"),
    Why.HIDES: later("A level {total} card that only you will see"),
    Why.HIDES_WITH_GOLD: later("A level {total} card that only you will see, and a gold"),
    Why.AFFORDS: later("Next turn you can afford {card}"),
    Why.STARVES: later("It takes the last {gem}, which {rival} needs"),
    Why.NEARS_CARD: later("It leaves you {total} short of {card}"),
    Why.SWAPS: later("It lets you swap tokens at the limit of ten"),
    Why.HOLDS: later("You will hold {total} of 10 tokens"),
    Why.STAYS_NEAR: later("You stay {total} short of {card}"),
    Why.STILL_AFFORDS: later("You can still afford {card}"),
    Why.BACK_TO_LIMIT: later("It brings you back to ten tokens"),
    Why.CONTESTED_NOBLE: _plurals(
        "{rival} is only {count} card from this noble", "{rival} is only {count} cards from this noble"
    ),
    Why.NOBLE_POINTS: _plurals("{noble} brings you {count} point", "{noble} brings you {count} points"),
    Why.FORCED: later("There is no other move"),
}


def reason_for(motive: Motive, names: Sequence[str]) -> str:
    facts = {
        "total": motive.total,
        "rival": "" if motive.rival is None else _shortened(names[motive.rival]),
        "card": motive.card and _described(motive.card),
        "gem": "" if motive.gem is None else words.gem_name(motive.gem),
        "noble": motive.noble and words.noble_name(motive.noble.id),
    }
    sentence = _SENTENCES[motive.why]
    return tr(sentence, **facts) if isinstance(sentence, str) else trn(sentence[0], sentence[1], motive.count, **facts)


def _described(card: Card) -> str:
    if card.points:
        return words.card_name(card)
    return tr("a level {level} {gem} card", level=card.level, gem=words.gem_name(card.bonus))


def _shortened(name: str) -> str:
    return name if len(name) <= LONGEST_NAME else name[: LONGEST_NAME - 1] + "…"
