"""A puzzle at the table, with the tutor to set the task and say how it went."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from splendor.content.cast import OPPONENTS, TUTOR
from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.moves import ChooseNoble, Move, Return
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command, OpenStudy, hint_command
from splendor.play.modes.mode import Decide, Jump, Mode, Next, Reply, Wait
from splendor.play.modes.table_extras import Condition, Message, Note, TableExtras
from splendor.play.puzzles.attempt import PuzzleAttempt, Stage, WrongMove
from splendor.play.puzzles.hints import PuzzleHint, hints_for
from splendor.play.puzzles.progress import after_solve, after_stumble
from splendor.storage.library import Library
from splendor.storage.profiles.puzzles import PUZZLES
from splendor.storage.saves.record import Seat
from splendor.text import puzzles
from splendor.text.language import tr, trc
from splendor.text.moves import move_name

RIVAL = OPPONENTS[-1]
OnResult = Callable[[bool, bool], None]  # Whether it is solved, and whether cleanly.


class Id(Enum):
    SOLUTION = auto()
    RESTART = auto()
    TRY_AGAIN = auto()
    NEXT_PUZZLE = auto()
    DONE = auto()
    STUDY = auto()


class PuzzleMode(Mode):
    def __init__(
        self,
        puzzle: Puzzle,
        library: Library,
        on_result: OnResult | None = None,
        on_next: Callable[[], object] | None = None,
    ) -> None:
        person = library.people.current
        seats = (person.seat, Seat.of(RIVAL))
        self.puzzle = puzzle
        self.attempt = PuzzleAttempt(puzzle, seats[::-1] if puzzle.start.seat else seats, self._stumble, self._solve)
        super().__init__(self.attempt.match)
        self.ending = ""  # Set once a line has been played out, and the table has shown all of it.
        self._people, self._person = library.people, person.id
        self._on_result = on_result or (lambda solved, clean: None)
        self._on_next = on_next
        self._goal = puzzles.goal(puzzle.kind, RIVAL.name, self.attempt.referee.deadline)
        self._first_view = self.match.view  # It has every card that a move could name.
        self._unaided = True
        self._praise = ""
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
        if self.ending:
            return Wait(self.ending)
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
        is_known = self.attempt.stage is Stage.SHOWING or (self.attempt.stage is Stage.SOLVING and self.ending)
        no_solution = tr("The solution is in the logbook.") if is_known else ""
        no_restart = "" if self.match.moves_played else tr("This is the start of the puzzle.")
        commands = (
            hint_command(self._hint, no_hint),
            Command(Id.SOLUTION, tr("Solution"), self._show_solution, "eye", refusal=no_solution),
            Command(Id.RESTART, tr("Restart"), partial(self._ask, Stage.SOLVING, True), "first", refusal=no_restart),
            Builtin.BACK,
        )
        grade = puzzles.grade_name(self.puzzle.grade)
        return TableExtras(
            commands,
            subtitle=tr("Puzzle {id} · {grade}", id=self.puzzle.id.upper(), grade=grade),
            turn_prompt=self._turn_prompt(),
            message=self._message(),
            note=self._note(),
            pointer=self._hints[-1].pointer if self._hints else None,
            conditions=[Condition(self._goal)],
        )

    def _turn_prompt(self) -> str:
        if self.match.moves_played:
            return tr("That is right. Go on")
        return tr("Find the winning move") if self.puzzle.kind is PuzzleKind.WIN else tr("Find the only defence")

    def _message(self) -> Message | None:
        match self.attempt.stage:
            case Stage.REFUTING:
                detail = self.ending or tr("Watch what follows, with {tutor} playing on for you.", tutor=TUTOR.name)
                return Message(tr("Not that move"), detail)
            case Stage.SHOWING:
                return Message(tr("The solution"), self.ending or tr("Click anywhere to skip ahead."), self._study())
        return Message(tr("Solved"), self.ending, self._study()) if self.ending else None

    def _study(self) -> list[Command]:
        """Offered only once the answer is known."""
        make = partial(self.attempt.study, tr("Puzzle {id}", id=self.puzzle.id.upper()))
        tip = tr("Try other moves for either side at the study table")
        return [Command(Id.STUDY, trc("verb", "Study"), OpenStudy(make), tip=tip)] if self.ending else []

    def _note(self) -> Note:
        progress = ""
        if self._hints:
            progress = tr("Hint {number} of {count}", number=len(self._hints), count=self._hint_count)
        elif self.puzzle.kind is PuzzleKind.WIN:
            progress = tr("Turn {number} of {count}", number=self.attempt.turn, count=self.puzzle.turns)
        return Note(TUTOR, puzzles.task_title(self.puzzle), self._note_text(), progress, commands=self._note_commands())

    @property
    def _may_act(self) -> bool:
        attempt = self.attempt
        return attempt.stage is Stage.SOLVING and bool(attempt.solution) and not (attempt.is_played_out or self._asked)

    def _note_text(self) -> str:
        attempt = self.attempt
        if attempt.wrong_move:
            return "\n".join((self._fault(attempt.wrong_move), self._answer()))
        if self.ending:
            lead = self._praise if attempt.stage is Stage.SOLVING else tr("That is how it is done.")
            ideas = map(puzzles.theme_words, self.puzzle.themes[:1])
            themes = (tr("Theme: {title}. {meaning}", title=idea.title, meaning=idea.meaning) for idea in ideas)
            return "\n".join((lead, *themes))
        if attempt.stage is Stage.SHOWING:
            return tr("Watch. I will play your side, and {name} will resist as well as anyone could.", name=RIVAL.name)
        if self._hints:
            return "\n".join(hint.text for hint in (*self._hints[:-1][:1], self._hints[-1]))
        if attempt.seat:
            order = tr("You play last in each round.")
        else:
            order = tr("{name} plays last in each round, and so has the last word.", name=RIVAL.name)
        return " ".join((self._goal, order, tr("Nothing is hidden, and no new cards will come.")))

    def _fault(self, wrong_move: WrongMove) -> str:
        if wrong_move.is_the_card:
            return tr("The right card, but not the right way to pay for it.")
        if isinstance(wrong_move.move, Return):
            return tr("The right idea, but not the right tokens to give back.")
        if isinstance(wrong_move.move, ChooseNoble):
            return tr("The right idea, but not the right noble.")
        if self.puzzle.kind is PuzzleKind.WIN:
            return tr("After that, you cannot force a win in time.")
        return tr("That does not stop {name}.", name=RIVAL.name)

    def _answer(self) -> str:
        if (answer := self.attempt.answer) is None:
            return ""
        reply = move_name(self._first_view, answer, self.match.court)
        return tr("{name}’s answer: {move}.", name=RIVAL.name, move=reply)

    def _note_commands(self) -> list[Command]:
        stage = self.attempt.stage
        if stage is Stage.REFUTING:
            return [Command(Id.TRY_AGAIN, tr("Try again"), partial(self._ask, Stage.SOLVING, False), primary=True)]
        if not self.ending:
            return []
        finish = Command(Id.DONE, tr("Done"), Builtin.BACK, primary=True)
        if self._on_next:
            finish = Command(Id.NEXT_PUZZLE, tr("Next puzzle"), self._on_next, primary=True)
        again = Command(Id.TRY_AGAIN, tr("Try it yourself"), partial(self._ask, Stage.SOLVING, True))
        return [again, finish] if stage is Stage.SHOWING else [finish]

    def _hint(self) -> None:
        if solution := self.attempt.solution:
            self._stumble()
            theme = None if self.match.moves_played else next(iter(self.puzzle.themes), None)
            hints = hints_for(self.match.own_view(), solution.best, theme, self.match.court)
            self._hints, self._hint_count = hints[: len(self._hints) + 1], len(hints)

    def _show_solution(self) -> None:
        self._stumble()
        self._ask(Stage.SHOWING, False)

    def _ask(self, stage: Stage, to_the_start: bool) -> None:
        self._asked = stage, to_the_start

    def _go_back(self, stage: Stage, to_the_start: bool) -> Jump:
        self._asked, self.ending = None, ""
        self._hints = []
        self.attempt.go_back(stage, to_the_start=to_the_start)
        return Jump(tr("The solution") if stage is Stage.SHOWING else puzzles.task_title(self.puzzle), self._goal)

    def _end(self) -> Next:
        attempt = self.attempt
        deadline = attempt.referee.deadline
        self.ending = puzzles.ending(self.match.view, attempt.seat, self.match.names, self.puzzle.kind, deadline)
        return Jump(tr("Solved"), self.ending, "victory") if attempt.stage is Stage.SOLVING else Wait(self.ending)

    def _stumble(self) -> None:
        if self._unaided and not self._praise:
            self._unaided = False
            self._people.update(self._person, PUZZLES, partial(after_stumble, puzzle=self.puzzle))
            self._on_result(False, False)

    def _solve(self) -> None:
        before = self._people.fetch(self._person, PUZZLES)
        change = partial(after_solve, puzzle=self.puzzle, unaided=self._unaided)
        saved = self._people.update(self._person, PUZZLES, change)
        was, mark = before.mark(self.puzzle.id), saved.mark(self.puzzle.id)
        if was is None:
            self._praise = tr(
                "A clean solve! Your puzzle rating goes from {before} to {after}.",
                before=before.rating,
                after=saved.rating,
            )
        elif mark and mark.due is not None:
            self._praise = tr("You have it. It was not a clean solve, so it will come back another time.")
        else:
            self._praise = tr("Solved again.") if was.due is None else tr("This time it gave you no trouble.")
        self._on_result(True, self._unaided and not (was and was.stumbled))
