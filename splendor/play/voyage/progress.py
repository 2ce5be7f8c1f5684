"""One person's progress in the voyage: their stars, the islands open to them, and their games under way."""

from collections.abc import Callable
from contextlib import suppress

from msgspec.structs import replace

from splendor.content.game_kinds import GameKind
from splendor.content.voyage import STARS, WIN, Island, Reach, Tale, Voyage, the_voyage
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.voyage import VOYAGE, SavedVoyage
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record, Seat, fresh_id
from splendor.storage.saves.summary import SaveSummary


def had_help(record: Record) -> bool:
    return bool(record.help.assisted) or record.help.took_back


def stars_earned(island: Island, record: Record) -> set[int]:
    """With help a win still lights the island, but earns no more. A win that an AI played for the person earns none."""
    if record.status.given_up or record.help.replaced:
        return set()
    stars = island.stars_for(record.game, record.human_seats[0])
    return stars & {WIN} if had_help(record) else stars


def new_island_game(island: Island, person: Seat) -> Record:
    seats = tuple(Seat.of(rival) if rival else person for rival in island.company)
    return Record(island.new_game(fresh_id()), seats, GameSetup(origin=Origin(GameKind.ISLAND, island.id)))


class VoyageProgress:
    """It reads the disk once, and again whenever it writes. Making one without a `voyage` may raise BadContent."""

    def __init__(self, library: Library, person: str, voyage: Voyage | None = None) -> None:
        self.voyage = voyage or the_voyage()
        self._library = library
        self._person = person
        self._load(library.people.fetch(person, VOYAGE))

    def stars(self, island: Island) -> set[int]:
        return set(self._saved.stars.get(island.id, ())).intersection(STARS)

    def is_lit(self, island: Island) -> bool:
        return WIN in self.stars(island)

    def is_open(self, island: Island) -> bool:
        return island.id in self._open

    def has_reached(self, reach: Reach) -> bool:
        return any(map(self.is_open, reach.islands))

    @property
    def score(self) -> tuple[int, int]:
        """Stars won, and stars to win."""
        islands = self.voyage.islands.values()
        return sum(len(self.stars(island)) for island in islands), len(STARS) * len(islands)

    @property
    def is_over(self) -> bool:
        return self.is_lit(self.voyage.last)

    @property
    def at(self) -> Island:
        """The island last played, or else the first."""
        return self.voyage.islands.get(self._saved.at) or self.voyage.reaches[0].islands[0]

    def newly_lit(self, reach: Reach) -> list[Island]:
        return [island for island in reach.islands if self.is_lit(island) and island.id not in self._saved.shown]

    def next_after(self, island: Island) -> Island:
        """The first from here on that is open and dark, or else any such, or else this one."""
        islands = list(self.voyage.islands.values())
        start = islands.index(island)
        ahead = islands[start:] + islands[:start]
        return next((each for each in ahead if self.is_open(each) and not self.is_lit(each)), island)

    def tale_of(self, reach: Reach) -> Tale | None:
        """The part of the story that belongs here now, if it may be read."""
        if self.is_over and reach is self.voyage.reaches[-1]:
            return self.voyage.ending
        return reach if self.has_reached(reach) else None

    def has_heard(self, tale: Tale) -> bool:
        return tale.id in self._saved.told

    def under_way(self) -> dict[str, SaveSummary]:
        """Each island's latest try, if it is unfinished. Earlier ones are left to the list of saves."""
        games = filter(self._is_ours, reversed(self._library.unfinished()))
        return {game.origin.id: game for game in games if self._saved.tries.get(game.origin.id) == game.id}

    def credit(self, island: Island, record: Record) -> None:
        if (stars := stars_earned(island, record)) - self.stars(island):
            self._change(lambda saved: saved.with_stars(island.id, stars))

    def catch_up(self) -> None:
        """Record stars that were lost to a crash just after a game's last move."""
        for game in filter(self._is_ours, self._library.lately_finished()):
            island = self.voyage.islands.get(game.origin.id)
            won = any(game.seats[seat].level is None for seat in game.winners)
            if island and won and len(self.stars(island)) < len(STARS):
                with suppress(SaveError):
                    self.credit(island, self._library.open(game.path))

    def note_try(self, island: Island, game: str) -> None:
        if (self._saved.at, self._saved.tries.get(island.id)) != (island.id, game):
            self._change(lambda saved: replace(saved, at=island.id, tries={**saved.tries, island.id: game}))

    def note_shown(self, islands: list[Island]) -> None:
        self._change(lambda saved: saved.noting(shown=[island.id for island in islands]))

    def note_told(self, tale: Tale) -> None:
        self._change(lambda saved: saved.noting(told=[tale.id]))

    def _is_ours(self, game: SaveSummary) -> bool:
        return game.origin.kind is GameKind.ISLAND and any(seat.profile == self._person for seat in game.seats)

    def _change(self, change: Callable[[SavedVoyage], SavedVoyage]) -> None:
        """Every write also records what is open."""

        def changed(saved: SavedVoyage) -> SavedVoyage:
            saved = change(saved)
            return saved.noting(opened=self.voyage.opened_by(saved.stars))

        self._load(self._library.people.update(self._person, VOYAGE, changed))

    def _load(self, saved: SavedVoyage) -> None:
        self._saved = saved
        self._open = {*saved.opened, *self.voyage.opened_by(saved.stars)}
