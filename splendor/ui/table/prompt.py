"""The bar under the market: what to do now, and the buttons that finish a move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind
from splendor.engine.pieces import MIN_PILE_FOR_PAIR, TOKEN_LIMIT, Card, Gem
from splendor.engine.state import Phase
from splendor.play.draft import Draft
from splendor.play.places import Held
from splendor.text import words
from splendor.text.language import tr, trn
from splendor.ui import theme
from splendor.ui.controls import Action, Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Common, Nth, kind_of, whole_of
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table import marks, offer
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.widgets.button import Button


@dataclass(frozen=True, slots=True)
class Chip:
    gem: Gem
    action: Action
    tip: str
    count: int | None = None
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Prompt:
    title: str
    detail: str
    warning: bool = False
    chips: Sequence[Chip] = ()
    buttons: Sequence[Button] = ()


def prompt_for(board: Board, draft: Draft, title: str) -> Prompt:
    """`title` greets the player while they have done nothing yet."""
    if draft.view.phase is Phase.NOBLE:
        detail = tr("More than one would visit you, but only one may each turn. Click a glowing noble.")
        return Prompt(tr("Choose a noble"), detail)
    if draft.view.phase is Phase.RETURN:
        return _returning(board, draft)
    if Pass() in draft.legal:
        button = Button(TableId.PASS, tr("Pass"), partial(board.composer.play, Pass()), primary=True)
        return Prompt(title, tr("You can neither take, reserve nor buy, so you must pass."), buttons=[button])
    if draft.gems:
        return _taking(board, draft)
    if draft.card is not None and draft.reserving:
        reserve = replace(offer.reserve_button(board, draft, Reserve(draft.card.id)), primary=True)
        return Prompt(tr("Reserve this card?"), *_reserving(draft), buttons=[_cancel(board), reserve])
    if draft.card is not None:
        return _buying(board, draft, draft.card)
    if draft.deck is not None:
        reserve = offer.reserve_button(board, draft, ReserveBlind(draft.deck))
        title = tr("Reserve the top level {level} card?", level=draft.deck)
        return Prompt(title, *_reserving(draft, tr("Only you will see it.")), buttons=[_cancel(board), reserve])
    return Prompt(title, tr("Take gems from the supply, or point at a card to buy or reserve it."))


def _cancel(board: Board) -> Button:
    return Button(Common.CANCEL, tr("Cancel"), board.composer.cancel)


def _confirm(board: Board, refusal: str) -> Button:
    return Button(TableId.CONFIRM, tr("Confirm"), board.composer.confirm, primary=True, refusal=refusal)


def _reserving(draft: Draft, *lead: str) -> tuple[str, bool]:
    if refusal := offer.cannot_reserve(draft):
        return refusal, True
    if not draft.view.supply[Gem.GOLD]:
        return " ".join((*lead, tr(offer.NO_GOLD))), True
    if draft.player.tokens.total == TOKEN_LIMIT:
        return " ".join((*lead, tr("A gold comes with it, and one token must go back."))), True
    return " ".join((*lead, tr("A gold comes with it."))), False


def _taking(board: Board, draft: Draft) -> Prompt:
    picked, total = len(draft.gems), draft.player.tokens.total + len(draft.gems)
    chips = [
        Chip(gem, partial(board.composer.put_back, gem), tr("Put the {gem} back", gem=words.gem_name(gem)))
        for gem in draft.gems
    ]
    if draft.is_ready:
        title, refusal = trn("Take this gem?", "Take these {count} gems?", picked), ""
    else:
        title = trn("Pick one more colour", "Pick {count} more colours", 3 - picked)
        refusal = tr("A take is three different gems, or two of one colour.")
    if total > TOKEN_LIMIT:
        detail = tr("You will hold {total} of 10, so {count} must go back.", total=total, count=total - TOKEN_LIMIT)
    elif picked == 1 and draft.view.supply[draft.gems[0]] >= MIN_PILE_FOR_PAIR:
        detail = tr("Or click the {gem} pile again to take two.", gem=words.gem_name(draft.gems[0]))
    else:
        detail = tr("You will hold {total} of 10. Click a gem to put it back.", total=total)
    return Prompt(title, detail, total > TOKEN_LIMIT, chips, [_cancel(board), _confirm(board, refusal)])


def _buying(board: Board, draft: Draft, card: Card) -> Prompt:
    in_hand = card in draft.player.hand
    reserve = [] if in_hand else [offer.reserve_button(board, draft, Reserve(card.id))]
    if lack := offer.cannot_buy(draft, card):
        detail, warning = (lack, True) if in_hand else _reserving(draft, lack, tr("You may reserve it."))
        if not in_hand and offer.cannot_reserve(draft):
            detail = f"{lack} {tr('Your hand of reserved cards is full.')}"
        return Prompt(tr("You cannot afford this card yet"), detail, warning, buttons=[_cancel(board), *reserve])
    buttons = [_cancel(board), *reserve, offer.buy_button(board, draft, card)]
    controls = board.frame.controls
    at_the_bar = board.layout.bar.collidepoint(controls.pointer or (0, 0))
    peeking = isinstance(whole_of(controls.hovered), Held) or kind_of(controls.hovered) is TableId.CHIP
    if card in draft.secrets and not (at_the_bar or peeking):
        return Prompt(tr("Buy this card?"), tr("Point here to see what you pay."), buttons=buttons)
    payment = draft.payment
    swappable = any(isinstance(move, Buy) and move.card == card.id and move.keep for move in draft.legal)
    chips = [
        Chip(gem, partial(board.composer.swap_payment, gem), _swap_tip(gem) if swappable else "", payment[gem])
        for gem in payment.kinds()
    ]
    if swappable:
        detail = tr("Click the gold to spend less.") if draft.keep else tr("Click a gem to pay gold for it.")
    else:
        detail = tr("This is what you pay.") if draft.player.price(card) else tr("Free: your bonuses cover it.")
    return Prompt(tr("Buy this card?"), detail, False, chips, buttons)


def _swap_tip(gem: Gem) -> str:
    if gem is Gem.GOLD:
        return tr("Spend as little gold as possible")
    return tr("Keep one {gem}, and pay a gold instead", gem=words.gem_name(gem))


def _returning(board: Board, draft: Draft) -> Prompt:
    held, marked, excess = draft.player.tokens, draft.tokens, draft.player.excess
    seat = draft.view.to_move or 0
    chips = [
        Chip(gem, partial(board.composer.click_token, seat, gem), "", held[gem], f"−{marked[gem]}" * bool(marked[gem]))
        for gem in held.kinds()
    ]
    if left := excess - marked.total:
        refusal = trn("Click {count} more token to give back.", "Click {count} more tokens to give back.", left)
        detail = tr("Ten is the limit. Click {count} to give back.", count=left)
    else:
        refusal, detail = "", tr("You give back {tokens}.", tokens=words.handful(marked))
    unmarked = "" if marked else tr("Nothing is marked yet.")
    reset = Button(TableId.RESET, tr("Reset"), board.composer.cancel, refusal=unmarked)
    title = trn("Return {count} token", "Return {count} tokens", excess)
    return Prompt(title, detail, bool(left), chips, [reset, _confirm(board, refusal)])


def draw_bar(canvas: Canvas, bar: FRect) -> None:
    canvas.halo(bar, theme.SHADOW)
    canvas.plate(bar, theme.LEATHER)
    canvas.plate(bar.inflate(-10, -10), theme.INLAY)


def draw_handover(canvas: Canvas, bar: FRect, seat: int, name: str, alpha: float) -> None:
    """The bar lights up in the next person's colour. It hides no piece that they are about to look at."""
    colour = theme.SEAT_COLOURS[seat]
    with canvas.faded(alpha):
        canvas.halo(bar, theme.GLOW)
        canvas.plate(bar, Plate(("#120B0A", colour, colour, "#120B0A"), theme.GILT, 2.5, 10, "across"))
        canvas.text(tr("Over to {name}", name=name), bar.center, theme.TITLE.at(44), CENTRE, bar.w - 80)


def draw_prompt(frame: Frame, bar: FRect, prompt: Prompt) -> None:
    canvas, right = frame.canvas, bar.right - 18
    draw_bar(canvas, bar)
    places = []
    for button in reversed(prompt.buttons):
        width = max(lettering.width(button.label, theme.LABEL.at(22)) + 44, 164 if button.primary else 124)
        places.append(FRect(right - width, bar.centery - 25, width, 50))
        right -= width + 14
    pitch = 68 if len(prompt.chips) < 5 else 62
    right -= pitch * len(prompt.chips) + 4
    for index, chip in enumerate(prompt.chips):
        _draw_chip(frame, chip, index, around((right + pitch * (index + 0.5), bar.centery), pitch - 8))
    for button, place in zip(prompt.buttons, reversed(places), strict=True):
        button.draw(frame, place)
    room = right - bar.x - 36
    canvas.text(prompt.title, (bar.x + 28, bar.centery - 13), theme.HEADING, room=room)
    detail = theme.STRONG.ink(theme.WARNING) if prompt.warning else theme.SMALL.ink("#C4B89E")
    if lettering.width(prompt.detail, detail) * 0.8 <= room:
        canvas.text(prompt.detail, (bar.x + 28, bar.centery + 17), detail, room=room)
    else:
        canvas.paragraph(prompt.detail, (bar.x + 28, bar.centery + 1), detail, room, leading=1, height=34)


def _draw_chip(frame: Frame, chip: Chip, index: int, rect: FRect) -> None:
    name = Nth(TableId.CHIP, (index, chip.gem) if chip.count is None else chip.gem)
    lift = frame.ease(name, frame.add(Hotspot(name, rect, chip.action, chip.tip)))
    sprite = TokenSprite(chip.gem, rect.move(0, -4 * lift))
    sprite.draw_shadow(frame.canvas)
    sprite.draw(frame.canvas)
    if chip.count is not None:
        badge = around((rect.right - 9, rect.bottom - 8), 28)
        frame.canvas.plate(badge, theme.PILL)
        frame.canvas.text(str(chip.count), badge.center, theme.COUNT.at(22), CENTRE)
    if chip.tag:
        marks.tag(frame.canvas, chip.tag, (rect.centerx, rect.y - 6))
