"""A move drawn small, as its gems or its card, for the move list and the lines."""

import math

from pygame import FRect

from splendor.content.noble_identities import Court
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.pieces import Card
from splendor.engine.rules import Deck
from splendor.text.language import trc
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.sprites.faces import NobleFace, points_on
from splendor.ui.sprites.token import draw_gem
from splendor.ui.study import theme as study_theme

CARD_WIDTH = 48
_GEM, _HEIGHT, _GAP, _LONGEST_WORD = 27, 29, 6, 110
_WORD = theme.CAPTION.ink(theme.MIST)


def chip_width(move: Move) -> float:
    match move:
        case Take(gems) | Return(gems):
            return _word_width(move) + _GEM * gems.total
        case Buy() | Reserve() | ReserveBlind():
            return _word_width(move) + CARD_WIDTH
        case ChooseNoble():
            return _HEIGHT + 4
    return _word_width(move)


def draw_chip(canvas: Canvas, move: Move, left: Point, deck: Deck, court: Court, room: float = math.inf) -> None:
    """`left` is the middle of its left edge. In too little `room` the word gives way, and the card stays in sight."""
    longest = min(_LONGEST_WORD, room - _GAP - CARD_WIDTH)
    x, y = left[0] + _word_width(move, longest), left[1]
    if word := _word(move):
        canvas.text(word, left, _WORD, room=longest)
    match move:
        case Take(gems) | Return(gems):
            for place, gem in enumerate(gems.each()):
                draw_gem(canvas, gem, (x + _GEM * (place + 0.5), y), 11.5)
        case Buy(number) | Reserve(number):
            draw_card_chip(canvas, deck.card(number), (x, y))
        case ReserveBlind(level):
            rect = FRect(x, y - _HEIGHT / 2, CARD_WIDTH, _HEIGHT)
            canvas.plate(rect, study_theme.DECK_CHIP)
            for lamp in range(level):
                canvas.plate(around((rect.centerx + 12 * (lamp - (level - 1) / 2), y), 8, 13), theme.LAMP_PILL)
        case ChooseNoble(noble):
            canvas.picture(NobleFace(deck.noble(noble), court[noble]).picture, around((x + 16, y), _HEIGHT + 4))


def draw_card_chip(canvas: Canvas, card: Card, left: Point) -> None:
    """A card as its points and its bonus."""
    rect = FRect(left[0], left[1] - _HEIGHT / 2, CARD_WIDTH, _HEIGHT)
    canvas.plate(rect, study_theme.CARD_CHIPS[card.bonus])
    if card.points:
        canvas.text(str(card.points), (rect.x + 13, rect.centery), points_on(card.bonus, 27), CENTRE)
    draw_gem(canvas, card.bonus, (rect.right - 14 if card.points else rect.centerx, rect.centery), 9.5)


def _word(move: Move) -> str:
    match move:
        case Take() | ChooseNoble():
            return ""
        case Return():
            return "−"
        case Buy():
            return trc("verb", "Buy")
        case Reserve() | ReserveBlind():
            return trc("verb", "Reserve")
    return trc("make no move", "Pass")


def _word_width(move: Move, longest: float = _LONGEST_WORD) -> float:
    word = _word(move)
    return min(lettering.width(word, _WORD), longest) + _GAP if word else 0
