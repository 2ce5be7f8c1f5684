"""The outlook: the colours and the road that win at this table, who leads each race, and each seat's plans."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto

from pygame import FRect

from splendor.ai.coach.outlook import Outlook
from splendor.content.noble_identities import Court
from splendor.engine.pieces import Noble
from splendor.engine.view import View
from splendor.play.coach.outlook import Reader, Reading, study_reader
from splendor.play.study.session import StudySession
from splendor.play.worker import Job
from splendor.storage.saves.record import Seat
from splendor.text import labels, language, pieces
from splendor.text import outlook as words
from splendor.text.language import listed, tr, trn
from splendor.text.punctuation import joined
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Role
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.sprites.token import draw_gem
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.portrait import draw_medallion, draw_portrait

_VERDICT, _PLAIN = theme.STRONG.large.ink(theme.LAMPLIGHT), theme.BODY.medium.ink(theme.IVORY)
_FIGURES = theme.ASIDE.ink(theme.MIST)
_MARGIN, _BAR = 22, 14


class Id(Enum):
    OUTLOOK = auto()
    PAGE = auto()
    COLOURS = auto()
    ROAD = auto()
    PATRON = auto()
    RACE = auto()
    PLAN = auto()


def outlook_button(action: Action, refusal: str = "") -> Button:
    # Translators: a road is a strategy; a race is a contest for one card or noble.
    tip = tr("Which colours and which road win here, who leads each race, and what everyone is working towards")
    # Translators: the coach's reading of the table: the prospects.
    return Button(Id.OUTLOOK, tr("Outlook"), action, False, refusal, "info", tip, keys=("o",))


def study_outlook_button(go: Navigation, session: StudySession) -> Button:
    def show() -> None:
        go.show(OutlookScene(session.view(), study_reader(session), session.seats, session.court))

    return outlook_button(show, tr("The game is over here.") if session.study.root.state.outcome else "")


class OutlookScene(Overlay):
    """`read` gives ever fuller readings of the view."""

    def __init__(self, view: View, read: Reader, seats: Sequence[Seat], court: Court) -> None:
        self._view, self._seats, self._court = view, seats, court
        self._names = [seat.shown_name for seat in seats]
        self.job: Job[Reading] = Job(read)

    def update(self, seconds: float) -> bool:
        return not self.job.done

    def on_exit(self) -> None:
        self.job.cancel()

    def draw(self, frame: Frame) -> None:
        canvas, done = frame.canvas, self.job.done
        room = frames.dialog(frame, tr("The deal and the plans") if self._view.outcome else tr("Outlook"), 1800, 1020)
        foot = FRect(room.right - 270, room.bottom - 56, 270, 56)
        page = FRect(room.x, room.y - 6, room.w, room.h - 66)
        if answers := len(self.job.answers):
            reading = self.job.answers[answers - 1]
            note = FRect(room.x, foot.y, room.w - foot.w - 24, foot.h)
            frame.reuse(Id.PAGE, (page, answers, done), lambda: self._draw_page(frame, page, note, reading, done))
        else:
            waiting = tr("The analysis met an error") if done else tr("Playing the game out…")
            canvas.text(waiting, page.center, theme.ASIDE.large, CENTRE, page.w)
        Button(Common.CLOSE, tr("Done"), self.close).draw(frame, foot)

    def _draw_page(self, frame: Frame, page: FRect, note: FRect, reading: Reading, done: bool) -> None:
        table, races, plans = split(page, 3, 16)
        _draw_table(frame, _column(frame.canvas, table, tr("The table")), reading.outlook, self._court)
        self._draw_races(frame, _column(frame.canvas, races, tr("The races")), reading)
        rows = split(_column(frame.canvas, plans, tr("The plans")), len(self._seats), 6, down=True)
        for seat, row in enumerate(rows):
            self._draw_plans(frame, row, reading, seat)
        source = trn(
            "From {count} quick game, played out from round {round} with the unseen cards drawn afresh.",
            "From {count} quick games, played out from round {round} with the unseen cards drawn afresh.",
            reading.outlook.games,
            round=reading.read.round,
        )
        told = source if done else joined(source, tr("Looking back over the plans…"))
        frame.canvas.text_box(told, note, _FIGURES, leading=1.1)

    def _draw_races(self, frame: Frame, room: FRect, reading: Reading) -> None:
        canvas, races = frame.canvas, reading.outlook.races
        pitch = min(room.h / len(races), 112)
        for place, race in enumerate(races):
            row = FRect(room.x, room.y + place * pitch, room.w, pitch)
            prize, standing = words.prize(race.piece, reading.read, self._court), words.standing(race, self._names)
            shares = [tr("{name}: {share:.0%}", name=n, share=s) for n, s in zip(self._names, race.shares, strict=True)]
            label = labels.within(prize, standing)
            frame.add(Hotspot(Nth(Id.RACE, place), row, Role.INFO, label, tip="\n".join(shares)))
            centre, x = (row.x + 32, row.y + 38), row.x + 78
            if isinstance(race.piece, Noble):
                draw_medallion(canvas, self._court[race.piece.id], centre, 64)
            elif race.piece:
                draw_gem(canvas, race.piece.bonus, centre, 22)
            else:
                canvas.icon("ornaments/winner", centre, 52)
            canvas.text(prize[:1].upper() + prize[1:], (x, row.y + 14), theme.STRONG.medium, room=row.right - x)
            ink = theme.MIST if race.leader is None or race.is_remote else theme.SEAT_INKS[race.leader]
            canvas.text(standing, (x, row.y + 41), theme.BODY.small.ink(ink), room=row.right - x)
            bar = FRect(x, row.y + 58, row.right - x, _BAR)
            _draw_bar(canvas, bar, zip(race.shares, theme.SEAT_INKS, strict=False))

    def _draw_plans(self, frame: Frame, row: FRect, reading: Reading, seat: int) -> None:
        canvas, view, name = frame.canvas, self._view, self._names[seat]
        former = [words.former_aim(plan, seat, view, self._names, self._court) for plan in reading.former[seat]]
        now = [] if view.outcome else [words.aim(reading.aims[seat], view, self._court)]
        # A finished game is told from its start, and one in play from now.
        shown = former[: 12 // len(self._seats) - 2 * len(now)]
        lines = [*now, *shown] if now else shown[::-1] or [tr("No aim lasted more than a round.")]
        frame.add(Hotspot(Nth(Id.PLAN, seat), row, Role.INFO, labels.within(name, joined(*lines))))
        draw_portrait(canvas, seat, self._seats[seat], (row.x + 22, row.y + 20), 44)
        canvas.text(name, (row.x + 56, row.y + 20), theme.STRONG.medium.ink(theme.SEAT_INKS[seat]), room=row.w - 56)
        y = row.y + 48
        for line in lines[: len(now)]:
            y += 6 + canvas.paragraph(line, (row.x, y), _PLAIN, row.w, leading=1.1, height=(row.h - 48) * 0.55)
        if rest := "\n".join(lines[len(now) :]):
            canvas.paragraph(rest, (row.x, y), theme.BODY.small, row.w, leading=1.15, height=row.bottom - y)


def _column(canvas: Canvas, rect: FRect, title: str) -> FRect:
    canvas.plate(rect, theme.ROW)
    canvas.text(title, (rect.centerx, rect.y + 32), theme.HEADING, CENTRE, rect.w - 2 * _MARGIN)
    canvas.fill(FRect(rect.x + _MARGIN, rect.y + 60, rect.w - 2 * _MARGIN, 1), theme.HAIRLINE)
    return FRect(rect.x + _MARGIN, rect.y + 72, rect.w - 2 * _MARGIN, rect.h - 82)


def _draw_table(frame: Frame, room: FRect, outlook: Outlook, court: Court) -> None:
    upper, lower = FRect(room.topleft, (room.w, 380)), FRect(room.x, room.y + 390, room.w, 236)
    ranked = sorted(outlook.colours.items(), key=lambda each: -each[1])
    colours = [(pieces.gem_title(gem), mean, gem in outlook.wanted) for gem, mean in ranked]
    caption = tr("Cards that the winner goes on to buy, on average")
    rows = _draw_chart(frame, Id.COLOURS, upper, words.colours(outlook), caption, colours)
    for (gem, _), row in zip(ranked, rows, strict=True):
        draw_gem(frame.canvas, gem, (row.x + 20, row.centery), 16)
    roads = [(words.road_name(road), mean, road is outlook.road) for road, mean in outlook.roads.items()]
    caption = tr("Points that the winner gets from the pieces now in sight, on average")
    rows = _draw_chart(frame, Id.ROAD, lower, words.road(outlook), caption, roads)
    for icon, row in zip(("ornaments/sparkle", "ornaments/first"), rows, strict=True):
        frame.canvas.icon(icon, (row.x + 20, row.centery), 36)
    told, rest = words.patron(outlook, court), FRect(room.x, lower.bottom, room.w, room.bottom - lower.bottom)
    frame.add(Hotspot(Id.PATRON, rest, Role.INFO, told))
    frame.canvas.text_box(told, rest, _PLAIN, leading=1.1)


def _draw_chart(
    frame: Frame, spot: Id, rect: FRect, verdict: str, caption: str, bars: Sequence[tuple[str, float, bool]]
) -> list[FRect]:
    """Each bar has a name, a figure, and whether the verdict names it. Returns their rows, with room for icons."""
    canvas, longest = frame.canvas, max(figure for _, figure, _ in bars) or 1
    figures = (labels.within(name, language.figure(figure, ".1f")) for name, figure, _ in bars)
    frame.add(Hotspot(spot, rect, Role.INFO, joined(verdict, labels.within(caption, listed(figures)))))
    canvas.text_box(verdict, FRect(rect.topleft, (rect.w, 76)), _VERDICT, leading=1.1)
    canvas.text_box(caption, FRect(rect.x, rect.y + 78, rect.w, 54), _FIGURES, leading=1.05)
    rows = split(FRect(rect.x, rect.y + 138, rect.w, rect.h - 138), len(bars), 0, down=True)
    for (name, figure, is_named), row in zip(bars, rows, strict=True):
        canvas.text(name, (row.x + 48, row.centery), _PLAIN, room=172)
        bar = FRect(row.x + 228, row.centery - _BAR / 2, row.w - 288, _BAR)
        _draw_bar(canvas, bar, [(figure / longest, theme.LAMPLIGHT if is_named else theme.MIST)])
        canvas.text(language.figure(figure, ".1f"), row.midright, theme.STRONG.medium, RIGHT)
    return rows


def _draw_bar(canvas: Canvas, rect: FRect, parts: Iterable[tuple[float, str]]) -> None:
    """Each part has a share of the length, and a colour."""
    canvas.plate(rect, theme.SCROLL_TRACK)
    x = rect.x
    for share, colour in parts:
        if (width := share * rect.w) > 3:
            canvas.fill(FRect(x + 1, rect.y + 2, width - 2, rect.h - 4), colour)
        x += width
