"""A finished game in brief: how it ended, how the race went, and where it turned."""

from collections.abc import Sequence
from dataclasses import dataclass

from splendor.ai.coach.outlook import Piece, Road, points_of, road_of
from splendor.ai.review.grades import MoveReview, least_error
from splendor.ai.review.lessons import open_slips
from splendor.ai.review.swings import percent_lost, percentages, swings_by_seat
from splendor.engine.game import Game
from splendor.engine.player import Player, leaders, standing
from splendor.play.match.score_history import score_history
from splendor.text.language import later, listed, tr, trn
from splendor.text.punctuation import joined

_A_REAL_LEAD = 2  # Points.
_WELL_AHEAD = 60  # Per cent.
_SEVERAL = 3  # Slips.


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
    # Translators: {score} and {theirs} are the two players' points.
    return tr("{name} won in round {round}, scoring {score} to {rival}’s {theirs}.", **facts)


def race(game: Game, names: Sequence[str], reviews: Sequence[MoveReview] = ()) -> str:
    """The story of the points, as each round ended, for whoever finished ahead.

    To trail on points is no setback for a seat that the `reviews` had well ahead on chances.
    """
    leader = leaders(game.state.players)[0]
    scores, player = score_history(game).points, game.state.players[leader]
    if not player.points:
        return tr("Nobody had scored yet.")
    leads = {round: points[leader] - max(points[:leader] + points[leader + 1 :]) for round, points in scores.items()}
    worst = min(reversed(leads), key=leads.__getitem__)
    ahead_since = max((round for round, lead in leads.items() if lead <= 0), default=min(leads)) + 1
    rival = names[scores[worst].index(max(scores[worst]))]
    facts = {"name": names[leader], "rival": rival, "gap": -leads[worst], "then": worst, "since": ahead_since}
    came_back = leads[worst] <= -_A_REAL_LEAD and worst >= game.start.round
    then = next((move for move in reviews if game.state_at(move.index).round > worst), None)
    chance = percentages(then.before, then.seat)[leader] if then else 0
    if came_back and chance >= _WELL_AHEAD:
        told = tr(
            "{name} trailed on points after round {then}, but was already {chance}% to win.", chance=chance, **facts
        )
    elif ahead_since not in leads and came_back:
        # Translators: {gap} is a number of points. To draw level is to reach the same score.
        told = tr("{name} trailed {rival} on points by {gap} after round {then}, and drew level.", **facts)
    elif ahead_since not in leads:
        told = tr("{name} ended level on points.", **facts)
    elif came_back:
        told = tr("{name} trailed {rival} on points by {gap} after round {then}, but led from round {since}.", **facts)
    else:
        told = tr("{name} led on points from round {since}.", **facts)
    return joined(told, _source_of_points(player))


def biggest_swing(game: Game, names: Sequence[str], reviews: Sequence[MoveReview]) -> BiggestSwing:
    """The error or the card that moved anyone's chance furthest or, if none moved it far, a loser's run of slips."""
    swings = [(percent_lost(move), move, move.seat, False) for move in reviews if move.is_error]
    for move in reviews:
        steps = swings_by_seat(move, None)
        seat = max(range(game.players), key=lambda seat: (abs(steps[seat].draw), steps[seat].draw))
        swings.append((abs(steps[seat].draw), move, seat, True))
    size, move, seat, by_luck = max(swings, key=lambda swing: swing[0])
    if size < 2 * 100 * least_error(game.players):
        steady = BiggestSwing(tr("No one error or card decided it: the chances moved a little at a time."))
        return _slow_loss(game, names, reviews) or steady
    step = swings_by_seat(move, None)[seat]
    start, end = step.start + step.move * by_luck, step.start + step.move + step.draw * by_luck
    if by_luck:
        # Translators: a swing is a change in the chance to win.
        told = later("The biggest swing was a card drawn in round {round}, taking {name} from {start}% to {end}%.")
    elif move.missed_win and game.notes_at(move.index).stand_in:
        told = later("In round {round} a stand-in missed a win, and {name}’s chance fell from {start}% to {end}%.")
    elif game.notes_at(move.index).stand_in:
        told = later(
            "The biggest swing was a stand-in’s error in round {round}, taking {name} from {start}% to {end}%."
        )
    elif move.missed_win:
        told = later("In round {round} {name} missed a win, and fell from {start}% to {end}%.")
    else:
        told = later("The biggest swing was {name}’s error in round {round}, a fall from {start}% to {end}%.")
    played_in = game.state_at(move.index).round
    return BiggestSwing(tr(told, round=played_in, name=names[seat], start=start, end=end), move.index)


def _slow_loss(game: Game, names: Sequence[str], reviews: Sequence[MoveReview]) -> BiggestSwing | None:
    """The loser whose slips cost most while the game was open, if there were several."""
    own = [move for move in reviews if not game.notes_at(move.index).stand_in]
    losers = (seat for seat in range(game.players) if seat not in leaders(game.state.players))
    runs = (slips for seat in losers if len(slips := open_slips(own, seat)) >= _SEVERAL)
    if not (slips := max(runs, key=lambda run: sum(map(percent_lost, run)), default=[])):
        return None
    told = trn(
        "No one move decided it: {count} slip cost {name} {lost}% of win chance.",
        "No one move decided it: {count} slips cost {name} {lost}% of win chance.",
        len(slips),
        name=names[slips[0].seat],
        lost=sum(map(percent_lost, slips)),
    )
    return BiggestSwing(told, slips[0].index)


def _source_of_points(player: Player) -> str:
    pieces: tuple[Piece, ...] = (*player.nobles, *player.cards)
    court, top = (sum(points_of(player, piece) for piece in pieces if road_of(piece) is road) for road in Road)
    if court and top:
        # Translators: numbers of points, from nobles and from level 3 cards.
        told = later("Of the final score, {court} came from the Court and {top} from the top row.")
    elif court:
        told = later("Of the final score, {court} came from the Court and none from the top row.")
    elif top:
        told = later("Of the final score, {top} came from the top row and none from the Court.")
    else:
        told = later("None of the final score came from the Court or the top row.")
    return tr(told, court=court, top=top)
