"""One exercise in the list: where it comes from, and the move that went wrong."""

from pygame import FRect

from splendor.content.noble_identities import Court, court_for
from splendor.engine.moves import Buy, ChooseNoble, Move, Reserve, ReserveBlind, Return, Take
from splendor.engine.view import View
from splendor.play.review.exercises import ListedExercise
from splendor.text.dates import local_date
from splendor.text.language import listed, tr
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import RIGHT, Canvas, Point, around
from splendor.ui.review import theme as review_theme
from splendor.ui.shell.frame import Frame
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import CARD_SIZE, NobleFace
from splendor.ui.widgets.button import Button

ROW_HEIGHT = 96
_PIECE = 80


def draw_task(frame: Frame, rect: FRect, task: ListedExercise, solved: bool, button: Button) -> None:
    canvas, exercise = frame.canvas, task.exercise
    state = exercise.game.state
    view = View.of(state, state.seat, with_moves=False)
    court = court_for((seat.opponent for seat in exercise.seats), exercise.game.start.nobles)
    canvas.plate(rect, theme.ROW)
    _draw_pieces(canvas, (rect.x + 66, rect.centery), view, exercise.played, court)
    rivals = listed(seat.shown_name for number, seat in enumerate(exercise.seats) if number != state.seat)
    # Translators: {day} is a short date; {rivals} is a list of names.
    source = tr("{day}, round {round}, against {rivals}", day=local_date(task.date), round=state.round, rivals=rivals)
    x, room = rect.x + 132, rect.w - 132 - 330
    canvas.text(move_name(view, exercise.played, court), (x, rect.centery - 16), theme.STRONG.large, room=room)
    canvas.text(source, (x, rect.centery + 18), theme.CAPTION, room=room)
    if solved:
        style = theme.STRONG.medium.ink(review_theme.GAIN)
        used = canvas.text(tr("Solved"), (rect.right - 208, rect.centery), style, RIGHT, 80)
        canvas.icon("ornaments/tick", (rect.right - 228 - used, rect.centery), 32)
    elif lost := exercise.best_chance - exercise.played_chance:
        canvas.text(f"−{lost}", (rect.right - 208, rect.centery), theme.COUNT.ink(review_theme.LOSS), RIGHT)
    button.draw(frame, FRect(rect.right - 188, rect.centery - 27, 170, 54), theme.LABEL.medium)


def _draw_pieces(canvas: Canvas, centre: Point, view: View, move: Move, court: Court) -> None:
    upright = around(centre, _PIECE * CARD_SIZE[0] / CARD_SIZE[1], _PIECE)
    match move:
        case Buy(number) | Reserve(number):
            CardSprite(view.card(number), view.card(number).level, upright).draw(canvas)
        case ReserveBlind(level):
            CardSprite(None, level, upright).draw(canvas)
        case ChooseNoble(noble):
            canvas.picture(NobleFace(view.noble(noble), court[noble]), around(centre, _PIECE))
        case Take(tokens) | Return(tokens):
            for place, gem in enumerate(tokens.each()):
                canvas.icon(f"gems/{gem.word}", (centre[0] + 32 * (place - (tokens.total - 1) / 2), centre[1]), 42)
