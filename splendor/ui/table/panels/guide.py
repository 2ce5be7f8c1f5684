"""What a mode adds to the table: a guide's note, a sidebar, and marks that point the way."""

import math
from collections.abc import Sequence

from pygame import FRect

from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import LEVELS, SLOTS_PER_LEVEL
from splendor.play.match.draft import Draft
from splendor.play.match.targets import Bonus, CardCount, DeckTop, Held, Pile, Score, Target
from splendor.play.modes.table_extras import Note, Pointer, Sidebar
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, Nth, SpotId, Within
from splendor.ui.table.board import Board
from splendor.ui.table.coach import spotlight
from splendor.ui.table.ids import TableId
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.passage import Passage
from splendor.ui.widgets.portrait import draw_medallion
from splendor.ui.widgets.scroll import Scroll

_ARROW = 96


class Guide:
    def __init__(self) -> None:
        self.pointing_at: FRect | None = None
        self._scroll = Scroll(TableId.SIDEBAR)
        self._sidebar_height = 0.0
        self._note = Passage(TableId.NOTE, theme.BODY.ink(theme.IVORY), leading=1.24)

    def draw_note(self, frame: Frame, rect: FRect, note: Note, buttons: Sequence[Button]) -> None:
        canvas = frame.canvas
        canvas.halo(rect, theme.SHADOW)
        canvas.plate(rect, table_theme.NOTE)
        draw_medallion(canvas, note.speaker, (rect.x + 46, rect.y + 42), 68)
        used = canvas.text(note.progress, (rect.right - 18, rect.y + 43), theme.ASIDE, RIGHT)
        canvas.text(note.title, (rect.x + 88, rect.y + 42), theme.HEADING, room=rect.w - 116 - used)
        with canvas.faded(1 if note.current else 0.45):
            foot = FRect(rect.x + 22, rect.bottom - 74, rect.w - 44, 56)
            top, more = rect.y + 86, grown(foot.h + 12) - foot.h - 12 if note.task else 0
            self._note.draw(frame, FRect(foot.x, top, foot.w, foot.y - top - 6 - more), note.text, note.title)
            if note.task:
                style = theme.COUNT.large.ink(theme.THINKING)
                canvas.paragraph(
                    note.task, (foot.x, foot.y - 4 - more), style, foot.w, leading=1.2, height=foot.h + 12 + more
                )
            elif buttons:
                button_row(frame, foot, buttons)

    def draw_sidebar(self, frame: Frame, room: FRect, sidebar: Sidebar) -> None:
        styles = theme.LABEL.ink(theme.THINKING), theme.STRONG.medium, theme.ASIDE.ink(theme.MIST)
        with self._scroll.area(frame, room, self._sidebar_height, tr("Guide")) as top:
            y = top
            for block in sidebar.blocks:
                y += 10
                for text, style in zip(block, styles, strict=True):
                    if text:
                        y += 4 + frame.canvas.paragraph(text, (room.centerx, y), style, room.w - 26, CENTRE)
        self._sidebar_height = y - top

    def point(self, board: Board, pointer: Pointer | None) -> None:
        self.pointing_at = None
        if pointer:
            board.frame.on_top.insert(0, lambda: _mark(board, pointer))
            if pointer.arrow:
                board.frame.on_top.append(lambda: self._draw_arrow(board, pointer.at))

    def _draw_arrow(self, board: Board, at: Move | Target) -> None:
        draft, spots = board.composer.draft, board.frame.spots
        if isinstance(at, Target):
            rect = _rect_of(board, at)
        else:
            rect = (
                next((spots[spot].rect for spot in _next_clicks(draft, at) if spot in spots), None) if draft else None
            )
        self.pointing_at = rect
        if rect is None:
            return
        canvas, bob = board.frame.canvas, 6 * math.sin((1 - board.frame.breath()) * 18)
        # It comes from a side where it hides no words. The picture points down, so it is turned.
        if rect.colliderect(board.layout.bar):
            centre, turns = (rect.centerx, board.layout.bar.top - _ARROW / 2 + bob), 0
        else:
            clearance = 22.0
            if isinstance(at, Take) and rect.colliderect(board.layout.tray):  # A pile has a label beside it.
                clearance = max([clearance, *(spotlight.label_width(word) for _, word in spotlight.places(board, at))])
            centre, turns = (rect.left - _ARROW / 2 - clearance + bob, rect.centery), 1
        shade = (_ARROW - 10, 34) if turns % 2 else (34, _ARROW - 10)
        canvas.halo(around(centre, *shade), table_theme.ARROW_SHADE, 17)
        canvas.icon("ornaments/pointer", centre, _ARROW, turns=turns)


def _mark(board: Board, pointer: Pointer) -> None:
    if pointer.labels is not None:
        _mark_labelled(board, pointer)
    elif not isinstance(pointer.at, Target):
        spotlight.draw_spotlight(board, pointer.at, pointer.caption)
    elif rect := _rect_of(board, pointer.at):
        spotlight.ring(board.frame.canvas, rect)


def _mark_labelled(board: Board, pointer: Pointer) -> None:
    canvas, layout, at = board.frame.canvas, board.layout, pointer.at
    labelled = [(rect, text) for place, text in pointer.labels or () if (rect := _rect_of(board, place))]
    played = [] if isinstance(at, Target) else [rect for rect, _ in spotlight.places(board, at)]
    meant = played + [rect for rect, _ in labelled]
    if layout.market.collidelist(meant) >= 0 or played:
        for level in LEVELS:
            for card in (layout.deck(level), *(layout.card(level, slot) for slot in range(SLOTS_PER_LEVEL))):
                if not any(card.collidepoint(rect.center) for rect in meant):
                    canvas.plate(card.inflate(10, 22).move(0, 7), theme.ASIDE_FROM_THE_LESSON)  # And its tag.
    for rect, text in labelled:
        if not played:  # While there is a move to make, only its pieces are ringed.
            spotlight.ring(canvas, rect)
        if text:
            _draw_label(canvas, rect, text)
    # A tag that said "Buy" would be taken for the button. Tokens are given back in the bar, where the arrow is enough.
    if isinstance(at, Take):
        spotlight.draw_spotlight(board, at)
    elif not isinstance(at, Return):
        for rect in played:
            spotlight.ring(canvas, rect)


def _draw_label(canvas: Canvas, thing: FRect, text: str) -> None:
    """Draw a mark's label: above a card, or below anything on a panel, where it hides least."""
    label = FRect(0, 0, spotlight.label_width(text), grown(28))
    label.center = thing.centerx, thing.top - 8 if thing.h > thing.w * 1.2 else thing.bottom + 20
    spotlight.draw_label(canvas, label.clamp(canvas.rect.inflate(-12, 0)), text)


def _rect_of(board: Board, place: Target) -> FRect | None:
    match place:
        case Score(seat):
            return board.layout.panels[seat].score
        case Bonus(seat, gem):
            return board.layout.panels[seat].bonuses[gem]
        case Held(seat, index):
            return board.layout.panels[seat].hand[index]
    spot = board.frame.spots.get(Nth(TableId.CARDS, place.seat) if isinstance(place, CardCount) else place)
    return spot.rect if spot else None


def _next_clicks(draft: Draft, move: Move) -> Sequence[SpotId]:
    """What to click next to make the move, whatever has been clicked so far. The first that is visible will do."""
    match move:
        case Take(wanted) | Return(wanted):
            if not wanted.covers(draft.tokens):
                return Common.CANCEL, TableId.RESET
            left = (wanted - draft.tokens).kinds()
            clicks: list[SpotId] = [Pile(gem) if isinstance(move, Take) else Nth(TableId.CHIP, gem) for gem in left]
            return clicks or [TableId.CONFIRM]
        case Buy(number) | Reserve(number):
            card, verb = draft.view.card(number), TableId.BUY if isinstance(move, Buy) else TableId.RESERVE
            return Within(draft.place_of(card), verb), verb if draft.card == card else draft.place_of(card)
        case ReserveBlind(level):
            return Within(DeckTop(level), TableId.RESERVE), TableId.RESERVE if draft.deck == level else DeckTop(level)
    return ()
