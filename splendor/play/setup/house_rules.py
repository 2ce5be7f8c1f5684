"""House rules outside New game's dialog: the sets that a player keeps, and the rules in force in any game."""

from collections.abc import Iterator, Sequence
from contextlib import suppress

import msgspec

from splendor.content import twists as kinds
from splendor.content.decks import DECK_NAMES
from splendor.content.house_rules import in_order, read_twists
from splendor.content.twists import Twist
from splendor.engine.pieces import COLOURS, Gem
from splendor.engine.refusals import Impossible
from splendor.engine.rules import USUAL_GOAL, Rules
from splendor.play.setup.twist_digits import digits_of
from splendor.storage.profiles.people import BadName
from splendor.storage.saves.record import Record, clean_name
from splendor.storage.settings import Settings, StoredTwists
from splendor.text.house_rules import sentences
from splendor.text.language import tr, trn
from splendor.text.pieces import amounts

MOST_KEPT = 6


def with_goal(twists: Sequence[Twist], goal: int) -> tuple[Twist, ...]:
    return in_order([*twists, *([] if goal == USUAL_GOAL else [kinds.Goal(goal)])])


def split_goal(twists: Sequence[Twist]) -> tuple[tuple[Twist, ...], int]:
    """The reverse of `with_goal`. Codes and saves hold the goal apart from the other twists."""
    goal = next((twist.points for twist in twists if isinstance(twist, kinds.Goal)), USUAL_GOAL)
    return in_order(twist for twist in twists if not isinstance(twist, kinds.Goal)), goal


def stored(twists: Sequence[Twist]) -> StoredTwists:
    return msgspec.json.decode(msgspec.json.encode(twists), type=StoredTwists)


def restored(data: StoredTwists) -> tuple[Twist, ...] | None:
    """None if this release cannot read them, or they do not suit a free game."""
    with suppress(Impossible, ValueError):
        twists = in_order(read_twists(data))
        list(digits_of(split_goal(twists)[0]))  # Those that suit one are those that a code can spell.
        return twists
    return None


def kept_sets(settings: Settings) -> dict[str, tuple[Twist, ...]]:
    return {name: twists for name, data in list(settings.rule_sets.items())[:MOST_KEPT] if (twists := restored(data))}


def keep_set(settings: Settings, name: str, twists: Sequence[Twist]) -> None:
    """BadName says why not."""
    if not (name := clean_name(name)):
        raise BadName(tr("Type a name first."))
    if name.casefold() in map(str.casefold, settings.rule_sets):
        # Translators: a set of house rules.
        raise BadName(tr("You already keep a set with that name."))
    settings.rule_sets = settings.rule_sets | {name: stored(twists)}


def forget_set(settings: Settings, name: str) -> None:
    settings.rule_sets = {other: data for other, data in settings.rule_sets.items() if other != name}


def why_full(settings: Settings) -> str:
    text = trn("You can keep {count} set. Forget one first.", "You can keep {count} sets. Forget one first.", MOST_KEPT)
    return text if len(settings.rule_sets) >= MOST_KEPT else ""


def rules_in_force(record: Record) -> list[str]:
    """A sentence for each way in which the game differs from the usual one, but for its goal and head starts."""
    players = len(record.seats)
    if record.setup.twists:
        return sentences(split_goal(record.setup.twists)[0], players)
    return list(_read_off(record.game.start.rules, players, any(seat.handicap for seat in record.seats)))


def _read_off(rules: Rules, players: int, handicapped: bool) -> Iterator[str]:
    """For a save that has rules but names no twists, as one that was written by hand."""
    usual, twists = Rules.standard(rules.deck, players), list[Twist]()
    if rules.round_limit:
        twists.append(kinds.RoundLimit(rules.round_limit))
    if rules.token_limit != usual.token_limit:
        twists.append(kinds.TokenLimit(rules.token_limit))
    if rules.hand_limit != usual.hand_limit:
        twists.append(kinds.HandLimit(rules.hand_limit))
    yield from sentences(twists, players)
    counted = COLOURS if handicapped else (*COLOURS, Gem.GOLD)  # A head start may bring gold of its own.
    if any(rules.supply[gem] != usual.supply[gem] for gem in counted):
        yield tr("Tokens in play: {tokens}", tokens=amounts(rules.supply))
    if rules.deck.name not in DECK_NAMES:
        yield tr("The cards and nobles are not the usual ones")
