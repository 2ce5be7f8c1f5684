"""The decks that ship: each is a folder in tables/, named as files and programs name it."""

import csv
from functools import cache
from pathlib import Path

from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.pieces import COLOURS, Card, Gem, Noble, Tokens
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import USUAL_GOAL, Deck, Rules

OUR_DECK = "skerry"
LEGACY_DECK = "legacy"  # Only for old saves, old programs and the peer benchmark.
_TABLES = Path(__file__).with_name("tables")
DECK_NAMES = tuple(sorted(cards.parent.name for cards in _TABLES.glob("*/cards.csv")))


def deck_named(name: str) -> Deck:
    if name not in DECK_NAMES:
        raise Impossible(Flaw.UNKNOWN_DECK, deck=name, decks=DECK_NAMES)
    return _read(name)


def new_game(players: int, seed: int | None = None, deck: str = OUR_DECK, goal: int = USUAL_GOAL) -> Game:
    return Game(shuffled(Rules.standard(deck_named(deck), players, goal), players, seed))


@cache
def _read(name: str) -> Deck:
    cards = (
        Card(int(row["id"]), int(row["level"]), Gem[row["bonus"].upper()], int(row["points"]), _gems(row))
        for row in _rows(_TABLES / name / "cards.csv")
    )
    nobles = (Noble(int(row["id"]), int(row["points"]), _gems(row)) for row in _rows(_TABLES / name / "nobles.csv"))
    return Deck(name, tuple(cards), tuple(nobles))


def _rows(path: Path) -> list[dict[str, str]]:
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def _gems(row: dict[str, str]) -> Tokens:
    return Tokens.from_dict({gem.word: int(row[gem.word]) for gem in COLOURS})
