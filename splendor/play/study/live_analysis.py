"""Keeps a search going for whichever position is on show."""

from collections import OrderedDict
from functools import partial
from typing import NamedTuple

from splendor.ai.analysis import usable_threads
from splendor.ai.kernel_bridge import Decks
from splendor.ai.study.evaluation import Evaluation, deepening
from splendor.engine.view import View
from splendor.play.worker import Job

_REMEMBERED = 200  # Positions.


class Knowledge(NamedTuple):
    """All that the analysis may use: a view and, with everything open, the order of the decks."""

    view: View
    decks: Decks = ()


class LiveAnalysis:
    """Each question has its own job, so no answer can be shown for another position."""

    def __init__(self) -> None:
        self.question: Knowledge | None = None
        self._job: Job[Evaluation] | None = None
        self._earlier: OrderedDict[Knowledge, Evaluation] = OrderedDict()
        self._recalled: Evaluation | None = None  # From an earlier visit, until the search overtakes it.

    @property
    def is_thinking(self) -> bool:
        return self._job is not None and not self._job.done

    @property
    def failed(self) -> bool:
        return self._job is not None and self._job.failed

    @property
    def evaluation(self) -> Evaluation | None:
        """The deepest answer so far."""
        known = filter(None, (self._recalled, *(self._job.answers[-1:] if self._job else ())))
        return max(known, key=lambda each: each.simulations, default=None)

    def follow(self, question: Knowledge | None) -> None:
        """Think about this from now on. With None, or a finished game, think about nothing."""
        if question == self.question:
            return
        if self._job:
            self._job.cancel()
        if self.question and (reached := self.evaluation):
            self._earlier[self.question] = reached
            if len(self._earlier) > _REMEMBERED:
                self._earlier.popitem(last=False)
        self.question, self._recalled = question, question and self._earlier.pop(question, None)
        is_open = question is not None and question.view.to_move is not None
        self._job = Job(partial(deepening, *question, threads=usable_threads())) if question and is_open else None
