"""Hints for the person to move, worked out off the window's thread."""

from collections.abc import Iterator
from dataclasses import replace

from splendor.ai.coach.hints import Hint, suggest
from splendor.ai.coach.motive import Motive, Why
from splendor.ai.coach.reasons import reasons
from splendor.ai.stop import Stop
from splendor.play.draft import Draft
from splendor.play.match import Match
from splendor.play.worker import Job


def advise(match: Match, draft: Draft) -> Job[Hint]:
    """The job's answers are the hints, best first."""
    on_screen = match.view

    def hints(stop: Stop) -> Iterator[Hint]:
        for hint in suggest(draft.view, stop):
            if not draft.secrets:
                yield hint
            elif draft.is_secret(hint.move):
                yield replace(hint, reason=Motive(Why.SECRET))
            else:
                # Others can read the reason, so it comes from what they may know.
                yield replace(hint, reason=next(reasons(on_screen, hint.move)))

    match.note_hint()
    return Job(hints)
