"""What a hovered card would cost, with Buy and Reserve, laid over its picture and never over its costs."""

from functools import partial

from pygame import FRect

from splendor.engine.moves import Buy, Move, Reserve
from splendor.engine.pieces import HAND_LIMIT, Card, Gem
from splendor.engine.refusals import Reason, Refusal
from splendor.play.draft import Draft
from splendor.text import words
from splendor.text.language import later, tr
from splendor.text.refusals import why_refused
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.ids import SpotId, Within
from splendor.ui.sprites.token import draw_pip
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets.button import Button

_CAPTION = theme.STRONG.at(19).ink("#E6DABB")
_NOTE = theme.STRONG.at(18).ink(theme.WARNING)
_PER_ROW = 3
NO_GOLD = later("No gold is left, so none comes with it.")


def cannot_buy(draft: Draft, card: Card) -> str:
    if not draft.short_by[card]:
        return ""
    if card in draft.secrets:
        return tr("You lack some of its cost. Point at the card to see what.")
    missing = words.amounts(draft.player.missing(card))
    if gold := draft.player.tokens[Gem.GOLD]:
        return tr("You lack {missing}, and your gold covers only {gold}.", missing=missing, gold=gold)
    return tr("You lack {missing}.", missing=missing)


def cannot_reserve(draft: Draft) -> str:
    return why_refused(Refusal(Reason.HAND_FULL)) if len(draft.player.reserved) >= HAND_LIMIT else ""


def buy_button(board: Board, draft: Draft, card: Card, spot: SpotId = TableId.BUY) -> Button:
    move = Buy(card.id, draft.keep) if draft.card == card else Buy(card.id)
    return Button(spot, tr("Buy"), partial(board.composer.play, move), primary=True, refusal=cannot_buy(draft, card))


def reserve_button(board: Board, draft: Draft, move: Move, spot: SpotId = TableId.RESERVE) -> Button:
    tip = "" if draft.view.supply[Gem.GOLD] else tr(NO_GOLD)
    return Button(spot, tr("Reserve"), partial(board.composer.play, move), refusal=cannot_reserve(draft), tip=tip)


def draw_offer(board: Board, draft: Draft, name: SpotId, card: Card, rect: FRect) -> None:
    """`rect` is the card at its lifted size, and `name` its hotspot."""
    canvas, player = board.frame.canvas, draft.player
    lacking, on_table = draft.short_by[card], card not in player.hand
    tokens = player.missing(card) if lacking else draft.payment if draft.card == card else player.payment(card)
    kinds = tokens.kinds()
    rows = [kinds[start : start + _PER_ROW] for start in range(0, len(kinds), _PER_ROW)]
    gold_helps = player.tokens[Gem.GOLD] if lacking else 0

    box = FRect(0, 0, 125, 78 + 34 * len(rows) + 20 * bool(gold_helps) + 38 * on_table - 6 * bool(rows))
    box.bottomright = rect.right - 7, rect.bottom - 7
    canvas.plate(box, theme.POPUP)
    y = box.y + 15
    if rows:
        caption = _CAPTION.ink(theme.WARNING) if lacking else _CAPTION
        canvas.text(tr("You lack") if lacking else tr("You pay"), (box.centerx, y), caption, CENTRE, box.w - 10)
    else:
        canvas.text(tr("Free"), (box.centerx, y + 4), theme.HEADING.at(23), CENTRE)
    y += 28
    for row in rows:
        for index, gem in enumerate(row):
            draw_pip(canvas, gem, tokens[gem], (box.centerx + (index - (len(row) - 1) / 2) * 39, y), 14.5)
        y += 34
    if gold_helps:
        canvas.text(
            tr("less {count} gold", count=gold_helps), (box.centerx, y - 8), _CAPTION.at(18), CENTRE, box.w - 10
        )

    slot = FRect(box.x + 6, box.bottom - 40, box.w - 12, 34)
    if on_table:
        draw_reserve(board, draft, Reserve(card.id), name, slot)
        slot = slot.move(0, -38)
    buy_button(board, draft, card, Within(name, TableId.BUY)).draw(board.frame, slot, 21, focusable=False)


def draw_reserve(board: Board, draft: Draft, move: Move, name: SpotId, slot: FRect) -> None:
    reserve_button(board, draft, move, Within(name, TableId.RESERVE)).draw(board.frame, slot, 18, focusable=False)
    if not draft.view.supply[Gem.GOLD] and not cannot_reserve(draft):
        note = FRect(slot.centerx - 56, slot.bottom - 2, 112, 23)
        board.frame.canvas.plate(note, theme.PILL._replace(line=(theme.WARNING,), width=1))
        board.frame.canvas.text(tr("no gold left"), note.center, _NOTE, CENTRE, note.w - 12)
