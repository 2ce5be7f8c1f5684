"""The gallery of opponents: a column for each level, and the details of the one pointed at."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import CHARACTERS, OPPONENTS, Character, Level
from splendor.content.remarks import Occasion, lines_of
from splendor.text.language import tr, trc
from splendor.text.players import level_name, name_of
from splendor.text.punctuation import quoted
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_medallion

_SIZE = (1720, 1052)  # As set-up is, so that it covers it exactly.
_CLOSE_UP = 420
_HEADING, _TALLEST_TILE = 78, 250
_NAME, _RATING = theme.NAME, theme.STRONG.medium.ink(theme.MUTED)


class Id(Enum):
    OPPONENT = auto()


class OpponentsScene(Overlay):
    """The gallery. A click chooses and closes. Those `seated` elsewhere are marked, and may be chosen again."""

    def __init__(self, chosen: Character, seated: Sequence[Character], choose: Callable[[Character], object]) -> None:
        self._chosen = self._described = chosen
        self._seated = seated
        self._choose = choose

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Choose an opponent"), *_SIZE)
        gallery = FRect(room.topleft, (room.w - _CLOSE_UP - 28, room.h))
        rungs = {level: [each for each in CHARACTERS if each.level is level] for level in Level}
        pitch = min((gallery.h - _HEADING - 6) / max(map(len, rungs.values())), _TALLEST_TILE)
        for column, (level, characters) in zip(split(gallery, len(rungs), 12), rungs.items(), strict=True):
            canvas.plate(column, theme.RUNG)
            canvas.text(level_name(level), (column.centerx, column.y + 30), theme.HEADING, CENTRE, column.w - 16)
            _draw_rank(canvas, level, around((column.centerx, column.y + 62), 120, 10))
            for row, character in enumerate(characters):
                tile = FRect(column.x, column.y + _HEADING + row * pitch, column.w, pitch)
                self._draw_tile(frame, character, tile.inflate(-16, -8))
        side = FRect(room.right - _CLOSE_UP, room.y, _CLOSE_UP, room.h - 76)
        _draw_close_up(canvas, self._described, side)
        self.cancel_button().draw(frame, FRect(side.x, room.bottom - 60, side.w, 60))

    def on_enter(self) -> None:
        self._pick(self._described)

    def _draw_tile(self, frame: Frame, character: Character, tile: FRect) -> None:
        canvas, spot = frame.canvas, Nth(Id.OPPONENT, character.id)
        pick, state = partial(self._pick, character), State(character == self._chosen)
        # The close-up stays on the last one pointed at, so that it does not flicker on the way across.
        if hovered := frame.add(Hotspot(spot, tile, Role.OPTION, name_of(character), pick, state=state)):
            self._described = character
        if lit := frame.ease(spot, hovered):
            canvas.plate(tile, theme.BUTTON_LIT, lit)
        size = min(tile.h - 52, 168)
        face = around((tile.centerx, tile.centery - 19), size)
        if character == self._chosen:
            canvas.halo(face, theme.CHOSEN_GLOW, 99)
        draw_medallion(canvas, character, face.center, size)
        rating, y = str(character.rating), face.bottom + 23
        name, used = name_of(character), lettering.width(rating, _RATING)
        if (both := lettering.width(name, _NAME) + 10 + used) <= tile.w - 12:
            canvas.text(name, (tile.centerx - both / 2, y), _NAME)
            canvas.text(rating, (tile.centerx + both / 2, y + 1), _RATING, RIGHT)
        else:
            canvas.text_box(f"{name}\n{rating}", around((tile.centerx, y), tile.w - 8, 34), _NAME, CENTRE, 1)
        if character == self._chosen or character in self._seated:
            here = character == self._chosen
            word = trc("of an opponent", "Chosen") if here else trc("of an opponent", "Seated")
            width = min(tile.w, max(112, lettering.width(word, theme.STRONG) + 24))
            tag = around((face.centerx, face.bottom - 12), width, grown(26))
            style = theme.STRONG.ink(theme.SEA_INK if here else theme.IVORY)
            with canvas.block(tag, tag.h) as placed:
                canvas.plate(placed, theme.CHOSEN_PILL if here else theme.PILL)
                canvas.text(word, placed.center, style, CENTRE, placed.w - 14)

    def _pick(self, character: Character) -> None:
        self.close()
        self._choose(character)


def _draw_rank(canvas: Canvas, level: Level, rect: FRect) -> None:
    for rank, pane in enumerate(split(rect, len(Level), 4)):
        canvas.plate(pane, theme.LIT_PANE if rank <= list(Level).index(level) else theme.UNLIT_PANE)


def _draw_close_up(canvas: Canvas, character: Character, rect: FRect) -> None:
    x, room = rect.centerx, rect.w - 48
    canvas.plate(rect, theme.ROW)
    niche = FRect(rect.topleft, (rect.w, 304))
    canvas.cover(f"glazing/niche-{1 if character in OPPONENTS else 3}", niche, radius=8)
    canvas.plate(niche, theme.STAGE)
    draw_medallion(canvas, character, (x, niche.centery + 6), 252)
    canvas.text(name_of(character), (x, rect.y + 360), theme.TITLE, CENTRE, room)
    # Translators: an AI's level, such as Novice, and its rating.
    standing = tr("{level} · rated {rating}", level=level_name(character.level), rating=character.rating)
    canvas.text(standing, (x, rect.y + 418), theme.STRONG.large, CENTRE, room)
    canvas.paragraph(tr(character.description), (x, rect.y + 458), theme.BODY, room, CENTRE, 1.22, 116)
    canvas.icon("ornaments/rule", (x, rect.y + 604), 240)
    for greeting in lines_of(character.id, Occasion.GREETING)[:1]:
        said = quoted(tr(greeting))
        canvas.paragraph(said, (x, rect.y + 640), theme.ASIDE.large, room, CENTRE, 1.2, rect.h - 652)
