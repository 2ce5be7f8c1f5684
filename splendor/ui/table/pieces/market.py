"""The three rows of cards and their decks."""

from functools import partial

from splendor.engine.moves import ReserveBlind
from splendor.engine.pieces import LEVELS, Card
from splendor.play.match.affordability import Affordability, Prospect, prospect
from splendor.play.match.targets import DeckTop, MarketCard
from splendor.text import labels
from splendor.text.language import later, tr
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.shell.hotspot import Cell, Hotspot, Purpose, Role, State
from splendor.ui.sprites.card import LIFTED_SIZE, CardSprite
from splendor.ui.sprites.faces import CARD_SIZE
from splendor.ui.table.board import Board
from splendor.ui.table.input import card_buttons
from splendor.ui.table.panels import gold_text
from splendor.ui.table.pieces import marks
from splendor.ui.theme import table as table_theme

_OFFER_LAG = 0.4
_GROWTH = LIFTED_SIZE[0] / CARD_SIZE[0] - 1


def draw_market(board: Board) -> None:
    draft, rules = board.composer.acting, board.rules_of(board.focus)
    for level in reversed(LEVELS):
        chosen = draft is not None and draft.deck == level
        board.part(DeckTop(level), (), _draw_deck, level, board.view.decks[level - 1], chosen)
        for slot, card in enumerate(board.view.market[level - 1]):
            near, chosen = prospect(board.composer.draft, card), draft is not None and draft.card == card
            board.part(("slot", level, slot), rules, _draw_card, card, level, slot, near, chosen)


def _draw_card(board: Board, card: Card | None, level: int, slot: int, near: Prospect | None, chosen: bool) -> None:
    frame, draft, rect = board.frame, board.composer.acting, board.layout.card(level, slot)
    if card is None:
        frame.canvas.plate(rect, table_theme.EMPTY_SLOT)
        return
    name = MarketCard(card.id)
    hovered = frame.over(name)
    lift = frame.ease(name, hovered or chosen)
    rules = board.rules_of(board.focus)
    sprite = CardSprite(card, level, rect.scale_by(1 + _GROWTH * lift), rules)
    # The hotspot grows at once, so that the buttons are never outside it.
    lifted = rect.scale_by(1 + _GROWTH)
    label, click = partial(_label, board, card, slot), partial(board.composer.choose, card=card)
    purpose = Purpose.ON_OFFER if near and near.reach is Affordability.NOW else None
    spot = Hotspot(name, lifted if hovered else rect, Role.BUTTON, label, click, state=State(chosen), purpose=purpose)
    spot.cell = _cell(level, slot + 1)
    frame.add(spot)

    def draw() -> None:
        if lift:
            sprite.draw_shadow(frame.canvas)
        if near and near.reach is Affordability.NOW:
            marks.glow(frame, sprite.rect)
        elif not lift:
            sprite.draw_spill(frame.canvas)
        sprite.draw(frame.canvas, in_motion=0 < lift < 1)
        if draft and hovered:
            if not draft.short_by[card]:
                frame.canvas.plate(sprite.rect.inflate(4, 4), theme.LIT_EDGE)
            # The offer follows a frame behind the large face: making both at once would overrun a frame.
            with frame.canvas.faded(max(0, lift - _OFFER_LAG) / (1 - _OFFER_LAG)):
                card_buttons.draw_offer(board, draft, name, card, lifted)
        elif near:
            marks.reach(frame.canvas, sprite.rect, near)

    if lift or hovered:
        frame.on_top.append(draw)
    else:
        draw()
        sprite.prefetch(frame.canvas)


def _cell(level: int, column: int) -> Cell:
    # Translators: the twelve face-up cards.
    return Cell(later("Market"), len(LEVELS) - level, column)


def _label(board: Board, card: Card, slot: int) -> str:
    told = labels.card(card, board.rules_of(board.focus)), gold_text.of_affording(board.composer.draft, card)
    return joined(*told, tr("Column {column}.", column=slot + 1))


def _draw_deck(board: Board, level: int, left: int, chosen: bool) -> None:
    frame, canvas, draft, name = board.frame, board.frame.canvas, board.composer.acting, DeckTop(level)
    rect, label = board.layout.deck(level), partial(labels.deck, level, left)
    click = partial(board.composer.choose, deck=level) if left else partial(board.composer.play, ReserveBlind(level))
    state = State(chosen, disabled=not left)
    hovered = frame.add(Hotspot(name, rect, Role.BUTTON, label, click, state=state, cell=_cell(level, 0)))
    if not left:
        canvas.plate(rect, table_theme.EMPTY_SLOT)
        canvas.text(tr("No cards left"), rect.center, theme.ASIDE, CENTRE, rect.w - 12)
        return
    thickness = min(5, left // 4 + 1)
    CardSprite(None, level, rect.move(0, thickness * 1.8)).draw_shadow(canvas)
    for layer in range(thickness, 0, -1):
        canvas.plate(rect.move(0, layer * 1.8), table_theme.DECK_EDGES[layer % 2])
    lift = frame.ease(name, draft is not None and (hovered or chosen))
    top = rect.move(0, -7 * lift)
    if chosen:
        marks.glow(frame, top)
    CardSprite(None, level, top).draw(canvas)
    marks.count(canvas, left, (top.centerx, top.bottom - 31), 62)
    if draft and hovered:
        with canvas.faded(lift):
            card_buttons.draw_blind_offer(board, draft, level, board.layout.card(level, -1))
