"""The mouse's ways to fill in the selected place: counters, and the pieces found. They write what could be typed."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import COURT
from splendor.content.charms import CHARMS
from splendor.engine.pieces import COLOURS, KINDS, LEVELS, Card, Gem, Noble
from splendor.play.editor.editor import Editor
from splendor.play.editor.places import CARDS, NUMBERS, PlaceKind
from splendor.play.editor.shorthand import EMPTY_SLOT, is_dash
from splendor.text import labels, pieces
from splendor.text.charms import charm_label
from splendor.text.language import tr, trc, trn
from splendor.text.players import name_of
from splendor.text.punctuation import bracketed
from splendor.ui import theme
from splendor.ui.editor.words import TITLES
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import NOBLE_SIZE, NobleFace
from splendor.ui.sprites.token import draw_gem, draw_pip
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.charm import draw_charm, draw_charm_tip

MOST_FOUND = 12
_ROW, _COUNTERS = 58, 172
_KEY = theme.STRONG.ink(theme.LAMPLIGHT)
_GEMS_COUNTED: dict[PlaceKind, tuple[Gem | None, ...]] = {PlaceKind.BONUSES: COLOURS, PlaceKind.TOKENS: KINDS}


class Id(Enum):
    BONUS = auto()
    LEVEL = auto()
    FACE_DOWN = auto()
    RUN_OUT = auto()
    FIGURE = auto()
    MORE = auto()
    FEWER = auto()
    FOUND = auto()
    CHARM = auto()


@dataclass
class EntryPanel:
    """Made for one frame. `marked` is which of the pieces found Enter would take."""

    frame: Frame
    editor: Editor
    marked: int | None

    def draw(self, room: FRect) -> None:
        kind = self.editor.place.kind
        if kind is PlaceKind.CHARMS:
            self._draw_charms(room)
            return
        y = room.y
        if kind in CARDS:
            self._draw_bonuses(FRect(room.x, y, room.w, _ROW - 10))
            button_row(self.frame, FRect(room.x, y + _ROW - 2, room.w, _ROW - 14), self._card_options(), gap=8)
            y += 2 * _ROW - 6
        figures = (None,) if kind in NUMBERS else _GEMS_COUNTED.get(kind, (None, *COLOURS))
        width = room.w * len(figures) / len(KINDS)
        row = FRect(room.centerx - width / 2, y, width, _COUNTERS)
        for gem, rect in zip(figures, split(row, len(figures), 6), strict=True):
            self._draw_counter(gem, rect)
        if kind in (*CARDS, PlaceKind.NOBLE):
            self._draw_found(FRect(room.x, row.bottom + 8, room.w, room.bottom - row.bottom - 8))

    def _draw_bonuses(self, row: FRect) -> None:
        for gem, rect in zip(COLOURS, split(row, len(COLOURS), 8), strict=True):
            chosen, name = gem is self.editor.typed.bonus, labels.within(tr("Bonus"), pieces.gem_title(gem))
            choose = partial(self.editor.amend, bonus=gem)
            Button(Nth(Id.BONUS, gem), "", choose, tip=name, chosen=chosen).draw(self.frame, rect)
            draw_gem(self.frame.canvas, gem, rect.center, 15)
            if chosen:
                self.frame.canvas.plate(rect, theme.ADVICE_EDGE._replace(radius=8))

    def _card_options(self) -> list[Button]:
        editor, typed = self.editor, self.editor.typed
        if editor.place.kind is PlaceKind.MARKET:
            is_empty = is_dash(editor.entry(editor.place))
            toggle = partial(editor.type, "" if is_empty else EMPTY_SLOT)
            return [Button(Id.RUN_OUT, tr("Empty: the deck has run out"), toggle, chosen=is_empty)]
        levels = [
            Button(
                Nth(Id.LEVEL, n), tr("Level {level}", level=n), partial(editor.amend, level=n), chosen=n == typed.level
            )
            for n in LEVELS
        ]
        turn = partial(editor.amend, blind=not typed.blind)
        return [
            *levels,
            Button(
                Id.FACE_DOWN,
                trc("of a card: reserved unseen", "Blind"),
                turn,
                tip=tr("Reserved face down"),
                chosen=typed.blind,
            ),
        ]

    def _draw_counter(self, gem: Gem | None, rect: FRect) -> None:
        frame, canvas, editor = self.frame, self.frame.canvas, self.editor
        kind, count, add = editor.place.kind, editor.count(gem), partial(editor.add, gem)
        name = tr(TITLES[kind if kind in NUMBERS else PlaceKind.POINTS]) if gem is None else pieces.gem_title(gem)
        well, which = rect.inflate(0, -88), "number" if gem is None else gem
        state, foot = State(value=str(count)), (well.centerx, well.bottom - 17)
        # The arrows take the focus instead: in a row of sliders, left and right could not move it along.
        frame.add(
            Hotspot(
                Nth(Id.FIGURE, which), well, Role.SLIDER, name, tip=name, on_nudge=add, focusable=False, state=state
            )
        )
        canvas.plate(well, theme.WELL)
        if gem is None:
            canvas.text(str(count), (well.centerx, well.y + 30), theme.POINTS.huge, CENTRE, well.w - 8)
            if kind not in NUMBERS:
                canvas.text(trc("points, in four letters at most", "pts"), foot, _KEY, CENTRE, well.w)
        else:
            draw_pip(canvas, gem, count, (well.centerx, well.y + 30), 21)
            canvas.text(gem.word[0], foot, _KEY, CENTRE)
        for id, step, y, told in (
            (Id.MORE, 1, rect.y, tr("One more")),
            (Id.FEWER, -1, rect.bottom - 40, tr("One fewer")),
        ):
            place = FRect(rect.x, y, rect.w, 40)
            Button(Nth(id, which), "", partial(add, step), name=labels.within(bracketed(name, str(count)), told)).draw(
                frame, place
            )
            (x, middle), reach = place.center, 5 * step
            canvas.line(((x - 11, middle + reach), (x, middle - reach), (x + 11, middle + reach)), theme.LAMPLIGHT, 3.4)

    def _draw_found(self, room: FRect) -> None:
        canvas, found = self.frame.canvas, self.editor.found()
        # Translators: counts the cards or nobles that match what was typed.
        counted = trn("{count} found in the decks", "{count} found in the decks", len(found))
        if len(found) > MOST_FOUND:
            counted = trn(
                "{count} found. Give more to narrow it.", "{count} found. Give more to narrow it.", len(found)
            )
        is_typed = self.editor.place in {**self.editor.reading.cards, **self.editor.reading.nobles}
        # Translators: “it” is the card or noble that was typed.
        heading = tr("No deck has it. It is used as typed.") if is_typed and not found else counted
        canvas.text(heading, (room.centerx, room.y + 14), theme.ASIDE, CENTRE, room.w)
        columns = 4 if self.editor.place.kind is PlaceKind.NOBLE else 3
        rows = split(FRect(room.x, room.y + 34, room.w, room.h - 34), MOST_FOUND // columns, 6, down=True)
        slots = [slot for row in rows for slot in split(row, columns, 6)]
        first = (self.marked or 0) // MOST_FOUND * MOST_FOUND
        for index, (piece, slot) in enumerate(zip(found[first:], slots, strict=False), first):
            self._draw_piece(index, piece, slot)

    def _draw_piece(self, index: int, piece: Card | Noble, rect: FRect) -> None:
        canvas = self.frame.canvas
        if isinstance(piece, Card):
            label = partial(labels.card, piece)
            CardSprite(piece, piece.level, rect).draw_strip(canvas)
        else:
            label, rect = (
                partial(labels.noble, piece, name_of(COURT[piece.id]), None),
                FRect((0, 0), NOBLE_SIZE).fit(rect),
            )
            canvas.picture(NobleFace(piece, COURT[piece.id]), rect)
        spot = Hotspot(Nth(Id.FOUND, index), rect, Role.BUTTON, label, partial(self.editor.choose, piece))
        if self.frame.add(spot) or index == self.marked:
            canvas.plate(rect.inflate(4, 4), theme.LIT_EDGE)

    def _draw_charms(self, room: FRect) -> None:
        frame, held = self.frame, {charm.id for charm in self.editor.reading.charms[self.editor.place.row]}
        pitch = room.w / 5
        for index, charm in enumerate(CHARMS.values()):
            rect = around((room.x + pitch * (index % 5 + 0.5), room.y + pitch * (index // 5 + 0.5)), pitch - 14)
            chosen, toggle = charm.id in held, partial(self.editor.toggle_charm, charm.id)
            draw_charm(frame.canvas, charm, rect.center, rect.w, 1 if chosen else 0.6, lit=chosen)
            label = partial(charm_label, charm)
            if frame.add(Hotspot(Nth(Id.CHARM, charm.id), rect, Role.OPTION, label, toggle, state=State(chosen))):
                frame.on_top.append(partial(draw_charm_tip, frame, charm, frame.canvas.placed(rect)))
