"""Names of gems, and counts of tokens, cards and points. A count or a list is a label: see `language`."""

from splendor.engine.pieces import Card, Gem, Tokens
from splendor.text.language import later, listed, tr, trc, trn

# Translators: one token, in a list or after a colon. Players can also type these words.
_GEMS = (later("diamond"), later("sapphire"), later("emerald"), later("ruby"), later("onyx"), later("gold"))
_GEM_TITLES = (later("Diamond"), later("Sapphire"), later("Emerald"), later("Ruby"), later("Onyx"), later("Gold"))
_PLURALS = "diamonds", "sapphires", "emeralds", "rubies", "onyx", "gold"
_COUNTED = [(f"{{count}} {one}", f"{{count}} {several}") for one, several in zip(_GEMS, _PLURALS, strict=True)]


def gem_name(gem: Gem) -> str:
    """As an item of a list, or after a colon."""
    return tr(_GEMS[gem])


def gem_modifier(gem: Gem) -> str:
    """To say which card, pile, bonus or token is meant. Other languages may need another form of the name for it."""
    return (
        trc("which card, pile, bonus or token", "diamond"),
        trc("which card, pile, bonus or token", "sapphire"),
        trc("which card, pile, bonus or token", "emerald"),
        trc("which card, pile, bonus or token", "ruby"),
        trc("which card, pile, bonus or token", "onyx"),
        trc("which card, pile, bonus or token", "gold"),
    )[gem]


def gem_title(gem: Gem) -> str:
    """As a heading."""
    return tr(_GEM_TITLES[gem])


def counted(gem: Gem, count: int) -> str:
    return trn(*_COUNTED[gem], count)


def amounts(tokens: Tokens) -> str:
    """Such as "1 ruby and 2 onyx"."""
    return listed(counted(gem, tokens[gem]) for gem in tokens.kinds())


def cost(card: Card) -> str:
    """Charms can take the whole of a cost off."""
    return amounts(card.cost) or trc("costs nothing", "Free")


def handful(tokens: Tokens) -> str:
    """A few tokens, with no number where there is only one of a kind."""
    return listed(gem_name(gem) if tokens[gem] == 1 else counted(gem, tokens[gem]) for gem in tokens.kinds())


def points(count: int) -> str:
    return trn("{count} point", "{count} points", count)


def cards(count: int) -> str:
    return trn("{count} card", "{count} cards", count)


def nobles(count: int) -> str:
    return trn("{count} noble", "{count} nobles", count)


def messages() -> list[tuple[str, str]]:
    return _COUNTED
