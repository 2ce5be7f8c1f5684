"""The blunder guard: checks a person's move on a worker thread before it is played."""

from collections.abc import Iterator

from splendor.ai.coach.blunders import Blunder, BlunderCheck
from splendor.ai.stop import Stop
from splendor.engine.moves import Move
from splendor.play.match.draft import Draft
from splendor.play.worker import Job


class Guard:
    """It begins to think at once, so that a sound move is seldom kept waiting."""

    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.held: Move | None = None
        self._checker: Job[BlunderCheck] = Job(
            lambda stop: [BlunderCheck(draft.view, stop, shared=bool(draft.secrets))]
        )
        self._check: Job[Blunder] | None = None
        self._checked: Move | None = None
        self._composed: Move | None = None

    def hold(self, move: Move) -> None:
        """Keep a legal move back until `verdict` has judged it."""
        self.held, self._composed = move, self.draft.move

    def verdict(self) -> Move | Blunder | None:
        """The move that was held if it is sound, or else what is wrong with it. None while there is no answer.

        Changing the draft withdraws the move. If the search fails, the move goes through.
        """
        if self.draft.move != self._composed:
            self.held = None
        if self.held is None or not self._checker.done or (self._check and not self._check.done):
            return None
        if self._check is None or self._checked != self.held:
            move = self._checked = self.held
            self._check = Job(lambda stop: self._blunders(move, stop))
            return None
        move, self.held = self.held, None
        return self._check.answers[0] if self._check.answers else move

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        (self._check or self._checker).wait()

    def cancel(self) -> None:
        self._checker.cancel()
        if self._check:
            self._check.cancel()

    def _blunders(self, move: Move, stop: Stop) -> Iterator[Blunder]:
        for checker in self._checker.answers:
            if blunder := checker.blunder(move, stop):
                yield blunder
