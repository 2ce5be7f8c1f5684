"""A crossing's game. It has no hints or undo, and its rival answers the same moves alike for everyone."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial

from splendor.content.game_kinds import GameKind
from splendor.play.expeditions import words
from splendor.play.expeditions.expedition import LEGS
from splendor.play.expeditions.progress import ExpeditionProgress, LoggedRun
from splendor.play.match.ai_player import seeded_move
from splendor.play.modes.commands import Command, OpenFeature
from splendor.play.modes.free_game import FreeGame
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition, TableExtras
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.game_kinds import KIND_LABELS
from splendor.text.language import tr, trn
from splendor.text.twists import twist_sentence


class Id(Enum):
    CHART = auto()


def crossing_mode(record: Record, library: Library) -> FreeGame | None:
    """A copy, or a game whose run cannot be found, goes on as a free one by the rules in its save."""
    origin = record.setup.origin
    if origin.kind is not GameKind.EXPEDITION or record.setup.branched or len(record.human_seats) != 1:
        return None
    person = record.seats[record.human_seats[0]].profile or ""
    logged = ExpeditionProgress(library, person).get(origin.id)
    return CrossingGame(record, library, logged) if logged and record.id in logged.game_ids else None


class CrossingGame(FreeGame):
    def __init__(self, record: Record, library: Library, logged: LoggedRun) -> None:
        self._logged = logged
        *earlier, this = logged.run.passages[: logged.game_ids.index(record.id) + 1]
        # The run as it was when this game began.
        self._run = run = replace(logged.run, passages=tuple(earlier), abandoned=False).sailing(this.row)
        self._crossing = run.sailed[-1][0]
        super().__init__(record, library, partial(seeded_move, run.game_key))

    def at_stake(self) -> str:
        if self._logged.practice or self.record.help.any:
            return ""
        return tr(KIND_LABELS[GameKind.EXPEDITION].help_cost)

    def _worded_conditions(self) -> list[Condition]:
        crossing, run = self._crossing, self._run
        place = tr("Crossing {number} of {count}", number=crossing.leg + 1, count=LEGS)
        twists = [twist_sentence(crossing.twist)] if crossing.twist else []
        return list(map(Condition, (place, words.lanterns(run.lanterns), *twists)))

    def table_extras(self, settled: bool = True) -> TableExtras:
        practice = [Condition(tr(words.PRACTICE))] if self._logged.practice or self.record.help.any else []
        return replace(super().table_extras(settled), conditions=(*self._conditions, *practice))

    def results_extras(self) -> ResultsExtras:
        won = self.record.human_seats[0] in self.match.winners
        run = self._run.ended(won)
        left = trn("You have {count} lantern.", "You have {count} lanterns.", run.lanterns)
        if run.is_over:
            title, lines = words.ending(run), [words.tally(run)]
        elif won:
            title = tr("Crossing {number} of {count} is made", number=self._crossing.leg + 1, count=LEGS)
            gain = [tr("You have won a lantern.")] * (run.lanterns > self._run.lanterns)
            lines = [tr("Three charms are waiting, and one is yours to keep."), *gain, left]
        else:
            onward = tr("You may try the last crossing again.") if self._crossing.is_last else tr("You sail on.")
            title, lines = tr("A lantern goes out"), [left, onward]
        chart = Command(
            Id.CHART, tr("To the chart"), OpenFeature("expeditions", {"run": self._logged.id}), primary=True
        )
        return replace(super().results_extras(), title=title, lines=lines, commands=(chart,))
