"""Choosing the card that is turned up, from all that could be, with what each would do to the chances."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.study.draws import DrawValues, draw_values, unseen_cards
from splendor.engine.moves import ReserveBlind
from splendor.engine.pieces import LEVELS, Card
from splendor.play.study.session import StudySession
from splendor.play.worker import Job
from splendor.text import labels
from splendor.text.language import percent, tr
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.review import theme as review_theme
from splendor.ui.review.swing_sum import signed
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth, kind_of
from splendor.ui.shell.scene import Overlay
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import CARD_SIZE
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button
from splendor.ui.widgets.choice import choice

_LAST_DRAW = 0  # The tab before the levels'.
_GRIDS = ((14, 7, 2), (27, 9, 3), (39, 13, 3), (60, 15, 4))  # The most cards, and the columns and rows for them.
_LABEL = 34
_TURNED_A_FRAME = 2  # Making every face at once would stall the window.


class Id(Enum):
    DECK = auto()
    DRAW = auto()


class DrawsScene(Overlay):
    """It opens on the card that the last move turned up, if there was one. `on_change` follows a choice."""

    def __init__(self, session: StudySession, controls: Controls, on_change: Callable[[], None]) -> None:
        self._session, self._controls, self._on_change = session, controls, on_change
        node = session.node
        # Translators: a tab: the card that was last drawn.
        self._tabs = {_LAST_DRAW: tr("Just turned up")} if node.drawn else {}
        if not node.state.outcome:
            left = zip(LEVELS, session.view().decks, strict=True)
            # Translators: a tab: the next card of that deck.
            self._tabs |= {level: tr("Next of level {level}", level=level) for level, size in left if size}
        self.job: Job[DrawValues] | None = None
        self._values: DrawValues | None = None
        self._turned = 0  # How many cards have their faces drawn.
        self._open(next(iter(self._tabs)))

    def update(self, seconds: float) -> bool:
        working = not (self.job is None or self.job.done)
        self._turned += _TURNED_A_FRAME
        if self.job and self.job.answers and self.job.answers[-1] is not self._values:
            is_first, self._values = self._values is None, self.job.answers[-1]
            self._in_order = False
            if is_first:
                self._sort()
        if not self._in_order and kind_of(self._controls.hovered) is not Id.DRAW:
            self._sort()
        return working

    def on_exit(self) -> None:
        if self.job:
            self.job.cancel()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        room = frames.dialog(frame, tr("Choose the card"), 1780, 1052)
        tabs = around((room.centerx, room.y + 18), 310 * len(self._tabs), 48)
        choice(frame, Id.DECK, tabs, self._tabs, self._tab, self._open)
        canvas.text_box(self._caption(), FRect(room.x, room.y + 48, room.w, 66), theme.BODY.medium, CENTRE, 1.15)
        grid = FRect(room.x, room.y + 120, room.w, room.h - 190)
        columns, rows = next((grid[1:] for grid in _GRIDS if len(self._cards) <= grid[0]), _GRIDS[-1][1:])
        cell = grid.w / columns, grid.h / rows
        scale = min((cell[0] - 12) / CARD_SIZE[0], (cell[1] - _LABEL - 12) / CARD_SIZE[1])
        for place, card in enumerate(self._cards):
            row, column = divmod(place, columns)
            centre = grid.x + cell[0] * (column + 0.5), grid.y + cell[1] * (row + 0.5) - _LABEL / 2
            self._draw_card(frame, card, around(centre, CARD_SIZE[0] * scale, CARD_SIZE[1] * scale), place)
        frame.moving |= self._turned < len(self._cards)
        Button(Common.CLOSE, tr("Done"), self.close).draw(frame, frames.footer(room, 270, 56))

    def _open(self, tab: int) -> None:
        self.on_exit()
        node = self._session.node
        drawn = node.drawn if tab == _LAST_DRAW else None
        self._before = node.parent if drawn and node.parent else node
        self._tab, self._view, level = tab, self._session.view(self._before), drawn.level if drawn else tab
        self._cards = unseen_cards(self._view, level)
        self._values, self._in_order, self._turned = None, True, 0
        self.job = Job(partial(draw_values, self._view, level, node.step.move if drawn and node.step else None))

    def _sort(self) -> None:
        if values := self._values:
            self._cards.sort(key=lambda card: -values.by_card[card][self._seat])
        self._in_order = True

    @property
    def _seat(self) -> int:
        return self._before.state.seat

    def _caption(self) -> str:
        name, values = self._session.names[self._seat], self._values
        if values is None:
            if self.job and self.job.done and not self.job.failed:
                return tr("No move of {name}’s draws from this deck now. Click a card to have it come next.", name=name)
            return tr("The analysis met an error") if self.job and self.job.failed else tr("Thinking…")
        move = tr("{name}: {move}", name=name, move=move_name(self._view, values.move, self._session.court))
        told = tr(
            "After that, {name} has {chance}% to win on average. Under each card is what it would add or take away.",
            name=name,
            chance=round(100 * values.average(self._seat)),
        )
        return f"{move}\n{told}"

    def _is_chosen(self, card: Card) -> bool:
        session, step = self._session, self._session.node.step
        if self._tab != _LAST_DRAW:
            return card in session.study.next_cards
        is_secret = step is not None and isinstance(step.move, ReserveBlind) and not session.knows_hand(step.seat)
        return card == session.node.drawn and not is_secret

    def _draw_card(self, frame: Frame, card: Card, rect: FRect, place: int) -> None:
        canvas, values, chosen = frame.canvas, self._values, self._is_chosen(card)
        change = round(100 * (values.by_card[card][self._seat] - values.average(self._seat))) if values else None
        figure = "" if change is None else percent(signed(change))
        label, click = partial(_label, card, figure), partial(self._choose, frame, card)
        hovered = frame.add(Hotspot(Nth(Id.DRAW, card.id), rect, Role.OPTION, label, click, state=State(chosen)))
        if chosen:
            canvas.halo(rect, theme.CHOSEN_GLOW, 8)
        CardSprite(card if place < self._turned else None, card.level, rect).draw(canvas)
        if hovered or chosen:
            canvas.plate(rect.inflate(6, 6), theme.LIT_EDGE if hovered else theme.ADVICE_EDGE)
        colour = theme.FAINT if not change else review_theme.GAIN if change > 0 else review_theme.LOSS
        canvas.text(figure, (rect.centerx, rect.bottom + _LABEL / 2 + 2), theme.COUNT.large.ink(colour), CENTRE)

    def _choose(self, frame: Frame, card: Card) -> None:
        if not self._session.is_in_a_deck(card, self._before):
            frame.notices.refuse(tr("That card is not in the deck: it is reserved blind, or out of this game."))
            return
        frame.notices.sounds.play("click")
        (self._session.redraw if self._tab == _LAST_DRAW else self._session.choose_next)(card)
        self.close()
        self._on_change()


def _label(card: Card, figure: str) -> str:
    return labels.within(figure, labels.card(card))
