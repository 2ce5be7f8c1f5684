"""A player's reserved cards."""

from functools import partial

from pygame import FRect

from splendor.engine.pieces import HAND_LIMIT, Card
from splendor.engine.player import Reserved
from splendor.play.places import Held
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Within
from splendor.ui.sprites.card import LIFTED_SIZE, CardSprite
from splendor.ui.table import marks, offer
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets import frames

_EMPTY = Plate(("#00000038",), ("#D9B6682A",), width=1, radius=6)


def draw_hand(board: Board, seat: int) -> None:
    held = board.view.players[seat].reserved
    for index, slot in enumerate(board.layout.panels[seat].hand):
        if index < len(held):
            _draw_held(board, seat, index, held[index], slot)
        else:
            board.frame.canvas.plate(slot, _EMPTY)
            if board.layout.panels[seat].whole_cards:
                frames.corners(board.frame.canvas, slot.inflate(-10, -10), 30, 0.22)
            if index == len(held):
                note = theme.ASIDE.at(18).ink("#9A927E")
                board.frame.canvas.text(
                    tr("{count} of {limit} reserved", count=index, limit=HAND_LIMIT),
                    slot.center,
                    note,
                    CENTRE,
                    slot.w - 8,
                )


def _draw_held(board: Board, seat: int, index: int, held: Reserved, slot: FRect) -> None:
    frame, canvas, name = board.frame, board.frame.canvas, Held(seat, index)
    own = board.composer.draft if board.composer.draft and board.composer.draft.view.seat == seat else None
    # Between people, a blind card is known only through its owner's draft, and shows only under their pointer.
    card = own.player.reserved[index].card if own else held.card
    acting = board.composer.acting if own else None

    def click() -> None:
        if own or board.composer.draft is None:
            board.composer.choose(card=card)
        else:
            frame.notices.refuse(tr("Only {name} can buy this reserved card.", name=board.seats[seat].name))

    tip = (
        ""
        if card
        else tr(
            "A level {level} card, reserved unseen. Only {name} may look at it.",
            level=held.level,
            name=board.seats[seat].name,
        )
    )
    hovered = frame.add(Hotspot(name, slot, click, tip))
    sprite = CardSprite(held.card, held.level, slot)
    canvas.halo(slot, theme.CONTACT, 6)
    affordable = acting and held.card and not acting.short_by[held.card]
    if affordable:
        marks.glow(frame, slot.inflate(-6, -6), 6)
    if board.layout.panels[seat].whole_cards:
        sprite.draw(canvas)
    else:
        sprite.draw_strip(canvas)
    sprite.prefetch(canvas)
    if acting and held.card:
        marks.affordability(canvas, slot, acting, held.card)
    if held.blind and card and not affordable:
        canvas.plate(FRect(slot.right - 26, slot.y - 8, 32, 26), marks.THIN_PILL)
        canvas.icon("icons/lock" if held.card else "icons/eye", (slot.right - 10, slot.y + 5), 21)

    if hovered and card:
        frame.on_top.append(partial(_draw_enlarged, board, name, card, slot, acting is not None))


def _draw_enlarged(board: Board, name: Held, card: Card, slot: FRect, for_sale: bool) -> None:
    rect = FRect((0, 0), LIFTED_SIZE)
    # Growing downwards leaves the owner's tokens in sight.
    rect.midtop = slot.centerx, slot.y - 6
    rect.clamp_ip(board.frame.canvas.rect.inflate(-12, -12))
    sprite = CardSprite(card, card.level, rect)
    with board.frame.canvas.faded(board.frame.ease(name, True)):
        board.frame.canvas.halo(rect, theme.DEEP_SHADOW)
        sprite.draw(board.frame.canvas)
        if for_sale and board.composer.acting:
            board.frame.add(
                Hotspot(
                    Within(name, TableId.ENLARGED), rect, partial(board.composer.choose, card=card), focusable=False
                )
            )
            offer.draw_offer(board, board.composer.acting, name, card, rect)
