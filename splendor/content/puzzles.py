"""The puzzles that ship, in puzzles.json. It is read when first wanted, and a position only when it is opened."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import StrEnum
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Annotated

import msgspec

from splendor.content.decks import OUR_DECK, deck_named
from splendor.content.loader import FOLDER, BadContent, load
from splendor.content.position import PlayerData, ReservedData, TableData, token_data
from splendor.content.shuffle import lot
from splendor.engine.pieces import LEVELS, SLOTS_PER_LEVEL, Tokens
from splendor.engine.rules import Rules
from splendor.engine.state import State, face_up

FILE = FOLDER / "puzzles.json"
ID_LENGTH = 6
TRIES = 3  # How often each AI level tried each puzzle.
EASIEST, PER_TURN, PER_MISS, IF_JUDGED = 500, 200, 50, 300
GRADES = (800, 1000, 1200, 1400)  # The ratings at which a puzzle gains another grade.


class PuzzleKind(StrEnum):
    """Wins and defences are deckless endings, and proved. The others have decks, and are judged by search."""

    WIN = "win"
    DEFEND = "defend"
    OPENING = "opening"
    MIDDLE = "middle"

    @property
    def is_judged(self) -> bool:
        return self in (PuzzleKind.OPENING, PuzzleKind.MIDDLE)


class PuzzleTheme(StrEnum):
    """tools/puzzles/themes.py defines each."""

    STARVE = "starve"
    KEEP = "keep"
    TIE_BREAK = "tie-break"
    BLOCK = "block"
    SNATCH = "snatch"
    SAFEKEEPING = "safekeeping"
    NOBLE = "noble"
    MODEST = "modest"
    RETURN = "return"
    PATIENCE = "patience"


class Judgement(msgspec.Struct, frozen=True, array_like=True):
    """What the searches found. It is stored, so that a puzzle plays alike whatever network a release has.

    Each of the `accepted` is a whole turn, the best first, and `line` is how the game may go on from the start.
    `chance` is the percent to win after the best, and `runner_up_chance` after the best action that is not accepted.
    """

    accepted: Annotated[tuple[tuple[str, ...], ...], msgspec.Meta(min_length=1)]
    chance: int
    runner_up: str
    runner_up_chance: int
    line: tuple[str, ...]


class Puzzle(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A position with one right first move. `solves` has a digit for each AI level: how many of its tries found it."""

    id: str
    kind: PuzzleKind
    turns: Annotated[int, msgspec.Meta(ge=1, le=3)]
    first: str
    themes: tuple[PuzzleTheme, ...]
    solves: Annotated[str, msgspec.Meta(pattern=rf"\A[0-{TRIES}]{{5}}\Z")]
    position: str
    judgement: Judgement | None = None

    @property
    def digest(self) -> str:
        """What the id should be. So an id cannot change its meaning, and it reveals damage."""
        accepted = (", ".join(turn) for turn in self.judgement.accepted) if self.judgement else ()
        meaning = " ".join((self.kind, str(self.turns), self.first, self.position, *accepted))
        return sha256(meaning.encode(errors="replace")).hexdigest()[:ID_LENGTH]

    @property
    def rating(self) -> int:
        misses = sum(TRIES - int(found) for found in self.solves)
        return EASIEST + PER_TURN * (self.turns - 1) + PER_MISS * misses + IF_JUDGED * self.kind.is_judged

    @property
    def grade(self) -> int:
        """From 1 to 5."""
        return 1 + sum(self.rating >= step for step in GRADES)

    @property
    def start(self) -> State:
        state = unpacked(self.position)
        return with_decks(state) if self.kind.is_judged else state


class PuzzleFile(msgspec.Struct):
    """`daily` is frozen: changing it would change the puzzle of every date."""

    daily: Annotated[tuple[str, ...], msgspec.Meta(min_length=1)]
    puzzles: tuple[Puzzle, ...]


@dataclass(frozen=True, slots=True)
class Collection:
    by_id: Mapping[str, Puzzle]
    daily: tuple[str, ...]


def puzzles() -> tuple[Puzzle, ...]:
    return tuple(read(FILE).by_id.values())


def puzzle_by_id(id: str) -> Puzzle:
    if (found := read(FILE).by_id.get(id)) is None:
        raise BadContent(FILE, "there is no such puzzle", id)
    return found


def daily_puzzle(day: date) -> Puzzle:
    order = read(FILE).daily
    return puzzle_by_id(order[day.toordinal() % len(order)])


@cache
def read(path: Path) -> Collection:
    file = load(path, PuzzleFile)
    for each in file.puzzles:
        if each.id != each.digest or each.kind.is_judged != bool(each.judgement):
            raise BadContent(path, "the puzzle has been altered", each.id)
    by_id = {each.id: each for each in file.puzzles}
    if lost := next((id for id in file.daily if id not in by_id), None):
        raise BadContent(path, "there is no such puzzle", lost)
    return Collection(by_id, file.daily)


def packed(state: State) -> str:
    """A deckless TableData in short. Ids are digests of this text, so its spelling can never change.

    It is lists of numbers in hex: round and seat, market, nobles, then each player's tokens, cards, hand and nobles.
    """
    lists = [[state.round, state.seat], [card.id if card else 0 for row in state.market for card in row]]
    lists.append([noble.id for noble in state.nobles])
    for player in state.players:
        lists.append(list(player.tokens.counts))
        lists += ([piece.id for piece in pieces] for pieces in (player.cards, player.hand, player.nobles))
    return ".".join(bytes(numbers).hex() for numbers in lists)


def unpacked(position: str) -> State:
    (round, seat), market, nobles, *owned = map(bytes.fromhex, position.split("."))
    players = tuple(
        PlayerData(
            token_data(Tokens(tuple(tokens))), tuple(cards), tuple(ReservedData(id, False) for id in hand), tuple(won)
        )
        for tokens, cards, hand, won in (owned[at : at + 4] for at in range(0, len(owned), 4))
    )
    slots = tuple(number or None for number in market)
    rows = tuple(slots[at : at + SLOTS_PER_LEVEL] for at in range(0, len(slots), SLOTS_PER_LEVEL))
    table = TableData(market=rows, nobles=tuple(nobles), players=players, round=round)
    return table.laid_out(Rules.standard(deck_named(OUR_DECK), len(players)), seat)


def with_decks(state: State) -> State:
    """The cards that are nowhere to be seen, put back in their decks in an order that never changes."""
    seen = {*face_up(state.market), *(card for player in state.players for card in (*player.cards, *player.hand))}
    key = packed(state)
    unseen = sorted(set(state.rules.deck.cards) - seen, key=lambda card: lot(f"puzzle/{key}/card/{card.id}"))
    return replace(state, decks=tuple(tuple(card for card in unseen if card.level == level) for level in LEVELS))
