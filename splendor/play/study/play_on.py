"""Playing on from a study's position. Each move joins the study as it is made, and nothing is rated or counted."""

from enum import Enum, auto

from splendor.engine.game import Game
from splendor.play.match.match import Match
from splendor.play.modes.commands import Builtin, Command
from splendor.play.modes.mode import Mode, Next, Wait
from splendor.play.modes.table_extras import Message, TableExtras
from splendor.play.study.session import StudySession
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, Seat, with_clock
from splendor.text.language import tr
from splendor.text.outcomes import verdict


class Id(Enum):
    BACK_TO_THE_STUDY = auto()


class PlayOn(Mode):
    def __init__(self, session: StudySession, seats: tuple[Seat, ...]) -> None:
        self._session, self._from = session, session.node
        self._game = Game(session.position_to_play(), mid_turn=True)
        self._added = self._game.state
        super().__init__(Match(Record(self._game, with_clock(seats, None), GameSetup(branched=True)), library=None))

    def prepare(self) -> None:
        if self._game.state is not self._added:
            self._added = self._game.state
            self._session.add_game(self._from, self._game.history)
        super().prepare()

    def next(self) -> Next:
        return Wait(tr("The game is over.")) if self.match.finished else super().next()

    def table_extras(self, settled: bool = True) -> TableExtras:
        message = None
        if settled and (outcome := self.match.outcome):
            back = Command(Id.BACK_TO_THE_STUDY, tr("Back to the study"), Builtin.BACK, primary=True)
            message = Message(*verdict(outcome, self.match.view, self.match.names), [back])
        commands = Builtin.UNDO, Builtin.REDO, Builtin.HINT, Builtin.BACK
        return TableExtras(commands, subtitle=tr("Only for practice"), message=message, announces_turns=True)
