"""Pointing out a move on the table, for a hint, a lesson, a review or an AI about to play."""

from pygame import FRect

from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import LEVELS, Gem
from splendor.engine.state import face_up
from splendor.text import labels
from splendor.text.language import tr, trc
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.gfx.lettering import grown
from splendor.ui.table.board import Board
from splendor.ui.theme import table as table_theme

_LABEL = theme.COUNT.small.ink(table_theme.ADVICE_INK)


def places(board: Board, move: Move, caption: str = "") -> list[tuple[FRect, str]]:
    """Where a move's pieces are, and a word for each. A card that the screen may not show has no place."""
    layout, seat = board.layout, board.view.to_move or 0
    match move:
        case Take(gems):
            word = caption or trc("verb", "Take")
            left = gems.beyond(board.composer.acting.tokens) if board.composer.acting else gems
            return [(_pile(board, gem), word if left[gem] == 1 else f"{word} ×2") for gem in left.kinds()]
        case Return(tokens):
            return [(layout.panels[seat].tokens[gem].inflate(-4, -4), f"−{tokens[gem]}") for gem in tokens.kinds()]
        case ReserveBlind(level):
            return [(layout.deck(level), _captioned(caption, trc("verb", "Reserve")))]
        case ChooseNoble(noble):
            tile = layout.noble(board.nobles.index(board.view.noble(noble)), len(board.nobles))
            return [(tile, _captioned(caption, tr("Choose")))]
        case Buy(number) | Reserve(number):
            card = board.view.card(number)
            verb = trc("verb", "Buy") if isinstance(move, Buy) else trc("verb", "Reserve")
            word, level = _captioned(caption, verb), card.level
            if card in face_up(board.view.market):
                return [(layout.card(level, board.view.market[level - 1].index(card)), word)]
            hand = (board.composer.draft.player if board.composer.draft else board.view.players[seat]).reserved
            slots = layout.panels[seat].hand
            return [(slot, word) for held, slot in zip(hand, slots, strict=False) if held.card == card]
    return []


def _captioned(caption: str, verb: str) -> str:
    return labels.within(caption, verb)


def _pile(board: Board, gem: Gem) -> FRect:
    stack = board.layout.token(gem).union(board.layout.token(gem, board.view.supply[gem] - 1))
    return FRect(board.layout.tray.x + 10, stack.y + 2, board.layout.tray.w - 16, stack.h - 4)


def label_width(text: str) -> float:
    return lettering.width(text, _LABEL) + 22


def draw_label(canvas: Canvas, rect: FRect, text: str, colour: str = "") -> None:
    canvas.plate(rect, table_theme.ADVICE_TAG._replace(fill=(colour,)) if colour else table_theme.ADVICE_TAG)
    canvas.text(text, rect.center, _LABEL, CENTRE)


def draw_spotlight(board: Board, move: Move, caption: str = "", colour: str = "") -> None:
    """Ring a move's pieces: in blue for advice, or in the `colour` of its grade for a move that was played."""
    canvas = board.frame.canvas
    for rect, text in places(board, move, caption):
        ring(canvas, rect, colour)
        label = FRect(0, 0, label_width(text), grown(28))
        if isinstance(move, Take):  # Piles lie close together, so their labels go to the side.
            label.midright = rect.left + 8, rect.centery
        elif rect.top == board.layout.card(LEVELS[-1], 0).top:  # Just above are the nobles' counts.
            label.center = rect.centerx, rect.bottom + 8
        else:
            label.center = rect.centerx, rect.top - 8
        draw_label(canvas, label.clamp(canvas.rect), text, colour)
        canvas.mark(rect, text)


def ring(canvas: Canvas, rect: FRect, colour: str = "") -> None:
    plate = table_theme.ADVICE_RING._replace(line=(colour + "60",)) if colour else table_theme.ADVICE_RING
    # Translators: spoken of a piece that has a ring drawn round it.
    canvas.mark(rect, tr("Ringed"))
    canvas.plate(rect.inflate(20, 20), plate)
    canvas.plate(rect.inflate(12, 12), theme.ADVICE_EDGE._replace(line=(colour,)) if colour else theme.ADVICE_EDGE)
