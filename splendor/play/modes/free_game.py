"""The ordinary game: saved after every move, and counted in the statistics."""

from collections.abc import Sequence

from splendor.play.match.ai_turn import Opponent
from splendor.play.match.match import Match, think
from splendor.play.match.remarks import Remarks
from splendor.play.match.visible_history import Beat
from splendor.play.modes.epilogue import RatingChange, Remark
from splendor.play.modes.mode import Command, Message, Mode, Tool
from splendor.play.profiles.ratings import rating_change
from splendor.storage.library import Library
from splendor.storage.saves.record import Record
from splendor.text.language import tr
from splendor.text.outcomes import verdict


class FreeGame(Mode):
    def __init__(self, record: Record, library: Library, opponent: Opponent = think) -> None:
        super().__init__(Match(record, library, opponent))
        self.record = record
        self.library = library
        self.match.count_also = self.count
        self._voices = Remarks(record.id)

    def count(self) -> bool:
        """Write what else a finished game earns, and say whether that worked. It is called again at each save."""
        return True

    def tools(self) -> Sequence[Tool]:
        return Tool.UNDO, Tool.REDO, Tool.HINT, Tool.MENU

    def message(self, settled: bool) -> Message | None:
        if not (settled and (outcome := self.match.outcome)):
            return None
        results = Command(Tool.RESULTS, tr("Results"), Tool.RESULTS, primary=True)
        return Message(*verdict(outcome, self.match.view, self.match.names), [results])

    def remark(self, beats: Sequence[Beat]) -> Remark | None:
        return self._voices.after(self.match.seats, beats) if beats else self._voices.greeting(self.match.seats)

    def parting(self) -> Remark | None:
        return self._voices.parting(self.match.seats, self.match.view, self.match.winners)

    def rating(self) -> RatingChange | None:
        return rating_change(self.library, self.record)
