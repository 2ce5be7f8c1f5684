"""The tray of tokens."""

from functools import partial

from splendor.engine.pieces import Gem
from splendor.play.match.targets import Pile
from splendor.text import labels, pieces
from splendor.ui.shell.hotspot import Hotspot, Purpose, Role, State
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table.board import Board
from splendor.ui.table.panels import gold_text
from splendor.ui.table.pieces import marks
from splendor.ui.theme import table as table_theme


def draw_supply(board: Board) -> None:
    board.frame.canvas.plate(board.layout.tray, table_theme.TRAY)
    draft = board.composer.acting
    for gem in Gem:
        picked = draft.gems.count(gem) if draft else 0
        board.part(Pile(gem), board.rules_of(board.focus), _draw_pile, gem, board.view.supply[gem], picked)


def _draw_pile(board: Board, gem: Gem, left: int, picked: int) -> None:
    frame, draft, name = board.frame, board.composer.acting, Pile(gem)
    tip = gold_text.of_the_pile(left, board.rules_of(board.focus)) if gem is Gem.GOLD else pieces.gem_title(gem)
    click, put_back = partial(board.composer.click_pile, gem), partial(board.composer.put_back, gem)
    label = partial(labels.tokens, None, gem, left)
    spot = Hotspot(name, board.layout.pile(gem), Role.BUTTON, label, click, "" if picked else tip, put_back)
    spot.tip_side, spot.state = -1, State(picked > 0, disabled=not left)
    spot.purpose = Purpose.SUPPLY if left and gem is not Gem.GOLD else None
    peeking = frame.ease(name, frame.add(spot) and draft is not None and gem is not Gem.GOLD)
    lift = max(9 * frame.ease(("picked", name), picked > 0), 5 * peeking)
    sprite = TokenSprite(gem, board.layout.token(gem))
    sprite.draw_stack(frame.canvas, left, picked or int(lift > 0), lift)
    marks.count(frame.canvas, left, (sprite.rect.centerx + 49, sprite.rect.centery + 32))
    if picked:
        top = board.layout.token(gem, left - 1)
        marks.tag(frame.canvas, f"−{picked}", (top.centerx + 45, top.centery - 38))
