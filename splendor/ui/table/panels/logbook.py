"""The log of moves, newest first."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from functools import partial

from pygame import FRect

from splendor.content.noble_identities import Court
from splendor.engine import events
from splendor.engine.charms import SeatRules
from splendor.engine.pieces import NOTHING, Gem, Tokens
from splendor.play.match.visible_history import Trace
from splendor.text import labels, pieces
from splendor.text.language import tr, trn
from splendor.text.players import name_of
from splendor.text.punctuation import joined, stopped
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Picture, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.card import card_picture
from splendor.ui.sprites.faces import CARD_SIZE, NOBLE_SIZE, CardFace, NobleFace
from splendor.ui.sprites.token import draw_gem
from splendor.ui.table.ids import TableId
from splendor.ui.table.pieces.previews import preview
from splendor.ui.widgets.scroll import Scroll

_WHO, _WHAT, _MARGIN = theme.STRONG.medium, theme.CAPTION, 9


@dataclass(frozen=True, slots=True)
class LogLine:
    """One line of the log, or a divider if it has no seat. `detail` is its tooltip."""

    seat: int | None
    text: str
    detail: str = ""
    gems: Tokens = NOTHING
    card: Picture | None = None
    noble: NobleFace | None = None
    warning: bool = False
    who: str = ""  # The name of whoever made the move.

    @property
    def gem_pitch(self) -> float:
        return min(31, 93 / max(1, self.gems.total))

    def room(self, width: float) -> float:
        """What the pictures leave for the words, in a row of that width."""
        return width - 28 - (42 if self.card or self.noble else (self.gem_pitch + 1) * self.gems.total)

    def height(self, width: float) -> float:
        if self.seat is None:
            return _WHAT.size + _MARGIN
        return 2 * _MARGIN + _WHO.size + _WHAT.size * len(lettering.wrap(self.text, _WHAT, self.room(width)))


class Logbook:
    def __init__(self, names: Sequence[str], court: Court, rules: Sequence[SeatRules]) -> None:
        self.entries: list[LogLine] = []  # Oldest first.
        self._names = names
        self._court = court
        self._rules = rules
        self._scroll = Scroll(TableId.LOGBOOK)
        self._sources: list[Trace | tuple[events.Event, bool]] = []  # Of the entries, to tell them in other words.
        self._paid = NOTHING
        self._round = self._first_round = 1
        self._round_told = 0
        self._final = self._blind = self._stand_in = False

    def retell(
        self,
        history: Sequence[events.Event],
        now: int,
        traces: Sequence[Trace] = (),
        by_stand_ins: Collection[int] = (),
    ) -> None:
        """Rebuild the log from events.

        `now` is the round that they lead to, since a game need not begin in the first. `by_stand_ins` has the
        index of each event that an AI brought about for a person.
        """
        self._first_round = now - sum(isinstance(event, events.TurnBegan) and event.seat == 0 for event in history)
        self._clear()
        for index in range(len(history) + 1):
            for trace in traces:
                if trace.after_events == index:
                    self._tell_of_undo(trace)
            if index < len(history):
                self.add(history[index], index in by_stand_ins)

    def reword(self, names: Sequence[str]) -> None:
        """Tell it all again, in the language now in use."""
        sources, self._names = self._sources, names
        self._clear()
        for source in sources:
            if isinstance(source, Trace):
                self._tell_of_undo(source)
            else:
                self.add(*source)

    def _clear(self) -> None:
        self.entries, self._sources = [], []
        self._paid, self._round, self._round_told, self._final = NOTHING, self._first_round, 0, False

    def add(self, event: events.Event, stand_in: bool = False) -> None:
        self._sources.append((event, stand_in))
        self._stand_in = stand_in
        match event:
            case events.TokensTaken(_, tokens) if tokens[Gem.GOLD]:
                self.entries[-2] = replace(self.entries[-2], detail=self._reserved(tokens[Gem.GOLD]))
            case events.TokensTaken(seat, tokens):
                # Translators: the logbook's short lines stand under a name of any gender, beside the gems or card.
                text = (tr("took one"), tr("took two"), tr("took three"), tr("took four"))[tokens.total - 1]
                self._tell(LogLine(seat, text, tr("Took: {gems}", gems=pieces.handful(tokens)), tokens))
            case events.TokensReturned(seat, tokens):
                # Translators: in the logbook: gave tokens back.
                self._tell(LogLine(seat, tr("returned"), tr("Returned: {gems}", gems=pieces.amounts(tokens)), tokens))
            case events.TokensPaid(_, tokens):
                self._paid = tokens
            case events.CardReserved(seat, card, level, slot):
                self._blind = slot is None
                picture = card_picture(card, level, self._rules[seat], in_hand=True)
                # Translators: in the logbook: what a player did.
                text = tr("reserved blind") if self._blind else tr("reserved")
                self._tell(LogLine(seat, text, self._reserved(0), card=picture))
            case events.CardBought(seat, card, _, slot):
                picture = CardFace(card, self._rules[seat], in_hand=slot is None)
                points = self._rules[seat].card_points(card)
                # Translators: in the logbook: bought a card worth so many points.
                scored = trn("bought, {count} point", "bought, {count} points", points)
                paid = tr("Paid: {gems}", gems=pieces.amounts(self._paid)) if self._paid else tr("Free, with bonuses")
                self._tell(LogLine(seat, scored if points else tr("bought a card"), paid, card=picture))
                self._paid = NOTHING
            case events.NobleVisited(seat, noble):
                face = NobleFace(noble, self._court[noble.id], self._rules[seat])
                self._tell(
                    LogLine(seat, tr("won a noble"), tr("{noble} visits", noble=name_of(face.animal)), noble=face)
                )
            case events.Passed(seat):
                self._tell(LogLine(seat, tr("had to pass"), tr("No other move was possible")))
            case events.LastRoundBegan():
                self._final = True
                self.entries[-1:] = [self._heading()]
            case events.TurnBegan(_, number):
                self._round = number

    def _reserved(self, gold: int) -> str:
        if not gold:
            return tr("Reserved blind, and gained no gold") if self._blind else tr("Reserved, and gained no gold")
        if self._blind:
            return trn("Reserved blind, and gained {count} gold", "Reserved blind, and gained {count} gold", gold)
        return trn("Reserved, and gained {count} gold", "Reserved, and gained {count} gold", gold)

    def _tell_of_undo(self, trace: Trace) -> None:
        self._sources.append(trace)
        detail = tr(
            "An undo went back to {name}’s turn in round {round}, when their blind card could be looked at.",
            name=self._names[trace.seat],
            round=trace.round,
        )
        self._tell(LogLine(trace.seat, tr("turn taken back"), detail, warning=True))

    def _heading(self) -> LogLine:
        if self._final:
            return LogLine(None, tr("Round {round}, the last", round=self._round))
        return LogLine(None, tr("Round {round}", round=self._round))

    def _tell(self, entry: LogLine) -> None:
        name = self._names[entry.seat or 0]
        entry = replace(entry, who=tr("AI for {name}", name=name) if self._stand_in and not entry.warning else name)
        # The newest is drawn on top, so a round's heading follows its moves in the list.
        if self._round == self._round_told:
            self.entries.pop()
        self._round_told = self._round
        self.entries += [entry, self._heading()]
        self._scroll.offset = 0

    def draw(self, frame: Frame, room: FRect) -> None:
        frame.reuse(TableId.LOGBOOK, (tuple(self.entries), self._scroll.offset, room), lambda: self._draw(frame, room))

    def _draw(self, frame: Frame, room: FRect) -> None:
        if not self.entries:
            note = tr("Every move will be written here.")
            at = room.centerx, room.y + 10
            frame.canvas.paragraph(note, at, theme.ASIDE, room.w - 30, CENTRE, height=room.h - 10)
        heights = [entry.height(room.w) for entry in reversed(self.entries)]
        with self._scroll.area(frame, room, sum(heights), tr("Moves so far")) as y:
            for age, (entry, height) in enumerate(zip(reversed(self.entries), heights, strict=True)):
                if y > room.bottom:
                    break
                if y + height > room.y:
                    # A row that the edge cuts fades away.
                    with frame.canvas.faded(min(1, (room.bottom - y) / height) ** 3):
                        self._draw_entry(frame, entry, age, FRect(room.x, y, room.w, height))
                y += height

    def _draw_entry(self, frame: Frame, entry: LogLine, age: int, row: FRect) -> None:
        canvas = frame.canvas
        canvas.fill(FRect(row.x + 12, row.y, row.w - 24, 1), theme.HAIRLINE)
        if entry.seat is None:
            canvas.text(entry.text, (row.centerx, row.centery + 1), theme.ASIDE, CENTRE, row.w - 12)
            return
        pictured = entry.card or entry.noble
        label, tip = partial(_label, entry), "" if pictured else entry.detail
        spot = Hotspot(Nth(TableId.LOG, age), row, Role.INFO, label, tip=tip, focusable=bool(pictured), tip_side=1)
        hovered = frame.add(spot)
        if age == 1 or hovered:
            canvas.plate(row, theme.HIGHLIGHT)
        ink = theme.WARNING if entry.warning else theme.IVORY
        gems, right = entry.gems.each(), row.right - 29
        pitch, room, x, y = entry.gem_pitch, entry.room(row.w), row.x + 13, row.y + _MARGIN
        canvas.text(entry.who, (x, y + _WHO.size / 2 - 2), _WHO.ink(theme.SEAT_INKS[entry.seat]), room=room)
        canvas.paragraph(entry.text, (x, y + _WHO.size), _WHAT.ink(ink), room, leading=1)
        for index, gem in enumerate(reversed(gems)):
            draw_gem(canvas, gem, (right + 4 - index * pitch, row.centery), 13 * pitch / 31)
        if entry.card:
            canvas.picture(entry.card, around((right, row.centery), 42, 56))
            if hovered:
                preview(frame, entry.detail, [entry.card], row, (CARD_SIZE[0] * 1.35, CARD_SIZE[1] * 1.35))
        elif entry.noble:
            canvas.picture(entry.noble.picture, around((right, row.centery), 50))
            if hovered:
                preview(frame, entry.detail, [entry.noble], row, (NOBLE_SIZE[0] * 1.35, NOBLE_SIZE[1] * 1.35))


def _label(entry: LogLine) -> str:
    """With what its picture shows. A blind card's picture is only its back."""
    told = labels.within(entry.who, entry.text)
    if isinstance(face := entry.card, CardFace):
        return joined(stopped(told), labels.card(face.card, face.rules, in_hand=face.in_hand))
    return joined(stopped(told), entry.detail) if entry.noble else told
