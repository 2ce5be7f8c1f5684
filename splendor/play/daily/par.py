"""A date's par: how three levels of AI fare from the person's seat, against the same rivals and cards."""

from collections.abc import Iterator
from datetime import date

from splendor.ai.opponents.levels import choose_move, is_compiled
from splendor.ai.stop import Stop
from splendor.content.cast import BY_ID, Level
from splendor.content.challenges import Score
from splendor.content.shuffle import lot
from splendor.play.daily import schedule
from splendor.play.match.ai_player import seeded_move
from splendor.play.worker import Job
from splendor.storage.profiles.daily import DailyResult, Finish
from splendor.storage.saves.record import Seat

LEVELS = Level.CASUAL, Level.EXPERT, Level.MASTER
MASTER_SIMULATIONS = 4_000  # A few seconds for a whole game.
_LAST_ROUND = 100  # A game that gets this far is given up.

_known: dict[tuple[date, Level], DailyResult] = {}


class Par:
    """Works out a date's par on a worker, from the first `poll`. `own` is the result of the person's first try.

    The uncompiled kernel rounds differently and cuts searches short by the clock. Its par would be nobody else's, so
    there it is not `available`.
    """

    def __init__(self, day: date, own: DailyResult) -> None:
        self.day = day
        self.own = own
        self.available = is_compiled()
        self._job: Job[Level] | None = None

    def __getitem__(self, level: Level) -> DailyResult | None:
        """None until that level's game is over."""
        return _known.get((self.day, level))

    @property
    def failed(self) -> bool:
        return self._job is not None and self._job.failed

    def poll(self) -> bool:
        """Returns whether the work goes on."""
        if self._job is None and self.available and not all(self[level] for level in LEVELS):
            self._job = Job(self._work)
        return self._job is not None and not self._job.done

    def cancel(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None

    def _work(self, stop: Stop) -> Iterator[Level]:
        for level in LEVELS:
            if result := self[level] or play(self.day, level, stop):
                _known[self.day, level] = result
                yield level


def rivals_key(day: date) -> str:
    """Seeds the rivals' moves, in the person's game and in those for par."""
    return f"daily/{day}"


def play(day: date, level: Level, stop: Stop) -> DailyResult | None:
    """Seeded, on one thread and never by the clock. None if stopped, since a search cut short moves otherwise."""
    characters, game = schedule.code_of(day).characters, schedule.record_of(day, Seat("")).game
    own, key = characters.index(None), rivals_key(day)
    while not (game.state.outcome or game.state.round > _LAST_ROUND or stop.is_set()):
        view = game.view(game.state.seat)
        if rival := characters[game.state.seat]:
            game.play(seeded_move(key, view, BY_ID[rival], stop))
        else:
            seed = lot(f"{key}/par/{game.cursor}")
            game.play(choose_move(view, level, simulations=MASTER_SIMULATIONS, seed=seed, stop=stop))
    if stop.is_set():
        return None
    state, finish = game.state, Finish.GIVEN_UP
    if state.outcome:
        winners = state.outcome.winners
        finish = Finish.LOST if own not in winners else Finish.WON if len(winners) == 1 else Finish.SHARED
    points = [player.points for player in state.players]
    return DailyResult(finish, state.round, points.pop(own), tuple(points), False)


def compare(own: DailyResult, par: DailyResult) -> int:
    """1 if the person did better, 0 if as well, and -1 if worse, by the order that challenges use."""
    if own.finish is Finish.GIVEN_UP:
        return -1
    ours, theirs = (Score(each.finish in (Finish.WON, Finish.SHARED), each.points, each.rounds) for each in (own, par))
    return (ours.rank() > theirs.rank()) - (ours.rank() < theirs.rank())
