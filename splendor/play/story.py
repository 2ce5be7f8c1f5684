"""A game's history as the screen may tell it: views and events with the secrets taken out."""

from dataclasses import dataclass

from splendor.engine.apply import apply
from splendor.engine.events import Event, seen_by
from splendor.engine.game import Game
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Beat:
    """An event, and the table just after it."""

    event: Event
    after: View


def beats(game: Game, index: int, seat: int | None) -> list[Beat]:
    """The move at that index of the history, event by event."""
    state, told = game.state_at(index), []
    for event in game.steps[index].events:
        state = apply(state, event)
        told.append(Beat(seen_by(event, seat), View.of(state, seat, with_moves=False)))
    return told


def events(game: Game, moves: int, seat: int | None) -> list[Event]:
    """All that happened in the first so many moves."""
    return [seen_by(event, seat) for step in game.steps[:moves] for event in step.events]
