"""Hints for the person to move, worked out off the window's thread."""

from splendor.ai.coach.hints import Hint, suggest
from splendor.play.match.draft import Draft
from splendor.play.match.match import Match
from splendor.play.worker import Job


class HintSearch:
    """Asking counts as help at once. The first hint is remembered when it arrives."""

    def __init__(self, match: Match, draft: Draft) -> None:
        self.hints: tuple[Hint, ...] | None = None  # None until they are known, and empty if they could not be.
        self._match = match
        match.help.note()
        self._job: Job[Hint] = Job(lambda stop: suggest(draft.view, stop, shared=bool(draft.secrets)))

    def poll(self) -> bool:
        """Returns whether they are still being worked out."""
        if self.hints is None and self._job.done:
            self.hints = tuple(self._job.answers)
            if self.hints:
                self._match.help.note_hint(self.hints[0].move)
        return self.hints is None

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        self._job.wait()

    def cancel(self) -> None:
        self._job.cancel()
