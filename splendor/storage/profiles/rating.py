"""A person's rating, worked out from their rated results. Nothing here touches a file.

It is a bell curve of belief about their strength, on the characters' scale, and each game reshapes it by Bayes' rule.
Every past rating depends on the constants below, so they are as fixed as a file format.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache
from typing import Annotated

from msgspec import Meta, Struct

from splendor.content.cast import CHARACTERS, Character, Level, character_for
from splendor.storage.json_format import Text, in_utc
from splendor.storage.saves.record import Record
from splendor.text.language import tr

START, START_DOUBT = 1100, 400
DRIFT = 15  # How much a person's strength may change from one game to the next.
LOWEST = 100
SETTLED_DOUBT = 100
FAIR_GAP = 100  # The last opponent gives way to another who is this near.
_PER_POINT = math.log(10) / 400
# Where the curve is sampled, in standard deviations, and its height there.
_SAMPLES = tuple((step / 1.5, math.exp(-((step / 1.5) ** 2) / 2)) for step in range(-7, 8))


class Rival(Struct, frozen=True):
    """A character as it was rated on the day. `score` is 1 if the person finished ahead of it, and 0.5 if level."""

    character: Text
    rating: Annotated[int, Meta(ge=0, le=4000)]
    score: Annotated[float, Meta(ge=0, le=1)]


class Rated(Struct):
    """What a game did to a rating. It is written once, whatever becomes of the game afterwards."""

    date: datetime
    rivals: Annotated[tuple[Rival, ...], Meta(min_length=1, max_length=3)]

    def __post_init__(self) -> None:
        self.date = in_utc(self.date)


@dataclass(frozen=True, slots=True)
class RatingStep:
    """The rating after one game."""

    game: str
    rated: Rated
    before: int
    value: int
    doubt: int


@dataclass(frozen=True, slots=True)
class Rating:
    """`doubt` is one standard deviation. `best` leaves out the first games, before the rating has settled."""

    steps: tuple[RatingStep, ...] = ()
    best: int | None = None

    @property
    def value(self) -> int:
        return self.steps[-1].value if self.steps else START

    @property
    def doubt(self) -> int:
        return self.steps[-1].doubt if self.steps else START_DOUBT

    @property
    def text(self) -> str:
        if not self.steps:
            return tr("Not rated yet")
        doubt = shown_doubt(self.doubt)
        return f"{self.value} ± {doubt}" if doubt else str(self.value)

    @property
    def fair_opponent(self) -> Character:
        if not self.steps:
            return character_for(Level.CASUAL)  # Most newcomers are beginners, and a first game should be kind.
        nearest = sorted(CHARACTERS, key=lambda each: abs(each.rating - self.value))
        just_met = nearest[0].id == self.steps[-1].rated.rivals[0].character
        return nearest[1] if just_met and abs(nearest[1].rating - self.value) <= FAIR_GAP else nearest[0]


def shown_doubt(doubt: int) -> int:
    """0 once a rating has settled."""
    return round(doubt, -1) if doubt > SETTLED_DOUBT else 0


def rating_after(games: Iterable[tuple[str, Rated]]) -> Rating:
    """From each game's id and what it was, in the order that they were played."""
    mean, deviation, steps = float(START), float(START_DOUBT), []
    for game, rated in games:
        before = round(mean)
        mean, deviation = _learn(mean, math.hypot(deviation, DRIFT), rated.rivals)
        steps.append(RatingStep(game, rated, before, round(mean), round(deviation)))
    return Rating(tuple(steps), max((step.value for step in steps if not shown_doubt(step.doubt)), default=None))


def rated_as(record: Record, date: datetime) -> Rated:
    """For a rated game that is over. Whoever gives up is behind every rival."""
    standings = [(player.points, -len(player.cards)) for player in record.game.state.players]
    own = standings[record.human_seats[0]]
    rivals = (
        Rival(rival.id, rival.rating, 0 if record.status.given_up or own < theirs else 1 if own > theirs else 0.5)
        for seat, theirs in zip(record.seats, standings, strict=True)
        if (rival := seat.opponent)
    )
    return Rated(date, tuple(rivals))


@lru_cache(maxsize=50_000)  # So that one more game costs one more step.
def _learn(mean: float, deviation: float, rivals: tuple[Rival, ...]) -> tuple[float, float]:
    # One person's good or bad day is in all their duels at a table, so each counts for less than a game of two.
    share = 3 / (len(rivals) + 2)
    total = first = second = 0.0
    for offset, height in _SAMPLES:
        surprise = 0.0
        for rival in rivals:
            lead = (mean + offset * deviation - rival.rating) * _PER_POINT
            surprise += math.log1p(math.exp(lead)) - rival.score * lead
        weight = height * math.exp(-share * surprise)
        total, first, second = total + weight, first + weight * offset, second + weight * offset * offset
    shift = first / total
    return max(LOWEST, mean + shift * deviation), deviation * math.sqrt(second / total - shift * shift)
