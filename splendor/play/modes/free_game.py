"""The ordinary game: saved after every move, and counted in the statistics."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from splendor.play.challenges.sending import best_score
from splendor.play.match.ai_player import Opponent, think
from splendor.play.match.match import Match
from splendor.play.match.remarks import Remark, Remarks
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command, StartGame
from splendor.play.modes.mode import Mode
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import Condition, Message, TableExtras
from splendor.play.profiles.ratings import rating_change
from splendor.play.setup.house_rules import rules_in_force
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text import challenges
from splendor.text.house_rules import abridged
from splendor.text.language import tr
from splendor.text.outcomes import verdict

_MOST_RULES = 5  # Beside the table. The pause menu lists them all.


class Id(Enum):
    REMATCH = auto()
    SAME_DEAL = auto()


class FreeGame(Mode):
    def __init__(self, record: Record, library: Library, opponent: Opponent = think) -> None:
        super().__init__(Match(record, library, opponent, at_stake=self.at_stake))
        self.record = record
        self.library = library
        self._remarks = Remarks(record.id)
        self._conditions = self._worded_conditions()

    def at_stake(self) -> str:
        """A sentence on what help would cost now besides a rating, or "" if nothing."""
        return ""

    def remark(self, beats: Sequence[Beat]) -> Remark | None:
        return self._remarks.after(self.match.seats, beats) if beats else self._remarks.greeting(self.match.seats)

    def table_extras(self, settled: bool = True) -> TableExtras:
        message = None
        if settled and (outcome := self.match.outcome):
            message = Message(*verdict(outcome, self.match.view, self.match.names), [Builtin.RESULTS])
        commands = Builtin.UNDO, Builtin.REDO, Builtin.HINT, Builtin.MENU
        return TableExtras(
            commands, message=message, conditions=self._conditions, announces_turns=True, opens_with_deal=True
        )

    def on_language(self) -> None:
        self._conditions = self._worded_conditions()

    def _worded_conditions(self) -> list[Condition]:
        lines = abridged(rules_in_force(self.record), _MOST_RULES)
        if challenger := self.record.setup.challenger:
            lines[:0] = [challenges.title(challenger), *([challenges.to_beat(challenger)] if challenger.score else [])]
        return list(map(Condition, lines))

    def _why_no_rematch(self) -> str:
        """Why the same people cannot sit down again, if they cannot."""
        gone = self.library.people.roster().removed(self.record.seats, self.record.saved_at)
        return tr("{name} no longer plays here. Set up a new game instead.", name=gone[0].shown_name) if gone else ""

    def results_extras(self) -> ResultsExtras:
        remark = self._remarks.parting(self.match.seats, self.match.view, self.match.winners)
        new, same = (StartGame(partial(self.match.rematch, same_deal=same_deal)) for same_deal in (False, True))
        unrated = tr("A rematch with these very cards, in the same order. It is not rated, and a win is assisted.")
        tip = tr("The same table and a new deal. The next player starts.")
        refusal = self._why_no_rematch()
        commands = (
            Command(Id.REMATCH, tr("Rematch"), new, refusal=refusal, tip=tip),
            Command(Id.SAME_DEAL, tr("Same deal"), same, refusal=refusal, tip=unrated),
        )
        extras = ResultsExtras(
            commands=commands, remark=remark, rating=partial(rating_change, self.library, self.record)
        )
        if (challenger := self.record.setup.challenger) and self.match.human_seats:
            title, lines = challenges.comparison(challenger, best_score(self.match)[1])
            return replace(extras, title=title, lines=lines)
        return extras
