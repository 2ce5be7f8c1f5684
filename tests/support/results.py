"""Rated games and finished games' results, for tests of ratings and statistics."""

import random
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count

from splendor.ai.opponents import baseline
from splendor.content import cast
from splendor.storage.profiles.results import Result
from splendor.storage.saves.record import Seat
from tests.support.given import baseline_game
from tests.support.records import make_record

BURR = cast.BY_ID["burr"]


@cache
def whole_game(players=2):
    return baseline_game(players)


def rated_game(library, moves=None, *, wins=False, players=2, **details):
    """The game after so many moves, or before so many from its end, with the person in a seat that wins or does not."""
    whole = whole_game(players)
    own = (whole.state.outcome.winners[0] + (not wins)) % players
    seats = tuple(library.people.current.seat if seat == own else Seat.of(BURR) for seat in range(players))
    return make_record(whole.branch(len(whole.steps[:moves])), seats, **details)


def rating_of(library):
    return library.account.standing(library.people.current.id).rating


def scores(library):
    rating = rating_of(library)
    return [[rival.score for rival in step.rated.rivals] for step in rating.steps]


DAYS = count()


def result(*rivals, won=True, assisted=False, rounds=30, accuracy=None, name="Zoë"):
    """Zoë's next game, against AIs of these levels or, for None, a person."""
    day = next(DAYS)
    return Result(
        id=str(day),
        date=datetime(2026, 1, 1, tzinfo=UTC) + timedelta(day),
        seats=(Seat(name), *(Seat("Rival", level) for level in rivals)),
        points=(15,) * (1 + len(rivals)),
        winners=(0,) if won else (1,),
        rounds=rounds,
        assisted=(0,) if assisted else (),
        accuracies=(accuracy, *(None for _ in rivals)),
    )


def play_on(mode, moves=999, *, well=True):
    """Play so many moves, or to the end, and save only the last. Whoever does not play `well` moves at random."""
    record, rng = mode.record, random.Random(moves)
    game = record.game
    for left in reversed(range(moves)):
        is_good = (game.state.seat in record.human_seats) == well
        move = baseline.choose_move(game.view(game.state.seat), rng) if is_good else rng.choice(game.legal_moves())
        if left and not game.was_played_out:
            game.play(move)
            if game.legal_moves():
                continue
            game.steps.pop()
            game.cursor -= 1
        mode.match.play(move)
        if mode.match.finished:
            break
    return mode
