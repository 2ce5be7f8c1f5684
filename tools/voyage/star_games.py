"""The games that earn the stars. Each is a line: the island, the deal's key, then every seat's moves in shorthand."""

from pathlib import Path

from splendor.content.voyage import Island
from splendor.engine.game import Game
from splendor.engine.pieces import Gem

FILE = Path(__file__).resolve().parents[2] / "tests" / "data" / "voyage-stars.txt"
# "take diamond ruby onyx" is Tdro, "reserve deck 2" is RD2, and "buy 17 keep ruby" is B17Kr.
_LETTERS = {"take": "T", "reserve": "R", "deck": "D", "buy": "B", "keep": "K", "noble": "N", "return": "X", "pass": "P"}
_LETTERS |= {gem.word: gem.word[0] for gem in Gem}
_WORDS = {letter: f" {word} " for word, letter in _LETTERS.items()}


def shorthand(game: Game) -> str:
    return " ".join("".join(_LETTERS.get(word, word) for word in str(step.move).split()) for step in game.history)


def replay(island: Island, key: str, moves: str) -> Game:
    """Refusal says why these moves are not a game of this island."""
    game = island.new_game(key)
    for move in moves.split():
        game.play("".join(_WORDS.get(letter, letter) for letter in move))
    return game


def read(path: Path = FILE) -> dict[str, list[tuple[str, str]]]:
    """Each island's games, as key and moves."""
    games: dict[str, list[tuple[str, str]]] = {}
    for line in path.read_text("utf-8").splitlines() if path.exists() else ():
        island, key, moves = line.split(maxsplit=2)
        games.setdefault(island, []).append((key, moves))
    return games


def write(games: dict[str, list[tuple[str, str]]], path: Path = FILE) -> None:
    lines = (f"{island} {key} {moves}\n" for island, played in games.items() for key, moves in played)
    path.write_text("".join(lines), "utf-8", newline="\n")
