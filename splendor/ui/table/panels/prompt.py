"""The contents of the prompt bar: what to do now, and the buttons that finish a move."""

from dataclasses import replace
from functools import partial

from splendor.engine.moves import Pass, Reserve, ReserveBlind
from splendor.engine.pieces import Card, Gem, Tokens
from splendor.engine.refusals import Reason, Refusal
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft
from splendor.text import pieces
from splendor.text.language import tr, trc, trn
from splendor.text.punctuation import joined
from splendor.text.refusals import why_refused
from splendor.ui.shell.ids import Common, kind_of
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.input import card_buttons
from splendor.ui.table.panels import gold_text
from splendor.ui.table.panels.prompt_bar import Chip, Prompt
from splendor.ui.widgets.button import Button


def prompt_for(board: Board, draft: Draft, title: str) -> Prompt:
    """The prompt for a move being made. `title` is used while the player has done nothing yet."""
    if draft.view.phase is Phase.NOBLE:
        detail = tr("More than one would visit you, but only one may each turn. Click a glowing noble.")
        return Prompt(tr("Choose a noble"), detail)
    if draft.view.phase is Phase.RETURN:
        return _returning(board, draft)
    if Pass() in draft.legal:
        button = Button(TableId.PASS, trc("make no move", "Pass"), partial(board.composer.play, Pass()), primary=True)
        return Prompt(title, tr("You can neither take, reserve nor buy, so you must pass."), buttons=[button])
    if draft.gems:
        return _taking(board, draft)
    if draft.card is not None:
        return _about_card(board, draft, draft.card)
    if draft.deck is not None:
        return _about_deck(board, draft, draft.deck)
    if not draft.player.rules.hand_limit:
        return Prompt(title, tr("Take gems from the supply, or point at a card to buy it."))
    return Prompt(title, tr("Take gems from the supply, or point at a card to buy or reserve it."))


def _cancel(board: Board) -> Button:
    return Button(Common.CANCEL, tr("Cancel"), board.composer.cancel)


def _confirm(board: Board, refusal: str) -> Button:
    return Button(TableId.CONFIRM, tr("Confirm"), board.composer.confirm, primary=True, refusal=refusal)


def _reserving(draft: Draft, *lead: str) -> tuple[str, bool]:
    if refusal := card_buttons.cannot_reserve(draft):
        return refusal, True
    gain, warning = gold_text.of_reserving(draft)
    return joined(*lead, gain), warning


def _taking(board: Board, draft: Draft) -> Prompt:
    picked, total = len(draft.gems), draft.player.tokens.total + len(draft.gems)
    most = draft.player.rules.colours_per_take
    chips: list[Chip | None] = [
        Chip(gem, partial(board.composer.put_back, gem), tr("Put the {gem} token back", gem=pieces.gem_modifier(gem)))
        for gem in draft.gems
    ]
    if draft.can_grow:
        chips += [None] * (most - picked)
    if draft.is_ready:
        title, refusal = trn("Take this gem?", "Take these {count} gems?", picked), ""
    else:
        title = trn("Pick one more colour", "Pick {count} more colours", 3 - picked)
        refusal = why_refused(Refusal(Reason.NOT_A_TAKE, most=most))
    limit = draft.player.rules.token_limit
    if total > limit:
        # Translators: all three are numbers of tokens, here and below.
        detail = trn(
            "You will hold {total} of {limit}, so {count} must go back.",
            "You will hold {total} of {limit}, so {count} must go back.",
            total - limit,
            total=total,
            limit=limit,
        )
    elif picked == 1 and draft.view.supply[draft.gems[0]] >= draft.player.rules.pile_for_pair:
        detail = tr("Or click the {gem} pile again to take two.", gem=pieces.gem_modifier(draft.gems[0]))
    elif picked == most - 1 > 2 and draft.can_grow:
        detail = tr("You will hold {total} of {limit}. You may pick a fourth colour.", total=total, limit=limit)
    else:
        detail = tr("You will hold {total} of {limit}. Click a gem to put it back.", total=total, limit=limit)
    return Prompt(title, detail, total > limit, chips, [_confirm(board, refusal), _cancel(board)])


def _about_deck(board: Board, draft: Draft, level: int) -> Prompt:
    reserve = replace(card_buttons.reserve_button(board, draft, ReserveBlind(level)), primary=True)
    unseen = tr("A card in a deck cannot be bought. Reserve it first.")
    buttons = [reserve, Button(TableId.BUY, trc("verb", "Buy"), board.composer.cancel, refusal=unseen), _cancel(board)]
    # Translators: the top card of the deck of that level.
    title = tr("Reserve the top level {level} card?", level=level)
    return Prompt(title, *_reserving(draft, tr("Only you will see it.")), buttons=buttons)


def _about_card(board: Board, draft: Draft, card: Card) -> Prompt:
    in_hand, lack = card in draft.player.hand, card_buttons.cannot_buy(draft, card)
    reserve = replace(card_buttons.reserve_button(board, draft, Reserve(card.id)), primary=draft.reserving)
    buy = replace(card_buttons.buy_button(board, draft, card), primary=not draft.reserving)
    buttons = [buy, _cancel(board)] if in_hand else [reserve, buy, _cancel(board)]
    if draft.reserving:
        return Prompt(tr("Reserve this card?"), *_reserving(draft), buttons=buttons)
    if lack:
        detail, warning = (lack, True) if in_hand else _reserving(draft, lack)
        if not in_hand and reserve.refusal:
            detail = joined(lack, tr("Your hand of reserved cards is full.")) if draft.player.reserved else lack
        return Prompt(tr("You cannot afford this card yet"), detail, warning, buttons=buttons)
    controls = board.frame.controls
    at_the_bar = board.layout.bar.collidepoint(controls.place or (0, 0))
    peeking = controls.asks_for(draft.place_of(card)) or kind_of(controls.hovered) is TableId.CHIP
    if card in draft.secrets and not (at_the_bar or peeking):
        return Prompt(tr("Buy this card?"), tr("Point here to see what you pay."), buttons=buttons)
    least = draft.player.payment(card)
    # Gold has its place before any is paid, so that no gem moves from under the pointer.
    kinds = (least + Tokens.of(Gem.GOLD) if least and draft.player.tokens[Gem.GOLD] else least).kinds()
    swap, tip = board.composer.swap_payment, partial(gold_text.of_swapping, draft, card)
    chips = [Chip(gem, partial(swap, gem), tip(gem), draft.payment[gem]) for gem in kinds]
    return Prompt(tr("Buy this card?"), gold_text.of_paying(draft, card), False, chips, buttons)


def _returning(board: Board, draft: Draft) -> Prompt:
    held, marked, excess = draft.player.tokens, draft.tokens, draft.player.excess
    seat = draft.view.to_move or 0
    chips = [
        Chip(gem, partial(board.composer.click_token, seat, gem), "", held[gem], f"−{marked[gem]}" * bool(marked[gem]))
        for gem in held.kinds()
    ]
    if left := excess - marked.total:
        refusal = trn("Mark {count} more token to give back.", "Mark {count} more tokens to give back.", left)
        # Translators: both are numbers of tokens.
        detail = trn(
            "The limit is {limit}. Click {count} to give back.",
            "The limit is {limit}. Click {count} to give back.",
            left,
            limit=draft.player.rules.token_limit,
        )
    else:
        refusal, detail = "", tr("You give back: {gems}.", gems=pieces.amounts(marked))
    unmarked = "" if marked else tr("Nothing is marked yet.")
    reset = Button(TableId.RESET, trc("unmark the tokens", "Reset"), board.composer.cancel, refusal=unmarked)
    title = trn("Return {count} token", "Return {count} tokens", excess)
    return Prompt(title, detail, bool(left), chips, [_confirm(board, refusal), reset])
