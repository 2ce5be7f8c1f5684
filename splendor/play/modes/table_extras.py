"""What a mode can show on the table: commands, a message, a note, a sidebar, a pointer and conditions."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from splendor.content.cast import Character
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.play.match.targets import Target
from splendor.play.modes.commands import Builtin, Command


@dataclass(frozen=True, slots=True)
class Message:
    """Text and buttons for the bar under the market, in place of the usual prompt."""

    title: str
    detail: str
    commands: Sequence[Builtin | Command] = ()


@dataclass(frozen=True, slots=True)
class Note:
    """A character's instructions, in a panel under the players. One that is not `current` is dimmed."""

    speaker: Character
    title: str
    text: str
    progress: str
    task: str = ""
    commands: Sequence[Command] = ()
    current: bool = True


@dataclass(frozen=True, slots=True)
class Sidebar:
    """A list in place of the log. Each block is a label, a text and a footnote."""

    title: str
    blocks: Sequence[tuple[str, str, str]]


@dataclass(frozen=True, slots=True)
class Pointer:
    """A move or a place to highlight. An `arrow` shows each click to make, and `labels` name places."""

    at: Move | Target
    caption: str = ""
    arrow: bool = False
    labels: tuple[tuple[Target, str], ...] | None = None  # Unless this is None, all other cards are dimmed.


@dataclass(frozen=True, slots=True)
class Condition:
    """A rule of this game, or a feat that earns a `star`. `met` is None while it is open, and for a rule."""

    text: str
    star: bool = False
    met: bool | None = None


@dataclass(frozen=True, slots=True)
class TableExtras:
    """All that a mode adds to the table at one moment."""

    # Up to four for the rail, and a fifth for the foot of the log.
    commands: Sequence[Builtin | Command] = (Builtin.BACK, Builtin.RULES)
    subtitle: str = ""  # Under the round's number, in place of the goal.
    turn_prompt: str = ""  # In place of "Your turn".
    message: Message | None = None
    note: Note | None = None
    sidebar: Sidebar | None = None
    pointer: Pointer | None = None
    conditions: Sequence[Condition] = ()
    guessed_cards: Collection[Card] = ()  # Marked as made up, wherever they show.
    leave_question: tuple[str, str] | None = None  # A title and a sentence, for Escape to ask first.
    time_left: int | None = None  # Milliseconds on a clock that the mode keeps itself.
    # These three are read once, as the table opens.
    always_confirm: bool = False  # Whatever the settings say.
    announces_turns: bool = False
    opens_with_deal: bool = False
