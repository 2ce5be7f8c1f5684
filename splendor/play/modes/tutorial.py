"""Learning the game by playing one, with the tutor at your elbow."""

from collections.abc import Sequence
from enum import Enum, auto

from splendor.content.cast import OPPONENTS, TUTOR
from splendor.content.decks import deck_named
from splendor.content.lessons import Lesson, tutorial_script
from splendor.engine.deal import dealt
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.rules import Rules
from splendor.play.match import Match
from splendor.play.modes.mode import (
    Challenge,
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
from splendor.play.places import Bonus, MarketCard, NobleTile, Score
from splendor.play.story import Beat
from splendor.storage.record import Record, Seat
from splendor.text.language import tr

_LEARNER = 0


class Id(Enum):
    NEXT = auto()
    LEAVE = auto()
    MAIN_MENU = auto()
    FIRST_GAME = auto()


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
            return Leap(tr(self.lesson.title), tr("We have both played on."))
        if self.lesson.task:
            return Decide()
        if self._is_last:
            return Wait(tr("The game is over."))
        return Wait(tr("Read {tutor}’s note, then click Next.", tutor=TUTOR.name))

    def tools(self) -> Sequence[Tool | Command]:
        return Tool.RULES, Tool.SETTINGS, Command(Id.LEAVE, tr("Leave the tutorial"), Tool.BACK, icon="close")

    def leaving(self) -> tuple[str, str]:
        return tr("Leave the tutorial?"), tr("You can start it again from the main menu.")

    def message(self, settled: bool) -> Message | None:
        if not (settled and self._has_come):
            return Message(tr("Watch the table"), tr("Click anywhere to skip ahead."))
        if not self.lesson.task:
            return Message(tr(self.lesson.title), tr("Read {tutor}’s note, on the right.", tutor=TUTOR.name))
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
        if not self._has_come:
            return None
        if lesson.task:
            return Pointer(self.moves[lesson.at], leads=True)
        if lesson.card:
            return Pointer(MarketCard(lesson.card), leads=True)
        if lesson.noble:
            return Pointer(NobleTile(lesson.noble), leads=True)
        if lesson.bonus is not None:
            return Pointer(Bonus(_LEARNER, lesson.bonus), leads=True)
        return Pointer(Score(_LEARNER), leads=True) if lesson.score else None

    @property
    def _task(self) -> str:
        return tr(self.lesson.task)

    @property
    def _has_come(self) -> bool:
        return self.match.moves_played == self.lesson.at

    @property
    def _is_last(self) -> bool:
        return self.number == len(self.lessons) - 1

    def _commands(self) -> list[Command]:
        if not self._is_last:
            return [Command(Id.NEXT, tr("Next"), self._turn_the_page, primary=True)]
        gentlest = OPPONENTS[0]
        return [
            Command(Id.MAIN_MENU, tr("Main menu"), Tool.BACK),
            Command(Id.FIRST_GAME, tr("Play {name}", name=gentlest.name), Challenge(gentlest), primary=True),
        ]

    def _turn_the_page(self) -> None:
        self.number += 1
