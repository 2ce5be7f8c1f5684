"""What a way of playing decides, and the few shapes in which it can speak to the player."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from splendor.content.cast import Character
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.play.match.match import Match
from splendor.play.match.targets import Target
from splendor.play.match.visible_history import Beat
from splendor.play.modes.epilogue import Condition, Epilogue, Hall, RatingChange, Remark
from splendor.text.language import tr


@dataclass(frozen=True, slots=True)
class Decide:
    """It is for the person whose turn it is to move."""


@dataclass(frozen=True, slots=True)
class Reply:
    """Another's move, to be pointed out and then played."""

    move: Move


@dataclass(frozen=True, slots=True)
class Wait:
    """Nobody may move, and a click is told `why`."""

    why: str
    thinking: bool = False


@dataclass(frozen=True, slots=True)
class Leap:
    """The match has been played on out of sight."""

    title: str
    text: str
    sound: str = ""


@dataclass(frozen=True, slots=True)
class Over:
    """It is time for the results."""


Next = Decide | Reply | Wait | Leap | Over


class Tool(Enum):
    """What the table itself can do. A mode lists those that it offers."""

    UNDO = auto()
    REDO = auto()
    HINT = auto()
    MENU = auto()
    RULES = auto()
    SETTINGS = auto()
    BACK = auto()
    RESULTS = auto()


@dataclass(frozen=True, slots=True)
class Command:
    """A button of the mode's own. Its `id` is a member of an enum that the mode declares."""

    id: Enum
    label: str
    does: Callable[[], object] | Tool | Hall
    icon: str = ""
    primary: bool = False
    refusal: str = ""


@dataclass(frozen=True, slots=True)
class Message:
    """For the bar under the market."""

    title: str
    detail: str
    commands: Sequence[Command] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A guide's words, in a panel under the players. One that is not `current` has just been acted on."""

    speaker: Character
    title: str
    text: str
    progress: str
    task: str = ""
    commands: Sequence[Command] = ()
    current: bool = True


@dataclass(frozen=True, slots=True)
class Sidebar:
    """In place of the log: blocks of a label, a text and an aside."""

    title: str
    blocks: Sequence[tuple[str, str, str]]


@dataclass(frozen=True, slots=True)
class Pointer:
    """A move or a place to mark. When it `leads`, an arrow also shows each click to make."""

    at: Move | Target
    caption: str = ""
    leads: bool = False


class Mode:
    """Says which moves are accepted and what happens next. What is recorded depends on the library of its match.

    As it stands it lets people and AIs take turns to the end, and adds nothing to the table.
    """

    always_confirm = False  # Whatever the settings say.
    announces_turns = True
    opens_with_deal = True

    def __init__(self, match: Match) -> None:
        self.match = match

    def objection(self, move: Move) -> str:
        """Why a person may not make this move here, even if the rules allow it."""
        return ""

    def play(self, move: Move) -> list[Beat]:
        """A person's move that met no objection. Refusal says why the rules forbid it."""
        return self.match.play(move)

    def prepare(self) -> None:
        """Called every frame, even while pieces fly, so that an AI can think meanwhile."""
        self.match.think()

    def next(self) -> Next:
        """Called once the table has caught up with the match."""
        if self.match.finished:
            return Over()
        if reply := self.match.think():
            return Reply(reply)
        if self.match.person_to_move is None:
            name = self.match.seats[self.match.view.to_move or 0].name
            return Wait(tr("It is {name}’s turn.", name=name), thinking=True)
        return Decide()

    def tools(self) -> Sequence[Tool | Command]:
        """Up to four for the rail, and a fifth for the foot of the Logbook."""
        return Tool.BACK, Tool.RULES

    def leaving(self) -> tuple[str, str] | None:
        """A question for Escape to ask first, and a sentence under it."""
        return None

    def aside(self) -> str:
        """For under the round's number, in place of the goal."""
        return ""

    def greeting(self) -> str:
        """In place of "Your turn"."""
        return ""

    def message(self, settled: bool) -> Message | None:
        """In place of all that the bar would say. The table is `settled` when nothing is in the air."""
        return None

    def note(self, settled: bool) -> Note | None:
        return None

    def sidebar(self) -> Sidebar | None:
        return None

    def pointer(self) -> Pointer | None:
        return None

    def guesses(self) -> Collection[Card]:
        """Cards to mark as made up, wherever they show."""
        return ()

    def conditions(self) -> Sequence[Condition]:
        """On show all through the game. Asked again once each move has been shown."""
        return ()

    def remark(self, beats: Sequence[Beat]) -> Remark | None:
        """With remarks on, called after each move with its beats, and with none as a new game begins."""
        return None

    def parting(self) -> Remark | None:
        """For the results. One from a seat is left out when remarks are off."""
        return None

    def rating(self) -> RatingChange | None:
        """For the results."""
        return None

    def epilogue(self) -> Epilogue:
        """For the results."""
        return Epilogue()
