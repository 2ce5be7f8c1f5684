"""Try again: the position before an error, as a puzzle. A wrong try is costed and refuted, but never played."""

from collections.abc import Callable
from enum import Enum, IntEnum, auto
from functools import partial

from splendor.ai.coach.reasons import MoveReason
from splendor.ai.review.error_kinds import ErrorKind
from splendor.engine.moves import Move
from splendor.play.coach.show_me import ShowMe
from splendor.play.match.match import Match
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command, hint_command
from splendor.play.modes.mode import Decide, Mode, Next, Reply, Wait
from splendor.play.modes.table_extras import Message, Pointer, Sidebar, TableExtras
from splendor.play.review.exercise import Exercise
from splendor.play.review.judging import SecondTry, second_try
from splendor.play.worker import Job
from splendor.storage.saves.game_setup import GameSetup
from splendor.storage.saves.record import Record, with_clock
from splendor.text import review
from splendor.text.coach_reasons import reason_for
from splendor.text.language import tr, trc
from splendor.text.moves import move_name


class Id(Enum):
    ANSWER = auto()
    SHOW_ME = auto()
    TRY_ANOTHER = auto()
    DONE = auto()


class Help(IntEnum):
    """How much of the answer is shown. Each level includes the one before."""

    NONE = 0
    WHERE = 1
    WHY = 2
    ANSWER = 3


class TryAgain(Mode):
    """`show` opens another mode over this one. `finish` is the button shown once it is solved.

    `on_solved` is called if a good move is found before the answer is shown.
    """

    def __init__(
        self,
        exercise: Exercise,
        show: Callable[[Mode], object],
        finish: Command | None = None,
        on_solved: Callable[[], object] = lambda: None,
    ) -> None:
        self._view = exercise.view
        self._seat = seat = exercise.game.state.seat
        record = Record(
            exercise.game.branch(exercise.game.cursor), with_clock(exercise.seats, None), GameSetup(branched=True)
        )
        # Anyone's move can be tried, an AI's included, knowing all that they knew.
        super().__init__(Match(record, library=None, human_seats=(seat,)))
        self.tried: SecondTry | None = None  # The one on show.
        self._exercise = exercise
        self._show = show
        self._finish = finish or Command(Id.DONE, tr("Back to the review"), Builtin.BACK, primary=True)
        self._on_solved = on_solved
        self._help = Help.NONE
        self._wrong: dict[Move, SecondTry] = {}
        self._answer = self._judge(exercise.best)
        self._judging: Job[SecondTry] | None = None
        self._failed = False

    def play(self, move: Move) -> list[Beat]:
        self._exercise.game.branch(self._exercise.game.cursor).play(move)  # The rules have their say first.
        self._judging, self._failed = self._judge(move), False
        return []

    def prepare(self) -> None:
        """Nobody replies."""

    def wait(self) -> None:
        """For tools and tests: the window never waits."""
        for job in filter(None, (self._answer, self._judging)):
            job.wait()

    def next(self) -> Next:
        awaits_answer = self._help >= Help.WHY and not self._answer.done
        if awaits_answer or (self._judging and not self._judging.done):
            return Wait(tr("One moment: the move is being weighed."), thinking=True)
        if self._judging:
            self.tried, self._failed = next(iter(self._judging.answers), None), self._judging.failed
            self._judging = None
            if self.tried and self.tried.right:
                if self._help is not Help.ANSWER:
                    self._on_solved()
                return Reply(self.tried.move)
            if self.tried:
                self._wrong[self.tried.move] = self.tried
                self._answer.cancel()
                self._answer = self._judge(self._exercise.best)
        if self.tried is None:
            return Decide()
        # Translators: “Try another” is a button.
        wrong = tr("Choose Try another first.")
        return Wait(tr("You have found it.") if self.tried.right else wrong)

    def table_extras(self, settled: bool = True) -> TableExtras:
        over = tr("You have found it.") if self.tried and self.tried.right else ""
        no_hint = tr("That is every hint. They are shown above.") if self._help >= Help.WHY else ""
        no_answer = tr("The answer is shown above.") if self._help is Help.ANSWER else ""
        show = partial(self._offer, Help.ANSWER)
        answer = Command(Id.ANSWER, trc("noun", "Answer"), show, "eye", refusal=over or no_answer)
        return TableExtras(
            (Builtin.BACK, Builtin.RULES, hint_command(self._hint, over or no_hint), answer),
            subtitle=tr("Only for practice"),
            turn_prompt=self._turn_prompt(),
            message=self._message(),
            sidebar=self._sidebar(),
            pointer=self._pointer(),
        )

    def _judge(self, move: Move) -> Job[SecondTry]:
        wrong = list(self._wrong)
        return Job(lambda stop: [second_try(self._exercise, move, stop, wrong)])

    def _turn_prompt(self) -> str:
        if self._failed:
            return tr("That move could not be weighed. The details are in the log.")
        name = self.match.names[self._seat]
        # The chance may be the same after either move, and then "better" would not say what to look for.
        if self._exercise.kind is ErrorKind.MISSED_WIN:
            return tr("Find the quickest sure win for {name}", name=name)
        if self._exercise.kind is ErrorKind.ALLOWED_WIN:
            return tr("Find how {name} stops a rival’s win", name=name)
        return tr("Find a better move for {name}", name=name)

    def _message(self) -> Message | None:
        if self._judging:
            return Message(tr("Weighing that move…"), "")
        if not (tried := self.tried):
            return None
        show_me = Command(Id.SHOW_ME, tr("Show me"), lambda: self._show_me(tried))
        if tried.right:
            is_best = tried.move == self._exercise.best
            title = tr("That is the best move") if is_best else tr("That is about as good as the best")
            return Message(title, self._sentence(tried.reason), [show_me, self._finish])
        # Translators: try another move.
        again = Command(Id.TRY_ANOTHER, tr("Try another"), lambda: setattr(self, "tried", None), primary=True)
        return Message(self._cost(tried), self._sentence(tried.reason), [show_me, again])

    def _sidebar(self) -> Sidebar:
        exercise, tried, blocks = self._exercise, self.tried, []
        why = "".join(self._sentence(answer.reason) for answer in self._answer.answers)
        if tried and not tried.right:
            blocks.append(self._block(tr("Your try"), tried.move, tried.chance))
            if reply := tried.reply:
                title = tr("{name} replies", name=self.match.names[reply.seat])
                blocks.append((title, move_name(self._view, reply.move, self.match.court), ""))
        elif tried or self._help is Help.ANSWER:
            blocks.append(self._block(trc("of a move", "Best"), exercise.best, exercise.best_chance))
            blocks.append(("", "", "" if tried else why))
        elif self._help is not Help.NONE:
            blocks.append((tr("Hint"), review.nudge(exercise.best), why if self._help is Help.WHY else ""))
        if not (tried and tried.move == exercise.played):
            blocks.append(self._block(trc("of a move", "Played"), exercise.played, exercise.played_chance))
        earlier = (each for each in self._wrong.values() if each is not tried and each.move != exercise.played)
        return Sidebar(
            tr("Try again"),
            blocks + [self._block(trc("of a move", "Tried"), each.move, each.chance) for each in earlier],
        )

    def _pointer(self) -> Pointer | None:
        if self.tried and self.tried.reply:
            return Pointer(self.tried.reply.move, trc("a rival’s move", "Reply"))
        if self._help is Help.ANSWER and not (self.tried or self._judging):
            return Pointer(self._exercise.best, trc("of a move", "Best"))
        return None

    def _cost(self, tried: SecondTry) -> str:
        if tried.missed_win:
            return review.missed_win(tried.missed_win)
        if tried.allowed_win:
            return review.allowed_win(tried.allowed_win, self.match.names)
        best = self._exercise.best_chance
        return tr("That leaves {chance}% to win, where the best move has {best}%", chance=tried.chance, best=best)

    def _block(self, label: str, move: Move, chance: int) -> tuple[str, str, str]:
        return label, move_name(self._view, move, self.match.court), tr("{chance}% to win", chance=chance)

    def _sentence(self, reason: MoveReason) -> str:
        return reason_for(reason, self.match.names, self.match.court)

    def _hint(self) -> None:
        self._offer(Help(self._help + 1))

    def _offer(self, help: Help) -> None:
        self._help, self.tried = help, None

    def _show_me(self, tried: SecondTry) -> None:
        exercise = self._exercise
        other = exercise.played if tried.right else None  # A wrong try is shown alone, which keeps the answer back.
        self._show(ShowMe(self._view, exercise.seats, self.match.nobles, tried.move, other, first_label=tr("Your try")))
