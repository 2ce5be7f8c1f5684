"""Between people, a turn that reserved blind waits a moment, so that its player can see the card."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from splendor.engine.pieces import Card
from splendor.play.match.targets import Held
from splendor.play.match.visible_history import Beat
from splendor.text import labels
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx.canvas import around
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.hotspot import Action, Hotspot, Role
from splendor.ui.shell.ids import Within
from splendor.ui.sprites.card import LIFTED_SIZE, CardSprite
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.panels.prompt_bar import Prompt
from splendor.ui.table.pieces import marks
from splendor.ui.widgets.button import Button

# Seconds: to get to the card, to look at it, and the least that counts as a look and not a pointer passing over.
_TO_REACH, _TO_LOOK, _A_LOOK = 8.0, 20.0, 0.4
_ARROW = 84


class PrivateLook:
    """The card shows only while it is asked for. Looking away passes the turn, and so does doing nothing."""

    def __init__(self, place: Held, card: Card, rest: Sequence[Beat], controls: Controls) -> None:
        self.place = place
        self.rest = rest  # The end of the turn, which is yet to be shown.
        self._card = card
        self._controls = controls
        self._waited = self._looked = 0.0

    def is_over(self, seconds: float) -> bool:
        """Let time pass."""
        if self._controls.asks_for(self.place):
            self._looked += seconds
            return self._looked > _TO_LOOK
        self._waited += seconds
        return self._looked >= _A_LOOK or self._waited > _TO_REACH

    def prompt(self, name: str, done: Action) -> Prompt:
        # Translators: offers a private look at a card just reserved blind.
        title = tr("{name}, a look at your card?", name=name)
        detail = tr("While the others look away, hold it or press Space. The turn then passes.")
        return Prompt(title, detail, buttons=[Button(TableId.PASS, tr("Play on"), done)])

    def draw(self, board: Board) -> None:
        frame, slot = board.frame, board.layout.panels[self.place.seat].hand[self.place.index]
        shown, rules = frame.asked_for(self.place), board.rules_of(self.place.seat)
        label = labels.card(self._card, rules, in_hand=True) if shown else tr("Look at your card")
        frame.add(Hotspot(self.place, slot, Role.INFO, label))
        if shown:
            frame.on_top.append(partial(self._draw_card, board, slot))
        elif frame.live:
            frame.canvas.plate(slot.inflate(4, 4), theme.LIT_EDGE)
            marks.tag(frame.canvas, tr("Point here"), slot.move(0, -17).midbottom)
            x = board.layout.right_rail.x - _ARROW / 3
            frame.canvas.icon("ornaments/pointer", (x, slot.centery), _ARROW, turns=1)

    def _draw_card(self, board: Board, slot: FRect) -> None:
        canvas = board.frame.canvas
        rect = around(slot.center, *LIFTED_SIZE).clamp(canvas.rect.inflate(-12, -12))
        canvas.halo(rect, theme.DEEP_SHADOW)
        rules = board.rules_of(self.place.seat)
        CardSprite(self._card, self._card.level, rect, rules, in_hand=True).draw(canvas)
        label = partial(labels.card, self._card, rules, in_hand=True)
        board.frame.add(Hotspot(Within(self.place, TableId.ENLARGED), rect, Role.INFO, label, focusable=False))
