"""A frame's hotspots and text, arranged as the tree that a screen reader walks."""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import lru_cache, partial

from pygame import FRect

from splendor.text.language import tr
from splendor.text.punctuation import joined, stopped
from splendor.text.reading import words_of
from splendor.ui.gfx.transcript import Declared, Mark, Transcript, Words
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth, SpotId, whole_of
from splendor.ui.shell.key_names import with_key
from splendor.ui.shell.notices import Notices
from splendor.ui.widgets.button import Button

_SAME_LINE = 8  # Design units between the middles of two texts.
_FARTHEST = 450  # Design units from a caption to its figure.


class Id(Enum):
    SHORTCUT = auto()


class Kind(Enum):
    """The roles of what is not a hotspot."""

    SCREEN = auto()
    DIALOG = auto()
    TEXT = auto()
    GRID = auto()
    ROW = auto()
    CELL = auto()


@dataclass(slots=True)
class Item:
    """A node of the tree. Its `key` stays the same from frame to frame. A hotspot's is its id."""

    key: Hashable
    role: Role | Kind
    name: str
    rect: FRect
    spot: Hotspot | None = None
    details: list[str] = field(default_factory=list)
    children: list["Item"] = field(default_factory=list)
    row: int | None = None
    column: int | None = None

    @property
    def description(self) -> str:
        return sentences(dict.fromkeys(self.details))

    def walk(self) -> Iterator["Item"]:
        yield self
        for child in self.children:
            yield from child.walk()


def sentences(texts: Iterable[str]) -> str:
    """Join texts so that a voice pauses between them."""
    return joined(*(stopped(text) for text in texts if text))


def items_of(transcript: Transcript, spots: Mapping[SpotId, Hotspot]) -> list[Item]:
    """In the order of drawing, which is also the Tab key's. Text on a control describes that control."""
    controls: dict[Hashable, Item] = {spot.id: _control(spot) for spot in spots.values()}
    drawn: list[Item | Words] = []
    waiting = dict(controls)
    for entry in transcript:
        if isinstance(entry, Declared) and entry.spot in waiting:
            drawn.append(waiting.pop(entry.spot))
        elif isinstance(entry, Words):
            drawn.append(entry)
        elif isinstance(entry, Mark) and (marked := _marked_by(entry, controls.values())):
            marked.details.insert(0, entry.text)
    items = _with_text([*drawn, *waiting.values()])
    _key_texts(items)
    return _into_lists(_into_grids(_beside_their_wholes(items)))


def undrawn(shortcuts: Iterable[Button], items: list[Item], notices: Notices) -> list[Item]:
    """Buttons for the commands that have only a key, so that they can be found."""
    shown = {each.name for item in items for each in item.walk() if each.spot}
    found = {}
    for button in shortcuts:
        if button.keys and (name := button.name or button.label) and name not in shown:
            tip, state = button.refusal or with_key(name, button.keys[0]), State(disabled=bool(button.refusal))
            press = partial(button.press, notices)
            found[name] = _control(Hotspot(Nth(Id.SHORTCUT, name), FRect(), Role.BUTTON, name, press, tip, state=state))
    return list(found.values())


def _control(spot: Hotspot) -> Item:
    name = spot.read_label()
    return Item(spot.id, spot.role, name, spot.rect, spot, [] if _says(name, spot.tip) else [spot.tip])


@lru_cache(maxsize=1024)
def _says(whole: str, part: str) -> bool:
    return f" {_plain(part)} " in f" {_plain(whole)} " or not _plain(part)


def _plain(text: str) -> str:
    return " ".join(words_of(text.casefold()))


def _marked_by(mark: Mark, controls: Iterable[Item]) -> Item | None:
    under = [each for each in controls if each.rect.collidepoint(mark.rect.center)]
    return min(under, key=lambda each: abs(each.rect.w * each.rect.h - mark.rect.w * mark.rect.h), default=None)


def _with_text(drawn: list[Item | Words]) -> list[Item]:
    """A control is declared just before or just after its own text, so a popup that covers one is not taken for it."""
    controls = [each for each in drawn if isinstance(each, Item)]
    items: list[Item] = []
    declared = 0
    for each in drawn:
        if isinstance(each, Item):
            items.append(each)
            declared += 1
            continue
        near = (control for control in controls[max(0, declared - 1) : declared + 1])
        around = (control for control in near if control.rect.collidepoint(each.rect.center))
        if owner := next((control for control in around if control.role is not Role.SCROLL_AREA), None):
            if owner.role is not Role.TEXT_FIELD and not _says(owner.name, each.text):
                owner.details.append(each.text)
        elif items and items[-1].role is Kind.TEXT and _runs_on(items[-1].rect, each):
            items[-1].name += f" {each.text}"
            items[-1].rect = items[-1].rect.union(each.rect)
        else:
            items.append(Item(None, Kind.TEXT, each.text, each.rect))
    return items


def _runs_on(line: FRect, words: Words) -> bool:
    """Such as a figure to the right of its caption."""
    return abs(line.centery - words.rect.centery) < _SAME_LINE and 0 < words.rect.centerx - line.right < _FARTHEST


def _key_texts(items: list[Item]) -> None:
    seen: Counter[str] = Counter()
    for item in items:
        if item.role is Kind.TEXT:
            seen[item.name] += 1
            item.key = Kind.TEXT, item.name, seen[item.name]


def _beside_their_wholes(items: list[Item]) -> list[Item]:
    """A card's Buy is drawn last of all, but is read next to the card."""
    places = {item.key: place for place, item in enumerate(items)}

    def place(item: Item) -> tuple[int, int]:
        whole = whole_of(item.spot.id) if item.spot and item.role is not Role.SCROLL_BAR else item.key
        return places.get(whole, places[item.key]), whole != item.key

    return sorted(items, key=place)


def _into_grids(items: list[Item]) -> list[Item]:
    arranged: list[Item] = []
    grids: dict[str, Item] = {}
    cells: dict[Hashable, Item] = {}
    for item in items:
        if not (item.spot and (cell := item.spot.cell)):
            around = cells.get(whole_of(item.spot.id)) if item.spot else None
            (around.children if around else arranged).append(item)
            continue
        if cell.grid not in grids:
            grids[cell.grid] = Item((Kind.GRID, cell.grid), Kind.GRID, tr(cell.grid), item.rect)
            arranged.append(grids[cell.grid])
        grid, key = grids[cell.grid], (Kind.ROW, cell.grid, cell.row)
        if not (row := next((row for row in grid.children if row.key == key), None)):
            grid.children.append(row := Item(key, Kind.ROW, "", item.rect, row=cell.row))
        cells[item.key] = Item(
            (Kind.CELL, item.key), Kind.CELL, "", item.rect, children=[item], row=cell.row, column=cell.column
        )
        row.children.append(cells[item.key])
        row.rect, grid.rect = row.rect.union(item.rect), grid.rect.union(item.rect)
    return arranged


def _into_lists(items: list[Item]) -> list[Item]:
    arranged: list[Item] = []
    for item in items:
        last = arranged[-1] if arranged else None
        inside = last and last.role is Role.SCROLL_AREA and last.rect.collidepoint(item.rect.center)
        (last.children if last and inside else arranged).append(item)
    return arranged
