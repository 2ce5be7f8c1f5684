"""A `Sketch` is what has been entered in the position editor, possible or not. The latest are kept in one file."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from splendor.content.position import PositionData, RulesData
from splendor.content.twists import Twist
from splendor.engine.state import State
from splendor.engine.validation import check_start
from splendor.storage.data_folder import DataFolder, NoticeSet
from splendor.storage.json_format import MAX_TEXT, Format, Text
from splendor.text.files import FileNotice

MAX_ENTRY = 5 * MAX_TEXT
_KEPT = 10
_NOTICES = NoticeSet(FileNotice.SKETCH_NOT_SAVED, FileNotice.SKETCH_NOT_LOADED, FileNotice.SKETCH_NEWER)


class WholePosition(Struct, frozen=True):
    rules: RulesData
    start: PositionData

    @staticmethod
    def of(state: State) -> "WholePosition":
        return WholePosition(RulesData.of(state.rules), PositionData.of(state))

    def to_state(self) -> State:
        """Impossible says why no game could begin there."""
        state = self.start.to_state(self.rules.to_rules())
        check_start(state)
        return state


class Sketch(Struct, frozen=True, omit_defaults=True):
    """`entries` is the text typed for each place, and `key` shuffles the cards that nobody named.

    `source` is the position that it began from, if any. It supplies what entries leave open, such as the decks' order.
    """

    key: Text
    players: Literal[2, 3, 4] = 2
    to_move: Literal[0, 1, 2, 3] = 0
    twists: tuple[Twist, ...] = ()
    entries: dict[Text, Annotated[str, Meta(max_length=MAX_ENTRY)]] = {}
    source: WholePosition | None = None


class SavedSketches(Struct):
    """Oldest first. The last is on show, and Undo goes back through the others."""

    sketches: list[Sketch]


SKETCHES = Format("splendor-editor", 1, SavedSketches)


class SketchFile:
    """Nothing here raises. Trouble comes as a notice."""

    def __init__(self, data: DataFolder) -> None:
        self._data = data
        self._path = data.path / "editor.json"

    def load(self) -> list[Sketch]:
        saved = self._data.fetch(self._path, SKETCHES, _NOTICES)
        return saved.sketches if saved else []

    def save(self, sketches: list[Sketch]) -> bool:
        return self._data.store(self._path, SKETCHES, SavedSketches(sketches[-_KEPT:]), _NOTICES)
