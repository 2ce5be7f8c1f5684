"""A finished game with three known errors, for tests of the review and its exercises."""

from splendor import load
from splendor.ai.review.grades import MoveReview
from splendor.engine.notation import parse
from splendor.storage.saves.record import Seat
from tests.support.paths import DATA
from tests.support.records import make_record

GAME = load(DATA / "missed-win.skerry")


def record_of(person, **details):
    return make_record(GAME, (Seat("Tolm", "novice"), person.seat), finished=True, **details)


def error(index, best, before=0.6, after=0.4, **more):
    chances = [(1 - chance, chance) for chance in (before, after, after)]
    return MoveReview(index, 1, GAME.steps[index].move, parse(best), *chances, **more)


def another_return():
    return next(str(move) for move in GAME.branch(52).legal_moves() if move != GAME.steps[52].move)


ERRORS = [error(49, "reserve 64", missed_win=2), error(51, "buy 87", 1, 1, missed_win=1), error(52, another_return())]
