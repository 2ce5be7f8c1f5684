"""One person's progress in the voyage: their stars, the islands open to them, and their games under way."""

from collections import Counter
from collections.abc import Callable

from msgspec.structs import replace

from splendor.content.experience import Experience
from splendor.content.game_kinds import GameKind
from splendor.content.voyage import STARS, WIN, Island, Reach, Tale, Voyage, plain_id, the_voyage
from splendor.storage.library import Library
from splendor.storage.profiles.voyage import VOYAGE, SavedVoyage
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record, Seat, fresh_id
from splendor.storage.saves.summary import SaveSummary


def new_island_game(island: Island, person: Seat) -> Record:
    seats = tuple(Seat.of(rival) if rival else person for rival in island.company)
    return Record(island.new_game(fresh_id()), seats, GameSetup(origin=Origin(GameKind.ISLAND, island.id)))


class VoyageProgress:
    """It reads the disk once, and again whenever it writes. Making one without a `voyage` may raise BadContent.

    Each weather has its own stars and lights, and they share the routes and the story. Unless `stormy` is given, the
    weather is that of the person's last game, or else a storm for one who said that they know such games.
    """

    def __init__(self, library: Library, person: str, voyage: Voyage | None = None, stormy: bool | None = None) -> None:
        self._fair = voyage or the_voyage()
        self._library = library
        self._person = person
        self._load()
        self.stormy = self._prefers_storm() if stormy is None else stormy
        self.voyage = self._fair.in_storm() if self.stormy else self._fair

    def stars(self, island: Island) -> set[int]:
        return set(self._stars.get(island.id, ())).intersection(STARS)

    def is_lit(self, island: Island) -> bool:
        return self._wins[island.id] > self._saved.darkened.get(island.id, 0)

    def is_open(self, island: Island) -> bool:
        return plain_id(island.id) in self._open

    def has_reached(self, reach: Reach) -> bool:
        return any(map(self.is_open, reach.islands))

    @property
    def score(self) -> tuple[int, int]:
        """Stars won, and stars to win."""
        islands = self.voyage.islands.values()
        return sum(len(self.stars(island)) for island in islands), len(STARS) * len(islands)

    @property
    def lights(self) -> int:
        """How many islands are lit."""
        return sum(map(self.is_lit, self.voyage.islands.values()))

    @property
    def is_over(self) -> bool:
        return self.is_lit(self.voyage.last)

    @property
    def at(self) -> Island:
        """The island last played, or else the first."""
        return self.here(self._at)

    def here(self, id: str) -> Island:
        """That island in this weather, or else the first."""
        islands = list(self.voyage.islands.values())
        return next((island for island in islands if plain_id(island.id) == plain_id(id)), islands[0])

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
        live = self._library.live.summaries()
        return {island: live[game] for island, game in self._tries.items() if game in live}

    def note_opened(self) -> None:
        """Keep the islands that are open, so that a later release's routes lock none of them."""
        if self._open - set(self._saved.opened):
            self._change(lambda saved: saved)

    def note_shown(self, islands: list[Island]) -> None:
        self._change(lambda saved: saved.noting(shown=[island.id for island in islands]))

    def note_told(self, tale: Tale) -> None:
        self._change(lambda saved: saved.noting(told=[tale.id]))

    def begin_again(self) -> None:
        """Put out this weather's lights, and have the story told again. Stars and routes stay."""
        wins = {id: self._wins[id] for id in self.voyage.islands if self._wins[id]}

        def darkened(saved: SavedVoyage) -> SavedVoyage:
            shown = tuple(id for id in saved.shown if id not in wins)
            return replace(saved, darkened=saved.darkened | wins, shown=shown, told=())

        self._change(darkened)

    def _prefers_storm(self) -> bool:
        if self._at or self._stars:
            return self._at != plain_id(self._at)
        person = self._library.people.by_id(self._person)
        return person is not None and person.experience in (Experience.FAMILIAR, Experience.STRONG)

    def _change(self, change: Callable[[SavedVoyage], SavedVoyage]) -> None:
        """Every write also records what is open."""
        opened = self._open
        self._library.people.update(self._person, VOYAGE, lambda saved: change(saved).noting(opened=opened))
        self._load()

    def _load(self) -> None:
        standing = self._library.account.standing(self._person)
        self._saved, self._stars = standing.voyage_file, standing.stars
        self._open = {*self._saved.opened, *self._fair.opened_by(set(map(plain_id, self._stars)))}
        self._wins = Counter(island for island, stars in self._saved.stars.items() if WIN in stars)
        self._wins.update(each.origin.id for each in standing.attempts if WIN in each.stars)
        tries = [each for each in standing.attempts if each.origin.kind is GameKind.ISLAND and each.began]
        self._tries = self._saved.tries | {each.origin.id: each.id for each in tries}
        self._at = tries[-1].origin.id if tries else self._saved.at
