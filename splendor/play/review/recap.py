"""A finished game in brief: how it ended, how the race went, and where it turned."""

from collections.abc import Sequence
from dataclasses import dataclass

from splendor.ai.review.grades import MoveReview, least_error
from splendor.ai.review.swings import swings_by_seat
from splendor.engine.game import Game
from splendor.engine.player import leaders, standing
from splendor.play.match.score_history import score_history
from splendor.text import pieces
from splendor.text.language import later, listed, tr

_A_REAL_LEAD = 2  # Points.


@dataclass(frozen=True, slots=True)
class BiggestSwing:
    """The sentence about where the game turned, and the move that it is about, if it is about one."""

    sentence: str
    index: int | None = None


def ending(game: Game, names: Sequence[str]) -> str:
    players, outcome, last = game.state.players, game.state.outcome, game.state_at(max(game.cursor - 1, 0)).round
    first, second = sorted(range(game.players), key=lambda seat: standing(players[seat]), reverse=True)[:2]
    facts = {"round": last, "name": names[first], "rival": names[second]}
    facts |= {"score": players[first].points, "theirs": players[second].points}
    if outcome is None:
        return tr("The game was stopped in round {round}, when the best score was {score}.", **facts)
    if len(outcome.winners) > 1:
        sharers = listed(names[seat] for seat in outcome.winners)
        return tr("{sharers} shared the win in round {round}, having scored {score} each.", sharers=sharers, **facts)
    if outcome.outdone:
        return tr("{name} won in round {round} by having fewer cards than {rival}, who also scored {score}.", **facts)
    return tr("{name} won in round {round}, scoring {score} to {rival}’s {theirs}.", **facts)


def race(game: Game, names: Sequence[str]) -> str:
    """The story of the points, as each round ended, for whoever finished ahead."""
    leader = leaders(game.state.players)[0]
    scores, player = score_history(game).points, game.state.players[leader]
    if not player.points:
        return tr("Nobody had scored yet.")
    leads = {round: points[leader] - max(points[:leader] + points[leader + 1 :]) for round, points in scores.items()}
    worst = min(reversed(leads), key=leads.__getitem__)
    ahead_since = max((round for round, lead in leads.items() if lead <= 0), default=min(leads)) + 1
    nobles = [pieces.nobles(len(player.nobles))] if player.nobles else []
    holdings = listed([pieces.cards(len(player.cards)), *nobles])
    rival = names[scores[worst].index(max(scores[worst]))]
    facts = {"name": names[leader], "rival": rival, "gap": -leads[worst], "then": worst, "since": ahead_since}
    came_back = leads[worst] <= -_A_REAL_LEAD and worst >= game.start.round
    if ahead_since not in leads and came_back:
        told = tr("{name} trailed {rival} by {gap} after round {then}, and drew level.", **facts)
    elif ahead_since not in leads:
        told = tr("{name} ended level on points.", **facts)
    elif came_back:
        told = tr("{name} trailed {rival} by {gap} after round {then}, but led from round {since}.", **facts)
    else:
        told = tr("{name} led on points from round {since}.", **facts)
    return " ".join((told, tr("Final tally: {holdings}.", holdings=holdings)))


def biggest_swing(game: Game, names: Sequence[str], reviews: Sequence[MoveReview]) -> BiggestSwing:
    """The error or the card that did most for whoever finished ahead."""
    leader = leaders(game.state.players)[0]
    steps = [(move, swings_by_seat(move, None)[leader]) for move in reviews]
    errors = [(step.move, move, step.start, False) for move, step in steps if move.is_error]
    draws = [(step.draw, move, step.start + step.move, True) for move, step in steps]
    gain, move, start, by_luck = max(errors + draws, key=lambda swing: swing[0])
    if gain < 2 * 100 * least_error(game.players):
        return BiggestSwing(tr("No one error or card decided it: the chances moved a little at a time."))
    played_in = game.state_at(move.index).round
    facts = {"round": played_in, "name": names[leader], "mover": names[move.seat], "start": start, "end": start + gain}
    if by_luck:
        told = later("The biggest swing was a card drawn in round {round}, taking {name} from {start}% to {end}%.")
    elif move.missed_win and game.notes_at(move.index).stand_in:
        told = later("In round {round} a stand-in missed a win, and {name}’s chance rose from {start}% to {end}%.")
    elif game.notes_at(move.index).stand_in:
        told = later(
            "The biggest swing was a stand-in’s error in round {round}, taking {name} from {start}% to {end}%."
        )
    elif move.missed_win:
        told = later("In round {round} {mover} missed a win, and {name}’s chance rose from {start}% to {end}%.")
    else:
        told = later("The biggest swing was {mover}’s error in round {round}, taking {name} from {start}% to {end}%.")
    return BiggestSwing(tr(told, **facts), move.index)
