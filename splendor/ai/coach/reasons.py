"""A reason for or against a move, as data. `splendor.text.coach_reasons` puts it into words."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto

from splendor.ai.coach.card_naming import CardName
from splendor.engine.moves import Move
from splendor.engine.pieces import Gem, Noble


class ReasonGroup(StrEnum):
    """What a reason is about. Two that are given together come from different groups."""

    WIN = "win"
    DEFENCE = "defence"
    NOBLE = "noble"
    POINTS = "points"
    DENIAL = "denial"
    TEMPO = "tempo"
    ENGINE = "engine"
    TOKENS = "tokens"


class ReasonKind(Enum):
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
    DENIES_BONUS = auto()
    DRAINS = auto()
    BUILDS = auto()
    CHEAPENS = auto()
    FREE = auto()
    CHEAP = auto()
    REACHES = auto()
    REACHES_WITH_GOLD = auto()
    COMPLETES = auto()
    SERVES_TWO = auto()
    GATHERS_FOR_NOBLE = auto()
    SAVES_UP = auto()
    WIDENS_CHOICE = auto()
    IN_DEMAND = auto()
    SECURES = auto()
    SECURES_BONUS = auto()
    KEEPS_ENOUGH = auto()
    KEEPS_FOR_LATER = auto()
    CHEAPER_IN_HAND = auto()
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
    STRONGER = auto()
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
    ALLOWS_BONUS = auto()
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
    MISSES_DECK = auto()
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
    def is_con(self) -> bool:
        return self.value >= ReasonKind.MISSES_WIN.value

    @property
    def group(self) -> ReasonGroup:
        return next((group for group, kinds in _GROUPS.items() if self in kinds), ReasonGroup.TOKENS)


_GROUPS = {
    ReasonGroup.WIN: {
        *(ReasonKind.WINS, ReasonKind.FORCES_WIN, ReasonKind.REACHES_GOAL, ReasonKind.SETS_UP_GOAL),
        *(
            ReasonKind.MISSES_WIN,
            ReasonKind.MISSES_FORCED_WIN,
            ReasonKind.MISSES_WINNING_CARD,
            ReasonKind.MISSES_KEY_CARD,
        ),
    },
    ReasonGroup.DEFENCE: {ReasonKind.STOPS_A_WIN, ReasonKind.ALLOWS_WIN},
    ReasonGroup.NOBLE: {
        *(
            ReasonKind.BRINGS_NOBLE,
            ReasonKind.BEATS_TO_NOBLE,
            ReasonKind.SETS_UP_NOBLE,
            ReasonKind.NEARS_NOBLE,
            ReasonKind.RACES_FOR_NOBLE,
        ),
        *(ReasonKind.GATHERS_FOR_NOBLE, ReasonKind.LINE_NOBLE, ReasonKind.MISSES_NOBLE, ReasonKind.LAGS_FOR_NOBLE),
    },
    ReasonGroup.POINTS: {
        ReasonKind.SCORES,
        ReasonKind.SCORES_FREE,
        ReasonKind.LAST_TURN,
        ReasonKind.LINE_BEHIND,
        ReasonKind.MISSES_CARD,
    },
    ReasonGroup.DENIAL: {
        *(
            ReasonKind.DENIES,
            ReasonKind.DENIES_POINTS,
            ReasonKind.DENIES_NOBLE,
            ReasonKind.DENIES_BONUS,
            ReasonKind.DRAINS,
            ReasonKind.STARVES,
            ReasonKind.SHUTS_OUT,
        ),
        *(
            ReasonKind.ALLOWS_NOBLE,
            ReasonKind.ALLOWS_BUY,
            ReasonKind.ALLOWS_BONUS,
            ReasonKind.FEEDS,
            ReasonKind.LINE_SNATCHED,
            ReasonKind.LINE_SAVES,
        ),
    },
    ReasonGroup.TEMPO: {
        *(
            ReasonKind.REACHES,
            ReasonKind.COMPLETES,
            ReasonKind.SERVES_TWO,
            ReasonKind.SAVES_UP,
            ReasonKind.WIDENS_CHOICE,
            ReasonKind.STRONGER,
            ReasonKind.SECURES,
            ReasonKind.SOONER,
            ReasonKind.ONLY_WAY,
            ReasonKind.NEARER,
            ReasonKind.MORE_CHOICE,
            ReasonKind.ONLY_CHOICE,
            ReasonKind.LINE_BUYS,
        ),
        *(
            ReasonKind.SLOWER,
            ReasonKind.OUT_OF_REACH,
            ReasonKind.FURTHER,
            ReasonKind.LESS_CHOICE,
            ReasonKind.UNSECURED,
            ReasonKind.FAR_RESERVE,
            ReasonKind.WEAKER,
        ),
        *(
            ReasonKind.KEEPS_FOR_LATER,
            ReasonKind.REACHES_WITH_GOLD,
            ReasonKind.SOONER_WITH_GOLD,
            ReasonKind.SOONER_WITH_BONUS,
            ReasonKind.NO_CHOICE,
        ),
        *(
            ReasonKind.SECURES_BONUS,
            ReasonKind.SOONER_WITH_GEM,
            ReasonKind.SLOWER_WITHOUT_GEM,
            ReasonKind.SLOWER_FOR_SPENDING,
        ),
    },
    ReasonGroup.ENGINE: {
        ReasonKind.BUILDS,
        ReasonKind.CHEAPENS,
        ReasonKind.FREE,
        ReasonKind.CHEAP,
        ReasonKind.DEAR,
        ReasonKind.MISSES_FREE_CARD,
    },
}


@dataclass(frozen=True, slots=True)
class MoveReason:
    """One fact, and perhaps `also` a second. Its sentence says what `count` and `total` are.

    `turns` counts a seat's own turns until something happens: 1 is its next. `versus` are the moves compared with.
    """

    kind: ReasonKind
    count: int = 0
    total: int = 0
    turns: int = 0
    rival: int | None = None
    card: CardName | None = None
    then: CardName | None = None
    gem: Gem | None = None
    noble: Noble | None = None
    versus: tuple[Move, ...] = ()
    rank: int | None = None  # In a list of hints, of the one move compared with: 0 is the best.
    also: "MoveReason | None" = None

    @property
    def facts(self) -> tuple["MoveReason", ...]:
        return (self, *self.also.facts) if self.also else (self,)


# How much a reason is worth telling, and the reason: about 1 for a small one, 10 for a noble, and 100 for the game.
WeightedReason = tuple[float, MoveReason]
