"""A timed run: as many puzzles as can be solved before the time or the misses run out, each harder than the last."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from time import monotonic
from uuid import uuid4

from splendor.content.puzzles import EASIEST, Puzzle
from splendor.content.shuffle import lot
from splendor.engine.moves import Move
from splendor.play.daily import schedule
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command
from splendor.play.modes.mode import Decide, Jump, Next, Wait
from splendor.play.modes.table_extras import Condition, Message, TableExtras
from splendor.play.puzzles import words
from splendor.play.puzzles.mode import RIVAL, Id, PuzzleMode
from splendor.play.puzzles.progress import after_solve, after_stumble
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES, RunResult
from splendor.text.language import tr, trn
from splendor.text.players import name_of
from splendor.text.punctuation import joined

MINUTES, MISSES = 5, 3
_HARDER_BY = 50  # In rating, for each puzzle.
_LONGEST_FRAME = 1.0  # Seconds. A longer gap is a dialog or a sleeping computer, and is not charged.


class TimedRun:
    """Its result is saved at every solve, so that leaving loses nothing."""

    def __init__(self, pool: Sequence[Puzzle], library: Library) -> None:
        self.result = RunResult(uuid4().hex[:12], schedule.today(), 0)
        self.seconds_left = MINUTES * 60.0
        self.misses = 0
        self._pool = pool
        self._dealt: list[Puzzle] = []
        self._update = partial(library.people.update, library.people.current.id, PUZZLES)
        runs = library.people.fetch(library.people.current.id, PUZZLES).timed_runs
        self.best_before = max((run.solved for run in runs), default=0)

    @property
    def is_over(self) -> bool:
        return self.seconds_left <= 0 or self.misses >= MISSES

    def deal(self) -> Puzzle:
        """One not yet seen in this run, and rated as near as may be to the next rung."""
        rung, seen = EASIEST + _HARDER_BY * len(self._dealt), {each.id for each in self._dealt}
        fresh = [each for each in self._pool if each.id not in seen] or self._pool
        nearest = min(abs(each.rating - rung) for each in fresh)
        alike = (each for each in fresh if abs(each.rating - rung) == nearest)
        self._dealt.append(min(alike, key=lambda each: lot(f"{self.result.id}/{each.id}")))
        return self._dealt[-1]

    def note_solve(self, puzzle: Puzzle) -> None:
        self.result = result = RunResult(self.result.id, self.result.day, self.result.solved + 1)
        self._update(lambda saved: after_solve(saved, puzzle, unaided=True, rated=False).with_runs([result]))

    def note_miss(self, puzzle: Puzzle) -> None:
        self.misses += 1
        self._update(partial(after_stumble, puzzle=puzzle, rated=False))


class TimedRunMode(PuzzleMode):
    """The run's next puzzle. It has one try and no help, and time passes only while the solver may move."""

    def __init__(self, run: TimedRun, library: Library, on_next: Callable[[], object]) -> None:
        super().__init__(run.deal(), library, on_next=on_next)
        self.run = run
        self._deciding_since: float | None = None

    def objection(self, move: Move) -> str:
        return tr("Time is up.") if self.run.seconds_left <= 0 else super().objection(move)

    def play(self, move: Move) -> list[Beat]:
        beats = super().play(move)
        self._deciding_since = None
        return beats

    def next(self) -> Next:
        if self.ending:
            return Wait(self.ending)
        if self.attempt.is_finding_faults:
            return Wait(tr("One moment: the pieces are still moving."), thinking=True)
        if self.attempt.wrong_move:  # No time goes on playing it out.
            self.ending = joined(words.fault(self.puzzle, self.attempt.wrong_move, name_of(RIVAL)), self._reason())
            return Wait(self.ending)
        if not isinstance(next := super().next(), Decide):
            return next
        now, since = monotonic(), self._deciding_since
        if since is not None and now - since < _LONGEST_FRAME:
            self.run.seconds_left = max(self.run.seconds_left - (now - since), 0)
        self._deciding_since = now
        if self.run.seconds_left > 0:
            return next
        self.ending = tr("Time is up.")
        return Jump(tr("Time is up"), self._tally())

    def table_extras(self, settled: bool = True) -> TableExtras:
        run, extras = self.run, super().table_extras(settled)
        score = tr(
            "Solved: {solved}. Misses: {misses} of {most}.", solved=run.result.solved, misses=run.misses, most=MISSES
        )
        # Translators: a run is a series of puzzles against the clock.
        question = tr("Leave the run?"), tr("It ends here, and its score so far is kept.")
        return replace(
            extras,
            commands=(Builtin.BACK,),
            conditions=[*extras.conditions, Condition(score)],
            leave_question=None if run.is_over else question,
            time_left=round(run.seconds_left * 1000),
        )

    def _message(self) -> Message | None:
        if not self.ending:
            return None
        if self.run.is_over:
            return Message(tr("The run is over"), self._tally())
        title = tr("Not that move") if self.attempt.wrong_move else tr("Solved")
        return Message(title, tr("The clock is stopped until the next puzzle."))

    def _note_text(self) -> str:
        if not self.ending:
            return super()._note_text()
        missed = [tr("You can study this puzzle later by its id, {id}.", id=self.puzzle.id.upper())]
        return "\n".join((self.ending, *(() if self.attempt.was_solved else missed)))

    def _note_commands(self) -> list[Command]:
        if self.ending and self.run.is_over:
            return [Command(Id.DONE, tr("Done"), Builtin.BACK, primary=True)]
        return [self._finish()] if self.ending else []

    def _tally(self) -> str:
        solved, best = self.run.result.solved, self.run.best_before
        if solved > best:
            return trn(
                "You solved {count} puzzle, your best yet!", "You solved {count} puzzles, your best yet!", solved
            )
        return trn(
            "You solved {count} puzzle. Your best is {best}.",
            "You solved {count} puzzles. Your best is {best}.",
            solved,
            best=best,
        )

    def _stumble(self) -> None:
        self.run.note_miss(self.puzzle)

    def _solve(self) -> None:
        self.run.note_solve(self.puzzle)
