"""A puzzle at the table, with the tutor to set the task and say how it went."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from splendor.content.cast import OPPONENTS, TUTOR
from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.moves import Move
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command, OpenStudy, hint_command
from splendor.play.modes.mode import Decide, Jump, Mode, Next, Reply, Wait
from splendor.play.modes.table_extras import Condition, Message, Note, Pointer, TableExtras
from splendor.play.puzzles import words
from splendor.play.puzzles.attempt import PuzzleAttempt, Stage
from splendor.play.puzzles.hints import PuzzleHint, hints_for
from splendor.play.puzzles.panels import with_note
from splendor.play.puzzles.progress import after_solve, after_stumble
from splendor.play.puzzles.walkthrough import Walkthrough
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES
from splendor.storage.saves.record import Seat
from splendor.text import default_names, puzzles
from splendor.text.language import tr, trc
from splendor.text.players import name_of

RIVALS = OPPONENTS[:-4:-1]
RIVAL = RIVALS[0]
OnResult = Callable[[bool, bool], None]  # Whether it is solved, and whether cleanly.


class Id(Enum):
    SOLUTION = auto()
    RESTART = auto()
    TRY_AGAIN = auto()
    NEXT_PUZZLE = auto()
    DONE = auto()
    STUDY = auto()
    EXPLAIN = auto()


def seats_for(puzzle: Puzzle, solver: Seat) -> tuple[Seat, ...]:
    start = puzzle.start
    rivals = [Seat.of(rival) for rival in RIVALS[: len(start.players) - 1]]
    return *rivals[: start.seat], solver, *rivals[start.seat :]


class PuzzleMode(Mode):
    def __init__(
        self,
        puzzle: Puzzle,
        library: Library,
        on_result: OnResult | None = None,
        on_next: Callable[[], object] | None = None,
    ) -> None:
        person = library.people.current
        self.puzzle = puzzle
        self.attempt = PuzzleAttempt(puzzle, seats_for(puzzle, person.seat), self._stumble, self._solve)
        super().__init__(self.attempt.match)
        self.ending = ""  # Set once a line has been played out, and the table has shown all of it.
        self._people, self._person = library.people, person.id
        self._on_result = on_result or (lambda solved, clean: None)
        self._on_next = on_next
        self._goal = puzzles.goal(puzzle.kind, name_of(RIVAL), self.attempt.referee.deadline)
        self.walkthrough: Walkthrough | None = None  # While the solution is on show.
        self._is_rated = library.people.fetch(person.id, PUZZLES).mark(puzzle.id) is None
        self._unaided = True
        self._praise = ""
        self._cost = ""  # What a stumble did to the rating, until the next try.
        self._hints: list[PuzzleHint] = []  # Those given for this decision.
        self._hint_count = 0  # How many it has in all.
        self._asked: tuple[Stage, bool] | None = None  # To go back, once the pieces have landed.

    def objection(self, move: Move) -> str:
        return "" if self._may_act else tr("One moment: the pieces are still moving.")

    def play(self, move: Move) -> list[Beat]:
        beats = self.attempt.play(move)
        self._hints = []
        return beats

    def prepare(self) -> None:
        self.attempt.prepare()

    def next(self) -> Next:
        attempt = self.attempt
        if self._asked:
            return self._go_back(*self._asked)
        if self.walkthrough:
            return self._walk(self.walkthrough)
        if self.ending:
            return Wait(self.ending)
        if attempt.is_finding_faults:
            return Wait(tr("One moment: the pieces are still moving."), thinking=True)
        if attempt.is_played_out:
            return self._end()
        if attempt.has_failed:
            return Wait(tr("This puzzle could not be worked out. The details are in the log."))
        if self.match.person_to_move is None:
            return super().next()
        if attempt.solution is None:
            return Wait(tr("One moment: the pieces are still moving."), thinking=True)
        return Decide() if attempt.stage is Stage.SOLVING else Reply(attempt.solution.best)

    def table_extras(self, settled: bool = True) -> TableExtras:
        no_hint = tr("The move is marked on the table.") if 0 < len(self._hints) == self._hint_count else ""
        no_hint = no_hint if self._may_act else tr("Hints come on your own turn.")
        no_solution = tr("The solution is on show.") if self.walkthrough else ""
        is_fresh = not (self.match.moves_played or self.walkthrough)
        no_restart = tr("This is the start of the puzzle.") if is_fresh else ""
        cost = tr("Help lowers your puzzle rating, as a wrong move does.") if self._is_rated else ""
        commands = (
            hint_command(self._hint, no_hint, cost),
            Command(Id.SOLUTION, tr("Solution"), self._show_solution, "eye", refusal=no_solution, tip=cost),
            Command(Id.RESTART, tr("Restart"), partial(self._ask, Stage.SOLVING, True), "first", refusal=no_restart),
            Builtin.BACK,
        )
        grade = puzzles.grade_name(self.puzzle.grade)
        extras = TableExtras(
            commands,
            # Translators: {id} is six letters and digits; {grade} is its difficulty.
            subtitle=tr("Puzzle {id} · {grade}", id=self.puzzle.id.upper(), grade=grade),
            turn_prompt=self._turn_prompt(),
            message=self._message(),
            sidebar=self.walkthrough.sidebar() if self.walkthrough else None,
            pointer=self._pointer(),
            conditions=[Condition(self._goal)],
        )
        return with_note(extras, self._note(), len(self.match.seats))

    def _pointer(self) -> Pointer | None:
        if self.walkthrough and (coming := self.walkthrough.coming):
            return Pointer(coming.moves[0])
        return self._hints[-1].pointer if self._hints else None

    def _turn_prompt(self) -> str:
        if self.match.moves_played:
            return tr("That is right. Go on")
        if self.puzzle.judgement:
            return tr("Find the best move")
        return tr("Find the winning move") if self.puzzle.kind is PuzzleKind.WIN else tr("Find the only defence")

    def _message(self) -> Message | None:
        if walk := self.walkthrough:
            step = tr("Step {number} of {count}.", number=walk.played + 1, count=len(walk.turns)) if walk.coming else ""
            back = walk.commands()[:1] if walk.is_at_the_end else []
            return Message(tr("The solution"), step or self.ending, [self._study(), *back])
        if self.attempt.stage is Stage.REFUTING:
            watch = tr("Watch what follows, with {tutor} playing on for you.", tutor=name_of(TUTOR))
            return Message(tr("Not that move"), self.ending or ("" if self.puzzle.judgement else watch))
        explain = Command(Id.EXPLAIN, tr("Explain"), self._show_solution, tip=tr("Step through the solution"))
        return Message(tr("Solved"), self.ending, [self._study(), explain]) if self.ending else None

    def _study(self) -> Command:
        """Offered only once the answer is known."""
        make = partial(self.attempt.study, default_names.puzzle_title(self.puzzle.id))
        tip = tr("Try other moves for any seat at the study table")
        return Command(Id.STUDY, trc("verb", "Study"), OpenStudy(make), tip=tip)

    def _note(self) -> Note:
        progress = ""
        if self._hints:
            progress = tr("Hint {number} of {count}", number=len(self._hints), count=self._hint_count)
        elif self.puzzle.kind is PuzzleKind.WIN and not self.walkthrough:
            progress = tr("Turn {number} of {count}", number=self.attempt.turn, count=self.puzzle.turns)
        return Note(TUTOR, puzzles.task_title(self.puzzle), self._note_text(), progress, commands=self._note_commands())

    @property
    def _may_act(self) -> bool:
        attempt = self.attempt
        return attempt.stage is Stage.SOLVING and bool(attempt.solution) and not (attempt.is_played_out or self._asked)

    def _note_text(self) -> str:
        attempt = self.attempt
        if self.walkthrough:
            said = [words.about_the_solution(self.puzzle, name_of(RIVAL))]
        elif attempt.wrong_move:
            said = [
                self._reason()
                if self.puzzle.judgement
                else words.fault(self.puzzle, attempt.wrong_move, name_of(RIVAL)),
                self._answer(),
            ]
        elif self.ending:
            ideas = map(puzzles.theme_words, self.puzzle.themes[:1])
            # Translators: a puzzle theme's name, and a whole sentence about it.
            themes = (tr("Theme: {title}. {meaning}", title=idea.title, meaning=idea.meaning) for idea in ideas)
            said = [self._praise, *themes]
        elif self._hints:
            said = [hint.text for hint in (*self._hints[:-1][:1], self._hints[-1])]
        else:
            said = [words.task(self.puzzle, self._goal, name_of(RIVAL))]
        return "\n".join(filter(None, (*said, self._cost))) or words.task(self.puzzle, self._goal, name_of(RIVAL))

    def _reason(self) -> str:
        wrong_move = self.attempt.wrong_move
        return words.reason(wrong_move, self.match.names, self.match.court) if wrong_move else ""

    def _answer(self) -> str:
        answer, court = self.attempt.answer, self.match.court
        return puzzles.answer(answer.view, answer.moves[0], name_of(RIVAL), court) if answer else ""

    def _note_commands(self) -> list[Command]:
        if walk := self.walkthrough:
            again = Command(Id.TRY_AGAIN, tr("Try it yourself"), partial(self._ask, Stage.SOLVING, True))
            # Beside more than two players the bar has no room for it, and Restart does the same.
            ways_on = [again, self._finish()] if len(self.match.seats) == 2 else [self._finish()]
            return ways_on if walk.is_at_the_end else walk.commands()
        if self.attempt.stage is Stage.REFUTING:
            return [Command(Id.TRY_AGAIN, tr("Try again"), partial(self._ask, Stage.SOLVING, False), primary=True)]
        return [self._finish()] if self.ending else []

    def _finish(self) -> Command:
        if self._on_next:
            return Command(Id.NEXT_PUZZLE, tr("Next puzzle"), self._on_next, primary=True)
        return Command(Id.DONE, tr("Done"), Builtin.BACK, primary=True)

    def _hint(self) -> None:
        if solution := self.attempt.solution:
            self._stumble()
            theme = None if self.match.moves_played else next(iter(self.puzzle.themes), None)
            hints = hints_for(self.match.own_view(), solution.best, theme, self.match.court)
            self._hints, self._hint_count = hints[: len(self._hints) + 1], len(hints)

    def _show_solution(self) -> None:
        self._stumble()
        self._ask(Stage.SHOWING, True)

    def _ask(self, stage: Stage, to_the_start: bool) -> None:
        self._asked = stage, to_the_start

    def _go_back(self, stage: Stage, to_the_start: bool) -> Jump:
        self._asked, self.ending = None, ""
        self._hints = []
        self.walkthrough = Walkthrough(self.puzzle, self.match) if stage is Stage.SHOWING else None
        self._cost = self._cost if self.walkthrough else ""
        self.attempt.go_back(stage, to_the_start=to_the_start)
        return Jump(tr("The solution") if stage is Stage.SHOWING else puzzles.task_title(self.puzzle), self._goal)

    def _walk(self, walk: Walkthrough) -> Next:
        """Bring the table to the step that is asked for."""
        if walk.job.failed:
            return Wait(tr("This puzzle could not be worked out. The details are in the log."))
        if not walk.turns:
            return Wait(tr("One moment: the solution is being worked out."), thinking=True)
        moves, played = walk.moves, self.match.moves_played
        self.ending = ""
        if played > len(moves):
            self.attempt.rewind(len(moves))
            return Jump("", "")
        if played < len(moves):
            return Reply(moves[played])
        if walk.is_at_the_end:
            self.ending = tr("The game goes on from here.") if self.puzzle.judgement else self._how_it_stands()
        return Wait(tr("Step through the solution, or try it yourself."))

    def _end(self) -> Next:
        self.ending = self._how_it_stands()
        is_solved = self.attempt.stage is Stage.SOLVING
        return Jump(tr("Solved"), self.ending, "victory") if is_solved else Wait(self.ending)

    def _how_it_stands(self) -> str:
        attempt = self.attempt
        if not self.puzzle.judgement:
            deadline = attempt.referee.deadline
            return puzzles.ending(self.match.view, attempt.seat, self.match.names, self.puzzle.kind, deadline)
        return (
            words.fault(self.puzzle, attempt.wrong_move, name_of(RIVAL))
            if attempt.wrong_move
            else tr("Deep searches agree with you.")
        )

    def _stumble(self) -> None:
        if self._unaided and not self._praise:
            self._unaided = self._is_rated = False
            before = self._people.fetch(self._person, PUZZLES).rating
            after = self._people.update(self._person, PUZZLES, partial(after_stumble, puzzle=self.puzzle)).rating
            if after < before:
                self._cost = tr("That lowered your puzzle rating from {before} to {after}.", before=before, after=after)
            self._on_result(False, False)

    def _solve(self) -> None:
        before = self._people.fetch(self._person, PUZZLES)
        change = partial(after_solve, puzzle=self.puzzle, unaided=self._unaided)
        saved = self._people.update(self._person, PUZZLES, change)
        self._is_rated, self._cost = False, ""
        self._praise, was = words.praise(self.puzzle, before, saved), before.mark(self.puzzle.id)
        self._on_result(True, self._unaided and not (was and was.stumbled))
