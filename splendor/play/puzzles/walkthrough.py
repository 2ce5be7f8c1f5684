"""Stepping through a puzzle's solution, a turn at a time."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from splendor.ai.stop import Stop
from splendor.content.puzzles import Puzzle
from splendor.engine.moves import Move
from splendor.play.match.match import Match
from splendor.play.modes.commands import Command
from splendor.play.modes.table_extras import Sidebar
from splendor.play.puzzles.explanation import Explainer
from splendor.play.worker import Job
from splendor.text.language import tr


class Id(Enum):
    PREVIOUS_STEP = auto()
    NEXT_STEP = auto()


@dataclass(frozen=True, slots=True)
class ExplainedTurn:
    moves: tuple[Move, ...]
    sentences: list[str]


class Walkthrough:
    """`played` is how many turns the table should have played. The next is explained, while its pieces are there."""

    def __init__(self, puzzle: Puzzle, match: Match) -> None:
        def explained(stop: Stop) -> Iterator[list[ExplainedTurn]]:
            explainer = Explainer(puzzle, match.names, match.court, stop)
            yield [ExplainedTurn(turn.moves, explainer.sentences(at)) for at, turn in enumerate(explainer.line)]

        self.job = Job(explained)
        self.played = 0

    @property
    def turns(self) -> list[ExplainedTurn]:
        """Empty until they have been worked out."""
        return self.job.answers[0] if self.job.answers else []

    @property
    def moves(self) -> list[Move]:
        """Those of the turns played."""
        return [move for turn in self.turns[: self.played] for move in turn.moves]

    @property
    def is_at_the_end(self) -> bool:
        return bool(self.turns) and self.played == len(self.turns)

    @property
    def coming(self) -> ExplainedTurn | None:
        return next(iter(self.turns[self.played :]), None)

    def sidebar(self) -> Sidebar | None:
        """The coming turn, and why it is played. At the end, the log takes its place."""
        if self.coming is None:
            return None
        move, *reasons = self.coming.sentences
        return Sidebar(tr("The solution"), [(move, "", ""), *(("", reason, "") for reason in reasons)])

    def commands(self) -> list[Command]:
        waiting = "" if self.turns else tr("One moment: the solution is being worked out.")
        no_previous = waiting or ("" if self.played else tr("This is the start of the puzzle."))
        no_next = waiting or (tr("This is the end of the solution.") if self.is_at_the_end else "")
        back, on = partial(self._step, -1), partial(self._step, 1)
        return [
            Command(Id.PREVIOUS_STEP, tr("Step back"), back, refusal=no_previous, keys=("left",)),
            Command(Id.NEXT_STEP, tr("Step on"), on, primary=not no_next, refusal=no_next, keys=("right",)),
        ]

    def _step(self, by: int) -> None:
        self.played = min(max(self.played + by, 0), len(self.turns))
