"""What a mode can show on the results screen."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass

from splendor.play.daily.par import Par
from splendor.play.match.remarks import Remark
from splendor.play.modes.commands import Command
from splendor.play.modes.table_extras import Condition
from splendor.storage.profiles.rating import RatingStep


@dataclass(frozen=True, slots=True)
class ResultsExtras:
    """With a `title`, a panel replaces the score chart: two short `lines`, with three `stars` or a `par`."""

    title: str = ""
    lines: Sequence[str] = ()
    stars: Sequence[Condition] = ()
    par: Par | None = None
    share: str = ""  # For the clipboard.
    commands: Sequence[Command] = ()  # The ways to play on, such as a rematch.
    remark: Remark | None = None  # One from a seat is left out when remarks are off.
    rating: Callable[[], RatingStep | None] = lambda: None  # Called on a worker, since it may read every result.
