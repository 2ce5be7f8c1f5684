"""A log of the games played so far, one a line, so that a run can be stopped and resumed."""

from contextlib import suppress
from functools import cache
from hashlib import sha256
from pathlib import Path

import msgspec

from splendor.ai.weights import shipped_weights
from splendor.content.feats import FeatCounts, tally_of
from splendor.content.voyage import WIN, Island
from tools.voyage import autoplay, star_games


class LoggedGame(msgspec.Struct):
    table: str
    network: str
    player: str
    key: str
    won: bool
    tally: FeatCounts
    moves: str


class GameLog:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._games: list[LoggedGame] = []
        path.parent.mkdir(parents=True, exist_ok=True)
        for line in path.read_bytes().splitlines() if path.exists() else ():
            with suppress(msgspec.DecodeError):  # A run that was killed may have left half a line.
                self._games.append(msgspec.json.decode(line, type=LoggedGame))

    def on(self, island: Island) -> list[LoggedGame]:
        """Games of the island as it is now, whoever played them."""
        table = _table(island)
        return [game for game in self._games if game.table == table]

    def by(self, island: Island, player: str) -> list[LoggedGame]:
        """Only those with today's network."""
        return [game for game in self.on(island) if (game.player, game.network) == (player, _network(island.players))]

    def play(self, island: Island, player: str, chooser: autoplay.Chooser) -> LoggedGame:
        """That player's next game. Every level gets the same deals, in the same order."""
        key = f"{island.id}/{len(self.by(island, player))}"
        game = autoplay.play(island, key, chooser)
        won, tally = WIN in island.stars_for(game, island.seat), tally_of(game, island.seat)
        self._games.append(
            LoggedGame(_table(island), _network(island.players), player, key, won, tally, star_games.shorthand(game))
        )
        with self._path.open("ab") as file:
            file.write(b"\n" + msgspec.json.encode(self._games[-1]))
        return self._games[-1]


def _table(island: Island) -> str:
    return _digest(msgspec.json.encode((island.id, island.rivals, island.seat, island.twists)))


@cache
def _network(players: int) -> str:
    return _digest(bytes(shipped_weights(players)))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:12]
