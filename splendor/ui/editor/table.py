"""Draws the position being edited. Every place on it is a control that selects that place."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.content.cast import COURT
from splendor.engine.pieces import COLOURS, KINDS, LEVELS, NOTHING
from splendor.play.editor.editor import Editor
from splendor.play.editor.places import MARKET_PLACES, NOBLE_PLACES, ROUND, Place, PlaceKind
from splendor.play.editor.shorthand import is_dash
from splendor.text import labels, pieces
from splendor.text.language import tr, trc
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.editor.words import TITLES, place_name, seat_name
from splendor.ui.gfx.canvas import CENTRE, RIGHT
from splendor.ui.gfx.shapes import Plate
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import NobleFace
from splendor.ui.sprites.token import draw_bonus, draw_pip
from splendor.ui.table.pieces import marks
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.charm import draw_charm

_CARD, _NOBLE, _PITCH = (148, 198), (148, 140), (166, 212)
_WRONG = Plate(line=(theme.GRADES["blunder"],), width=4, radius=12)
_BLANK = theme.WELL._replace(fill=("#05061AC0",), line=theme.SOFT_PEWTER)


class Id(Enum):
    PLACE = auto()
    TO_MOVE = auto()
    SUPPLY = auto()


@dataclass
class EditedTable:
    """Made for one frame. `select` and `erase` answer a click and a right-click on a place."""

    frame: Frame
    editor: Editor
    select: Callable[[Place], None]
    erase: Callable[[Place], None]

    def draw_market(self, room: FRect) -> None:
        canvas, state, top = self.frame.canvas, self.editor.reading.state, room.y + _NOBLE[1] + 16
        for place in NOBLE_PLACES:
            rect = FRect((room.x + _PITCH[0] * place.slot, room.y), _NOBLE)
            self._draw_place(place, rect, self._draw_noble)
        for level in LEVELS:
            rect, left = FRect((room.x, top + _PITCH[1] * (3 - level)), _CARD), len(state.decks[level - 1])
            left += sum(place.row == level for place in self.editor.reading.missing)
            canvas.picture(f"backs/{level}", rect, 1 if left else 0.25)
            marks.count(canvas, left, (rect.centerx, rect.bottom - 28), 52)
        for place in MARKET_PLACES:
            rect = FRect((room.x + _PITCH[0] * (place.slot + 1), top + _PITCH[1] * (3 - place.row)), _CARD)
            self._draw_place(place, rect, self._draw_card)

    def draw_supply(self, rect: FRect) -> None:
        canvas, supply = self.frame.canvas, self.editor.reading.state.supply
        # Translators: the tokens that no player holds.
        label = labels.within(tr("Supply"), pieces.amounts(supply))
        self.frame.add(Hotspot(Id.SUPPLY, rect, Role.INFO, label, tip=tr("Every token that no player holds")))
        canvas.plate(rect, theme.PANEL)
        canvas.text(tr("Supply"), (rect.x + 20, rect.centery), theme.LABEL, room=150)
        for gem in KINDS:
            draw_pip(canvas, gem, supply[gem], (rect.x + 210 + 68 * gem, rect.centery), 21)
        self._draw_place(ROUND, FRect(rect.right - 190, rect.y + 8, 180, rect.h - 16), self._draw_number)

    def draw_seat(self, seat: int, rect: FRect) -> None:
        canvas, editor, name = self.frame.canvas, self.editor, seat_name(seat)
        canvas.plate(rect, theme.PANEL)
        canvas.plate(FRect(rect.x + 3, rect.y + 3, rect.w - 6, 48), theme.WINNERS_ROWS[seat])
        canvas.text(name, (rect.x + 16, rect.y + 27), theme.NAME.large.ink(theme.SEAT_INKS[seat]), room=150)
        self.to_move_button(editor, seat).draw(self.frame, FRect(rect.right - 158, rect.y + 7, 148, 40))
        self._draw_place(Place(PlaceKind.CHARMS, seat), FRect(rect.x + 176, rect.y + 7, 168, 40), self._draw_charms)
        pitch, left, right = min(66, (rect.h - 132) / 2), rect.x + 10, rect.right - 10
        for row, (gems, number) in enumerate(
            ((PlaceKind.BONUSES, PlaceKind.POINTS), (PlaceKind.TOKENS, PlaceKind.NOBLES_WON))
        ):
            y = rect.y + 55 + pitch * row
            self._draw_place(Place(gems, seat), FRect(left, y, 306, pitch - 5), self._draw_gems)
            self._draw_place(
                Place(number, seat), FRect(left + 312, y, right - left - 312, pitch - 5), self._draw_number
            )
        hand = [place for place in editor.places() if place.kind is PlaceKind.HAND and place.row == seat]
        row_rect = FRect(left, rect.y + 55 + 2 * pitch, right - left, min(rect.h - 63 - 2 * pitch, 212))
        for place, slot in zip(hand, split(row_rect, max(3, len(hand)), 6), strict=False):
            slot.h = min(slot.h, slot.w * _CARD[1] / _CARD[0] if slot.h > 150 else 84)
            self._draw_place(place, slot, self._draw_card)

    @staticmethod
    def to_move_button(editor: Editor, seat: int) -> Button:
        name, choose = (
            labels.within(seat_name(seat), trc("of a player: has the turn", "To move")),
            partial(editor.change, to_move=seat),
        )
        chosen = seat == editor.reading.state.seat
        return Button(
            Nth(Id.TO_MOVE, seat),
            trc("of a player: has the turn", "To move"),
            choose,
            chosen=chosen,
            keys=(f"ctrl+{seat + 1}",),
            name=name,
        )

    def _draw_place(self, place: Place, rect: FRect, draw: Callable[[Place, FRect], None]) -> None:
        canvas, editor = self.frame.canvas, self.editor
        problem, is_chosen = editor.reading.problems.get(place), place == editor.place
        spot = Hotspot(
            Nth(Id.PLACE, str(place)),
            rect,
            Role.OPTION,
            partial(self._label, place),
            partial(self.select, place),
            str(problem or ""),
            partial(self.erase, place),
            state=State(is_chosen),
        )
        if is_chosen:
            canvas.halo(rect, theme.GLOW, 8)
        canvas.plate(rect, _BLANK._replace(fill=(theme.NIGHT,)) if is_chosen else _BLANK)
        draw(place, rect)
        if self.frame.add(spot):
            canvas.plate(rect, theme.BUTTON_LIT)
        if is_chosen:
            canvas.plate(rect.inflate(4, 4), theme.LIT_EDGE)
        elif problem:
            canvas.plate(rect.inflate(4, 4), _WRONG)
            marks.tag(canvas, "!", (rect.right - 6, rect.top + 4))

    def _label(self, place: Place) -> str:
        reading = self.editor.reading
        card, noble, gems = reading.cards.get(place), reading.nobles.get(place), reading.gems.get(place)
        if problem := reading.problems.get(place):
            told = str(problem)
        elif card:
            is_known = reading.typed[place].gems is not None
            told = labels.card(card) if is_known else tr("Level {level} card, face down.", level=card.level)
        elif noble:
            told = labels.noble(noble, name_of(COURT[noble.id]), None)
        else:
            told = pieces.amounts(gems) if gems else self.editor.entry(place)
        return labels.within(place_name(place), told or tr("Nothing entered"))

    def _draw_noble(self, place: Place, rect: FRect) -> None:
        if noble := self.editor.reading.nobles.get(place):
            self.frame.canvas.picture(NobleFace(noble, COURT[noble.id]), rect)
            self._mark_if_new(place, rect)
        else:
            self._draw_text(place, rect, tr("Noble"))

    def _draw_card(self, place: Place, rect: FRect) -> None:
        canvas, reading = self.frame.canvas, self.editor.reading
        if not (card := reading.cards.get(place)):
            in_hand = place.kind is PlaceKind.HAND
            self._draw_text(
                place, rect, trc("of a card", "Reserved") if in_hand else tr("Level {level}", level=place.row)
            )
            return
        typed = reading.typed[place]
        sprite = CardSprite(None if typed.gems is None else card, card.level, rect)
        if rect.h < rect.w:
            sprite.draw_strip(canvas)
        else:
            sprite.draw(canvas)
        if typed.blind and typed.gems is not None:
            marks.tag(canvas, "?", (rect.centerx, rect.top + 14))
        if typed.gems is not None and rect.h > rect.w:
            self._mark_if_new(place, rect)

    def _mark_if_new(self, place: Place, rect: FRect) -> None:
        """A slip of the finger makes a piece that no deck has, so such a piece is pointed out."""
        if place != self.editor.place and not self.editor.reading.is_in_a_deck(place):
            marks.tag(
                self.frame.canvas, trc("of a card or noble: in no deck", "Custom"), (rect.centerx + 18, rect.bottom - 4)
            )

    def _draw_text(self, place: Place, rect: FRect, blank: str) -> None:
        """What was typed, where it makes no piece."""
        text = self.editor.entry(place).strip()
        shown, style = (
            trc("of a slot", "Empty") if is_dash(text) else text or blank,
            theme.STRONG if text else theme.ASIDE,
        )
        self.frame.canvas.text(shown, rect.center, style.medium, CENTRE, rect.w - 14)

    def _draw_gems(self, place: Place, rect: FRect) -> None:
        canvas, reading = self.frame.canvas, self.editor.reading
        gems, inner = reading.gems.get(place, NOTHING), rect.inflate(-10, -8)
        if place not in reading.gems:
            self._draw_text(place, rect, "")
        elif place.kind is PlaceKind.BONUSES:
            for gem, part in zip(COLOURS, split(inner, len(COLOURS), 4), strict=True):
                draw_bonus(canvas, gem, gems[gem], part)
        else:
            for gem, part in zip(KINDS, split(inner, len(KINDS), 0), strict=True):
                draw_pip(canvas, gem, gems[gem], part.center, 18)

    def _draw_number(self, place: Place, rect: FRect) -> None:
        canvas, number = self.frame.canvas, self.editor.reading.numbers.get(place)
        canvas.label(tr(TITLES[place.kind]), FRect(rect.x + 10, rect.y, rect.w - 48, rect.h), theme.CAPTION)
        canvas.text("?" if number is None else str(number), (rect.right - 9, rect.centery), theme.COUNT, RIGHT, 36)

    def _draw_charms(self, place: Place, rect: FRect) -> None:
        charms = self.editor.reading.charms[place.row]
        if not charms:
            self._draw_text(place, rect, tr("Charms"))
        for index, charm in enumerate(charms):
            pitch = min(rect.h, (rect.w - rect.h) / max(1, len(charms) - 1))
            draw_charm(self.frame.canvas, charm, (rect.x + rect.h / 2 + pitch * index, rect.centery), rect.h - 4)
