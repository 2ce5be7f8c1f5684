"""A reason for or against a move, as facts. `splendor.text.coach_reasons` has the words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from splendor.ai.coach.card_naming import Named
from splendor.engine.moves import Move
from splendor.engine.pieces import Gem, Noble


class MotiveGroup(StrEnum):
    WIN = "win"
    DEFENCE = "defence"
    NOBLE = "noble"
    POINTS = "points"
    DENIAL = "denial"
    TEMPO = "tempo"
    ENGINE = "engine"
    TOKENS = "tokens"


class Why(Enum):
    # What a move does.
    WINS = auto()
    FORCES_WIN = auto()
    REACHES_GOAL = auto()
    SETS_UP_GOAL = auto()
    STOPS_A_WIN = auto()
    BRINGS_NOBLE = auto()
    BEATS_TO_NOBLE = auto()
    SETS_UP_NOBLE = auto()
    NEARS_NOBLE = auto()
    RACES_FOR_NOBLE = auto()
    SCORES = auto()
    SCORES_FREE = auto()
    LAST_TURN = auto()
    DENIES = auto()
    DENIES_POINTS = auto()
    DENIES_NOBLE = auto()
    BUILDS = auto()
    CHEAPENS = auto()
    FREE = auto()
    CHEAP = auto()
    REACHES = auto()
    REACHES_WITH_GOLD = auto()
    SECURES = auto()
    SECURES_BONUS = auto()
    KEEPS_ENOUGH = auto()
    KEEPS_FOR_LATER = auto()
    GOLD_STANDS_IN = auto()
    KEEPS_GEMS = auto()
    HIDES = auto()
    HIDES_WITH_GOLD = auto()
    HOLDS = auto()
    FORCED = auto()
    SECRET = auto()
    # What it does better than the moves in `versus`.
    SOONER = auto()
    SOONER_WITH_GEM = auto()
    SOONER_WITH_GOLD = auto()
    SOONER_WITH_BONUS = auto()
    ONLY_WAY = auto()
    NEARER = auto()
    MORE_CHOICE = auto()
    ONLY_CHOICE = auto()
    STARVES = auto()
    SHUTS_OUT = auto()
    STOCKS = auto()
    LINE_SAVES = auto()
    # What its likely continuation holds.
    LINE_BUYS = auto()
    LINE_NOBLE = auto()
    # What it does worse than the one move in `versus`. All the rest are of this kind.
    MISSES_WIN = auto()
    MISSES_FORCED_WIN = auto()
    MISSES_WINNING_CARD = auto()
    MISSES_KEY_CARD = auto()
    ALLOWS_WIN = auto()
    MISSES_NOBLE = auto()
    ALLOWS_NOBLE = auto()
    LAGS_FOR_NOBLE = auto()
    MISSES_CARD = auto()
    MISSES_FREE_CARD = auto()
    ALLOWS_BUY = auto()
    FEEDS = auto()
    SLOWER = auto()
    SLOWER_WITHOUT_GEM = auto()
    SLOWER_FOR_SPENDING = auto()
    OUT_OF_REACH = auto()
    FURTHER = auto()
    LESS_CHOICE = auto()
    NO_CHOICE = auto()
    UNSECURED = auto()
    FAR_RESERVE = auto()
    NO_GOLD = auto()
    OVERFLOWS = auto()
    DEAR = auto()
    SPENDS_GOLD = auto()
    FEWER_TOKENS = auto()
    UNSTOCKED = auto()
    LINE_SNATCHED = auto()
    LINE_BEHIND = auto()
    WEAKER = auto()
    SECRET_FAULT = auto()

    @property
    def is_fault(self) -> bool:
        return self.value >= Why.MISSES_WIN.value

    @property
    def theme(self) -> MotiveGroup:
        return next((theme for theme, whys in _THEMES.items() if self in whys), MotiveGroup.TOKENS)


_THEMES = {
    MotiveGroup.WIN: {
        *(Why.WINS, Why.FORCES_WIN, Why.REACHES_GOAL, Why.SETS_UP_GOAL),
        *(Why.MISSES_WIN, Why.MISSES_FORCED_WIN, Why.MISSES_WINNING_CARD, Why.MISSES_KEY_CARD),
    },
    MotiveGroup.DEFENCE: {Why.STOPS_A_WIN, Why.ALLOWS_WIN},
    MotiveGroup.NOBLE: {
        *(Why.BRINGS_NOBLE, Why.BEATS_TO_NOBLE, Why.SETS_UP_NOBLE, Why.NEARS_NOBLE, Why.RACES_FOR_NOBLE),
        *(Why.LINE_NOBLE, Why.MISSES_NOBLE, Why.LAGS_FOR_NOBLE),
    },
    MotiveGroup.POINTS: {Why.SCORES, Why.SCORES_FREE, Why.LAST_TURN, Why.LINE_BEHIND, Why.MISSES_CARD},
    MotiveGroup.DENIAL: {
        *(Why.DENIES, Why.DENIES_POINTS, Why.DENIES_NOBLE, Why.STARVES, Why.SHUTS_OUT),
        *(Why.ALLOWS_NOBLE, Why.ALLOWS_BUY, Why.FEEDS, Why.LINE_SNATCHED, Why.LINE_SAVES),
    },
    MotiveGroup.TEMPO: {
        *(
            Why.REACHES,
            Why.SECURES,
            Why.SOONER,
            Why.ONLY_WAY,
            Why.NEARER,
            Why.MORE_CHOICE,
            Why.ONLY_CHOICE,
            Why.LINE_BUYS,
        ),
        *(Why.SLOWER, Why.OUT_OF_REACH, Why.FURTHER, Why.LESS_CHOICE, Why.UNSECURED, Why.FAR_RESERVE, Why.WEAKER),
        *(Why.KEEPS_FOR_LATER, Why.REACHES_WITH_GOLD, Why.SOONER_WITH_GOLD, Why.SOONER_WITH_BONUS, Why.NO_CHOICE),
        *(Why.SECURES_BONUS, Why.SOONER_WITH_GEM, Why.SLOWER_WITHOUT_GEM, Why.SLOWER_FOR_SPENDING),
    },
    MotiveGroup.ENGINE: {Why.BUILDS, Why.CHEAPENS, Why.FREE, Why.CHEAP, Why.DEAR, Why.MISSES_FREE_CARD},
}


@dataclass(frozen=True, slots=True)
class Motive:
    """One fact, and perhaps `also` a second. Its sentence says what `count` and `total` are.

    `turns` counts a seat's own turns until something happens: 1 is its next. `versus` are the moves compared with.
    """

    why: Why
    count: int = 0
    total: int = 0
    turns: int = 0
    rival: int | None = None
    card: Named | None = None
    then: Named | None = None
    gem: Gem | None = None
    noble: Noble | None = None
    versus: tuple[Move, ...] = ()
    rank: int | None = None  # In a list of hints, of the one move compared with: 0 is the best.
    also: "Motive | None" = None

    @property
    def facts(self) -> tuple["Motive", ...]:
        return (self, *self.also.facts) if self.also else (self,)


# A fact, after how much it is worth telling: about 1 for a small one, 10 for a noble, and 100 for the game.
Weighed = tuple[float, Motive]
