"""How well a move suits each habit, from -1 to 1. They read only what the mover sees, and know no deck."""

from collections.abc import Callable

from splendor.content.cast import Habit
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Take
from splendor.engine.pieces import COLOURS, HAND_LIMIT, LEVELS, TOKEN_LIMIT, Gem
from splendor.engine.view import View

Liking = Callable[[View, Move], float]


def _blind(view: View, move: Move) -> float:
    # The last place in the hand is kept free, and a blind card is no use to one who is nearly home.
    has_room = len(view.mover.reserved) < HAND_LIMIT - 1 and view.mover.points < 0.6 * view.rules.goal
    return float(isinstance(move, ReserveBlind) and has_room)


def _blocking(view: View, move: Move) -> float:
    if not isinstance(move, Reserve):
        return 0
    card = view.card(move.card)
    wanted = any(not rival.short_by(card) for rival in view.players if rival is not view.mover)
    return wanted * (1.0 if card.points else 0.6)


def _full_purse(view: View, move: Move) -> float:
    return float(isinstance(move, Take) and view.mover.tokens.total + move.gems.total <= TOKEN_LIMIT + 1)


def _gold(view: View, move: Move) -> float:
    match move:
        case Reserve() if view.supply[Gem.GOLD]:
            return 1
        case Buy(card, keep) if view.mover.payment(view.card(card), keep)[Gem.GOLD]:
            return -1
    return 0


def _last_gems(view: View, move: Move) -> float:
    if not isinstance(move, Take) or view.mover.tokens.total + move.gems.total > TOKEN_LIMIT:
        return 0
    left = [view.supply[gem] - move.gems[gem] for gem in move.gems.kinds()]
    return min(left.count(0) + 0.3 * left.count(1), 1)


def _nobles(view: View, move: Move) -> float:
    if not isinstance(move, Buy) or not view.nobles:
        return 0
    bonuses = view.mover.bonuses
    nearest = min((noble.demand.beyond(bonuses) for noble in view.nobles), key=lambda lacking: lacking.total)
    return 1 if nearest[view.card(move.card).bonus] else -0.3


def _one_colour(view: View, move: Move) -> float:
    if not isinstance(move, Buy | Reserve) or not view.mover.cards:
        return 0
    favourite = max(COLOURS, key=view.mover.bonuses.__getitem__)
    if view.card(move.card).bonus is favourite:
        return 1 if isinstance(move, Buy) else 0.4
    return -0.4


def _pairs(view: View, move: Move) -> float:
    return float(isinstance(move, Take) and 2 in move.gems.counts and view.mover.tokens.total + 2 <= TOKEN_LIMIT)


def _small_cards(view: View, move: Move) -> float:
    if not isinstance(move, Buy) or (card := view.card(move.card)).level != LEVELS[0]:
        return 0
    bonuses = view.mover.bonuses
    return 1 if bonuses[card.bonus] == min(bonuses[gem] for gem in COLOURS) else 0.6


def _top_row(view: View, move: Move) -> float:
    match move:
        case Buy(card):
            return view.card(card).level - 2
        case Reserve(card) if view.card(card).level == LEVELS[-1]:
            return 1 - 0.5 * sum(held.level == LEVELS[-1] for held in view.mover.reserved)
    return 0


LIKINGS: dict[Habit, Liking] = {
    Habit.BLIND: _blind,
    Habit.BLOCKING: _blocking,
    Habit.FULL_PURSE: _full_purse,
    Habit.GOLD: _gold,
    Habit.LAST_GEMS: _last_gems,
    Habit.NOBLES: _nobles,
    Habit.ONE_COLOUR: _one_colour,
    Habit.PAIRS: _pairs,
    Habit.SMALL_CARDS: _small_cards,
    Habit.TOP_ROW: _top_row,
}
