"""What the statistics page shows, worked out from a person's results. Nothing here touches a file."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import datetime

from splendor.content.cast import Character, Level
from splendor.content.game_kinds import OWN_RULES, GameKind
from splendor.engine.rules import USUAL_GOAL
from splendor.storage.profiles.person import folded
from splendor.storage.profiles.results import Result
from splendor.storage.saves.record import Seat

# A level is being beaten once this many of the last RECENT_GAMES against it are unassisted wins.
WINS_TO_MOVE_UP = 3
RECENT_GAMES = 5
_LADDER = tuple(level.value for level in Level)


@dataclass(frozen=True, slots=True)
class Tally:
    """Games at one kind of table. `against` is the strongest AI there, None for people, or a kind of game.

    `wins` are outright and unassisted; `rounds_to_win` is the mean length of those to 15, if any. A win is in just
    one of the three counts, and a shared one in `shared_wins`. A game given up counts as played and not won.
    """

    against: Character | GameKind | None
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
    """One person's statistics. `tallies` run from people to the strongest AI, and then the kinds kept apart.

    `accuracies` are oldest first, from 0 to 100, and only of games played to the end without help.
    """

    person: str
    name: str
    overall: Tally
    fastest_win: int | None
    tallies: tuple[Tally, ...]
    accuracies: tuple[tuple[datetime, float], ...]
    next_level: str | None
    pairs: tuple[Pair, ...]


@dataclass(frozen=True, slots=True)
class _SeatResult:
    """A result from one seat's point of view."""

    result: Result
    seat: int

    @property
    def against(self) -> Character | GameKind | None:
        if self.result.origin.kind in OWN_RULES:
            return self.result.origin.kind  # Its rules would distort the figures against a character.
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


def statistics_of(person: str, results: Iterable[Result]) -> Statistics | None:
    """For the person with that id, from results that are oldest first. None if they have none."""
    seats = ((result, number, seat) for result in results for number, seat in enumerate(result.seats))
    played = [_SeatResult(result, number) for result, number, seat in seats if not seat.level and _who(seat) == person]
    return _statistics(played) if played else None


def _who(seat: Seat) -> str:
    return seat.profile or folded(seat.name)


def _strength(against: Character | GameKind | None) -> float:
    return against.rating if isinstance(against, Character) else math.inf if against else 0


def _statistics(played: Sequence[_SeatResult]) -> Statistics:
    tables: dict[tuple[Character | GameKind | None, int], list[_SeatResult]] = defaultdict(list)
    for game in played:
        tables[game.against, len(game.result.seats)].append(game)
    in_order = sorted(tables, key=lambda table: (_strength(table[0]), table[1]))
    reviewed = ((game.result.date, game.own_accuracy) for game in played)
    last = played[-1].result.seats[played[-1].seat]
    return Statistics(
        person=_who(last),
        name=last.name,
        overall=_tally(None, 0, played),
        fastest_win=min(_rounds_to_win(played), default=None),
        tallies=tuple(_tally(*table, tables[table]) for table in in_order),
        accuracies=tuple((date, accuracy) for date, accuracy in reviewed if accuracy is not None),
        next_level=_next_level(played),
        pairs=_pairs(played),
    )


def _pairs(played: Sequence[_SeatResult]) -> tuple[Pair, ...]:
    """Most met first. Only games that were played out count, and only between seats that no AI took over."""
    others: dict[str, Seat] = {}
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for game in played:
        result, own = game.result, game.seat
        for number, seat in enumerate(result.seats):
            if result.winners and seat.level is None and number != own and not {own, number} & set(result.replaced):
                mine, theirs = ((each in result.winners, result.points[each]) for each in (own, number))
                others[_who(seat)] = seat
                counts[_who(seat)]["ahead" if mine > theirs else "behind" if mine < theirs else "level"] += 1
                counts[_who(seat)]["handicap"] += seat.handicap != result.seats[own].handicap
    pairs = (Pair(others[who], n["ahead"], n["level"], n["behind"], n["handicap"]) for who, n in counts.items())
    return tuple(sorted(pairs, key=lambda pair: -(pair.ahead + pair.level + pair.behind)))


def _tally(against: Character | GameKind | None, players: int, played: Sequence[_SeatResult]) -> Tally:
    rounds, wins = _rounds_to_win(played), sum(game.won_alone for game in played)
    assisted = sum(game.won_with_help for game in played)
    shared = sum(game.shared_a_win for game in played)
    return Tally(against, players, len(played), wins, assisted, sum(rounds) / len(rounds) if rounds else None, shared)


def _rounds_to_win(played: Sequence[_SeatResult]) -> list[int]:
    """Games with other rules or another goal are shorter or longer, and would not compare. Nor do those cut short."""
    usual = (game for game in played if game.result.goal == USUAL_GOAL and not isinstance(game.against, GameKind))
    return [game.result.rounds for game in usual if game.won_alone and max(game.result.points) >= USUAL_GOAL]


def _next_level(played: Sequence[_SeatResult]) -> str | None:
    """The level above the strongest one being beaten, unless the last game against an AI was already that hard."""
    beaten = [rank for rank, level in enumerate(_LADDER) if _is_being_beaten(level, played)]
    if not beaten or beaten[-1] == len(_LADDER) - 1:
        return None
    last_met = [game.level for game in played if game.level][-1]
    return _LADDER[beaten[-1] + 1] if _LADDER.index(last_met) <= beaten[-1] else None


def _is_being_beaten(level: str, played: Sequence[_SeatResult]) -> bool:
    recent = [game for game in played if game.level == level][-RECENT_GAMES:]
    return sum(game.won_alone for game in recent) >= WINS_TO_MOVE_UP
