"""Highlighting the pieces that the coach's reason mentions, and cards that are only guessed."""

from collections.abc import Collection, Iterable

from pygame import FRect

from splendor.ai.coach.reasons import MoveReason
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.engine.state import face_up
from splendor.play.coach.highlights import places_meant
from splendor.play.match.targets import Held, MarketCard, NobleTile, Pile, Score, Target
from splendor.text.language import trc
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.shapes import Plate
from splendor.ui.table.board import Board
from splendor.ui.table.coach import spotlight
from splendor.ui.table.coach import theme as coach_theme


def draw_highlights(board: Board, reason: MoveReason, besides: Iterable[Move] = ()) -> None:
    """Ring the pieces that a reason mentions, except those of the moves `besides`, which have rings already."""
    canvas = board.frame.canvas
    ringed = [rect for move in besides for rect, _ in spotlight.places(board, move)]
    for place in places_meant(reason, board.view):
        rect = rect_of(board, place)
        if rect is None or any(each.collidepoint(rect.center) for each in ringed) or board.frame.over(place):
            continue
        for plate, margin in ((coach_theme.MEANT_RING, 16), (coach_theme.MEANT_EDGE, 9)):
            canvas.plate(rect.inflate(margin, margin), plate._replace(radius=99) if isinstance(place, Score) else plate)
        if isinstance(place, MarketCard | Held | NobleTile):
            tag(
                canvas,
                trc("tags the piece that a reason is about", "Why"),
                rect.midtop,
                coach_theme.MEANT_TAG,
                coach_theme.TAG_INK,
                rect.w,
            )


def draw_guesses(board: Board, guessed: Collection[Card]) -> None:
    view, canvas = board.view, board.frame.canvas
    places: list[Target] = [MarketCard(card.id) for card in face_up(view.market) if card in guessed]
    for seat, player in enumerate(view.players):
        places += [Held(seat, at) for at, held in enumerate(player.reserved) if not held.card or held.card in guessed]
    for place in places:
        if rect := rect_of(board, place):
            if not board.frame.over(place):
                canvas.plate(rect, coach_theme.GUESS_VEIL)
            tag(
                canvas,
                trc("tags a card in a forecast", "A guess"),
                rect.midtop,
                coach_theme.GUESS_TAG,
                theme.NIGHT,
                rect.w,
            )


def rect_of(board: Board, place: Target) -> FRect | None:
    """Where a piece lies at rest."""
    layout, view = board.layout, board.view
    match place:
        case MarketCard(number):
            card = view.card(number)
            return layout.card(card.level, view.market[card.level - 1].index(card))
        case Held(seat, index):
            return layout.panels[seat].hand[index]
        case NobleTile(number):
            return layout.noble(board.nobles.index(view.noble(number)), len(board.nobles))
        case Pile(gem):
            return layout.pile(gem).inflate(-12, -20)
        case Score(seat):
            return layout.panels[seat].score.inflate(-4, -4)
    return None


def tag(canvas: Canvas, text: str, centre: Point, plate: Plate, ink: str, room: float) -> None:
    box = around(centre, min(lettering.width(text, theme.COUNT.small) + 22, room), grown(27))
    canvas.plate(box, plate)
    canvas.text(text, box.center, theme.COUNT.small.ink(ink), CENTRE, box.w - 12)
