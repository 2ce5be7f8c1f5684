"""Learning the game by playing one, with the tutor at your elbow."""

from collections.abc import Sequence
from dataclasses import dataclass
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
from splendor.play.modes.epilogue import Hall
from splendor.play.modes.mode import (
    Command,
    Decide,
    Leap,
    Message,
    Mode,
    Next,
    Note,
    Pointer,
    Reply,
    Tool,
    Wait,
)
from splendor.storage.saves.record import Record, Seat
from splendor.text.language import tr

_LEARNER = 0


class Id(Enum):
    NEXT = auto()
    LEAVE = auto()
    MAIN_MENU = auto()
    VOYAGE = auto()


@dataclass(frozen=True, slots=True)
class Lead(Pointer):
    """A pointer that also labels what the lesson speaks of. The other cards are dimmed, to leave no doubt."""

    labels: tuple[tuple[Target, str], ...] = ()


def tutorial_game() -> Game:
    script = tutorial_script()
    return Game(dealt(Rules.standard(deck_named(script.deck), 2), 2, script.decks, script.nobles))


class Tutorial(Mode):
    always_confirm = True  # The lessons speak of Confirm.
    announces_turns = False

    def __init__(self) -> None:
        super().__init__(Match(Record(tutorial_game(), (Seat(tr("You")), Seat.of(TUTOR))), library=None))
        self.lessons = tutorial_script().lessons
        self.moves = tuple(map(parse, tutorial_script().moves))
        self.number = 0

    @property
    def lesson(self) -> Lesson:
        return self.lessons[self.number]

    def objection(self, move: Move) -> str:
        return "" if move == self.moves[self.lesson.at] else tr("Not that one just now. {task}", task=self._task)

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
            return Leap(tr(self.lesson.title), tr("I have played on for both of us."))
        return Decide() if self.lesson.task else Wait(self._what_now)

    def tools(self) -> Sequence[Tool | Command]:
        return Tool.RULES, Tool.SETTINGS, Command(Id.LEAVE, tr("Leave the tutorial"), Tool.BACK, icon="close")

    def leaving(self) -> tuple[str, str]:
        return tr("Leave the tutorial?"), tr("You can start it again from the main menu.")

    def message(self, settled: bool) -> Message | None:
        if not (settled and self._has_come):
            return Message(tr("Watch the table"), tr("Click anywhere to skip ahead."))
        if not self.lesson.task:
            return Message(tr(self.lesson.title), self._what_now)
        return None

    def note(self, settled: bool) -> Note:
        current = settled and self._has_come
        # While the table catches up, the note that was just acted on stays.
        number = self.number if current or not self.number else self.number - 1
        lesson = self.lessons[number]
        progress = tr("{number} of {count}", number=number + 1, count=len(self.lessons))
        commands = self._commands() if current and not lesson.task else ()
        return Note(TUTOR, tr(lesson.title), tr(lesson.text), progress, tr(lesson.task), commands, current)

    def pointer(self) -> Pointer | None:
        lesson = self.lesson
        if not self._has_come or not (lesson.task or lesson.marks):
            return None
        labels = tuple((_place_of(mark), tr(mark.text)) for mark in lesson.marks)
        # The arrow only ever means "click here". What is merely spoken of has a label.
        return Lead(self.moves[lesson.at] if lesson.task else labels[0][0], leads=bool(lesson.task), labels=labels)

    @property
    def _task(self) -> str:
        return tr(self.lesson.task)

    @property
    def _what_now(self) -> str:
        if self._is_last:
            return tr("The game is over. Set sail for the voyage, or go back to the menu.")
        return tr("Read {tutor}’s note at the bottom right, then click Next.", tutor=TUTOR.name)

    @property
    def _has_come(self) -> bool:
        return self.match.moves_played == self.lesson.at

    @property
    def _is_last(self) -> bool:
        return self.number == len(self.lessons) - 1

    def _commands(self) -> list[Command]:
        if not self._is_last:
            return [Command(Id.NEXT, tr("Next"), self._turn_the_page, primary=True)]
        return [
            Command(Id.MAIN_MENU, tr("Main menu"), Tool.BACK),
            Command(Id.VOYAGE, tr("Set sail"), Hall.VOYAGE, primary=True),
        ]

    def _turn_the_page(self) -> None:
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
