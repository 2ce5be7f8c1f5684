"""What a hovered card would cost, with Buy and Reserve, laid over its picture and never over its costs."""

from functools import partial

from pygame import FRect

from splendor.engine.catalog import CARDS
from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.pieces import HAND_LIMIT, Gem
from splendor.engine.refusals import Reason
from splendor.play.draft import Draft
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.sprites.token import draw_pip
from splendor.ui.table import words
from splendor.ui.table.board import Board
from splendor.ui.widgets.button import Button

_CAPTION = theme.STRONG.at(19).ink("#E6DABB")
_NOTE = theme.STRONG.at(18).ink(theme.WARNING)
_PER_ROW = 3
NO_GOLD = "No gold is left, so none comes with it."


def cannot_buy(draft: Draft, card: int) -> str:
    if not draft.short_by[card]:
        return ""
    if card in draft.secrets:
        return "You lack some of its cost. Point at the card to see what."
    gold = draft.player.tokens[Gem.GOLD]
    lack = f"You lack {words.amounts(draft.player.missing(CARDS[card]))}"
    return f"{lack}, and your gold covers only {gold}." if gold else f"{lack}."


def cannot_reserve(draft: Draft) -> str:
    return Reason.HAND_FULL.value if len(draft.player.reserved) >= HAND_LIMIT else ""


def buy_button(board: Board, draft: Draft, card: int, name: str = "") -> Button:
    move = Buy(card, draft.keep) if draft.card == card else Buy(card)
    return Button("Buy", partial(board.turn.play, move), primary=True, refusal=cannot_buy(draft, card), name=name)


def reserve_button(board: Board, draft: Draft, move: Move, name: str = "") -> Button:
    tip = "" if draft.view.supply[Gem.GOLD] else NO_GOLD
    return Button("Reserve", partial(board.turn.play, move), refusal=cannot_reserve(draft), tip=tip, name=name)


def draw_offer(board: Board, draft: Draft, name: str, card: int, rect: FRect) -> None:
    """`rect` is the card at its lifted size, and `name` its hotspot."""
    canvas, player = board.frame.canvas, draft.player
    lacking, on_table = draft.short_by[card], card not in player.hand
    tokens = (
        player.missing(CARDS[card]) if lacking else draft.payment if draft.card == card else player.payment(CARDS[card])
    )
    kinds = tokens.kinds()
    rows = [kinds[start : start + _PER_ROW] for start in range(0, len(kinds), _PER_ROW)]
    gold_helps = player.tokens[Gem.GOLD] if lacking else 0

    box = FRect(0, 0, 125, 78 + 34 * len(rows) + 20 * bool(gold_helps) + 38 * on_table - 6 * bool(rows))
    box.bottomright = rect.right - 7, rect.bottom - 7
    canvas.plate(box, theme.POPUP)
    y = box.y + 15
    if rows:
        caption = _CAPTION.ink(theme.WARNING) if lacking else _CAPTION
        canvas.text("You lack" if lacking else "You pay", (box.centerx, y), caption, CENTRE)
    else:
        canvas.text("Free", (box.centerx, y + 4), theme.HEADING.at(23), CENTRE)
    y += 28
    for row in rows:
        for index, gem in enumerate(row):
            draw_pip(canvas, gem, tokens[gem], (box.centerx + (index - (len(row) - 1) / 2) * 39, y), 14.5)
        y += 34
    if gold_helps:
        canvas.text(f"less {gold_helps} gold", (box.centerx, y - 8), _CAPTION.at(18), CENTRE)

    slot = FRect(box.x + 6, box.bottom - 40, box.w - 12, 34)
    if on_table:
        draw_reserve(board, draft, Reserve(card), name, slot)
        slot = slot.move(0, -38)
    buy_button(board, draft, card, f"{name}/buy").draw(board.frame, slot, 21, focusable=False)


def draw_reserve(board: Board, draft: Draft, move: Move, name: str, slot: FRect) -> None:
    reserve_button(board, draft, move, f"{name}/reserve").draw(board.frame, slot, 18, focusable=False)
    if not draft.view.supply[Gem.GOLD] and not cannot_reserve(draft):
        note = FRect(slot.centerx - 56, slot.bottom - 2, 112, 23)
        board.frame.canvas.plate(note, theme.PILL._replace(line=(theme.WARNING,), width=1))
        board.frame.canvas.text("no gold left", note.center, _NOTE, CENTRE)
