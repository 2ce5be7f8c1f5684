"""The live analysis under the market: everyone's chances, and the best few moves with their lines."""

from collections.abc import Callable, Sequence
from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.ai.review.grades import Chances
from splendor.ai.review.swings import percentages
from splendor.ai.study.evaluation import Evaluation, RankedMove
from splendor.ai.study.lines import LineStep
from splendor.engine.moves import Move
from splendor.play.study.session import StudySession
from splendor.text import labels
from splendor.text.language import figure, listed, percent, tr, trn
from splendor.text.moves import move_name
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth, SpotId
from splendor.ui.study import theme as study_theme
from splendor.ui.study.move_chips import chip_width, draw_chip
from splendor.ui.widgets.button import split

ROWS = 4
_VERDICT, _FIRST_MOVE, _PADDING, _GAP = 96, 340, 7, 4


class Id(Enum):
    LINE = auto()
    CHANCES = auto()


def pointed_step(evaluation: Evaluation | None, spot: SpotId | None) -> LineStep | None:
    """The move of a line that the hotspot stands for, if it does."""
    match spot:
        case Nth(Id.LINE, (int(rank), int(place))) if evaluation and rank < len(evaluation.moves):
            return next(iter(evaluation.moves[rank].line[place:]), None)
    return None


def draw_chances(frame: Frame, rect: FRect, chances: Chances, mover: int, names: Sequence[str]) -> None:
    """A bar that the seats share by their chances of winning."""
    canvas, shares, x = frame.canvas, percentages(chances, mover), rect.x
    told = listed(labels.within(name, percent(share)) for name, share in zip(names, shares, strict=True))
    label = labels.within(tr("Win chances"), told)
    frame.add(Hotspot(Id.CHANCES, rect, Role.INFO, label, tip=label, focusable=False))
    for seat, share in enumerate(shares):
        part = FRect(x, rect.y, rect.w * share / 100, rect.h)
        if part.w > 2:
            canvas.plate(part, study_theme.SHARES[seat])
        if part.w > grown(50):
            canvas.text(percent(share), part.center, theme.STRONG.ink(theme.NIGHT), CENTRE)
        x = part.right


def draw_lines(
    frame: Frame, room: FRect, evaluation: Evaluation, session: StudySession, play: Callable[[list[Move]], None]
) -> None:
    for rank, (ranked, row) in enumerate(zip(evaluation.moves, split(room, ROWS, 2, down=True), strict=False)):
        if rank:
            frame.canvas.fill(FRect(row.x, row.y - 1, row.w, 1), theme.HAIRLINE)
        _draw_line(frame, row.inflate(0, -4), rank, ranked, session, play)


def _draw_line(
    frame: Frame, row: FRect, rank: int, ranked: RankedMove, session: StudySession, play: Callable[[list[Move]], None]
) -> None:
    canvas, x, verdict, first_move = frame.canvas, row.x, by_text_size(_VERDICT, 110), by_text_size(_FIRST_MOVE, 460)
    for place, step in enumerate(ranked.line):
        seat, spot = step.view.to_move or 0, Nth(Id.LINE, (rank, place))
        width = chip_width(step.move) + 2 * _PADDING if place else verdict + first_move
        rect, x = FRect(x, row.y, width, row.h), x + width + _GAP
        if rect.right > row.right:
            break
        label = partial(_label, ranked, step, session)
        click = partial(play, [each.move for each in ranked.line[: place + 1]])
        if frame.add(Hotspot(spot, rect, Role.BUTTON, label, click)):
            canvas.plate(rect, study_theme.POINTED_MOVE)
        elif place:
            canvas.plate(rect, study_theme.SEAT_CHIPS[seat])
        if place:
            draw_chip(canvas, step.move, (rect.x + _PADDING, rect.centery), step.view.rules.deck, session.court)
        else:
            _draw_verdict(canvas, FRect(rect.x + 3, rect.y + 3, verdict - 6, rect.h - 6), ranked, seat)
            name, style = (
                move_name(step.view, step.move, session.court),
                theme.STRONG.medium if rank == 0 else theme.BODY.medium,
            )
            canvas.text_box(
                name, FRect(rect.x + verdict + 6, rect.y - 2, first_move - 10, rect.h + 4), style.small, leading=0.95
            )


def _draw_verdict(canvas: Canvas, rect: FRect, ranked: RankedMove, seat: int) -> None:
    canvas.plate(rect, theme.CHOSEN_PILL if ranked.wins_in else theme.PILL)
    style = theme.STRONG.ink(theme.SEA_INK if ranked.wins_in else theme.SEAT_INKS[seat])
    canvas.text(_verdict(ranked, seat), rect.center, style, CENTRE, rect.w - 8)


def _verdict(ranked: RankedMove, seat: int) -> str:
    if ranked.wins_in:
        # Translators: a sure win in so many turns. Very short.
        return trn("Win in {count}", "Win in {count}", ranked.wins_in)
    return figure(ranked.chances[seat], ".1%")


def _label(ranked: RankedMove, step: LineStep, session: StudySession) -> str:
    seat = step.view.to_move or 0
    move = tr("{name}: {move}", name=session.names[seat], move=move_name(step.view, step.move, session.court))
    return labels.within(_verdict(ranked, seat), move) if step is ranked.line[0] else move
