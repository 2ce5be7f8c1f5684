"""Words for handicaps, clocks and the evening's tally."""

from collections.abc import Sequence

from splendor.content.table_options import HEAD_STARTS, TimeControl
from splendor.engine.pieces import Gem
from splendor.text import pieces
from splendor.text.language import commas, later, tr, trc, trn

# By step, from `python -m tools.bench.balance.handicaps`.
_WORTH = (
    # Translators: this and the next five say what a head start does for a player.
    later("Starts with nothing, as usual."),
    later("A nudge: wins about 6 games in 10 against an equal."),
    later("Wins about 8 games in 10 against an equal."),
    later("Wins about 9 in 10 against an equal. A beginner has the edge on a sound player."),
    later("A beginner beats a sound player about 8 times in 10."),
    later("For the very young: a beginner nearly always beats a sound player."),
)


def head_start(step: int) -> str:
    start = HEAD_STARTS[step]
    if start.cards:
        return pieces.cards(start.cards)
    return pieces.counted(Gem.GOLD, start.gold) if start.gold else trc("no head start", "None")


def worth(step: int) -> str:
    return tr(_WORTH[step])


def clock_name(clock: TimeControl | None) -> str:
    if clock is None:
        return trc("no clock", "None")
    # Translators: a clock: the time for the game, and what each turn adds.
    return tr("{minutes:g} min + {seconds} s", minutes=round(clock.bank / 60, 1), seconds=clock.increment)


def time_left(milliseconds: int) -> str:
    """Rounded up, so that 0:00 means that none is left."""
    minutes, seconds = divmod(-(-milliseconds // 1000), 60)
    return f"{minutes}:{seconds:02}"


def options_summary(handicaps: Sequence[int], clocks: Sequence[TimeControl | None]) -> str:
    """Empty if there is neither. `clocks` has one for each person."""
    helped = sum(map(bool, handicaps))
    parts = [trn("{count} head start", "{count} head starts", helped)] if helped else []
    if timed := sum(map(bool, clocks)):
        parts.append(clock_name(clocks[0]) if len(set(clocks)) == 1 else trn("{count} clock", "{count} clocks", timed))
    return " · ".join(parts)


def scoreline(names: Sequence[str], wins: Sequence[int]) -> str:
    """The leader first."""
    ranked = sorted(zip(names, wins, strict=True), key=lambda pair: -pair[1])
    # Translators: one player’s part of a tally of wins, such as "Ada 2".
    return commas(tr("{name}\u00a0{wins}", name=name, wins=count) for name, count in ranked)
