"""Hints for the person to move, worked out off the window's thread."""

from dataclasses import replace

from splendor.ai.hints import Hint, suggest
from splendor.play.match import Match
from splendor.play.worker import Job


class Advice:
    def __init__(self, match: Match) -> None:
        view, names = match.own_view(), [seat.name for seat in match.seats]
        # With other people at the screen, a hint must not give away the asker's blind cards.
        shared = match.viewer is None
        self.secrets = {held.card for held in view.mover.reserved if held.blind and shared}
        self._job: Job[Hint] = Job(lambda stop: suggest(view, names, stop))
        match.note_hint()

    @property
    def done(self) -> bool:
        return self._job.done

    @property
    def hints(self) -> list[Hint]:
        """Best first. Empty until `done`, and afterwards only if the AI failed."""
        hints = self._job.answers if self.done else []
        return [replace(hint, reason="") for hint in hints] if self.secrets else hints

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        self._job.wait()

    def cancel(self) -> None:
        self._job.cancel()
