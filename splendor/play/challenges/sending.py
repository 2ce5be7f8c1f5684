"""Makes a challenge from a game, before or after it is played."""

from dataclasses import replace

from splendor.content.challenges import Challenger, Score
from splendor.content.game_kinds import GameKind
from splendor.content.twists import Twist
from splendor.content.voyage import island_by_id
from splendor.engine.game import Game
from splendor.play.match.match import Match
from splendor.play.setup import share_codes
from splendor.storage.challenges import Challenge
from splendor.storage.saves.game_setup import Evening, Origin
from splendor.storage.saves.record import Record


def challenge_before(record: Record) -> Challenge:
    """From the first person at the table, with no result to beat."""
    return _challenge(record, Challenger(record.seats[record.human_seats[0]].name))


def challenge_after(match: Match) -> Challenge:
    """From whichever person did best."""
    seat, score = best_score(match)
    return _challenge(match.for_review(), Challenger(match.seats[seat].name, score))


def best_score(match: Match) -> tuple[int, Score]:
    """The person who did best in a finished game, and how."""
    record, view = match.for_review(), match.view
    forewarned = record.help.took_back or record.setup.branched or not record.setup.origin.first_try
    helped = record.help.assisted | record.help.replaced
    # Stopping early while ahead would otherwise be the quickest win of all.
    winners = match.winners if view.outcome else ()
    scores = {
        seat: Score(seat in winners, view.players[seat].points, view.round, assisted=forewarned or seat in helped)
        for seat in match.human_seats
    }
    return max(scores.items(), key=lambda each: each[1].rank())


def unplayed(record: Record) -> Record:
    """The start, the seats and the options, and nothing of who played it or why."""
    seats = tuple(seat if seat.level else replace(seat, name="", profile=None, emblem=None) for seat in record.seats)
    setup = replace(
        record.setup, origin=Origin(), evening=Evening(), code="", branched=False, copy_of="", challenger=None
    )
    return Record(Game(record.game.start), seats, setup)


def _challenge(record: Record, challenger: Challenger) -> Challenge:
    if _has_a_true_code(record):
        return Challenge(challenger, record.setup.code)
    game = unplayed(record)
    game.setup = replace(game.setup, twists=record.setup.twists or _islands_twists(record.setup.origin))
    return Challenge(challenger, game=game)


def _has_a_true_code(record: Record) -> bool:
    """A game that was edited keeps the code of the deal that it came from, and no code holds unequal clocks."""
    try:
        code = share_codes.read(record.setup.code)
    except share_codes.BadCode:
        return False
    start = share_codes.start_of(code.deal, len(code.characters), code.goal, code.twists, code.handicaps)
    return start == record.game.start and all(record.seats[seat].clock == code.clock for seat in record.human_seats)


def _islands_twists(origin: Origin) -> tuple[Twist, ...]:
    island = island_by_id(origin.id) if origin.kind is GameKind.ISLAND else None
    return island.twists if island else ()
