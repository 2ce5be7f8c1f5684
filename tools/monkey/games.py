"""Random saves and share codes for the monkey to open."""

import random
from dataclasses import replace
from functools import cache

from splendor.ai.opponents import baseline
from splendor.content.cast import CHARACTERS
from splendor.content.challenges import Challenger, Score
from splendor.content.decks import DECK_NAMES, new_game
from splendor.content.expeditions import TIDES
from splendor.content.table_options import CLOCKS, HEAD_STARTS, TimeControl
from splendor.engine.game import Game
from splendor.play.challenges.codes import code_of
from splendor.play.daily import schedule
from splendor.play.expeditions.expedition import Expedition
from splendor.play.setup import share_codes
from splendor.storage.challenges import Challenge
from splendor.storage.saves.record import Record, Seat, clean_name
from tools.monkey.inputs import TEXTS

_WHOLE_GAMES = 40
_LONGEST = 300


def any_record(rng: random.Random) -> Record:
    """Half of them are finished or nearly so, to reach the results and the review. Some clocks run out at once."""
    whole = _whole_game(rng.randrange(_WHOLE_GAMES))
    game = whole.branch(max(0, whole.cursor - rng.choice((0, 2, 30, 50))))
    sitters = (rng.choice((Seat(""), Seat.of(rng.choice(CHARACTERS)))) for _ in game.state.players)
    seats = tuple(replace(seat, name=rng.choice(TEXTS)) for seat in sitters)
    clocks = None, *CLOCKS, TimeControl(1, 1)
    return Record(game, tuple(seat if seat.level else replace(seat, clock=rng.choice(clocks)) for seat in seats))


def near_its_end(record: Record, rng: random.Random) -> Record:
    game = _played_on(record.game.branch(record.game.cursor), rng, whim=0)
    return replace(record, game=game.branch(max(record.game.cursor, game.cursor - rng.choice((0, 1, 2)))))


def any_code(rng: random.Random) -> str:
    """Most are good."""
    sitters = tuple(rng.choice((None, rng.choice(CHARACTERS).id)) for _ in range(rng.randint(2, 4)))
    handicaps = tuple(rng.choice((0, rng.randrange(len(HEAD_STARTS)))) for _ in sitters)
    options = rng.randint(10, 21), rng.random() < 0.8, rng.random() < 0.8, rng.choice(CLOCKS), handicaps
    code = str(share_codes.Code(rng.randrange(share_codes.DEALS), sitters, *options))
    if rng.random() < 0.3:
        code = str(Expedition(rng.randrange(share_codes.DEALS), rng.choice(list(TIDES)), *rng.choices(range(6), k=3)))
    if rng.random() < 0.3:
        code = code_of(Challenge(Challenger(clean_name(rng.choice(TEXTS)), Score(True, 15, 25)), code)) or code
    spoilt = code[:5] + rng.choice(TEXTS) + code[6:]
    return rng.choice(
        (code, code.lower(), f"{rng.choice(TEXTS)}: {code}", spoilt, str(schedule.code_of(schedule.today())))
    )


@cache
def _whole_game(seed: int) -> Game:
    rng = random.Random(seed)
    game = new_game(rng.randint(2, 4), rng.getrandbits(32), rng.choice(DECK_NAMES), rng.choice((10, 15, 21)))
    return _played_on(game, rng, whim=0.2)


def _played_on(game: Game, rng: random.Random, whim: float) -> Game:
    while game.legal_moves() and game.cursor < _LONGEST:
        view = game.view(game.state.seat)
        game.play(rng.choice(view.legal) if rng.random() < whim else baseline.choose_move(view, rng))
    return game
