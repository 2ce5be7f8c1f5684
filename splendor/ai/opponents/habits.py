"""How well a move suits each character's habit, from -1 to 1. It depends only on the mover's view, on any deck."""

from collections.abc import Callable

from splendor.content.cast import Habit
from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Take
from splendor.engine.pieces import COLOURS, Card, Gem, Tokens
from splendor.engine.state import face_up
from splendor.engine.view import View

Liking = Callable[[Move], float]


def liking_for(habit: Habit, view: View) -> Liking:
    if habit in _CARD_HABITS:
        return _liking_from(view, _CARD_HABITS[habit](view))
    return lambda move: _MOVE_HABITS[habit](view, move)


# Habits that are a way of moving.


def _blind(view: View, move: Move) -> float:
    # The last place in the hand is kept free, and a card at random is no use to a player near the goal.
    has_room = view.mover.hand_room > 1 and view.mover.points < 0.6 * view.rules.goal
    return float(isinstance(move, ReserveBlind) and has_room)


def _blocking(view: View, move: Move) -> float:
    if not isinstance(move, Reserve):
        return 0
    card = view.card(move.card)
    buyers = (rival for seat, rival in enumerate(view.players) if seat != view.to_move and not rival.short_by(card))
    return max((1.0 if rival.points_from(card) else 0.8 for rival in buyers), default=0)


def _engine(view: View, move: Move) -> float:
    """Cheap bonuses, above all for the two nearest nobles, and no reserves. It fades as the player's points grow."""
    keenness = max(1 - view.mover.points / (0.75 * view.rules.goal), 0)
    match move:
        case Buy(number) if (card := view.card(number)).level == 1:
            courts = any(lacking[gem] for lacking in _nearest_nobles(view) for gem in view.mover.bonuses_from(card))
            return keenness * (1 if courts else 0.6)
        case Reserve() | ReserveBlind():
            return keenness * -0.5
    return 0


def _full_purse(view: View, move: Move) -> float:
    """A take is welcome while most of it can be kept."""
    return float(isinstance(move, Take) and move.gems.total <= view.mover.token_room + 1)


def _gold(view: View, move: Move) -> float:
    match move:
        case Reserve() if view.supply[Gem.GOLD] and view.mover.rules.gold_per_reserve:
            return 0.8
        case Buy(card, keep) if view.mover.payment(view.card(card), keep)[Gem.GOLD]:
            return -1
    return 0


def _last_gems(view: View, move: Move) -> float:
    last = [gem for gem in COLOURS if view.supply[gem] == 1]
    if not (isinstance(move, Take) and last):
        return 0
    return -1 if sum(move.gems[gem] for gem in last) < min(len(last), 3) else 0.5 * _fits(view, move)


def _pairs(view: View, move: Move) -> float:
    return float(isinstance(move, Take) and 2 in move.gems.counts and _fits(view, move))


def _fits(view: View, take: Take) -> bool:
    return take.gems.total <= view.mover.token_room


# Habits that are a taste in cards.

Taste = Callable[[Card], float]


def _nobles(view: View) -> Taste:
    lacking = _nearest_nobles(view)
    if not lacking:
        return lambda card: 0
    return _taste_in_bonuses(view, lambda gem: 1 if lacking[0][gem] else 0.1 if lacking[-1][gem] else -0.8)


def _nearest_nobles(view: View) -> list[Tokens]:
    """The bonuses still lacking for each of the two nearest."""
    return sorted(map(view.mover.bonuses_lacking, view.nobles), key=lambda gems: gems.total)[:2]


def _one_colour(view: View) -> Taste:
    bonuses = view.mover.bonuses
    most = max(bonuses.counts)
    return _taste_in_bonuses(view, lambda gem: 0 if not most else 1 if bonuses[gem] == most else -0.7)


def _small_cards(view: View) -> Taste:
    bonuses = view.mover.bonuses
    fewest = min(bonuses[gem] for gem in COLOURS)
    taste = _taste_in_bonuses(view, lambda gem: 1 if bonuses[gem] == fewest else 0.7)
    return lambda card: -0.2 if card.level > 1 else taste(card)


def _taste_in_bonuses(view: View, liking: Callable[[Gem], float]) -> Taste:
    return lambda card: max(map(liking, view.mover.bonuses_from(card)))


def _top_row(view: View) -> Taste:
    return lambda card: {1: -0.2, 2: -0.6, 3: 1.0}[card.level]


def _liking_from(view: View, taste: Taste) -> Liking:
    """A liking for buying the favourite cards, reserving one, and taking gems for the nearest."""
    player = view.mover
    favourites = [card for card in (*player.hand, *face_up(view.market)) if taste(card) == 1]
    needed = min(map(player.missing, favourites), key=lambda gems: gems.total, default=None)

    def liking(move: Move) -> float:
        match move:
            case Buy(card):
                return taste(view.card(card))
            case Reserve(card):
                return min(taste(view.card(card)), 0 if player.reserved else 0.3)
            case ReserveBlind():
                return -0.6
            case Take(gems) if needed and _fits(view, move):
                return 0.15 * (needed.total - needed.beyond(gems).total)
        return 0

    return liking


_MOVE_HABITS: dict[Habit, Callable[[View, Move], float]] = {
    Habit.BLIND: _blind,
    Habit.BLOCKING: _blocking,
    Habit.ENGINE: _engine,
    Habit.FULL_PURSE: _full_purse,
    Habit.GOLD: _gold,
    Habit.LAST_GEMS: _last_gems,
    Habit.PAIRS: _pairs,
}
_CARD_HABITS: dict[Habit, Callable[[View], Taste]] = {
    Habit.NOBLES: _nobles,
    Habit.ONE_COLOUR: _one_colour,
    Habit.SMALL_CARDS: _small_cards,
    Habit.TOP_ROW: _top_row,
}
