"""The base of every way to play: the flow of its game, and what it adds to the table and to the results."""

from collections.abc import Sequence
from dataclasses import dataclass

from splendor.engine.moves import Move
from splendor.play.match.match import Match
from splendor.play.match.remarks import Remark
from splendor.play.match.visible_history import Beat
from splendor.play.modes.results_extras import ResultsExtras
from splendor.play.modes.table_extras import TableExtras
from splendor.text.language import tr


@dataclass(frozen=True, slots=True)
class Decide:
    """The person whose turn it is may move."""


@dataclass(frozen=True, slots=True)
class Reply:
    """A move that the player does not make, to be pointed out and then played."""

    move: Move


@dataclass(frozen=True, slots=True)
class Wait:
    """Nobody may move, and a click is told `why`."""

    why: str
    thinking: bool = False


@dataclass(frozen=True, slots=True)
class Jump:
    """The match has changed position with no animation. A banner says so, unless there is no `title`."""

    title: str
    text: str
    sound: str = ""


@dataclass(frozen=True, slots=True)
class Over:
    """It is time for the results."""


Next = Decide | Reply | Wait | Jump | Over


class Mode:
    """By default, people and AIs take turns to the end, and nothing is added to the table or the results."""

    def __init__(self, match: Match) -> None:
        self.match = match

    def objection(self, move: Move) -> str:
        """Why a person may not make this move here, even if the rules allow it."""
        return ""

    def play(self, move: Move) -> list[Beat]:
        """A person's move that met no objection. Refusal says why the rules forbid it."""
        return self.match.play(move)

    def prepare(self) -> None:
        """Called every frame, even while pieces fly, so that an AI can think meanwhile."""
        self.match.ai.think()

    def next(self) -> Next:
        """What happens next. Called once the table has shown every move so far."""
        if self.match.finished:
            return Over()
        if reply := self.match.ai.think():
            return Reply(reply)
        if self.match.person_to_move is None:
            name = self.match.seats[self.match.view.to_move or 0].shown_name
            return Wait(tr("It is {name}’s turn.", name=name), thinking=True)
        return Decide()

    def remark(self, beats: Sequence[Beat]) -> Remark | None:
        """What a character says after a move, or with no beats as a new game begins. Not called with remarks off."""
        return None

    def on_language(self) -> None:
        """Called when the language changes, for a mode that offers Settings and keeps words between frames."""

    def table_extras(self, settled: bool = True) -> TableExtras:
        """Called every frame. The table is `settled` when no piece is moving."""
        return TableExtras()

    def results_extras(self) -> ResultsExtras:
        """Called as the results open."""
        return ResultsExtras()
