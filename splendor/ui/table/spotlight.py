"""Pointing out a move on the table, for a hint, a lesson, a review or an AI about to play."""

from pygame import FRect

from splendor.engine.catalog import CARDS
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import Gem
from splendor.engine.state import face_up
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.table.board import Board

_LABEL = theme.COUNT.at(21).ink("#0A2236")
_BLUE = Plate(("#EAF6FF", "#8CC6F0"), ("#0A2236",), width=1.5, radius=99)
_SOFT_EDGE = Plate(line=("#58B4FF90",), width=9, radius=18)


def places(board: Board, move: Move) -> list[tuple[FRect, str]]:
    """Where a move's pieces are, and a word for each. A card that the screen may not show has no place."""
    layout, seat = board.layout, board.view.to_move or 0
    match move:
        case Take(gems):
            return [(_pile(board, gem), f"Take {gems[gem]}") for gem in gems.kinds()]
        case Return(tokens):
            return [(layout.panels[seat].tokens[gem].inflate(-4, -4), f"−{tokens[gem]}") for gem in tokens.kinds()]
        case ReserveBlind(level):
            return [(layout.deck(level), "Reserve")]
        case ChooseNoble(noble):
            return [(layout.noble(board.nobles.index(noble), len(board.nobles)), "Choose")]
        case Buy(card) | Reserve(card):
            word, level = "Buy" if isinstance(move, Buy) else "Reserve", CARDS[card].level
            if card in face_up(board.view.market):
                return [(layout.card(level, board.view.market[level - 1].index(card)), word)]
            hand = (board.turn.draft.player if board.turn.draft else board.view.players[seat]).reserved
            return [
                (slot, word) for held, slot in zip(hand, layout.panels[seat].hand, strict=False) if held.card == card
            ]
    return []


def _pile(board: Board, gem: Gem) -> FRect:
    return board.layout.pile(gem).inflate(-10, -14).move(0, 5)


def draw_spotlight(board: Board, move: Move, prefix: str = "") -> None:
    for rect, word in places(board, move):
        ring(board.frame.canvas, rect, prefix + word)


def ring(canvas: Canvas, rect: FRect, word: str = "") -> None:
    canvas.plate(rect.inflate(20, 20), _SOFT_EDGE)
    canvas.plate(rect.inflate(12, 12), theme.ADVICE_EDGE)
    if word:
        label = around((rect.centerx, max(16, rect.y - 8)), lettering.width(word, _LABEL) + 24, 28)
        canvas.plate(label, _BLUE)
        canvas.text(word, label.center, _LABEL, CENTRE)
