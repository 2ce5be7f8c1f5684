"""House rules in words: their titles and settings in New game, and why a mix cannot be played."""

from collections.abc import Sequence

from splendor.content import twists as kinds
from splendor.content.house_rules import HANDICAP
from splendor.content.rule_choices import NamedSet
from splendor.content.twists import Twist, gem_named
from splendor.engine.charms import USUAL_HAND_LIMIT, USUAL_TOKEN_LIMIT
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import USUAL_GOAL
from splendor.text.labels import within
from splendor.text.language import later, listed, tr, trc, trn
from splendor.text.pieces import gem_title
from splendor.text.refusals import why_impossible
from splendor.text.twists import twist_sentence

SET_NAMES = {
    NamedSet.USUAL: later("The usual rules"),
    # Translators: the name of a set of house rules: a quick game.
    NamedSet.QUICK: later("Fair wind"),
    # Translators: the name of a set of house rules: everyone has a charm.
    NamedSet.CHARMED: later("Charmed"),
    # Translators: the name of a set of house rules: the nobles matter more.
    NamedSet.COURT: later("Court day"),
    # Translators: the name of a set of house rules: no gold, and tight limits.
    NamedSet.LEAN: later("Lean season"),
    # Translators: the name of a set of house rules: a long game.
    NamedSet.LONG: later("The long haul"),
}
_TITLES = {
    "goal": later("Points to win"),
    "round limit": later("Round limit"),
    "token limit": later("Token limit"),
    "hand limit": later("Reserve limit"),
    "dealt charms": later("Charms"),
    "starting gold": later("Starting gold"),
    "head start": later("Starting cards"),
    "piles": later("Gems in a pile"),
    "scarce colour": later("Scarce colour"),
    "no gold": later("Gold in play"),
    "noble count": later("Nobles dealt"),
    "noble worth": later("A noble’s points"),
    "easy nobles": later("Nobles’ demands"),
    "short deck": later("Deck sizes"),
    # Translators: a house rule: one row of cards is left out.
    "missing level": later("Missing level"),
    "missing colour": later("Missing colour"),
    # Translators: a house rule: the cards of one level are worth a point more.
    "rich level": later("Rich level"),
    # Translators: a house rule: the cards of one colour are worth a point more.
    "rich colour": later("Rich colour"),
    "price": later("Prices"),
    HANDICAP: later("Head starts"),
}
_USUAL_FIGURES = {
    "goal": USUAL_GOAL,
    "token limit": USUAL_TOKEN_LIMIT,
    "hand limit": USUAL_HAND_LIMIT,
    "noble worth": 3,
}
_AS_USUAL = ("piles", "no gold", "noble count", "easy nobles", "short deck", "price")
_WHY_NOT = {
    Flaw.TWISTS_AT_ODDS: later("These cannot be played together, since one takes away what the other needs: {rules}."),
    Flaw.TWIST_TOO_LARGE: later("This gives more than the table’s pieces, limits and goal allow: {rules}."),
    Flaw.NOTHING_TO_BUY: later("Too few cards could ever be a first purchase. Ease one of these: {rules}."),
}


def rule_title(twist: Twist) -> str:
    # Translators: a house rule: cards that are already reserved at the start.
    return tr("Starting reserves") if getattr(twist, "reserved", False) else tr(_TITLES[twist.kind])


def usual_setting(kind: str) -> str:
    if kind in _USUAL_FIGURES:
        return str(_USUAL_FIGURES[kind])
    return tr("As usual") if kind in _AS_USUAL else trc("a house rule that is not in use", "None")


def setting(twist: Twist) -> str:
    """A word or two, to stand beside the rule's title."""
    match twist:
        case kinds.Goal(n) | kinds.RoundLimit(n) | kinds.TokenLimit(n) | kinds.HandLimit(n) | kinds.Piles(n):
            return str(n)
        case kinds.NobleCount(n) | kinds.NobleWorth(n) | kinds.StartingGold(gold=n):
            return str(n)
        case kinds.MissingLevel(level) | kinds.RichLevel(level):
            return tr("Level {level}", level=level)
        case kinds.MissingColour(colour) | kinds.RichColour(colour):
            return gem_title(gem_named(colour))
        case kinds.ScarceColour(colour, gems):
            return within(gem_title(gem_named(colour)), str(gems))
        case kinds.ShortDeck(cards):
            return " · ".join(map(str, cards))
        case kinds.Price(level, change):
            signed = f"{change:+}".replace("-", "−")
            # Translators: {change} is added to the price of that level’s cards, such as −1.
            return tr("Level {level}: {change}", level=level, change=signed)
        case kinds.StartingCards(cards=cards, level=level):
            # Translators: {count} cards, beside the title "Starting cards".
            return trn("{count} of level {level}", "{count} of level {level}", cards, level=level)
        case kinds.NoGold():
            return tr("No gold")
        case kinds.EasyNobles():
            # Translators: beside the title "Nobles’ demands".
            return tr("Easier")
    # Translators: one charm for each player, beside the title "Charms".
    return tr("One each")


def sentences(twists: Sequence[Twist], players: int) -> list[str]:
    return [twist_sentence(twist, players - 1) for twist in twists]


def abridged(rules: Sequence[str], most: int) -> list[str]:
    """At most so many lines, the last of which counts any that were left out."""
    if len(rules) <= most:
        return list(rules)
    return [*rules[: most - 1], trn("And {count} more rule", "And {count} more rules", len(rules) - most + 1)]


def why_unplayable(error: Impossible) -> str:
    """It names the rules by their titles in New game."""
    named = [*filter(None, map(error.details.get, ("twist", "other"))), *error.details.get("twists", ())]
    if error.flaw not in _WHY_NOT or not set(named) <= set(_TITLES):
        return why_impossible(error)
    return tr(_WHY_NOT[error.flaw], rules=listed(tr(_TITLES[kind]) for kind in named))
