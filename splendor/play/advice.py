"""Hints for the person to move, worked out off the window's thread."""

from collections.abc import Iterator
from dataclasses import replace

from splendor.ai.hints import Hint, suggest
from splendor.ai.reasons import reasons
from splendor.ai.stop import Stop
from splendor.engine.moves import Buy
from splendor.play.draft import Draft
from splendor.play.match import Match
from splendor.play.worker import Job


def advise(match: Match, draft: Draft) -> Job[Hint]:
    """The job's answers are the hints, best first."""
    names, on_screen = [seat.name for seat in match.seats], match.view

    def hints(stop: Stop) -> Iterator[Hint]:
        for hint in suggest(draft.view, names, stop):
            if not draft.secrets:
                yield hint
            elif isinstance(hint.move, Buy) and hint.move.card in draft.secrets:
                yield replace(hint, reason="Only you know what it brings")
            else:
                # Others can read the reason, so it comes from what they may know.
                yield replace(hint, reason=next(reasons(on_screen, hint.move, names)))

    match.note_hint()
    return Job(hints)
