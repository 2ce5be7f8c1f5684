"""An expedition and its chart. Both follow from a few numbers, alike on every machine and in every release."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from datetime import date, timedelta
from functools import cached_property
from typing import TypeVar

from splendor.content import expeditions as content
from splendor.content.cast import BY_ID, Character
from splendor.content.charms import CHARMS
from splendor.content.expeditions import KITS, LADDER, MOST_IN_A_LIST, TIDES, Kit, Tide
from splendor.content.shuffle import lot
from splendor.content.twists import Goal, RoundLimit, Twist
from splendor.engine.charms import Charm
from splendor.play.setup import share_codes
from splendor.play.setup.share_codes import DEALS, EDITIONS, EXPEDITION_EDITION, BadCode
from splendor.text.language import tr

ROWS = (3, 2, 3, 2, 3, 2, 1)  # The crossings in each leg, which is one column of the chart.
LEGS = len(ROWS)
LAST_LEG = LEGS - 1
LEG_GOALS = (11, 12, 12, 13, 13, 13, 15)  # They rise, so that charms for nobles and sets come into their own.
_ROUND_LIMIT = RoundLimit(35)  # So that every game ends, whatever the charms and the twist.
_PERIL = 2  # The rungs that a perilous crossing adds.
_WEEKLY_TIDES = (1, 2, 3, 4)
_WEEKLY_KITS, _WEEKLY_CHARMS = 6, 4  # Figures and not lengths, so that new content changes no week.

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Crossing:
    """One game on the chart. A `perilous` one has a stronger rival with one more charm, and also wins a lantern."""

    leg: int
    row: int
    rival: Character = field(hash=False)
    rival_charms: tuple[Charm, ...] = field(hash=False)
    twist: Twist | None = field(hash=False)
    seat: int  # The person's.
    perilous: bool = False

    @property
    def is_last(self) -> bool:
        return self.leg == LAST_LEG

    @property
    def twists(self) -> tuple[Twist, ...]:
        """Its own twist, and those that keep every game short."""
        return *([self.twist] if self.twist else []), Goal(LEG_GOALS[self.leg]), _ROUND_LIMIT

    def leads_to(self, other: "Crossing") -> bool:
        """From a leg of two, only the nearer two of the next three can be reached."""
        return other.leg == self.leg + 1 and (ROWS[other.leg] < ROWS[self.leg] or other.row - self.row in (0, 1))


@dataclass(frozen=True)
class Expedition:
    """All that a run's code holds. The last two say how many of the charms that clears and stars open are on offer."""

    seed: int
    tide_number: int
    kit_number: int
    charms_for_clears: int
    charms_for_stars: int

    def __str__(self) -> str:
        """Its code."""
        places = self.tide_number - 1, self.kit_number, self.charms_for_clears, self.charms_for_stars
        digits = (EXPEDITION_EDITION, EDITIONS), (self.seed, DEALS), *((place, MOST_IN_A_LIST) for place in places)
        return share_codes.spell(digits)

    @staticmethod
    def of_week(day: date) -> "Expedition":
        """The same for everyone from Monday to Sunday, whatever they have opened."""
        key = f"expedition/week/{monday_of(day)}"
        tide, kit = _WEEKLY_TIDES[lot(f"{key}/tide") % len(_WEEKLY_TIDES)], lot(f"{key}/kit") % _WEEKLY_KITS
        return Expedition(lot(key) % DEALS, tide, kit, _WEEKLY_CHARMS, _WEEKLY_CHARMS)

    @property
    def tide(self) -> Tide:
        return TIDES[self.tide_number]

    @property
    def kit(self) -> Kit:
        return KITS[self.kit_number]

    @property
    def lanterns(self) -> int:
        """How many the run begins with."""
        return self.kit.lanterns - self.tide.takes_a_lantern

    @cached_property
    def key(self) -> str:
        """What everything is shuffled by. Expeditions that differ in anything share no deal."""
        return f"expedition/{self}"

    @cached_property
    def chart(self) -> tuple[tuple[Crossing, ...], ...]:
        """By leg and row. No twist comes twice, no rival in two legs running, and the last rival only at the end."""
        twists = iter(self.shuffled(content.TWISTS, "twist"))
        rival = BY_ID[self.shuffled(self.tide.last_rivals, "last rival")[0]]
        legs: list[tuple[Crossing, ...]] = []
        for leg in range(LAST_LEG):
            barred = [rival, *(crossing.rival for crossing in (legs[-1] if legs else ()))]
            legs.append(self._leg(leg, [next(twists) for _ in range(ROWS[leg])], self._rivals(leg, barred)))
        charms = self.shuffled(content.LAST_RIVALS_CHARMS, "last charms")[0][: self.tide.last_charms]
        return *legs, (Crossing(LAST_LEG, 0, rival, charms, None, self._lot("last seat") % 2),)

    def is_perilous(self, leg: int, row: int) -> bool:
        """It needs no chart, so that a long list of runs is read quickly. A leg of two may have no such crossing."""
        return 0 < leg < LAST_LEG and row == self._lot(f"peril/{leg}") % 3

    def charms_for(self, crossing: Crossing) -> list[Charm]:
        """Every charm on offer in this expedition, in the order in which a win at this crossing brings them up."""
        ids = (
            *content.FIRST_CHARMS,
            *list(content.CHARMS_FOR_CLEARS)[: self.charms_for_clears],
            *list(content.CHARMS_FOR_STARS)[: self.charms_for_stars],
        )
        # Each crossing shows its first, so those are dealt from one pack and are all different.
        first = self.shuffled(ids, "shown")[sum(ROWS[: crossing.leg]) + crossing.row]
        rest = self.shuffled([id for id in ids if id != first], f"offer/{crossing.leg}/{crossing.row}")
        return [CHARMS[id] for id in (first, *rest)]

    def shuffled(self, things: Iterable[T], what: str) -> list[T]:
        return [thing for _, thing in sorted(enumerate(things), key=lambda each: self._lot(f"{what}/{each[0]}"))]

    def _lot(self, what: str) -> int:
        return lot(f"{self.key}/{what}")

    def _rivals(self, leg: int, barred: Sequence[Character]) -> list[Character]:
        """By row. Each is the nearest free one to a rung near the leg's own. A perilous crossing has the strongest."""
        (low, high), steps = self.tide.rungs, LAST_LEG - 1
        rung = low + ((high - low) * leg + steps // 2) // steps
        calm = self.shuffled((rung - 1, rung, rung + 1), f"rival/{leg}")
        free = [each for each in self.shuffled(range(len(LADDER)), f"ties/{leg}") if LADDER[each] not in barred]
        perils = [row for row in range(ROWS[leg]) if self.is_perilous(leg, row)]
        rungs: list[int] = []
        for row in range(ROWS[leg]):
            wanted = rung + _PERIL if row in perils else calm[row]
            rungs.append(min(free, key=lambda each: abs(each - wanted)))
            free.remove(rungs[-1])
        for row in perils:
            rungs.insert(row, rungs.pop(rungs.index(max(rungs))))
        return [LADDER[each] for each in rungs]

    def _leg(self, leg: int, twists: Sequence[Twist], rivals: Sequence[Character]) -> tuple[Crossing, ...]:
        crossings = []
        for row, (twist, rival) in enumerate(zip(twists, rivals, strict=True)):
            perilous = self.is_perilous(leg, row)
            count = self.tide.rival_charms * (leg + 1) // LAST_LEG + perilous
            charms = tuple(CHARMS[id] for id in self.shuffled(content.FIRST_CHARMS, f"charms/{leg}/{row}")[:count])
            crossings.append(Crossing(leg, row, rival, charms, twist, self._lot(f"seat/{leg}/{row}") % 2, perilous))
        return tuple(crossings)


def read_code(text: str) -> Expedition:
    """An expedition's code, as it was typed or pasted. BadCode says what is wrong."""
    return share_codes.read_as(_unpacked, text)


def _unpacked(number: int) -> Expedition:
    number, edition = divmod(number, EDITIONS)
    if edition != EXPEDITION_EDITION:
        # Translators: “New game” is a button of the main menu.
        raise BadCode(tr("This is the code of a single game. Enter it under New game."))
    number, seed = divmod(number, DEALS)
    places = []
    for most in len(TIDES) - 1, len(KITS) - 1, len(content.CHARMS_FOR_CLEARS), len(content.CHARMS_FOR_STARS):
        number, place = divmod(number, MOST_IN_A_LIST)
        places.append(place if place <= most else -1)
    if number or -1 in places:
        raise BadCode(tr("This code is mistyped, or comes from a newer version of the game."))
    return Expedition(seed, places[0] + 1, *places[1:])


def monday_of(day: date) -> date:
    return day - timedelta(day.weekday())
