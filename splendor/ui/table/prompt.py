"""The bar under the market: what to do now, and the buttons that finish a move."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from splendor.engine.catalog import CARDS
from splendor.engine.moves import Buy, Pass, Reserve, ReserveBlind
from splendor.engine.pieces import MIN_PILE_FOR_PAIR, TOKEN_LIMIT, Gem
from splendor.engine.state import Phase
from splendor.play.draft import Draft
from splendor.ui import theme
from splendor.ui.controls import Action, Hotspot
from splendor.ui.frame import Frame
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.shapes import Plate
from splendor.ui.sprites.token import TokenSprite
from splendor.ui.table import marks, offer, words
from splendor.ui.table.board import Board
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
        return Prompt(
            "Choose a noble", "More than one would visit you, but only one may each turn. Click a glowing noble."
        )
    if draft.view.phase is Phase.RETURN:
        return _returning(board, draft)
    if Pass() in draft.legal:
        button = Button("Pass", partial(board.turn.play, Pass()), primary=True)
        return Prompt(title, "You can neither take, reserve nor buy, so you must pass.", buttons=[button])
    if draft.gems:
        return _taking(board, draft)
    if draft.card is not None and draft.reserving:
        reserve = replace(offer.reserve_button(board, draft, Reserve(draft.card)), primary=True)
        return Prompt("Reserve this card?", *_reserving(draft, ""), buttons=[_cancel(board), reserve])
    if draft.card is not None:
        return _buying(board, draft, draft.card)
    if draft.deck is not None:
        reserve = offer.reserve_button(board, draft, ReserveBlind(draft.deck))
        title = f"Reserve the top level {draft.deck} card?"
        return Prompt(title, *_reserving(draft, "Only you will see it. "), buttons=[_cancel(board), reserve])
    return Prompt(title, "Take gems from the supply, or point at a card to buy or reserve it.")


def _cancel(board: Board) -> Button:
    return Button("Cancel", board.turn.cancel)


def _reserving(draft: Draft, lead: str) -> tuple[str, bool]:
    if refusal := offer.cannot_reserve(draft):
        return refusal, True
    if not draft.view.supply[Gem.GOLD]:
        return lead + offer.NO_GOLD, True
    if draft.player.tokens.total == TOKEN_LIMIT:
        return lead + "A gold comes with it, and one token must go back.", True
    return lead + "A gold comes with it.", False


def _taking(board: Board, draft: Draft) -> Prompt:
    picked, total = len(draft.gems), draft.player.tokens.total + len(draft.gems)
    chips = [Chip(gem, partial(board.turn.put_back, gem), f"Put the {gem.word} back") for gem in draft.gems]
    if draft.is_ready:
        title, refusal = "Take this gem?" if picked == 1 else f"Take these {words.NUMBERS[picked]} gems?", ""
    else:
        title = "Pick two more colours" if picked == 1 else "Pick one more colour"
        refusal = f"{title}: a take is three different gems, or two of one colour."
    if total > TOKEN_LIMIT:
        detail = f"You will hold {total} of 10, so {words.NUMBERS[total - TOKEN_LIMIT]} must go back."
    elif picked == 1 and draft.view.supply[draft.gems[0]] >= MIN_PILE_FOR_PAIR:
        detail = f"Or click the {draft.gems[0].word} pile again to take two."
    else:
        detail = f"You will hold {total} of 10. Click a gem to put it back."
    confirm = Button("Confirm", board.turn.confirm, primary=True, refusal=refusal)
    return Prompt(title, detail, total > TOKEN_LIMIT, chips, [_cancel(board), confirm])


def _buying(board: Board, draft: Draft, card: int) -> Prompt:
    in_hand = card in draft.player.hand
    reserve = [] if in_hand else [offer.reserve_button(board, draft, Reserve(card))]
    if lack := offer.cannot_buy(draft, card):
        detail, warning = (lack, True) if in_hand else _reserving(draft, f"{lack} You may reserve it. ")
        if not in_hand and offer.cannot_reserve(draft):
            detail = f"{lack} Your hand of reserved cards is full."
        return Prompt("You cannot afford this card yet", detail, warning, buttons=[_cancel(board), *reserve])
    buttons = [_cancel(board), *reserve, offer.buy_button(board, draft, card)]
    controls = board.frame.controls
    at_the_bar = board.layout.bar.collidepoint(controls.pointer or (0, 0))
    if card in draft.secrets and not (at_the_bar or controls.hovered.startswith(("held ", "chip "))):
        return Prompt("Buy this card?", "Point here to see what you pay.", buttons=buttons)
    payment = draft.payment
    swappable = any(isinstance(move, Buy) and move.card == card and move.keep for move in draft.legal)
    chips = [
        Chip(gem, partial(board.turn.swap_payment, gem), _swap_tip(gem) if swappable else "", payment[gem])
        for gem in payment.kinds()
    ]
    if swappable:
        detail = "Click the gold to spend less." if draft.keep else "Click a gem to pay gold for it."
    else:
        detail = "This is what you pay." if draft.player.price(CARDS[card]) else "Free: your bonuses cover it."
    return Prompt("Buy this card?", detail, False, chips, buttons)


def _swap_tip(gem: Gem) -> str:
    return "Spend as little gold as possible" if gem is Gem.GOLD else f"Keep one {gem.word}, and pay a gold instead"


def _returning(board: Board, draft: Draft) -> Prompt:
    held, marked, excess = draft.player.tokens, draft.tokens, draft.player.excess
    seat = draft.view.to_move or 0
    chips = [
        Chip(
            gem,
            partial(board.turn.click_token, seat, gem),
            "",
            held[gem],
            f"−{marked[gem]}" * bool(marked[gem]),
        )
        for gem in held.kinds()
    ]
    left = excess - marked.total
    refusal = f"Click {words.plural(left, 'more token')} to give back." if left else ""
    detail = (
        f"Ten is the limit. Click {words.NUMBERS[left]} to give back."
        if left
        else f"You give back {words.handful(marked)}."
    )
    reset = Button("Reset", board.turn.cancel, refusal="" if marked else "Nothing is marked yet.")
    confirm = Button("Confirm", board.turn.confirm, primary=True, refusal=refusal)
    return Prompt(f"Return {words.plural(excess, 'token')}", detail, bool(left), chips, [reset, confirm])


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
        canvas.text(f"Over to {name}", bar.center, theme.TITLE.at(44), CENTRE, bar.w - 80)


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
    canvas.text(prompt.detail, (bar.x + 28, bar.centery + 17), detail, room=room)


def _draw_chip(frame: Frame, chip: Chip, index: int, rect: FRect) -> None:
    name = f"chip {index}" if chip.count is None else f"chip {chip.gem.word}"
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
