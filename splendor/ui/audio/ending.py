"""Choosing the music for a finished game, for both its results and its table."""

from splendor.play.match.match import Match
from splendor.ui.audio.mood import Mood


def ending_mood(match: Match) -> Mood:
    won = match.winners and (not match.people or set(match.winners) & set(match.people))
    return Mood.WIN if won else Mood.LOSS
