"""One try at a puzzle: judging each move, and playing out the refutation of a wrong one."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial
from itertools import dropwhile

from splendor.ai.coach.hints import faults_of
from splendor.ai.coach.reasons import MoveReason
from splendor.ai.puzzles.judge import accepted_moves
from splendor.ai.puzzles.referee import Referee
from splendor.ai.puzzles.solution_line import Turn, turns_of
from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Move
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.play.match.match import Match
from splendor.play.match.visible_history import Beat
from splendor.play.study.opening import study_of_game
from splendor.play.worker import Job
from splendor.storage.saves.record import Record, Seat
from splendor.storage.studies.study import Study


class Stage(Enum):
    SOLVING = auto()
    REFUTING = auto()
    SHOWING = auto()


@dataclass(frozen=True, slots=True)
class Solution:
    """The right moves in one position. A defence `is_safe` once no way to play the turn could lose."""

    right: frozenset[Move]
    best: Move
    is_safe: bool


@dataclass(frozen=True, slots=True)
class WrongMove:
    """`is_the_card` if it bought the right card with the wrong tokens. In a judged puzzle the coach finds `faults`."""

    move: Move
    is_the_card: bool
    faults: Job[MoveReason] | None


class PuzzleAttempt:
    """`on_stumble` is called at each wrong move and each help, before it shows, and `on_solve` at most once."""

    def __init__(
        self, puzzle: Puzzle, seats: tuple[Seat, ...], on_stumble: Callable[[], None], on_solve: Callable[[], None]
    ) -> None:
        self._game = Game(puzzle.start)
        self.seat = self._game.start.seat
        # Of a judged puzzle's referee only the deadline is used, which is the end of this round.
        self.referee = referee = Referee.of(self._game.start, puzzle.kind, puzzle.turns)
        self.match = Match(Record(self._game, seats), None, lambda view, _, __: referee.best_move(view))
        self.stage = Stage.SOLVING
        self.wrong_move: WrongMove | None = None
        self._defends = puzzle.kind is PuzzleKind.DEFEND
        self._on_stumble = on_stumble
        self._on_solve = on_solve
        self._judgement = puzzle.judgement
        self.was_solved = False
        self._turn_began = 0  # How many moves came before the solver's latest turn that was still sound.
        self._job: Job[Solution] | None = None
        self._job_state = self._game.start

    @property
    def solution(self) -> Solution | None:
        """None until the solver is to move and the search is done."""
        is_current = self._job is not None and self._job_state is self._game.state
        return self._job.answers[0] if self._job and is_current and self._job.answers else None

    def study(self, title: str) -> Study:
        """A study of the puzzle, with the line that was played."""
        return study_of_game(self._game, self.match.seats, title)

    @property
    def has_failed(self) -> bool:
        return self._job is not None and self._job.failed

    @property
    def is_finding_faults(self) -> bool:
        return bool(self.wrong_move and self.wrong_move.faults and not self.wrong_move.faults.done)

    @property
    def is_played_out(self) -> bool:
        state, solution = self._game.state, self.solution
        if self._judgement:  # It is one turn, and no reply could prove it right or wrong.
            return self.stage is Stage.REFUTING or state.seat != self.seat
        is_safe = self.stage is not Stage.REFUTING and solution is not None and solution.is_safe
        return state.outcome is not None or state.round > self.referee.deadline or is_safe

    @property
    def turn(self) -> int:
        """The solver's latest sound turn, from 1."""
        return self._game.state_at(self._turn_began).round - self._game.start.round + 1

    @property
    def answer(self) -> Turn | None:
        """The rival's first turn after a wrong move."""
        turns = turns_of(self._game) if self.wrong_move else []
        began = self._game.state_at(self._turn_began)
        since = dropwhile(lambda turn: turn.before is not began, turns)
        return next((turn for turn in since if turn.seat != self.seat), None)

    def prepare(self) -> None:
        """Keep the search going for whoever is to move, on a thread of its own."""
        state = self._game.state
        if self.stage is Stage.SHOWING:
            return
        if self.stage is Stage.SOLVING and not self.was_solved and (self.is_played_out or self._is_decided):
            self.was_solved = True
            self._on_solve()
        if state.outcome or state.round > self.referee.deadline or (self._judgement and self.is_played_out):
            return
        if state.seat != self.seat:
            self.match.ai.think()
        elif self._job is None or self._job_state is not state:
            view, played = self.match.own_view(), [step.move for step in self._game.history]
            self._job, self._job_state = Job(lambda _: [self._solve(view, played)]), state
            if self.stage is not Stage.REFUTING and state.phase is Phase.ACTION:
                self._turn_began = self._game.cursor

    def play(self, move: Move) -> list[Beat]:
        """The solver's own move, once there is a `solution`. Refusal says why the rules forbid it."""
        solution, view = self.solution, self.match.own_view()
        right = solution.right if solution else frozenset()
        beats = self.match.play(move)
        if move not in right:
            cards = {each.card for each in right if isinstance(each, Buy)}
            faults = Job(partial(faults_of, view, move, solution.best)) if self._judgement and solution else None
            self.stage = Stage.REFUTING
            self.wrong_move = WrongMove(move, isinstance(move, Buy) and move.card in cards, faults)
            self._on_stumble()
        return beats

    def go_back(self, stage: Stage, *, to_the_start: bool) -> None:
        """Otherwise to the beginning of the last turn in which the task could still be met."""
        self.rewind(0 if to_the_start else self._turn_began)
        self.stage, self.wrong_move, self._turn_began = stage, None, self._game.cursor

    def rewind(self, moves: int) -> None:
        self.match.ai.stop()
        self._game.cursor = moves

    @property
    def _is_decided(self) -> bool:
        """Only the rival's last turn is to come, so the solve need not wait for it."""
        state = self._game.state
        is_last = state.round == self.referee.deadline or state.players[self.seat].points >= state.rules.goal
        return state.seat > self.seat and is_last

    def _solve(self, view: View, played: list[Move]) -> Solution:
        if self._judgement:
            accepted = accepted_moves(self._judgement, played)
            return Solution(frozenset(accepted), accepted[0], False)
        is_safe = self._defends and view.phase is Phase.ACTION and self.referee.cannot_go_wrong(view)
        return Solution(self.referee.right_moves(view), self.referee.best_move(view), is_safe)
