"""The players in the order that they finished, and where their points came from."""

from enum import Enum, auto

from pygame import FRect

from splendor.engine.player import standing
from splendor.engine.view import View
from splendor.play.match.match import Match
from splendor.play.review.game_review import GameReview
from splendor.text import labels, pieces
from splendor.text.language import percent, tr, trn
from splendor.text.players import ASSISTED, seat_role
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.ring import draw_score
from splendor.ui.widgets.button import split
from splendor.ui.widgets.portrait import draw_portrait

_TALLEST = 104


class Id(Enum):
    RESULT = auto()


def draw_standings(frame: Frame, rect: FRect, match: Match, view: View, review: GameReview, *, charted: bool) -> None:
    canvas, players = frame.canvas, view.players
    canvas.plate(rect, theme.PANEL)
    ranked = sorted(range(len(players)), key=lambda seat: standing(players[seat]), reverse=True)
    for seat, row in zip(ranked, split(rect.inflate(-16, -16), len(players), 4, down=True), strict=True):
        if seat in match.winners:
            canvas.plate(row, theme.WINNERS_ROWS[seat])
        elif seat != ranked[0]:
            canvas.fill(FRect(row.x + 12, row.y - 2, row.w - 24, 1), theme.HAIRLINE)
        size = min(_TALLEST, row.h - 10)
        _draw_who(canvas, row, size, match, seat, charted)
        _draw_sources(canvas, row.x + 400, row.centery, view, seat)
        _draw_accuracy(canvas, row.right - 222, row.centery, review, seat)
        draw_score(canvas, (row.right - 14 - size / 2, row.centery), size, players[seat].points, match.view.rules.goal)
        tip = [tr("Accuracy tells how near the moves were to the best ones.")]
        if seat in match.for_review().help.replaced:
            tip.append(tr("An AI stood in for some of these turns, so a win is assisted."))
        elif seat in match.help.assisted:
            tip.append(tr(ASSISTED))
        label = labels.within(match.seats[seat].shown_name, pieces.points(players[seat].points))
        frame.add(Hotspot(Nth(Id.RESULT, seat), row, Role.INFO, label, tip="\n".join(tip), focusable=False))


def _draw_who(canvas: Canvas, row: FRect, size: float, match: Match, seat: int, charted: bool) -> None:
    occupant, x = match.seats[seat], row.x + size + 28
    room = row.x + 388 - x
    draw_portrait(canvas, seat, occupant, (row.x + 12 + size / 2, row.centery), size)
    name = theme.NAME.xx_large.ink(theme.SEAT_INKS[seat])
    used = canvas.text(occupant.shown_name, (x, row.centery - 16), name, room=room - 48 * (seat in match.winners))
    if seat in match.winners:
        canvas.icon("ornaments/winner", (x + used + 30, row.centery - 17), 42)
    role = seat_role(occupant.level)
    # Translators: {role} is “Person” or an AI's level. Assisted: played with help.
    role = tr("{role} · assisted", role=role) if seat in match.help.assisted else role
    x += canvas.text(role, (x, row.centery + 19), theme.CAPTION.medium, room=room - 70) + 14
    if charted:
        key = (x, row.centery + 20), (x + 46, row.centery + 20)
        canvas.line(key, theme.SEAT_INKS[seat], 3.6, theme.DASHES[seat])


def _draw_sources(canvas: Canvas, x: float, y: float, view: View, seat: int) -> None:
    player = view.players[seat]
    from_cards = sum(map(player.rules.card_points, player.cards))
    from_nobles = sum(map(player.rules.noble_points, player.nobles))
    lines = [
        labels.within(pieces.cards(len(player.cards)), pieces.points(from_cards)),
        labels.within(pieces.nobles(len(player.nobles)), pieces.points(from_nobles))
        if player.nobles
        else tr("No nobles"),
    ]
    if player.points_for_rows:
        # Translators: a set is one bonus of each colour.
        sets = trn("{count} set", "{count} sets", player.points_for_rows // player.rules.row_points)
        lines.append(labels.within(sets, pieces.points(player.points_for_rows)))
    style, pitch = (theme.BODY, 32) if len(lines) == 2 else (theme.BODY.small, 23)
    for index, line in enumerate(lines):
        canvas.text(line, (x, y + 1 + pitch * (index - (len(lines) - 1) / 2)), style, room=by_text_size(230, 350))


def _draw_accuracy(canvas: Canvas, x: float, y: float, review: GameReview, seat: int) -> None:
    if review.accuracies and (accuracy := review.accuracies[seat]) is not None:
        canvas.text(percent(round(accuracy)), (x, y - 14), theme.COUNT.ink(theme.THINKING), CENTRE)
        canvas.text(tr("accuracy"), (x, y + 18), theme.CAPTION, CENTRE, 150)
    elif not review.accuracies and not review.failed:
        canvas.text(tr("Grading…"), (x, y), theme.ASIDE.medium, CENTRE, 150)
