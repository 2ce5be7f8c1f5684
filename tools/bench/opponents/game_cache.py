"""Games between opponents on our deck, each cached on disk as it ends, so that a benchmark can be resumed."""

import zlib
from collections.abc import Sequence
from functools import cache
from pathlib import Path

import msgspec

from splendor.ai.analysis import Analysis
from splendor.ai.bots.arena import Entrant, entrant, play_game
from splendor.ai.opponents.levels import DAYS, choose_move
from splendor.ai.weights import network_path
from splendor.content.cast import BY_ID, Level, character_for
from splendor.engine.moves import Move
from splendor.engine.view import View
from tools.bench.opponents.habit_stats import HabitStats, Tally, habit_stats_of, tally_of

FOLDER = Path(".build/games")
SEED = 2027
SECONDS = 0.3  # For "master".
OMMER_SIMULATIONS = 2000  # For "ommer", whose rating must not depend on the machine.


class GameResult(msgspec.Struct, frozen=True):
    """All by entrant, not by seat."""

    names: tuple[str, ...]
    shares: tuple[float, ...]
    traits: tuple[HabitStats, ...]
    deal: int
    rounds: int
    tallies: tuple[Tally, ...] = ()


class GameCache:
    """A game is played again if a style, a level or its network has changed. After changing code, delete the folder."""

    def __init__(self, seed: int, folder: Path = FOLDER) -> None:
        self._seed = seed
        self._folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def game(self, names: Sequence[str], number: int) -> GameResult:
        """Each name is a character's id, or one that the arena knows. Every table has deals of its own."""
        seed = zlib.crc32(f"{self._seed} {' '.join(names)}".encode())
        styles = [BY_ID[name].style for name in names if name in BY_ID]
        made_by = zlib.crc32(repr((seed, styles, DAYS)).encode(), _network_sum(len(names)))
        path = self._folder / f"{'-'.join(names)}-{made_by:08x}-{number}.json"
        if not path.exists():
            result, players = play_game([_entrant(name) for name in names], number, seed), len(names)
            game, seats = result.game, [(index - number) % players for index in range(players)]
            traits = tuple(habit_stats_of(game, seat) for seat in seats)
            tallies = tuple(tally_of(game, seat) for seat in seats)
            played = GameResult(tuple(names), result.shares, traits, number // players, game.state.round, tallies)
            path.with_suffix(".part").write_bytes(msgspec.json.encode(played))
            path.with_suffix(".part").replace(path)
        return msgspec.json.decode(path.read_bytes(), type=GameResult)


@cache
def _network_sum(players: int) -> int:
    return zlib.crc32(network_path(players).read_bytes())


def _entrant(name: str) -> Entrant:
    if name == character_for(Level.MASTER).id:
        return _fixed_master
    if name in BY_ID:
        return lambda view, seed: choose_move(view, BY_ID[name], seed=seed)
    return entrant(name, SECONDS)


def _fixed_master(view: View, seed: int) -> Move:
    analysis = Analysis(view, seed, OMMER_SIMULATIONS)
    if not analysis.winning and len(view.legal) > 1:
        analysis.deepen(OMMER_SIMULATIONS)
    return analysis.best_move()
