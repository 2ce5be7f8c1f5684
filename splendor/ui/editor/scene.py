"""The position editor. One text field fills in the selected place, and Enter goes on to the next."""

from collections.abc import Callable, Hashable
from contextlib import suppress
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.content.twists import Twist
from splendor.engine.game import Game
from splendor.engine.state import State
from splendor.play.challenges.sending import challenge_before
from splendor.play.editor import position_line
from splendor.play.editor.editor import Editor
from splendor.play.editor.places import NOBLE_PLACES, Place
from splendor.play.editor.sketching import suits_a_sketch
from splendor.play.study.opening import study_of_position
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, Seat
from splendor.storage.settings import Settings
from splendor.storage.sketch import MAX_ENTRY
from splendor.text import labels
from splendor.text.editor import BadEntry, EntryFault
from splendor.text.language import tr, trc, trn
from splendor.text.twists import twist_sentence
from splendor.ui import theme
from splendor.ui.editor import entry_panel
from splendor.ui.editor.seats_dialog import ChallengeSeatsScene
from splendor.ui.editor.table import EditedTable
from splendor.ui.editor.words import HELP, place_name
from splendor.ui.gfx.canvas import CENTRE, DESIGN_SIZE, around
from splendor.ui.setup.house_rules import HouseRulesScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import SpotId, kind_of
from splendor.ui.shell.keys import ENTER, with_command
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.choice import choice
from splendor.ui.widgets.copying import copy
from splendor.ui.widgets.text_field import TextField

_PAUSE_TO_SAVE = 0.6  # Seconds without input.
_UNFINISHED = (EntryFault.NO_COST, EntryFault.NO_COLOUR_AFTER, EntryFault.NO_DEMAND, EntryFault.NO_LEVEL)


class Id(Enum):
    ENTRY = auto()
    NEXT_PLACE = auto()
    ERASE = auto()
    PLAYERS = auto()
    HOUSE_RULES = auto()
    UNDO = auto()
    REDO = auto()
    CLEAR = auto()
    DEAL_THE_REST = auto()
    COPY = auto()
    PASTE = auto()
    CHALLENGE = auto()
    ANALYSE = auto()


class EditorScene(Scene):
    def __init__(
        self, go: Navigation, editor: Editor, library: Library, settings: Settings, controls: Controls, notices: Notices
    ) -> None:
        self.editor = editor
        self._go, self._library, self._settings = go, library, settings
        self._controls, self._notices = controls, notices
        self._field = TextField(Id.ENTRY, "", MAX_ENTRY)
        self._place = editor.place  # The one that the field holds.
        self._shown = ""  # The entry as the field and the editor last agreed on it.
        self._marked: int | None = None
        self._is_fresh = True  # Nothing has been typed since the place was selected.
        self._tried_to_save = editor.sketch
        self._begin_entry()

    def update(self, seconds: float) -> bool:
        self._follow()
        is_due = self.editor.sketch is not self._tried_to_save
        if is_due and self._controls.idle >= _PAUSE_TO_SAVE:
            self._tried_to_save = self.editor.sketch
            self.editor.save()
        return is_due

    def stage(self, spot: SpotId | None) -> Hashable:
        """The second click of a double-click must not fill the next place too."""
        return self.editor.place if kind_of(spot) is entry_panel.Id.FOUND else None

    def on_event(self, event: pygame.Event) -> bool:
        self._follow()
        if event.dict.get("pad"):
            return False
        if event.type == pygame.KEYDOWN and with_command(event) and event.key == pygame.K_v:
            if position_line.LABEL in _clipboard().lower():
                return False  # It is for the Paste button.
        elif event.type == pygame.KEYDOWN and self._controls.focus not in (None, Id.ENTRY):
            return False
        elif event.type == pygame.KEYDOWN and not with_command(event) and self._step_by_key(event):
            return True
        elif event.type == pygame.TEXTINPUT and self._is_fresh and event.text.isspace():
            return True  # The Space that chose the place must not wipe its entry.
        is_used = self._field.on_event(event)
        if self._field.text != self._shown:
            self._controls.focus = None
        self._follow()
        return is_used

    def shortcuts(self) -> list[Button]:
        seats = range(self.editor.sketch.players)
        return [*self._buttons(), *(EditedTable.to_move_button(self.editor, seat) for seat in seats)]

    def on_resume(self) -> None:
        self._follow()
        self._begin_entry()

    def on_exit(self) -> None:
        self._field.end()
        self.editor.save()

    def draw(self, frame: Frame) -> None:
        self._follow()
        canvas, editor = frame.canvas, self.editor
        frames.sea(canvas)
        left, top = around(canvas.rect.center, *DESIGN_SIZE).topleft
        self._draw_entry(frame, FRect(left + 16, top + 14, 520, 972))
        middle, table = FRect(left + 556, top + 14, 812, 972), EditedTable(frame, editor, self._select, self._erase)
        self._draw_options(frame, FRect(middle.topleft, (middle.w, 50)))
        shown = editor.reading, editor.place
        frame.reuse("market", shown, partial(table.draw_market, middle.move(0, 64)))
        table.draw_supply(FRect(middle.x, middle.y + 854, middle.w, 62))
        self._draw_status(frame, FRect(middle.x, middle.y + 922, middle.w, 50))
        for seat, rect in enumerate(split(FRect(left + 1388, top + 14, 516, 972), editor.sketch.players, 8, down=True)):
            frame.reuse(("seat", seat), shown, partial(table.draw_seat, seat, rect))
        button_row(frame, FRect(left + 16, top + 1002, 1888, 60), self._buttons(), gap=10)

    def _draw_entry(self, frame: Frame, panel: FRect) -> None:
        canvas, editor, room = frame.canvas, self.editor, panel.inflate(-32, -28)
        name, problem = place_name(editor.place), editor.reading.problems.get(editor.place)
        canvas.plate(panel, theme.PANEL)
        with frame.page.sheet(frame, panel.inflate(-8, -8), name, foot=10):
            canvas.text(name, (room.centerx, room.y + 22), theme.HEADING.xx_large, CENTRE, room.w)
            self._field.draw(frame, FRect(room.x, room.y + 52, room.w, 58), name)
            words = FRect(room.x, room.y + 118, room.w, 98)
            # Half a card is no mistake while it is being typed.
            if problem and (self._is_fresh or problem.fault not in _UNFINISHED):
                canvas.plate(words, theme.REFUSAL)
                canvas.text_box(str(problem), words.inflate(-24, -8), theme.BODY.medium.ink(theme.WARNING), CENTRE, 1.1)
            else:
                canvas.text_box(tr(HELP[editor.place.kind]), words, theme.BODY.medium, CENTRE, 1.1)
            foot = FRect(room.x, room.bottom - 50, room.w, 50)
            rest = FRect(room.x, words.bottom + 8, room.w, foot.y - words.bottom - 20)
            draw = partial(entry_panel.EntryPanel(frame, editor, self._marked).draw, rest)
            frame.reuse("entry", (editor.reading, editor.place, self._marked), draw)
            erase = Button(Id.ERASE, tr("Erase"), partial(self._erase, editor.place), tip=tr("Empty this place"))
            # Translators: Enter and Shift are keys.
            keys = tr("Enter goes on, and Shift+Enter goes back")
            onward = Button(Id.NEXT_PLACE, trc("go on a step", "Next"), self._enter, tip=keys)
            button_row(frame, foot, [erase, onward], gap=8)

    def _draw_options(self, frame: Frame, row: FRect) -> None:
        sketch = self.editor.sketch
        counts = {count: trn("{count} player", "{count} players", count) for count in (2, 3, 4)}
        choice(frame, Id.PLAYERS, FRect(row.topleft, (480, row.h)), counts, sketch.players, self._set_players)
        count, tip = len(sketch.twists), "\n".join(map(twist_sentence, sketch.twists))
        label = tr("House rules ({count})", count=count) if count else tr("House rules")
        Button(Id.HOUSE_RULES, label, self._house_rules, tip=tip).draw(frame, FRect(row.x + 498, row.y, 314, row.h))

    def _draw_status(self, frame: Frame, rect: FRect) -> None:
        reading = self.editor.reading
        wrong = next((each for each in reading.problems.items() if each[0] != self.editor.place), None)
        if wrong:
            text, ink = labels.within(place_name(wrong[0]), str(wrong[1])), theme.WARNING
        elif left := len({*reading.missing, *reading.problems}):
            text, ink = trn("{count} place is still to fill.", "{count} places are still to fill.", left), theme.MIST
        else:
            text, ink = tr("This position is ready."), theme.GOOD
        frame.canvas.plate(rect, theme.REFUSAL if wrong else theme.POPUP)
        frame.canvas.text_box(text, rect.inflate(-20, -2), theme.BODY.small.ink(ink), CENTRE, 1.0)

    def _buttons(self) -> list[Button]:
        editor = self.editor
        no_undo = "" if editor.can_undo else tr("There is nothing to undo.")
        no_redo = "" if editor.can_redo else tr("There is nothing to redo.")
        is_blank = any(not editor.entry(place) for place in editor.reading.missing)
        full = "" if is_blank or not any(map(editor.entry, NOBLE_PLACES)) else tr("The market has no blank slots.")
        deal, copy_tip = tr("Fill the market’s blank slots at random"), tr("Copy the position as one line of text")
        return [
            self.back_button(),
            Button(Id.UNDO, tr("Undo"), editor.undo, refusal=no_undo, keys=("ctrl+z",)),
            Button(Id.REDO, tr("Redo"), editor.redo, refusal=no_redo, keys=("ctrl+y", "ctrl+shift+z")),
            Button(Id.CLEAR, tr("Clear all"), editor.clear, tip=tr("Begin again. Undo brings it all back.")),
            Button(
                Id.DEAL_THE_REST, tr("Deal the rest"), editor.deal_the_rest, refusal=full, tip=deal, keys=("ctrl+d",)
            ),
            Button(Id.PASTE, trc("verb", "Paste"), self._paste, tip=tr("Paste a copied position"), keys=("ctrl+v",)),
            Button(Id.COPY, trc("verb", "Copy"), partial(self._use, self._copy), tip=copy_tip, keys=("ctrl+c",)),
            Button(Id.CHALLENGE, trc("verb", "Challenge"), partial(self._use, self._choose_seats)),
            Button(Id.ANALYSE, tr("Analyse"), partial(self._use, self._study), True, keys=("ctrl+g",)),
        ]

    def _begin_entry(self) -> None:
        self._place, self._marked, self._is_fresh = self.editor.place, None, True
        self._shown = self.editor.entry(self._place)
        self._field = TextField(Id.ENTRY, self._shown, MAX_ENTRY)
        self._field.begin()

    def _follow(self) -> None:
        """Give the editor what was typed, on any keyboard, or else give the field what a button did."""
        if self._field.text != self._shown:
            self._shown, self._marked, self._is_fresh = self._field.text, None, False
            self.editor.type(self._shown[:MAX_ENTRY])
        elif (self._place, self._shown[:MAX_ENTRY]) != (self.editor.place, self.editor.entry(self.editor.place)):
            is_same_place = self._place == self.editor.place
            self._begin_entry()
            self._is_fresh = not is_same_place

    def _step_by_key(self, event: pygame.Event) -> bool:
        if event.key in ENTER and event.mod & pygame.KMOD_SHIFT:
            self.editor.advance(-1)
        elif event.key in ENTER:
            self._enter()
        elif event.key in (pygame.K_UP, pygame.K_DOWN) and self._controls.focus is None:
            marks = [None, *range(len(self.editor.found()))]
            at = marks.index(self._marked) if self._marked in marks else 0
            self._marked = marks[(at + (1 if event.key == pygame.K_DOWN else -1)) % len(marks)]
        else:
            return False
        return True

    def _enter(self) -> None:
        """An entry that cannot be holds the first Enter back, so that its problem is seen."""
        editor, found = self.editor, self.editor.found()
        problem = editor.reading.problems.get(editor.place)
        if self._marked is not None and self._marked < len(found):
            editor.choose(found[self._marked])
        elif problem and problem.fault is EntryFault.NO_COST and len(found) == 1:
            editor.choose(found[0])
        elif problem and not self._is_fresh:
            self._is_fresh = True
        else:
            editor.advance()

    def _select(self, place: Place) -> None:
        self.editor.select(place)
        self._controls.focus = None  # Enter must now go on, not press this place again.
        self._begin_entry()

    def _erase(self, place: Place) -> None:
        self._select(place)
        self.editor.type("")

    def _set_players(self, count: int) -> None:
        self.editor.change(players=count)

    def _house_rules(self) -> None:
        def changed(twists: tuple[Twist, ...]) -> str:
            self.editor.change(twists=twists)
            wrong = (labels.within(place_name(place), str(why)) for place, why in self.editor.reading.problems.items())
            return next(wrong, "")

        self._pause()
        twists = self.editor.sketch.twists
        self._go.show(
            HouseRulesScene(self._go, self._library, self._settings, self._controls, twists, changed, suits_a_sketch)
        )

    def _use(self, action: Callable[[State], None]) -> None:
        """Act on the position or, if it cannot be used yet, go to the place that stands in the way."""
        if obstacle := self.editor.reading.obstacle:
            self._select(obstacle[0])
            self._notices.refuse(labels.within(place_name(obstacle[0]), str(obstacle[1])))
        else:
            action(self.editor.reading.state)

    def _pause(self) -> None:
        """Before another scene opens."""
        self._field.end()
        self.editor.save()

    def _copy(self, state: State) -> None:
        copy(position_line.write(state), self._notices)

    def _paste(self) -> None:
        try:
            self.editor.load(position_line.read(_clipboard()))
        except BadEntry as problem:
            self._notices.refuse(str(problem))
        else:
            # Translators: “Undo” is a button.
            self._notices.say(tr("Pasted. Undo brings back what was here."))

    def _study(self, state: State) -> None:
        self._pause()
        self._go.study(study_of_position(state))

    def _choose_seats(self, state: State) -> None:
        sender = self._library.people.current.seat

        def send(seats: tuple[Seat, ...]) -> None:
            self._pause()
            self._go.challenge(challenge_before(Record(Game(state), seats)), [sender])

        self._pause()
        self._go.show(ChallengeSeatsScene(state, sender, send))


def _clipboard() -> str:
    with suppress(pygame.error, UnicodeError):
        return pygame.scrap.get_text()
    return ""
