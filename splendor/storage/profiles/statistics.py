"""What the statistics page shows, worked out from `Statistics.owned_results()`. Nothing here touches a file."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from splendor.content.cast import Character, Level
from splendor.engine.rules import USUAL_GOAL
from splendor.storage.profiles.person import folded
from splendor.storage.profiles.results import Result
from splendor.storage.saves.origin import OriginKind
from splendor.storage.saves.record import Seat

# A level is being beaten once this many of the last RECENT_GAMES against it are unassisted wins.
WINS_TO_MOVE_UP = 3
RECENT_GAMES = 5
_LADDER = tuple(level.value for level in Level)


@dataclass(frozen=True, slots=True)
class Tally:
    """Games at one kind of table. `against` is the strongest AI there, None for a table of people, or the voyage.

    `wins` are outright and unassisted; `rounds_to_win` is the mean length of those to 15, if any. A win is in just
    one of the three counts, and a shared one in `shared_wins`. A game given up counts as played and not won.
    """

    against: Character | OriginKind | None
    players: int
    games: int
    wins: int
    assisted_wins: int
    rounds_to_win: float | None
    shared_wins: int = 0


@dataclass(frozen=True, slots=True)
class Pair:
    """How often one person finished ahead of another, level and behind. `other` is as they last sat."""

    other: Seat
    ahead: int
    level: int
    behind: int
    with_handicap: int = 0


@dataclass(frozen=True, slots=True)
class Statistics:
    """One person's record. `tallies` run from people to the strongest AI, and then the voyage.

    `accuracies` are oldest first, from 0 to 100, and only of games played to the end without help.
    """

    person: str
    name: str
    games: int
    wins: int
    assisted_wins: int
    shared_wins: int
    rounds_to_win: float | None
    fastest_win: int | None
    tallies: tuple[Tally, ...]
    accuracies: tuple[tuple[datetime, float], ...]
    next_level: str | None
    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class _Outing:
    """A result as one seat lived it."""

    result: Result
    seat: int

    @property
    def against(self) -> Character | OriginKind | None:
        if self.result.origin.kind is OriginKind.ISLAND:
            return OriginKind.ISLAND  # Its twists would flatter or wrong the record against a character.
        return max(filter(None, (seat.opponent for seat in self.result.seats)), key=_strength, default=None)

    @property
    def level(self) -> str | None:
        return against.level if isinstance(against := self.against, Character) else None

    @property
    def was_helped(self) -> bool:
        handicaps = [seat.handicap for seat in self.result.seats]
        return self.seat in self.result.assisted or handicaps[self.seat] > min(handicaps)

    @property
    def won_alone(self) -> bool:
        return self.result.winners == (self.seat,) and not self.was_helped

    @property
    def won_with_help(self) -> bool:
        return self.result.winners == (self.seat,) and self.was_helped

    @property
    def shared_a_win(self) -> bool:
        return self.seat in self.result.winners and len(self.result.winners) > 1

    @property
    def own_accuracy(self) -> float | None:
        """Hints and second tries flatter it, and half a game does not compare with a whole one."""
        is_fair = not self.result.given_up and self.seat not in self.result.assisted
        return self.result.accuracies[self.seat] if is_fair else None


def progress(results: Iterable[Result]) -> list[Statistics]:
    """One for each person, whoever played last first."""
    outings: dict[str, list[_Outing]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.date):
        for number, seat in enumerate(result.seats):
            if seat.level is None:
                outings[_who(seat)].append(_Outing(result, number))
    latest_first = sorted(outings.values(), key=lambda played: played[-1].result.date, reverse=True)
    return [_progress(played) for played in latest_first]


def _who(seat: Seat) -> str:
    return seat.profile or folded(seat.name)


def _strength(against: Character | OriginKind | None) -> float:
    return against.rating if isinstance(against, Character) else math.inf if against else 0


def _progress(played: Sequence[_Outing]) -> Statistics:
    tables: dict[tuple[Character | OriginKind | None, int], list[_Outing]] = defaultdict(list)
    for outing in played:
        tables[outing.against, len(outing.result.seats)].append(outing)
    in_order = sorted(tables, key=lambda table: (_strength(table[0]), table[1]))
    overall = _tally(None, 0, played)
    reviewed = ((outing.result.date, outing.own_accuracy) for outing in played)
    last = played[-1].result.seats[played[-1].seat]
    return Statistics(
        person=_who(last),
        name=last.name,
        games=overall.games,
        wins=overall.wins,
        assisted_wins=overall.assisted_wins,
        shared_wins=overall.shared_wins,
        rounds_to_win=overall.rounds_to_win,
        fastest_win=min(_rounds_to_win(played), default=None),
        tallies=tuple(_tally(*table, tables[table]) for table in in_order),
        accuracies=tuple((date, accuracy) for date, accuracy in reviewed if accuracy is not None),
        next_level=_next_level(played),
        pairs=_pairs(played),
    )


def _pairs(played: Sequence[_Outing]) -> tuple[Pair, ...]:
    """Most met first. Only games that were played out count, and only between seats that no AI took over."""
    others: dict[str, Seat] = {}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for outing in played:
        result, own = outing.result, outing.seat
        for number, seat in enumerate(result.seats):
            if result.winners and seat.level is None and number != own and not {own, number} & set(result.relieved):
                mine, theirs = ((each in result.winners, result.points[each]) for each in (own, number))
                others[_who(seat)] = seat
                counts[_who(seat)]["ahead" if mine > theirs else "behind" if mine < theirs else "level"] += 1
                counts[_who(seat)]["handicap"] += seat.handicap != result.seats[own].handicap
    pairs = (Pair(others[who], n["ahead"], n["level"], n["behind"], n["handicap"]) for who, n in counts.items())
    return tuple(sorted(pairs, key=lambda pair: -(pair.ahead + pair.level + pair.behind)))


def _tally(against: Character | OriginKind | None, players: int, played: Sequence[_Outing]) -> Tally:
    rounds, wins = _rounds_to_win(played), sum(outing.won_alone for outing in played)
    assisted = sum(outing.won_with_help for outing in played)
    shared = sum(outing.shared_a_win for outing in played)
    return Tally(against, players, len(played), wins, assisted, sum(rounds) / len(rounds) if rounds else None, shared)


def _rounds_to_win(played: Sequence[_Outing]) -> list[int]:
    """Islands, and games to other goals, are shorter or longer and would not compare."""
    usual = (
        outing for outing in played if outing.result.goal == USUAL_GOAL and outing.against is not OriginKind.ISLAND
    )
    return [outing.result.rounds for outing in usual if outing.won_alone]


def _next_level(played: Sequence[_Outing]) -> str | None:
    """The level above the strongest one being beaten, unless the last game against an AI was already that hard."""
    beaten = [rank for rank, level in enumerate(_LADDER) if _is_being_beaten(level, played)]
    if not beaten or beaten[-1] == len(_LADDER) - 1:
        return None
    last_met = [outing.level for outing in played if outing.level][-1]
    return _LADDER[beaten[-1] + 1] if _LADDER.index(last_met) <= beaten[-1] else None


def _is_being_beaten(level: str, played: Sequence[_Outing]) -> bool:
    recent = [outing for outing in played if outing.level == level][-RECENT_GAMES:]
    return sum(outing.won_alone for outing in recent) >= WINS_TO_MOVE_UP
