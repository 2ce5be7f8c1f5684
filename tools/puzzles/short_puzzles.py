"""Wins in one that need no noble. Games hardly ever have them, so their last positions are given other tokens."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from random import Random

from splendor.ai.solver import UNLIMITED, Solver
from splendor.content.puzzles import Puzzle, PuzzleTheme
from splendor.engine.pieces import Card, Gem, Tokens
from splendor.engine.state import State, face_up
from splendor.engine.view import View
from tools.puzzles.finding import puzzle_at
from tools.puzzles.self_play import endings
from tools.puzzles.themes import with_themes

LAST_TURNS, VARIATIONS = 6, 6


def win_in_one(seed: int) -> Puzzle | None:
    """A variation on the end of game number `seed`, in which the card to buy is the one that the rival needs."""
    rng = Random(seed)
    for start in _starts(seed):
        for prize, lure in _choices(start) * VARIATIONS:
            state = _saved_up(start, ((0, prize), (1, prize), (0, lure)), rng)
            if state and len({number & 255 for number in Solver(View.of(state, 0), 1, UNLIMITED).winning(1)}) == 1:
                puzzle = (found := puzzle_at(state)) and with_themes(found)
                if puzzle and PuzzleTheme.NOBLE not in puzzle.themes:
                    return puzzle
    return None


def _starts(seed: int) -> Iterator[State]:
    """The last positions of the game, with each player in turn as the first seat and to move."""
    for ending, order in product(endings(seed, LAST_TURNS), (1, -1)):
        if not any(map(ending.rules.is_at_goal, ending.players)):
            yield replace(ending, seat=0, players=ending.players[::order])


def _choices(state: State) -> list[tuple[Card, Card]]:
    """Each card that would take either player to the goal, with each card of more points that it would beat."""
    (mover, rival), market = state.players, face_up(state.market)
    return [
        (prize, lure)
        for prize, lure in product(market, (*market, *mover.hand))
        if lure.points > prize.points
        and state.rules.goal <= mover.points + prize.points
        and mover.points + lure.points <= rival.points + prize.points
    ]


def _saved_up(state: State, wishes: Iterable[tuple[int, Card]], rng: Random) -> State | None:
    """With new tokens, enough for each seat to buy any card that it wishes for. None if there are too few."""
    golds = [Tokens((0,) * Gem.GOLD + (rng.randrange(3),)) for _ in state.players]
    players = [replace(player, tokens=gold) for player, gold in zip(state.players, golds, strict=True)]
    supply = state.rules.supply - golds[0] - golds[1]
    for seat, card in wishes:
        player = players[seat]
        missing = player.missing(card)
        gems = rng.sample([gem for gem in Gem for _ in range(missing[gem])], player.short_by(card))
        more = Tokens(tuple(map(gems.count, Gem)))
        if more.total > player.token_room or not supply.covers(more):
            return None
        players[seat], supply = replace(player, tokens=player.tokens + more), supply - more
    return replace(state, supply=supply, players=tuple(players))
