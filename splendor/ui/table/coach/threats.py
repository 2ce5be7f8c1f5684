"""The threat view: a list in the log's place, and each rival's name on the pieces that they can soon get."""

from functools import partial

from pygame import FRect

from splendor.ai.coach.threats import threats
from splendor.engine.view import View
from splendor.play.coach.highlights import place_of
from splendor.play.match.match import Match
from splendor.play.match.targets import NobleTile, Target
from splendor.text import labels
from splendor.text.coach_reasons import shortened
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.text.threats import Alarm, lines_for, nobody
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.transcript import Live
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.table.board import Board
from splendor.ui.table.coach import theme as coach_theme
from splendor.ui.table.coach.highlights import rect_of, tag
from splendor.ui.table.ids import TableId
from splendor.ui.theme.table import ADVICE_ROW
from splendor.ui.widgets.scroll import Scroll

_STYLES = {Alarm.HIGH: theme.STRONG.ink(theme.WARNING), Alarm.PLAIN: theme.BODY.small, Alarm.NONE: theme.ASIDE}


class ThreatList:
    """The list, which updates as the game goes on. Pointing at a rival shows only their marks."""

    def __init__(self, match: Match) -> None:
        self._match = match
        self._scroll = Scroll(TableId.HINTS)
        self._view: View | None = None
        self._lines: dict[int, list[tuple[Alarm, str]]] = {}
        self._places: dict[int, dict[Target, bool]] = {}  # And whether the piece would end the game.
        self._heights: dict[int, float] = {}

    def draw(self, board: Board, room: FRect) -> None:
        frame = board.frame
        if board.view is not self._view:
            self._follow(board.view)
        if not self._lines:
            note = nobody(over=self._match.finished)
            frame.canvas.paragraph(note, (room.centerx, room.y + 24), theme.ASIDE.ink(theme.MIST), room.w - 30, CENTRE)
            return
        seats = list(self._lines)
        with self._scroll.area(frame, room, sum(self._heights.get(seat, 0) for seat in seats), tr("Threats")) as y:
            for seat in seats:
                y += self._draw_rival(board, seat, FRect(room.x, y, room.w, self._heights.get(seat, 0)))
        if frame.canvas.transcript is not None and board.composer.draft:  # So that it is spoken once a turn.
            frame.canvas.transcript += [Live(self._label(board, seat)) for seat in seats]
        pointed = [seat for seat in seats if frame.over(Nth(TableId.THREAT, seat))]
        frame.on_top.insert(0, partial(self._mark, board, pointed or seats, bool(pointed)))

    def reword(self) -> None:
        self._view = None

    def _follow(self, view: View) -> None:
        match = self._match
        # Between people, the threats are to whoever is to move. While an AI moves, they are everyone's.
        seat = match.viewer if match.viewer is not None else view.to_move if view.to_move in match.human_seats else None
        over = match.finished and view == match.view
        self._view, self._lines = view, {}
        # Whoever could end the game comes first, where the list needs no scrolling.
        for threat in sorted(() if over else threats(view, seat), key=lambda threat: not threat.could_end):
            self._lines[threat.seat] = lines_for(threat, view, match.court)
            places: dict[Target, bool] = {NobleTile(noble.id): False for noble, _ in threat.nobles}
            places |= {place: buy.ends for buy in threat.buys if (place := place_of(buy.card, view))}
            self._places[threat.seat] = places

    def _label(self, board: Board, seat: int) -> str:
        return labels.within(board.seats[seat].shown_name, joined(*(text for _, text in self._lines[seat])))

    def _draw_rival(self, board: Board, seat: int, row: FRect) -> float:
        frame, canvas, x = board.frame, board.frame.canvas, row.x + 13
        if frame.add(Hotspot(Nth(TableId.THREAT, seat), row, Role.INFO, partial(self._label, board, seat))):
            canvas.plate(row, ADVICE_ROW)
        canvas.fill(FRect(x, row.y, row.w - 26, 1), theme.HAIRLINE)
        canvas.text(
            board.seats[seat].shown_name,
            (x, row.y + grown(20)),
            theme.LABEL.ink(theme.SEAT_INKS[seat]),
            room=row.w - 26,
        )
        height = grown(32)
        for alarm, text in self._lines[seat]:
            height += 5 + canvas.paragraph(text, (x, row.y + height + 5), _STYLES[alarm], row.w - 26, leading=1.06)
        # A row's height is known only once it is drawn, so the first frame needs a second.
        frame.moving |= self._heights.get(seat) != height + 10
        self._heights[seat] = height + 10
        return height + 10

    def _mark(self, board: Board, seats: list[int], outlined: bool) -> None:
        canvas, stacked = board.frame.canvas, dict[Target, int]()
        for seat in seats:
            name = shortened(board.seats[seat].shown_name)
            for place, ends in self._places[seat].items():
                if board.frame.over(place) or not (rect := rect_of(board, place)):
                    continue
                above = stacked[place] = stacked.get(place, -1) + 1
                if outlined:
                    canvas.plate(rect.inflate(8, 8), coach_theme.THREAT_EDGES[seat])
                # Over the picture, right of the costs, where no number is hidden.
                centre = rect.centerx + 0.15 * rect.w, rect.y + 0.36 * rect.h + grown(29) * above
                if isinstance(place, NobleTile):
                    centre = centre[0], rect.y + 6 + grown(29) * above
                elif rect.w > rect.h * 1.5:  # A card that is folded into a strip has no picture.
                    centre = rect.centerx, rect.y
                plate, ink = (
                    (coach_theme.ENDING_TAG, theme.INK) if ends else (coach_theme.THREAT_TAGS[seat], theme.IVORY)
                )
                tag(canvas, name, centre, plate, ink, 0.68 * rect.w)
