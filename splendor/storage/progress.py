"""What the statistics page shows, worked out from `Statistics.results()`. Nothing here touches a file."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from splendor.content.cast import Level
from splendor.engine.rules import USUAL_GOAL
from splendor.storage.statistics import Result

# A level is being beaten once this many of the last RECENT_GAMES against it are unassisted wins.
WINS_TO_MOVE_UP = 3
RECENT_GAMES = 5
_LADDER = tuple(level.value for level in Level)


@dataclass(frozen=True, slots=True)
class Tally:
    """Games at one kind of table. `level` is the strongest AI there, or None for a table of people.

    `wins` are outright and unassisted; `rounds_to_win` is the mean length of those to 15, if any. A win is in just
    one of the three counts, and a shared one in `shared_wins`. A game given up counts as played and not won.
    """

    level: str | None
    players: int
    games: int
    wins: int
    assisted_wins: int
    rounds_to_win: float | None
    shared_wins: int = 0


@dataclass(frozen=True, slots=True)
class Progress:
    """One person's record. `tallies` run from people to Master.

    `accuracies` are oldest first, from 0 to 100, and only of games played to the end without help.
    """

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


@dataclass(frozen=True, slots=True)
class _Outing:
    """A result as one seat lived it."""

    result: Result
    seat: int

    @property
    def level(self) -> str | None:
        return max((seat.level for seat in self.result.seats if seat.level), key=_LADDER.index, default=None)

    @property
    def won_alone(self) -> bool:
        return self.result.winners == (self.seat,) and self.seat not in self.result.assisted

    @property
    def won_with_help(self) -> bool:
        return self.result.winners == (self.seat,) and self.seat in self.result.assisted

    @property
    def shared_a_win(self) -> bool:
        return self.seat in self.result.winners and len(self.result.winners) > 1

    @property
    def own_accuracy(self) -> float | None:
        """Hints and second tries flatter it, and half a game does not compare with a whole one."""
        is_fair = not self.result.given_up and self.seat not in self.result.assisted
        return self.result.accuracies[self.seat] if is_fair else None


def progress(results: Iterable[Result]) -> list[Progress]:
    """One for each named person, whoever played last first. Names that differ only in case or width are one person."""
    outings: dict[str, list[_Outing]] = defaultdict(list)
    for result in sorted(results, key=lambda result: result.date):
        for number, seat in enumerate(result.seats):
            if seat.level is None:
                outings[unicodedata.normalize("NFKC", seat.name).casefold()].append(_Outing(result, number))
    latest_first = sorted(outings.values(), key=lambda played: played[-1].result.date, reverse=True)
    return [_progress(played) for played in latest_first]


def _progress(played: Sequence[_Outing]) -> Progress:
    tables: dict[tuple[str | None, int], list[_Outing]] = defaultdict(list)
    for outing in played:
        tables[outing.level, len(outing.result.seats)].append(outing)
    in_order = sorted(tables, key=lambda table: ((None, *_LADDER).index(table[0]), table[1]))
    overall = _tally(None, 0, played)
    reviewed = ((outing.result.date, outing.own_accuracy) for outing in played)
    return Progress(
        name=played[-1].result.seats[played[-1].seat].name,
        games=overall.games,
        wins=overall.wins,
        assisted_wins=overall.assisted_wins,
        shared_wins=overall.shared_wins,
        rounds_to_win=overall.rounds_to_win,
        fastest_win=min(_rounds_to_win(played), default=None),
        tallies=tuple(_tally(*table, tables[table]) for table in in_order),
        accuracies=tuple((date, accuracy) for date, accuracy in reviewed if accuracy is not None),
        next_level=_next_level(played),
    )


def _tally(level: str | None, players: int, played: Sequence[_Outing]) -> Tally:
    rounds, wins = _rounds_to_win(played), sum(outing.won_alone for outing in played)
    assisted = sum(outing.won_with_help for outing in played)
    shared = sum(outing.shared_a_win for outing in played)
    return Tally(level, players, len(played), wins, assisted, sum(rounds) / len(rounds) if rounds else None, shared)


def _rounds_to_win(played: Sequence[_Outing]) -> list[int]:
    """Games to other goals are shorter or longer, and would not compare."""
    return [outing.result.rounds for outing in played if outing.won_alone and outing.result.goal == USUAL_GOAL]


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
