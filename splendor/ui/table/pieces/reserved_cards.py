"""A player's reserved cards."""

from functools import partial

from pygame import FRect

from splendor.engine.pieces import Card
from splendor.engine.player import Reserved
from splendor.play.match.affordability import Affordability, prospect
from splendor.play.match.targets import Held
from splendor.text import labels
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.hotspot import Hotspot, Purpose, Role, State
from splendor.ui.shell.ids import Within
from splendor.ui.sprites.card import LIFTED_SIZE, CardSprite
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.input import card_buttons
from splendor.ui.table.panels import gold_text
from splendor.ui.table.pieces import marks
from splendor.ui.theme import table as table_theme


def draw_hand(board: Board, seat: int) -> None:
    held, panel = board.view.players[seat].reserved, board.layout.panels[seat]
    if not panel.hand:
        board.frame.canvas.text(
            tr("Cannot reserve cards"), panel.hand_row.center, theme.ASIDE, CENTRE, panel.hand_row.w
        )
    for index, slot in enumerate(panel.hand):
        if index < len(held):
            _draw_held(board, seat, index, held[index], slot)
        else:
            board.frame.canvas.plate(slot, theme.WELL)
            if index == len(held):
                # Translators: numbers of cards.
                note = tr("{count} of {limit} reserved", count=index, limit=board.view.players[seat].rules.hand_limit)
                board.frame.canvas.text_box(note, slot.inflate(-6, -6), theme.ASIDE, CENTRE, leading=1)


def _draw_held(board: Board, seat: int, index: int, held: Reserved, slot: FRect) -> None:
    frame, canvas, name, owner = board.frame, board.frame.canvas, Held(seat, index), board.seats[seat].shown_name
    own = board.composer.draft if board.composer.draft and board.composer.draft.view.seat == seat else None
    # Between people, a blind card is known only through its owner's draft, and shows only while they ask for it.
    card = own.player.reserved[index].card if own else held.card
    acting = board.composer.acting if own else None

    def click() -> None:
        if own or board.composer.draft is None:
            board.composer.choose(card=card)
        else:
            frame.notices.refuse(tr("Only {name} can buy this reserved card.", name=owner))

    hidden = tr("A level {level} card, reserved unseen. Only {name} may look at it.", level=held.level, name=owner)
    is_secret = held.card is None and card is not None
    covered = is_secret and not frame.asked_for(name)

    def label() -> str:
        shown = None if covered else card
        told = labels.reserved(owner, held.level, shown, board.rules_of(seat))
        return joined(told, gold_text.of_affording(own, shown)) if own and shown else told

    tip = hidden if card is None else _how_to_look(frame.controls) if covered else ""
    sprite = CardSprite(held.card, held.level, slot, board.rules_of(seat), in_hand=True)
    near, folded = prospect(own, held.card), not board.layout.panels[seat].whole_cards
    affordable = near is not None and near.reach is Affordability.NOW
    state, purpose = State(bool(acting and card and acting.card == card)), Purpose.ON_OFFER if affordable else None
    hovered = frame.add(Hotspot(name, slot, Role.BUTTON, label, click, tip, state=state, purpose=purpose))
    if affordable:
        marks.glow(frame, slot.inflate(-8, -8), 6)
    if folded:
        sprite.draw_strip(canvas)
    else:
        sprite.draw(canvas)
    sprite.prefetch(canvas)
    if near:
        marks.reach(canvas, slot, near, folded=folded)
    if held.blind and card and not (affordable and folded):
        badge = around((slot.centerx, slot.y + 17), 34, 26)
        canvas.plate(badge, table_theme.TAG)
        canvas.icon("icons/lock" if held.card else "icons/eye", badge.center, 21)

    if hovered and card and not covered:
        frame.on_top.append(partial(_draw_enlarged, board, name, card, slot, acting is not None))


def _how_to_look(controls: Controls) -> str:
    return tr("Press Space to look at it.") if controls.focus is not None else tr("Hold it down to look at it.")


def _draw_enlarged(board: Board, name: Held, card: Card, slot: FRect, for_sale: bool) -> None:
    rect = FRect((0, 0), LIFTED_SIZE)
    # Growing downwards leaves the owner's tokens in sight.
    rect.midtop = slot.centerx, slot.y - 6
    rect.clamp_ip(board.frame.canvas.rect.inflate(-12, -12))
    rules = board.rules_of(name.seat)
    sprite = CardSprite(card, card.level, rect, rules, in_hand=True)
    with board.frame.canvas.faded(board.frame.ease(name, True)):
        board.frame.canvas.halo(rect, theme.DEEP_SHADOW)
        sprite.draw(board.frame.canvas)
        if for_sale and board.composer.acting:
            label, click = partial(labels.card, card, rules, in_hand=True), partial(board.composer.choose, card=card)
            board.frame.add(Hotspot(Within(name, TableId.ENLARGED), rect, Role.BUTTON, label, click, focusable=False))
            card_buttons.draw_offer(board, board.composer.acting, name, card, rect)
