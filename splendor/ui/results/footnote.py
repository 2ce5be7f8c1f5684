"""The results' footnote: why a game is not rated, or the evening's tally."""

from splendor.play.match.match import Match
from splendor.storage.account.rules import Unrated
from splendor.text.language import later, tr
from splendor.text.table_options import scoreline

# Nobody expects an island or a table of people to be rated.
_WHY_UNRATED = {
    Unrated.GOAL: later("Only games to 15 are rated."),
    Unrated.HANDICAP: later("There was a head start."),
    Unrated.RULES: later("The rules, the deck or the start were not the usual ones."),
    Unrated.KNOWN_DEAL: later("The deal could be known beforehand."),
    Unrated.UNDO: later("A move was taken back."),
    Unrated.HELP: later("Help was taken."),
}


def footnote(match: Match) -> tuple[str, str] | None:
    """A caption and its text: between people the evening's tally, and for one alone why no rating moved."""
    if match.is_practice:
        return tr("Practice"), tr("This was a copy of a game, and changes no result.")
    if match.help.why_unrated in _WHY_UNRATED:
        return tr("Not rated"), tr(_WHY_UNRATED[match.help.why_unrated])
    if len(match.human_seats) > 1 and match.tally.games > 1:
        # Translators: heads the wins over a run of rematches.
        return tr("This evening"), scoreline(match.names, match.tally.wins)
    return None
