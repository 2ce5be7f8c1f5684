"""Names for pieces, moves, levels and dates."""

from collections.abc import Iterable
from datetime import datetime

from splendor.content.cast import Level
from splendor.engine.pieces import Gem, Tokens
from splendor.text.language import fence, later, tr, trn

_GEMS = (later("diamond"), later("sapphire"), later("emerald"), later("ruby"), later("onyx"), later("gold"))
_GEM_TITLES = (later("Diamond"), later("Sapphire"), later("Emerald"), later("Ruby"), later("Onyx"), later("Gold"))
_LEVELS = {
    Level.NOVICE: later("Novice"),
    Level.CASUAL: later("Casual"),
    Level.SKILLED: later("Skilled"),
    Level.EXPERT: later("Expert"),
    Level.MASTER: later("Master"),
}
ASSISTED = later("A win is assisted after coaching, after an undo that showed a card, or on a deal played before.")
_MONTHS = (
    *(later("Jan"), later("Feb"), later("Mar"), later("Apr"), later("May"), later("Jun")),
    *(later("Jul"), later("Aug"), later("Sep"), later("Oct"), later("Nov"), later("Dec")),
)


def listed(items: Iterable[str]) -> str:
    *most, last = [fence(item) for item in items] or [""]
    return tr("{first} and {last}", first=", ".join(most), last=last) if most else last


def gem_name(gem: Gem) -> str:
    """Inside a sentence."""
    return tr(_GEMS[gem])


def gem_title(gem: Gem) -> str:
    """On its own."""
    return tr(_GEM_TITLES[gem])


def counted(gem: Gem, count: int) -> str:
    match gem:
        case Gem.DIAMOND:
            return trn("{count} diamond", "{count} diamonds", count)
        case Gem.SAPPHIRE:
            return trn("{count} sapphire", "{count} sapphires", count)
        case Gem.EMERALD:
            return trn("{count} emerald", "{count} emeralds", count)
        case Gem.RUBY:
            return trn("{count} ruby", "{count} rubies", count)
        case Gem.ONYX:
            return trn("{count} onyx", "{count} onyx", count)
        case Gem.GOLD:
            return trn("{count} gold", "{count} gold", count)


def amounts(tokens: Tokens) -> str:
    return listed(counted(gem, tokens[gem]) for gem in tokens.kinds())


def handful(tokens: Tokens) -> str:
    """A few tokens, with no number where there is only one of a kind."""
    return listed(gem_name(gem) if tokens[gem] == 1 else counted(gem, tokens[gem]) for gem in tokens.kinds())


def points(count: int) -> str:
    return trn("{count} point", "{count} points", count)


def cards(count: int) -> str:
    return trn("{count} card", "{count} cards", count)


def level_name(level: str) -> str:
    return tr(_LEVELS[Level(level)])


def role(level: str | None) -> str:
    return tr("AI · {level}", level=level_name(level)) if level else tr("Person")


def day(moment: datetime) -> str:
    local = moment.astimezone()
    return tr("{day} {month} {year}", day=local.day, month=tr(_MONTHS[local.month - 1]), year=local.year)


def day_and_time(moment: datetime) -> str:
    return f"{day(moment)}, {moment.astimezone():%H:%M}"
