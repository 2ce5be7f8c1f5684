"""The tutorial: a scripted game against the tutor, in which each lesson accepts one move."""

from enum import Enum, auto

from splendor.content.cast import TUTOR
from splendor.content.decks import deck_named
from splendor.content.tutorial import Lesson, LessonLabel, tutorial_script
from splendor.engine.deal import dealt
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.rules import Rules
from splendor.play.match.match import Match
from splendor.play.match.targets import Bonus, CardCount, Held, MarketCard, NobleTile, Score, Target
from splendor.play.match.visible_history import Beat
from splendor.play.modes.commands import Builtin, Command, OpenFeature
from splendor.play.modes.mode import Decide, Jump, Mode, Next, Reply, Wait
from splendor.play.modes.table_extras import Message, Note, Pointer, TableExtras
from splendor.storage.saves.record import Record, Seat
from splendor.text import default_names
from splendor.text.language import tr, trc
from splendor.text.players import name_of
from splendor.text.punctuation import joined

_LEARNER = 0


class Id(Enum):
    NEXT = auto()
    LEAVE = auto()
    MAIN_MENU = auto()
    VOYAGE = auto()


def tutorial_game() -> Game:
    script = tutorial_script()
    return Game(dealt(Rules.standard(deck_named(script.deck), 2), 2, script.decks, script.nobles))


class Tutorial(Mode):
    def __init__(self) -> None:
        super().__init__(Match(Record(tutorial_game(), (Seat(default_names.YOU), Seat.of(TUTOR))), library=None))
        self.lessons = tutorial_script().lessons
        self.moves = tuple(map(parse, tutorial_script().moves))
        self.number = 0

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    def objection(self, move: Move) -> str:
        expected = self.moves[self.lesson.at]
        return "" if move == expected else joined(tr("Not that one just now."), tr(self.lesson.task))

    def play(self, move: Move) -> list[Beat]:
        beats = super().play(move)
        self.number += 1
        return beats

    def prepare(self) -> None:
        """The tutor's moves are in the script."""

    def next(self) -> Next:
        played = self.match.moves_played
        if played < self.lesson.at and self.match.person_to_move is None:
            return Reply(self.moves[played])
        if played < self.lesson.at:
            # Turns with nothing new to teach are skipped.
            for move in self.moves[played : self.lesson.at]:
                self.match.play(move)
            return Jump(tr(self.lesson.title), tr("I have played on for both of us."))
        return Decide() if self.lesson.task else Wait(self._instruction)

    def table_extras(self, settled: bool = True) -> TableExtras:
        leave = Command(Id.LEAVE, tr("Leave the tutorial"), Builtin.BACK, icon="close")
        return TableExtras(
            (Builtin.RULES, Builtin.SETTINGS, leave),
            message=self._message(settled),
            note=self._note(settled),
            pointer=self._pointer(),
            leave_question=(tr("Leave the tutorial?"), tr("You can start it again from the main menu.")),
            always_confirm=True,  # The lessons speak of Confirm.
            opens_with_deal=True,
        )

    def _message(self, settled: bool) -> Message | None:
        if not (settled and self._at_lesson):
            return Message(tr("Watch the table"), tr("Click anywhere to skip ahead."))
        if not self.lesson.task:
            return Message(tr(self.lesson.title), self._instruction)
        return None

    def _note(self, settled: bool) -> Note:
        current = settled and self._at_lesson
        # While the table catches up, the note that was just acted on stays.
        number = self.number if current or not self.number else self.number - 1
        lesson = self.lessons[number]
        # Translators: a part of a whole, such as 3 of 12 lessons, cards or stars.
        progress = tr("{number} of {count}", number=number + 1, count=len(self.lessons))
        commands = self._commands() if current and not lesson.task else ()
        return Note(TUTOR, tr(lesson.title), tr(lesson.text), progress, tr(lesson.task), commands, current)

    def _pointer(self) -> Pointer | None:
        lesson = self.lesson
        if not self._at_lesson or not (lesson.task or lesson.marks):
            return None
        labels = tuple((_place_of(mark), tr(mark.text)) for mark in lesson.marks)
        # The arrow only ever means "click here". What is merely spoken of has a label.
        return Pointer(self.moves[lesson.at] if lesson.task else labels[0][0], arrow=bool(lesson.task), labels=labels)

    @property
    def _instruction(self) -> str:
        if self._is_last:
            return tr("The game is over. Set sail for the voyage, or go back to the menu.")
        # Translators: “Next” is a button.
        return tr("Read {tutor}’s note at the bottom right, then click Next.", tutor=name_of(TUTOR))

    @property
    def _at_lesson(self) -> bool:
        return self.match.moves_played == self.lesson.at

    @property
    def _is_last(self) -> bool:
        return self.number == len(self.lessons) - 1

    def _commands(self) -> list[Command]:
        if not self._is_last:
            return [Command(Id.NEXT, trc("go on a step", "Next"), self._next_lesson, primary=True)]
        return [
            Command(Id.MAIN_MENU, tr("Main menu"), Builtin.BACK),
            Command(Id.VOYAGE, tr("Set sail"), OpenFeature("voyage"), primary=True),
        ]

    def _next_lesson(self) -> None:
        self.number += 1


def _place_of(mark: LessonLabel) -> Target:
    if mark.card:
        return MarketCard(mark.card)
    if mark.noble:
        return NobleTile(mark.noble)
    if mark.bonus is not None:
        return Bonus(_LEARNER, mark.bonus)
    if mark.held is not None:
        return Held(_LEARNER, mark.held)
    return Score(mark.score or 0) if mark.cards is None else CardCount(mark.cards)
