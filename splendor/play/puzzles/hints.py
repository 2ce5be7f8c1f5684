"""A puzzle's hints, from a nudge to the move itself."""

from dataclasses import dataclass

from splendor.content.noble_identities import Court
from splendor.content.puzzles import PuzzleTheme
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, Return, Take
from splendor.engine.view import View
from splendor.play.match.targets import Pile, Purse
from splendor.play.modes.table_extras import Pointer
from splendor.text import pieces
from splendor.text.language import tr
from splendor.text.moves import move_name
from splendor.text.punctuation import stopped
from splendor.text.puzzles import theme_words


@dataclass(frozen=True, slots=True)
class PuzzleHint:
    text: str
    pointer: Pointer | None = None


def hints_for(view: View, move: Move, theme: PuzzleTheme | None, court: Court) -> list[PuzzleHint]:
    """Each says more than the one before. Give a `theme` only at the puzzle's first move."""
    hints = [PuzzleHint(theme_words(theme).clue)] if theme else []
    match move:
        case Buy(card) if view.card(card) in view.mover.hand:
            hints.append(PuzzleHint(tr("Buy a card, and do not forget your own reserves.")))
        case Buy():
            hints.append(PuzzleHint(tr("Buy a card from the table.")))
        case Reserve():
            hints.append(PuzzleHint(tr("Reserve a card.")))
        case Take(gems):
            gem = min(gems.kinds(), key=lambda gem: view.supply[gem])
            hints.append(PuzzleHint(tr("Take gems.")))
            hints.append(PuzzleHint(tr("Take from the {gem} pile.", gem=pieces.gem_modifier(gem)), Pointer(Pile(gem))))
        case Return(tokens):
            gem = tokens.kinds()[0]
            hints.append(PuzzleHint(tr("Keep what you will need, and what your rival must not have.")))
            if tokens.total > 1:
                spare = Pointer(Purse(view.to_move or 0, gem))
                hints.append(PuzzleHint(tr("You can spare one {gem} token.", gem=pieces.gem_modifier(gem)), spare))
        case ChooseNoble():
            hints.append(PuzzleHint(tr("The noble that you leave may still visit either of you.")))
    return [*hints, PuzzleHint(stopped(move_name(view, move, court)), Pointer(move))]
