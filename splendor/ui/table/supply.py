"""The tray of tokens."""

from functools import partial

from splendor.engine.pieces import Gem
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.gfx.shapes import Plate
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table import marks
from splendor.ui.table.board import Board

_TRAY = Plate(("#010608A0", "#020A0C60", "#020A0C70"), theme.SOFT_GILT, width=1.5, radius=14)


def draw_supply(board: Board) -> None:
    board.frame.canvas.plate(board.layout.tray, _TRAY)
    draft = board.turn.acting
    for gem in Gem:
        picked = draft.gems.count(gem) if draft else 0
        board.part(f"pile {gem}", (), _draw_pile, gem, board.view.supply[gem], picked)


def _draw_pile(board: Board, gem: Gem, left: int, picked: int) -> None:
    frame, draft, name = board.frame, board.turn.acting, f"pile {gem.word}"
    tip = "Gold stands in for any gem. It comes with reserving a card." if gem is Gem.GOLD else gem.word.title()
    click, put_back = partial(board.turn.click_pile, gem), partial(board.turn.put_back, gem)
    hovered = frame.add(
        Hotspot(name, board.layout.pile(gem), click, "" if picked else tip, on_right_click=put_back, tip_side=-1)
    )
    peeking = frame.ease(name, hovered and draft is not None and gem is not Gem.GOLD)
    lift = max(9 * frame.ease(f"{name} picked", picked > 0), 5 * peeking)
    sprite = TokenSprite(gem, board.layout.chip(gem))
    sprite.draw_stack(frame.canvas, left, picked or int(lift > 0), lift)
    marks.count(frame.canvas, left, (sprite.rect.centerx + 45, sprite.rect.centery + 26))
    if picked:
        top = board.layout.chip(gem, left - 1)
        marks.tag(frame.canvas, f"−{picked}", (top.centerx + 45, top.centery - 38))
