"""What a screen reader calls the pieces and the other pictures that can be pointed at."""

from splendor.content.emblems import LANTERN_EMBLEMS
from splendor.engine.charms import USUAL_SEAT, SeatRules
from splendor.engine.pieces import Card, Gem, Noble
from splendor.text import pieces
from splendor.text.language import later, listed, tr, trn

# fmt: off
_EMBLEMS = {
    "seahorse": later("Seahorse"), "cat": later("Cat"), "snail": later("Snail"), "wren": later("Wren"),
    "campfire": later("Campfire"), "whale": later("Whale"), "firebird": later("Firebird"), "lily": later("Lily"),
    "narwhal": later("Narwhal"), "mushrooms": later("Mushrooms"), "planet": later("Planet"),
    "sea-star": later("Sea star"), "dragonfly": later("Dragonfly"), "compass": later("Compass"),
    "moon-tree": later("Moon tree"), "scallop": later("Scallop"), "sloop": later("Sloop"),
    "serpent": later("Serpent"), "fishes": later("Fishes"), "eclipse": later("Eclipse"),
}
# fmt: on


def within(group: str, item: str) -> str:
    """An item with the heading that it stands under on the screen, such as "Hints: On"."""
    # Translators: joins any heading to what stands under it. Only the punctuation is yours.
    return tr("{group}: {item}", group=group, item=item) if group else item


def card(printed: Card, rules: SeatRules = USUAL_SEAT, *, in_hand: bool = False) -> str:
    card = rules.changed_card(printed, in_hand=in_hand)
    return trn(
        "Level {level} card, {count} point. Bonus: {gem}. Cost: {cost}.",
        "Level {level} card, {count} points. Bonus: {gem}. Cost: {cost}.",
        card.points,
        level=card.level,
        gem=listed(map(pieces.gem_title, rules.bonuses([card]).kinds())),
        cost=pieces.cost(card),
    )


def reserved(owner: str, level: int, shown: Card | None, rules: SeatRules) -> str:
    """`shown` is None where the screen shows only the card's back."""
    face = card(shown, rules, in_hand=True) if shown else tr("Level {level} card, face down.", level=level)
    return within(tr("Reserved by {name}", name=owner), face)


def deck(level: int, left: int) -> str:
    return trn("Level {level} deck, {count} card left", "Level {level} deck, {count} cards left", left, level=level)


def noble(noble: Noble, name: str, owner: str | None) -> str:
    told = trn(
        "Noble {name}, {count} point. Bonuses needed: {gems}.",
        "Noble {name}, {count} points. Bonuses needed: {gems}.",
        noble.points,
        name=name,
        gems=pieces.amounts(noble.demand),
    )
    # Translators: said of a noble who has joined that player.
    return within(tr("With {name}", name=owner) if owner else "", told)


def emblem(name: str) -> str:
    # Translators: a picture for a profile, as are Seahorse, Cat and the rest.
    return tr(_EMBLEMS[name]) if name in _EMBLEMS else tr("Lantern {number}", number=LANTERN_EMBLEMS.index(name) + 1)


def tokens(owner: str | None, gem: Gem, count: int) -> str:
    """A player's tokens of one kind or, with no owner, the supply's."""
    return within(owner or tr("Supply"), pieces.counted(gem, count))
