"""Deals a new game."""

import random
from collections.abc import Sequence
from dataclasses import replace

from splendor.content.cast import Character
from splendor.content.experience import first_opponent
from splendor.engine.game import Game
from splendor.engine.rules import USUAL_GOAL
from splendor.play.setup import share_codes
from splendor.play.setup.house_rules import split_goal
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, Seat


def new_record(
    seats: Sequence[Seat], starter: int | None, goal: int, setup: GameSetup, deal: int | None = None
) -> Record:
    """Deal a game on our deck. Seat 0 always moves first, so the table is turned until the starter sits there.

    `deal` is the number that a code holds. Without one the deal is fresh. Impossible says why the house rules in
    `setup` cannot be played at this table.
    """
    first = random.randrange(len(seats)) if starter is None else starter
    turned = (*seats[first:], *seats[:first])
    deal = share_codes.fresh_deal() if deal is None else deal
    setup = replace(setup, twists=split_goal(setup.twists)[0])
    you = next((number for number, seat in enumerate(turned) if not seat.level), 0)
    start = share_codes.start_of(deal, len(seats), goal, setup.twists, [seat.handicap for seat in turned], you)
    record = Record(Game(start), turned, setup)
    record.setup = replace(setup, code=share_codes.code_for(deal, record))
    return record


def fair_opponent(person: Person, rating: Rating) -> Character:
    """Until somebody has a rating, their own word on their experience decides."""
    return rating.fair_opponent if rating.steps else first_opponent(person.experience)


def fair_match(person: Person, rating: Rating, library: Library) -> Record:
    """A rated game against the character nearest to the person in strength."""
    settings, seats = library.load_settings(), (person.seat, Seat.of(fair_opponent(person, rating)))
    return new_record(seats, None, USUAL_GOAL, GameSetup(settings.allow_hints, settings.allow_undo))
