"""The keys that compose a move."""

import pygame

from splendor.engine.moves import Move, Reserve, ReserveBlind
from splendor.engine.pieces import KINDS
from splendor.play.match.draft import Draft
from splendor.play.match.targets import DeckTop, Held, MarketCard, Pile
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.ids import SpotId
from splendor.ui.shell.keys import ENTER
from splendor.ui.table.input.composer import Composer


def press(key: int, composer: Composer, controls: Controls) -> bool:
    """Returns whether the key meant anything."""
    draft, focus = composer.draft, controls.focus
    if key == pygame.K_ESCAPE and draft and not draft.is_empty:
        composer.cancel()
    elif key in ENTER and draft and draft.is_ready and (focus is None or _is_part_of(draft, focus)):
        composer.confirm()
    elif pygame.K_1 <= key < pygame.K_1 + len(KINDS):
        gem = KINDS[key - pygame.K_1]
        if focus is not None:
            controls.move(None)  # Enter must now confirm these gems, not click what had the focus.
        if returning := composer.returning:
            composer.click_token(returning.view.to_move or 0, gem)
        else:
            composer.click_pile(gem)
    elif key == pygame.K_r and draft and (move := _reservation(draft, focus)):
        composer.play(move)
    else:
        return False
    return True


def _reservation(draft: Draft, focus: SpotId | None) -> Move | None:
    """Of the card or deck that has the focus or, if none has, of the chosen one."""
    match focus:
        case MarketCard(card):
            return Reserve(card)
        case DeckTop(level):
            return ReserveBlind(level)
        case Held():
            return None
    if draft.card:
        return None if draft.card in draft.player.hand else Reserve(draft.card.id)
    return ReserveBlind(draft.deck) if draft.deck else None


def _is_part_of(draft: Draft, piece: SpotId) -> bool:
    """Whether the piece in focus is one that the move is made of, so that Enter may confirm it."""
    if draft.card:
        return piece == draft.place_of(draft.card)
    return piece == DeckTop(draft.deck) if draft.deck else isinstance(piece, Pile)
