"""The shipped decks. Each is a folder in tables/, whose name is the deck's, with cards.csv and nobles.csv."""

from functools import cache
from typing import Literal

from msgspec import Struct

from splendor.content.loader import FOLDER, checking, load
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.pieces import Card, Gem, Noble, Tokens
from splendor.engine.refusals import Flaw, Impossible
from splendor.engine.rules import USUAL_GOAL, Deck, Rules

OUR_DECK = "skerry"
LEGACY_DECK = "legacy"  # The default of the API and the bot protocol, and the deck of old saves.
_TABLES = FOLDER / "tables"
DECK_NAMES = tuple(sorted(cards.parent.name for cards in _TABLES.glob("*/cards.csv")))

Colour = Literal["diamond", "sapphire", "emerald", "ruby", "onyx"]


class _NobleRow(Struct):
    id: int
    points: int
    diamond: int
    sapphire: int
    emerald: int
    ruby: int
    onyx: int

    @property
    def gems(self) -> Tokens:
        return Tokens((self.diamond, self.sapphire, self.emerald, self.ruby, self.onyx, 0))


class _CardRow(_NobleRow):
    level: int
    bonus: Colour


def deck_named(name: str) -> Deck:
    if name not in DECK_NAMES:
        raise Impossible(Flaw.UNKNOWN_DECK, deck=name, decks=DECK_NAMES)
    return _read(name)


def new_game(players: int, seed: int | None = None, deck: str = OUR_DECK, goal: int = USUAL_GOAL) -> Game:
    return Game(shuffled(Rules.standard(deck_named(deck), players, goal), players, seed))


@cache
def _read(name: str) -> Deck:
    folder = _TABLES / name
    cards = (
        Card(r.id, r.level, Gem[r.bonus.upper()], r.points, r.gems) for r in load(folder / "cards.csv", list[_CardRow])
    )
    nobles = (Noble(r.id, r.points, r.gems) for r in load(folder / "nobles.csv", list[_NobleRow]))
    with checking(folder):
        return Deck(name, tuple(cards), tuple(nobles))
