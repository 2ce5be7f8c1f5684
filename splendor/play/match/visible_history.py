"""A game's history as a seat may see it: views and events with the secrets taken out."""

from collections.abc import Iterable
from dataclasses import dataclass

from splendor.engine.apply import apply
from splendor.engine.charms_acting import charms_acting
from splendor.engine.events import Event, seen_by
from splendor.engine.game import Game
from splendor.engine.view import View
from splendor.storage.saves.record import Rewind


@dataclass(frozen=True, slots=True)
class Beat:
    """An event, and the table just after it.

    On a move's first event, `acting` has the index of each of the mover's charms that makes a difference to the move.
    """

    event: Event
    after: View
    stand_in: bool = False  # An AI made this move for a person.
    acting: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class Trace:
    """For the log: an undo went back to this seat's turn in that round, when its blind card could be looked at."""

    seat: int
    round: int
    after_events: int  # How many of the game's events come before it.


def beats(game: Game, index: int, seat: int | None) -> list[Beat]:
    """The move at that index of the history, event by event."""
    state, step = game.state_at(index), game.steps[index]
    acting, found = tuple(map(state.mover.rules.charms.index, charms_acting(state, step.move))), []
    for event in step.events:
        state = apply(state, event)
        found.append(Beat(seen_by(event, seat), View.of(state, seat, with_moves=False), step.notes.stand_in, acting))
        acting = ()
    return found


def events(game: Game, moves: int, seat: int | None) -> list[Event]:
    """All that happened in the first so many moves."""
    return [seen_by(event, seat) for step in game.steps[:moves] for event in step.events]


def by_stand_ins(game: Game) -> set[int]:
    """Which of the game's events, counted from 0, come from moves that an AI made for a person."""
    flags = (step.notes.stand_in for step in game.history for _ in step.events)
    return {index for index, stand_in in enumerate(flags) if stand_in}


def traces(game: Game, rewinds: Iterable[Rewind]) -> list[Trace]:
    """Oldest first. One from further on than the game now stands comes last, so that undoing cannot hide it."""
    found = (
        Trace(each.seat, each.round, sum(len(step.events) for step in game.history[: each.at])) for each in rewinds
    )
    return sorted(found, key=lambda trace: trace.after_events)
