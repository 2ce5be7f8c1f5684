"""A game for an island of the voyage: an ordinary one, with its conditions on show and stars at the end."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from splendor.content.feats import tally_of
from splendor.content.game_kinds import GameKind
from splendor.content.loader import BadContent
from splendor.content.voyage import STARS, Island, island_by_id
from splendor.play.modes.commands import Command, OpenFeature, StartGame
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition, TableExtras
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage.account.rules import stars_earned
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text import voyage as voyage_text
from splendor.text.language import tr, trn


class Id(Enum):
    CHART = auto()
    TRY_AGAIN = auto()


def island_mode(record: Record, library: Library) -> FreeGame | None:
    """A game whose island cannot be found goes on as a free one, by the rules in its save."""
    if record.setup.origin.kind is GameKind.ISLAND and len(record.human_seats) == 1:
        with suppress(BadContent):
            island = island_by_id(record.setup.origin.id)
            if island and (person := record.seats[record.human_seats[0]].profile):
                return IslandGame(record, library, island, person)
    return None


class IslandGame(FreeGame):
    def __init__(self, record: Record, library: Library, island: Island, person: str) -> None:
        self._island = island
        self._seat = record.human_seats[0]
        self._person = person
        self._had = VoyageProgress(library, person).stars(island)
        self.restart = StartGame(partial(new_island_game, island, record.seats[self._seat]))
        self._cached: tuple[object, list[Condition]] = None, []
        super().__init__(record, library)

    def on_language(self) -> None:
        super().on_language()
        self._cached = None, []

    def table_extras(self, settled: bool = True) -> TableExtras:
        record = self.record
        moment = record.game.state, record.help, record.setup.branched, record.status.given_up
        if moment != self._cached[0]:  # This is asked at every frame.
            rules = map(Condition, (voyage_text.title(self._island), *voyage_text.twists(self._island)))
            self._cached = moment, [*rules, *self._stars(), Condition(self._about_help())]
        return replace(super().table_extras(settled), conditions=self._cached[1])

    def results_extras(self) -> ResultsExtras:
        island, earned = self._island, stars_earned(self.record)
        progress = VoyageProgress(self.library, self._person)
        progress.note_opened()
        name, held, is_lit = tr(island.title), progress.stars(island), progress.is_lit(island)
        if earned:
            # Translators: {island} is any island's name, so avoid words that agree with it, here and below.
            title = tr("{island} is lit", island=name)
        else:
            title = tr("{island} stays lit", island=name) if is_lit else tr("{island} is still dark", island=name)
        lines = []
        if self._seat in self.match.winners and (self.record.help.any or self.match.is_practice):
            lines.append(self._about_help())
        if held - earned:
            lines.append(trn("You have {count} star here in all.", "You have {count} stars here in all.", len(held)))
        elif held > self._had and self._had:
            lines.append(trn("That is {count} new star.", "That is {count} new stars.", len(held - self._had)))
        chart = OpenFeature("voyage", {"stormy": island.is_stormy})
        commands = (
            Command(Id.CHART, tr("To the chart"), chart, primary=bool(earned)),
            Command(Id.TRY_AGAIN, tr("Sail again"), self.restart, primary=not earned),
        )
        return replace(super().results_extras(), title=title, lines=lines, stars=self._stars(), commands=commands)

    def _stars(self) -> list[Condition]:
        record, island = self.record, self._island
        met: list[bool | None]
        if self.match.finished or record.help.replaced or self.match.is_practice:
            met = [star in stars_earned(record) for star in STARS]
        else:
            tally = tally_of(record.game, self._seat)
            met = [None, *(False if record.help.any or feat.is_lost(tally) else None for feat in island.feats)]
        return [Condition(text, True, state) for text, state in zip(voyage_text.stars(island), met, strict=True)]

    def at_stake(self) -> str:
        """Nothing is, once each feat's star is either won already or out of reach."""
        feats = zip(STARS[1:], self._stars()[1:], strict=True)
        if any(feat.met is None and star not in self._had for star, feat in feats):
            return tr("With help, a win still lights the island, but earns only its first star.")
        return ""

    def _about_help(self) -> str:
        if self.match.is_practice:
            return tr("Practice earns no star")
        if self.record.help.replaced:
            return tr("Another played for you: no star this time")
        if self.record.help.any:
            return tr("You had help: only the first star this time")
        return tr(voyage_text.HELP)
