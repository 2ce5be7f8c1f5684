"""Statistics of one seat's moves in a game: one for each habit, and those that are known for people."""

from statistics import fmean

import msgspec

from splendor.content.cast import Habit
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Reserve, ReserveBlind, Take
from splendor.engine.pieces import COLOURS, Gem
from splendor.engine.state import Phase, State

HabitStats = dict[Habit, float]

MEANINGS = {
    Habit.BLIND: "blind reserves a game",
    Habit.BLOCKING: "reserves a game of a card that a rival could buy",
    Habit.ENGINE: "cards bought a game",
    Habit.FULL_PURSE: "tokens held as a turn begins",
    Habit.GOLD: "gold held as a turn begins",
    Habit.LAST_GEMS: "share of last gems that it takes, when taking",
    Habit.NOBLES: "share of its cards that its nearest noble asked for",
    Habit.ONE_COLOUR: "share of its cards that are of one colour",
    Habit.PAIRS: "share of its takes that are pairs",
    Habit.SMALL_CARDS: "bottom-row cards bought a game",
    Habit.TOP_ROW: "top-row cards bought a game",
}


def habit_stats_of(game: Game, seat: int) -> HabitStats:
    steps = [(game.state_at(index), step.move) for index, step in enumerate(game.history) if step.seat == seat]
    turns = [(state, move) for state, move in steps if state.phase is Phase.ACTION]
    takes = [(state.supply, move.gems) for state, move in turns if isinstance(move, Take)]
    reserves = [(state, state.rules.deck.card(move.card)) for state, move in turns if isinstance(move, Reserve)]
    player = game.state.players[seat]
    return {
        Habit.BLIND: sum(isinstance(move, ReserveBlind) for _, move in turns),
        Habit.BLOCKING: sum(
            any(not rival.short_by(card) for other, rival in enumerate(state.players) if other != seat)
            for state, card in reserves
        ),
        Habit.ENGINE: len(player.cards),
        Habit.FULL_PURSE: fmean(state.mover.tokens.total for state, _ in turns),
        Habit.GOLD: fmean(state.mover.tokens[Gem.GOLD] for state, _ in turns),
        Habit.LAST_GEMS: _share([bool(gems[gem]) for supply, gems in takes for gem in COLOURS if supply[gem] == 1]),
        Habit.NOBLES: _share([_courts(state, move) for state, move in turns if isinstance(move, Buy) and state.nobles]),
        Habit.ONE_COLOUR: max(player.bonuses.counts) / max(len(player.cards), 1),
        Habit.PAIRS: _share([2 in gems.counts for _, gems in takes]),
        Habit.SMALL_CARDS: sum(card.level == 1 for card in player.cards),
        Habit.TOP_ROW: sum(card.level == 3 for card in player.cards),
    }


class Tally(msgspec.Struct, frozen=True):
    """What a seat did in a game, in the figures that are published for people."""

    cards: int
    nobles: int
    reserve_share: float  # Of its turns.


def tally_of(game: Game, seat: int) -> Tally:
    own = ((index, step.move) for index, step in enumerate(game.history) if step.seat == seat)
    turns = [move for index, move in own if game.state_at(index).phase is Phase.ACTION]
    player = game.state.players[seat]
    reserves = [isinstance(move, Reserve | ReserveBlind) for move in turns]
    return Tally(len(player.cards), len(player.nobles), _share(reserves))


def _courts(state: State, buy: Buy) -> bool:
    lacking = min((noble.demand.beyond(state.mover.bonuses) for noble in state.nobles), key=lambda gems: gems.total)
    return bool(lacking[state.rules.deck.card(buy.card).bonus])


def _share(facts: list[bool]) -> float:
    return sum(facts) / max(len(facts), 1)
