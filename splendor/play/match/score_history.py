"""Everyone's points round by round, and when the nobles came."""

from dataclasses import dataclass

from splendor.engine.events import NobleVisited
from splendor.engine.game import Game


@dataclass(frozen=True, slots=True)
class ScoreHistory:
    """`points` has every seat's score as each round ended. Its first entry is the start, a round before play."""

    points: dict[int, tuple[int, ...]]
    visits: list[tuple[int, NobleVisited]]  # With the round of each.


def score_history(game: Game) -> ScoreHistory:
    history = ScoreHistory({game.start.round - 1: tuple(player.points for player in game.start.players)}, [])
    for index, step in enumerate(game.history):
        played_in = game.state_at(index).round
        history.points[played_in] = tuple(player.points for player in game.state_at(index + 1).players)
        history.visits.extend((played_in, event) for event in step.events if isinstance(event, NobleVisited))
    return history
