"""Matches without a window, between AIs and outside bots. Everyone plays the same deals from every seat."""

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from math import sqrt
from random import Random

from splendor.ai.bots.external_bot import EXIT_TIMEOUT, LATER_TIMEOUT, ExternalBot, Forfeit
from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import OUR_DECK
from splendor.content.house_rules import seeded_start
from splendor.content.twists import Twist
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.player import leaders
from splendor.engine.rules import USUAL_GOAL
from splendor.engine.state import Phase
from splendor.engine.view import View

ROUND_LIMIT = 100  # For a game among AIs alone, here and at a table.
# Chooses a move from a view and a seed.
Entrant = Callable[[View, int], Move]
REFERENCE_PLAYERS: dict[str, Entrant] = {
    "random": lambda view, seed: Random(seed).choice(view.legal),
    "baseline": lambda view, seed: baseline.choose_move(view, Random(seed)),
}


@dataclass(frozen=True, slots=True)
class ArenaResult:
    game: Game
    shares: tuple[float, ...]  # Of the win, by entrant rather than by seat.
    forfeit: tuple[int, str] | None = None  # Which entrant, and why.


@dataclass(frozen=True, slots=True)
class WinShare:
    """A share of the wins, with Wilson's 95% interval, which stays honest near 0 and 100%."""

    wins: float
    games: int

    @property
    def rate(self) -> float:
        return self.wins / self.games

    @property
    def interval(self) -> tuple[float, float]:
        pull = 1.96**2 / self.games
        centre = (self.rate + pull / 2) / (1 + pull)
        margin = sqrt(max(pull * self.rate * (1 - self.rate), 0) + pull**2 / 4) / (1 + pull)
        return max(centre - margin, 0.0), min(centre + margin, 1.0)

    def __str__(self) -> str:
        low, high = self.interval
        return (
            f"{self.rate:6.1%}  (95% interval {low:.1%} to {high:.1%})  {round(self.wins, 2):g} of {self.games} games"
        )


def entrant(name: str, seconds: float = 1.0) -> Entrant:
    """A level, a reference player or `cmd:COMMAND`. ValueError says what is wrong with any other name."""
    if name.startswith("cmd:"):
        return ExternalBot(name.removeprefix("cmd:"), later_answers=max(LATER_TIMEOUT, 10 * seconds))
    if name.lower() in REFERENCE_PLAYERS:
        return REFERENCE_PLAYERS[name.lower()]
    if name.lower() not in tuple(Level):
        raise ValueError(f"“{name}” is not one of {', '.join([*Level, *REFERENCE_PLAYERS])} or cmd:COMMAND")
    level = Level(name.lower())
    return lambda view, seed: choose_move(view, level, seconds=seconds, seed=seed)


def play_game(
    entrants: Sequence[Entrant],
    number: int,
    seed: int,
    deck: str = OUR_DECK,
    goal: int = USUAL_GOAL,
    twists: Sequence[Twist] = (),
) -> ArenaResult:
    """Game `number` of a match. Each deal is played once with every entrant moving first."""
    players = len(entrants)
    deal, rotation = divmod(number, players)
    seated = [(seat + rotation) % players for seat in range(players)]
    game = Game(seeded_start(twists, players, Random(f"deal {seed} {deal}").getrandbits(63), deck, goal))
    rng = Random(f"moves {seed} {number}")
    forfeit = None
    while game.state.phase is not Phase.OVER and game.state.round <= ROUND_LIMIT and not forfeit:
        seat = game.state.seat
        try:
            game.play(entrants[seated[seat]](game.view(seat), rng.getrandbits(31)))
        except Forfeit as reason:
            forfeit = seated[seat], str(reason)

    # An unfinished game is scored as it stands, among those still in it.
    standing = [seat for seat in range(players) if not forfeit or seated[seat] != forfeit[0]]
    winners = [seated[standing[index]] for index in leaders([game.state.players[seat] for seat in standing])]
    return ArenaResult(game, tuple((index in winners) / len(winners) for index in range(players)), forfeit)


def close_bots(entrants: Sequence[Entrant], *, at_once: bool = False) -> None:
    """End every outside bot, even if the wait for one of them is interrupted."""
    with ExitStack() as closing:
        for player in entrants:
            if isinstance(player, ExternalBot):
                closing.callback(player.close, patience=0 if at_once else EXIT_TIMEOUT)
