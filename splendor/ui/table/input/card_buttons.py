"""What a hovered card would cost, with Buy and Reserve, laid over its picture and never over its costs."""

from dataclasses import replace
from functools import partial

from pygame import FRect

from splendor.engine.moves import Buy, Move, Reserve, ReserveBlind
from splendor.engine.pieces import Card, Gem
from splendor.engine.refusals import Reason, Refusal
from splendor.play.match.draft import Draft
from splendor.play.match.targets import DeckTop
from splendor.text import pieces
from splendor.text.language import tr, trc, trn
from splendor.text.punctuation import joined
from splendor.text.refusals import why_refused
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.hotspot import Purpose
from splendor.ui.shell.ids import SpotId, Within
from splendor.ui.sprites.faces import CARD_SIZE
from splendor.ui.sprites.token import draw_pip
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.panels import gold_text
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.button import Button

_PER_ROW = 3
_WIDTH, _ROW, _BUTTON = 132, 35, 38


def cannot_buy(draft: Draft, card: Card) -> str:
    if not draft.short_by[card]:
        return ""
    if card in draft.secrets:
        return tr("You lack some of its cost. Point at the card to see what.")
    return gold_text.of_lacking(draft.player, card)


def cannot_reserve(draft: Draft) -> str:
    return (
        why_refused(Refusal(Reason.HAND_FULL, limit=draft.player.rules.hand_limit))
        if draft.player.hand_room <= 0
        else ""
    )


def buy_button(board: Board, draft: Draft, card: Card, spot: SpotId = TableId.BUY) -> Button:
    move = Buy(card.id, draft.keep) if draft.card == card else Buy(card.id)
    play = partial(board.composer.play, move)
    return Button(spot, trc("verb", "Buy"), play, primary=True, refusal=cannot_buy(draft, card), purpose=Purpose.MAIN)


def reserve_button(board: Board, draft: Draft, move: Move, spot: SpotId = TableId.RESERVE) -> Button:
    play, (tip, _) = partial(board.composer.play, move), gold_text.of_reserving(draft)
    if isinstance(move, Reserve):
        tip = joined(tip, gold_text.of_reserved_price(draft.player, draft.view.card(move.card)))
    return Button(spot, trc("verb", "Reserve"), play, refusal=cannot_reserve(draft), tip=tip, purpose=Purpose.SECOND)


def draw_offer(board: Board, draft: Draft, name: SpotId, card: Card, rect: FRect) -> None:
    """`rect` is the card at its lifted size, and `name` its hotspot. The buttons are in the same places on any card."""
    canvas, player, short = board.frame.canvas, draft.player, draft.short_by[card]
    tokens = gold_text.lacking(player, card) if short else draft.payment if draft.card == card else player.payment(card)
    kinds = tokens.kinds()
    rows = [kinds[start : start + _PER_ROW] for start in range(0, len(kinds), _PER_ROW)]
    gold_counted = player.tokens[Gem.GOLD] if short else 0

    box = FRect(0, 0, _WIDTH, 2 * _BUTTON + (33 + _ROW * len(rows) if rows else 42) + 20 * bool(gold_counted))
    box.bottomright = rect.right - 3, rect.bottom - 7
    canvas.plate(box, theme.POPUP)
    y = box.y + 16
    if not rows:
        canvas.text(trc("costs nothing", "Free"), (box.centerx, y + 4), theme.HEADING.large, CENTRE)
    elif not short:
        # Translators: on a card, above pictures of gems. About 14 letters.
        canvas.text(tr("You pay"), (box.centerx, y), theme.STRONG, CENTRE, box.w - 10)
    else:
        # Translators: on a card, above pictures of gems, any {count} of which would do. About 14 letters.
        some = trn("You lack {count} of", "You lack {count} of", short)
        # Translators: on a card, above pictures of gems. About 14 letters.
        caption = tr("You lack") if tokens.total == short else some
        canvas.text(caption, (box.centerx, y), theme.STRONG.ink(theme.WARNING), CENTRE, box.w - 4)
    y += 28
    for row in rows:
        for index, gem in enumerate(row):
            draw_pip(canvas, gem, tokens[gem], (box.centerx + (index - (len(row) - 1) / 2) * 39, y), 15)
        y += _ROW
    if gold_counted:
        # Translators: under the gems lacked: even with the player's gold spent. About 14 letters.
        note = trn("after {count} gold", "after {count} gold", gold_counted)
        canvas.text(note, (box.centerx, y - 8), theme.STRONG, CENTRE, box.w - 10)

    slot = _lower_slot(box)
    # A tip below would hide Reserve, just when that is what the player wants.
    buy = replace(buy_button(board, draft, card, Within(name, TableId.BUY)), tip_side=0 if card in player.hand else 1)
    if board.frame.controls.by_finger:
        # A second tap anywhere on the card buys it, so Reserve is left to the bar.
        buy.draw(board.frame, slot.union(slot.move(0, -_BUTTON)), focusable=False)
        return
    buy.draw(board.frame, slot.move(0, -_BUTTON), focusable=False)
    if card in player.hand:
        canvas.text(trc("of a card", "Reserved"), slot.center, theme.ASIDE, CENTRE, slot.w)
    else:
        _draw_reserve(board, draft, Reserve(card.id), name, slot)


def draw_blind_offer(board: Board, draft: Draft, level: int, rect: FRect) -> None:
    """Over a deck, with Reserve as low as it is on the cards beside it."""
    canvas, box = board.frame.canvas, FRect(0, 0, max(rect.w, CARD_SIZE[0]) - 16, 132)
    box.midbottom = rect.centerx, rect.bottom + 7
    canvas.plate(box, theme.POPUP)
    canvas.text(pieces.cards(draft.view.decks[level - 1]), (box.centerx, box.y + 19), theme.CAPTION, CENTRE, box.w - 8)
    canvas.text_box(tr("Top card, unseen"), FRect(box.x + 4, box.y + 34, box.w - 8, 54), theme.STRONG, CENTRE, 1)
    _draw_reserve(board, draft, ReserveBlind(level), DeckTop(level), _lower_slot(box))


def _lower_slot(box: FRect) -> FRect:
    return FRect(box.x + 6, box.bottom - _BUTTON - 2, box.w - 12, _BUTTON - 4)


def _draw_reserve(board: Board, draft: Draft, move: Move, name: SpotId, slot: FRect) -> None:
    reserve_button(board, draft, move, Within(name, TableId.RESERVE)).draw(board.frame, slot, focusable=False)
    if not draft.view.supply[Gem.GOLD] and not cannot_reserve(draft):
        note = FRect(slot.centerx - 56, slot.bottom - 2, 112, 23)
        board.frame.canvas.plate(note, table_theme.WARNING_TAG)
        board.frame.canvas.text(tr("no gold left"), note.center, theme.STRONG.ink(theme.WARNING), CENTRE, note.w - 12)
