"""The voyage, the solo campaign in voyage.json. An island's id never changes, since stars are stored under it."""

from collections.abc import Collection
from functools import cache
from pathlib import Path
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.content import storm
from splendor.content.cast import BY_ID, Character
from splendor.content.feats import Feat, tally_of
from splendor.content.house_rules import twisted_start
from splendor.content.loader import FOLDER, checking, load
from splendor.content.twists import Twist
from splendor.engine.game import Game

FILE = FOLDER / "voyage.json"
WIN, STARS = 1, (1, 2, 3)  # An island's stars by number: the win, then its two feats.

_Id = Annotated[str, Meta(pattern=r"\A[a-z0-9-]{1,64}\Z")]
_Words = Annotated[str, Meta(pattern=r"\A[^{}]{1,240}\Z")]  # Braces would be read as facts to fill in.
_Percent = Annotated[float, Meta(ge=0, le=100)]


class StoryLine(Struct, frozen=True, forbid_unknown_fields=True):
    by: str
    text: _Words

    def __post_init__(self) -> None:
        _check_cast(self.by)

    @property
    def speaker(self) -> Character:
        return BY_ID[self.by]


class Island(Struct, frozen=True, forbid_unknown_fields=True):
    """One game of the voyage, opened by a win on any island that it comes `after`. `at` is its place on the chart."""

    id: _Id
    title: _Words
    picture: _Id
    at: tuple[_Percent, _Percent]
    line: StoryLine
    rivals: Annotated[tuple[str, ...], Meta(min_length=1, max_length=3)]
    twists: Annotated[tuple[Twist, ...], Meta(max_length=3)]
    feats: tuple[Feat, Feat]
    after: tuple[str, ...] = ()
    seat: int = 0

    def __post_init__(self) -> None:
        _check_cast(*self.rivals)
        if self.seat not in range(self.players):
            raise ValueError(f"there is no seat {self.seat} among {self.players} players")

    @property
    def players(self) -> int:
        return len(self.rivals) + 1

    @property
    def company(self) -> list[Character | None]:
        """The rivals in playing order, with None at the person's seat."""
        rivals = [BY_ID[rival] for rival in self.rivals]
        return [*rivals[: self.seat], None, *rivals[self.seat :]]

    @property
    def is_stormy(self) -> bool:
        return self.id.startswith(storm.PREFIX)

    def in_storm(self) -> "Island":
        """The harder version: stronger rivals, and an id of its own."""
        return replace(
            self,
            id=storm.PREFIX + self.id,
            after=tuple(storm.PREFIX + id for id in self.after),
            rivals=storm.rivals(self.rivals),
            twists=(*self.twists, *storm.extra_twists(self.rivals)),
            feats=tuple(map(storm.feat, self.feats)),
        )

    def new_game(self, key: str) -> Game:
        """The same `key` gives the same deal."""
        return Game(twisted_start(self.twists, self.players, key, you=self.seat))

    def stars_for(self, game: Game, seat: int) -> set[int]:
        """The stars that the seat earned in this game, whatever help it had. A shared win is a win."""
        outcome = game.state.outcome
        if not (outcome and seat in outcome.winners):
            return set()
        tally = tally_of(game, seat)
        return {WIN, *(star for star, feat in zip(STARS[1:], self.feats, strict=True) if feat.holds(tally))}


class Tale(Struct, frozen=True, forbid_unknown_fields=True):
    """A scene of the story: a few lines, and the picture behind them."""

    id: _Id
    title: _Words
    picture: _Id
    lines: Annotated[tuple[StoryLine, ...], Meta(min_length=1, max_length=4)]


class Reach(Tale, frozen=True):
    """A chapter of the voyage: an opening scene and its islands."""

    islands: Annotated[tuple[Island, ...], Meta(min_length=1, max_length=9)]


class Voyage(Struct, frozen=True, forbid_unknown_fields=True):
    """The `ending` is told when the last island of the last reach is won."""

    reaches: Annotated[tuple[Reach, ...], Meta(min_length=1, max_length=6)]
    ending: Tale

    @property
    def islands(self) -> dict[str, Island]:
        return {island.id: island for reach in self.reaches for island in reach.islands}

    @property
    def last(self) -> Island:
        return self.reaches[-1].islands[-1]

    def in_storm(self) -> "Voyage":
        reaches = (replace(reach, islands=tuple(map(Island.in_storm, reach.islands))) for reach in self.reaches)
        return replace(self, reaches=tuple(reaches))

    def reach_of(self, island: Island) -> Reach:
        return next(reach for reach in self.reaches if any(each.id == island.id for each in reach.islands))

    def opened_by(self, won: Collection[str]) -> set[str]:
        return {
            island.id
            for island in self.islands.values()
            if not island.after or any(id in won for id in (island.id, *island.after))
        }


@cache
def the_voyage() -> Voyage:
    """Raises BadContent."""
    return read(FILE)


def plain_id(id: str) -> str:
    """An island's id in fair weather."""
    return id.removeprefix(storm.PREFIX)


def island_by_id(id: str) -> Island | None:
    """In either weather. Raises BadContent."""
    island = the_voyage().islands.get(plain_id(id))
    return island.in_storm() if island and island.id != id else island


def read(path: Path) -> Voyage:
    voyage = load(path, Voyage)
    earlier: set[str] = set()
    for island in (island for reach in voyage.reaches for island in reach.islands):
        with checking(path, island.id):
            _check_island(island, earlier)
        earlier.add(island.id)
    return voyage


def _check_island(island: Island, earlier: set[str]) -> None:
    if island.id in earlier:
        raise ValueError("two islands have this id")
    # Routes that only run forward have no loops, so every island can be reached.
    if stray := next((id for id in island.after if id not in earlier), None):
        raise ValueError(f"it comes after “{stray[:64]}”, which is no earlier island")
    island.new_game("")
    if storm.extra_twists(island.rivals):
        island.in_storm().new_game("")


def _check_cast(*ids: str) -> None:
    for id in ids:
        if id not in BY_ID:
            raise ValueError(f"nobody in the cast is called “{id[:64]}”")
