"""Choosing the music for a finished game, for both its results and its table."""

from splendor.play.match.match import Match
from splendor.ui.audio.mood import Mood


def ending_mood(match: Match) -> Mood:
    won = match.winners and (not match.human_seats or set(match.winners) & set(match.human_seats))
    return Mood.WIN if won else Mood.LOSS
