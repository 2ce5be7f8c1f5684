"""The file that holds a person's expeditions: each run's code and the choices made. How its games ended is not here."""

from datetime import date, datetime
from typing import Annotated

from msgspec import Meta, Struct

from splendor.content.challenges import Challenger
from splendor.storage.json_format import Format, Text

MAX_RUNS = 4_000


class SavedChoice(Struct, frozen=True, omit_defaults=True):
    """The `row` of the crossing that was chosen for one game, and the `charm` taken after it."""

    row: Annotated[int, Meta(ge=0, le=9)]
    charm: Text = ""


class SavedRun(Struct, frozen=True, omit_defaults=True):
    """`week` is the Monday of a weekly expedition."""

    id: Annotated[str, Meta(pattern=r"\A[a-z0-9]{1,32}\Z")]
    code: Text
    begun: Annotated[datetime, Meta(tz=True)]
    week: date | None = None
    abandoned: bool = False
    choices: Annotated[tuple[SavedChoice, ...], Meta(max_length=20)] = ()
    challenger: Challenger | None = None

    @property
    def length(self) -> int:
        return sum(1 + bool(choice.charm) for choice in self.choices)


class SavedRuns(Struct, frozen=True):
    """Oldest first."""

    runs: Annotated[tuple[SavedRun, ...], Meta(max_length=MAX_RUNS)] = ()

    def merged(self, other: "SavedRuns") -> "SavedRuns":
        """Every run of both. Of two copies of one, that which has gone further."""
        copies = sorted((*self.runs, *other.runs), key=lambda run: (run.length, run.abandoned, repr(run)))
        runs = sorted({run.id: run for run in copies}.values(), key=lambda run: (run.begun, run.id))
        while len(runs) > MAX_RUNS:  # The shortest go first, so that clears stay. The latest has had no chance yet.
            runs.remove(min(runs[:-1], key=lambda run: run.length))
        return SavedRuns(tuple(runs))


EXPEDITIONS = Format("splendor-expeditions", 1, SavedRuns)
