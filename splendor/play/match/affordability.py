"""Which cards a player could buy next turn, once the gems being picked are taken, or those marked are given back."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from splendor.engine.pieces import Card, Gem
from splendor.engine.player import Player
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft


class Affordability(Enum):
    NOW = auto()
    NEXT_TURN = auto()
    LOST = auto()  # It would be in reach, but for the tokens marked to go back.
    ONE_SHORT = auto()
    THEN_ONE_SHORT = auto()


@dataclass(frozen=True, slots=True)
class Prospect:
    """When one token is lacking, any of the `wanted` colours would do: gold covers the others."""

    reach: Affordability
    wanted: tuple[Gem, ...] = ()


def prospect(draft: Draft | None, card: Card | None) -> Prospect | None:
    """None where there is nothing to show: the card is far out of reach, or is a secret."""
    if draft is None or card is None or card in draft.secrets or draft.view.phase is Phase.NOBLE:
        return None
    now, returning = draft.player, draft.view.phase is Phase.RETURN
    if not returning and not draft.short_by[card]:
        return Prospect(Affordability.NOW)
    if not returning and not draft.gems:
        return Prospect(Affordability.ONE_SHORT, now.missing(card).kinds()) if draft.short_by[card] == 1 else None
    if draft.view.last_round or draft.view.rules.is_at_goal(now):
        return None  # There is no next turn.
    if not now.can_save_for(card):
        return None  # Whatever is held for the moment, only the limit lasts until the next turn.
    then = _after(draft)
    short = then.short_by(card)
    if not short:
        return Prospect(Affordability.NEXT_TURN)
    if returning and not draft.short_by[card]:
        return Prospect(Affordability.LOST)
    return Prospect(Affordability.THEN_ONE_SHORT, then.missing(card).kinds()) if short == 1 else None


def _after(draft: Draft) -> Player:
    held, returning = draft.player.tokens, draft.view.phase is Phase.RETURN
    return replace(draft.player, tokens=held - draft.tokens if returning else held + draft.tokens)
