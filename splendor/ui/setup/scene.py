"""The New game screen: seats, options and share codes."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.content.cast import OPPONENTS, Character
from splendor.content.twists import Twist
from splendor.play.challenges.invitation import Invitation
from splendor.play.challenges.sending import challenge_before
from splendor.play.setup.dealing import fair_match
from splendor.play.setup.house_rules import split_goal, with_goal
from splendor.play.setup.share_codes import Code
from splendor.play.setup.table_setup import USUAL_OPPONENT, TableSetup
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person, distinct
from splendor.storage.saves.record import Seat, common_clock
from splendor.storage.settings import Settings
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.challenges.accept_dialog import AcceptScene
from splendor.ui.setup.code_dialog import CodeScene
from splendor.ui.setup.daily_guard import may_see
from splendor.ui.setup.handicap_and_clock import TableOptionsScene
from splendor.ui.setup.house_rules import HouseRulesScene
from splendor.ui.setup.name_typing import type_in_names
from splendor.ui.setup.opponent_gallery import OpponentsScene
from splendor.ui.setup.options import draw_options, draw_outlook, why_unplayable
from splendor.ui.setup.pick_person import PickPersonScene
from splendor.ui.setup.seat_editor import SeatEditor, draw_empty_seat
from splendor.ui.setup.seat_profiles import SeatProfiles
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import SpotId
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split

_FEWEST, _MOST = 2, 4


class Id(Enum):
    ENTER_A_CODE = auto()
    DROP_THE_CODE = auto()
    FAIR_MATCH = auto()
    CHALLENGE = auto()
    START_THE_GAME = auto()


class SetupScene(Scene):
    def __init__(
        self,
        go: Navigation,
        library: Library,
        settings: Settings,
        controls: Controls,
        opponent: Character | None = None,
    ) -> None:
        """An `opponent` takes the place of the last table's AIs."""
        self._go = go
        self._library = library
        self._settings = settings
        self._controls = controls
        self._profiles = SeatProfiles(library)
        self._you = self._profiles.you
        self._reading = Job(lambda _: [library.account.standing(self._you.id).rating])  # Ready for a fair match.
        self._counted = False
        self._lay(TableSetup.last(settings, library.people))
        self._before_code = self._options
        if opponent:
            for editor in [editor for editor in self.editors if editor.opponent] or self.editors[-1:]:
                editor.change(opponent, editor.number)

    @property
    def plan(self) -> TableSetup:
        """The set-up as edited. Equal names are numbered, so that the log can tell them apart; people's come first."""
        seats: dict[int, Seat] = {}
        for editor in sorted(self.editors, key=lambda editor: editor.opponent is not None):
            seats[editor.number] = editor.seat_as(distinct(editor.seat.name, (seat.name for seat in seats.values())))
        return replace(self._options, seats=tuple(seats[number] for number in sorted(seats)))

    def on_resume(self) -> None:
        self._profiles.refresh()

    def update(self, seconds: float) -> bool:
        if not self._counted and self._reading.done:
            self._counted = True
            self.on_resume()  # An older release's players have their profiles now.
        return not self._counted

    def on_event(self, event: pygame.Event) -> bool:
        return type_in_names(event, self.editors, self._controls)

    def stage(self, spot: SpotId | None) -> Hashable:
        return len(self.editors)  # Removing a seat slides the next one under the pointer.

    def on_enter(self) -> None:
        self._start()

    def on_exit(self) -> None:
        for editor in self.editors:
            editor.field.end()

    def draw(self, frame: Frame) -> None:
        canvas, plan, renaming = frame.canvas, self.plan, self._profiles.renaming(self.editors)
        room = frames.screen(frame, tr("Take your seats"), 1720, 1052)
        for number, rect in enumerate(split(FRect(room.x, room.y, room.w, 584), _MOST, 20)):
            if number < len(self.editors):
                editor = self.editors[number]
                remove = partial(self._remove, editor) if len(self.editors) > _FEWEST else None
                editor.draw(frame, rect, partial(self._pick, editor), remove, self._you if editor is renaming else None)
            else:
                draw_empty_seat(frame, number, rect, self._add)
        draw_options(
            frame, FRect(room.x, room.y + 604, room.w, 118), plan, self._set, self._more_options, self._house_rules
        )
        draw_outlook(canvas, FRect(room.x, room.y + 728, room.w, 62), plan)
        footer = frames.footer(room, room.w, 68)
        button_row(frame, FRect(footer.topleft, (footer.w - 480, footer.h)), self._other_buttons(), theme.LABEL.x_large)
        start = Button(Id.START_THE_GAME, tr("Start the game"), self._start, True, why_unplayable(plan))
        start.draw(frame, FRect(footer.right - 440, footer.y, 440, footer.h), theme.LABEL.x_large)

    def _other_buttons(self) -> list[Button]:
        if self._options.code:
            # Translators: stop using the code that was entered.
            code = Button(Id.DROP_THE_CODE, tr("Drop the code"), lambda: self._lay(self._before_code))
        else:
            code = Button(Id.ENTER_A_CODE, tr("Enter a code"), lambda: self._go.show(CodeScene(self._use_code)))
        tip = tr("Starts a rated game against the character who is nearest to your rating.")
        fair = Button(Id.FAIR_MATCH, tr("Play a fair match"), self._play_fair, tip=tip)
        nobody = tr("A challenge needs a seat for a person.") if all(each.opponent for each in self.editors) else ""
        tip = tr("Deal this table for a friend, and send it as a code.")
        send = Button(
            Id.CHALLENGE, tr("Challenge…"), self._challenge, refusal=nobody or why_unplayable(self.plan), tip=tip
        )
        return [self.back_button(), code, send, fair]

    def _lay(self, plan: TableSetup) -> None:
        self._options = plan
        self.editors = [SeatEditor(number, seat, self._profiles.known) for number, seat in enumerate(plan.seats)]
        self._share_clock(plan.seats)

    def _share_clock(self, seats: Sequence[Seat]) -> None:
        """A person who takes an AI's seat gets the clock that everybody has."""
        for editor in self.editors:
            if editor.opponent:
                editor.clock = common_clock(seats)

    def _set(self, plan: TableSetup) -> None:
        self._options = plan

    def _add(self) -> None:
        """Add a seat, with an opponent who is not yet at the table and is nearest to the usual strength."""
        unseated = (each for each in OPPONENTS if all(editor.opponent is not each for editor in self.editors))
        newcomer = min(unseated, key=lambda each: abs(OPPONENTS.index(each) - OPPONENTS.index(USUAL_OPPONENT)))
        self.editors.append(SeatEditor(len(self.editors), Seat.of(newcomer), self._profiles.known))
        self._share_clock(self.plan.seats)

    def _remove(self, gone: SeatEditor) -> None:
        starter = None if self._options.starter is None else self.editors[self._options.starter]
        self.editors.remove(gone)
        for number, editor in enumerate(self.editors):
            editor.change(editor.opponent, number)
        if starter:
            self._set(replace(self._options, starter=0 if starter is gone else starter.number))

    def _pick(self, editor: SeatEditor) -> None:
        others = [other.seat for other in self.editors if other is not editor]
        if editor.opponent:
            seated = [seat.opponent for seat in others if seat.opponent]
            self._go.show(OpponentsScene(editor.opponent, seated, lambda chosen: editor.change(chosen, editor.number)))
        else:
            here = [seat.profile for seat in others if seat.profile]
            self._go.show(PickPersonScene(self._library, self._controls, editor.seat.profile, here, editor.give_to))

    def _more_options(self) -> None:
        def changed(seats: Sequence[Seat]) -> None:
            for editor, seat in zip(self.editors, seats, strict=True):
                editor.handicap, editor.clock = seat.handicap, seat.clock
            self._share_clock(seats)

        self._go.show(TableOptionsScene(self.plan.seats, changed))

    def _house_rules(self) -> None:
        def changed(chosen: tuple[Twist, ...]) -> str:
            twists, goal = split_goal(chosen)
            self._set(replace(self._options, twists=twists, goal=goal))
            return why_unplayable(self.plan)

        twists = with_goal(self._options.twists, self._options.goal)
        self._go.show(HouseRulesScene(self._go, self._library, self._settings, self._controls, twists, changed))

    def _use_code(self, code: Code | Invitation) -> None:
        if isinstance(code, Invitation):
            self._go.show(AcceptScene(self._go, self._library, code))
        elif may_see(self._go, self._library, code):
            self._before_code = self.plan
            self._lay(self.plan.from_code(code, self._you.seat))

    def _play_fair(self) -> None:
        seated = ((editor, seat) for editor, seat in zip(self.editors, self.plan.seats, strict=True) if not seat.level)
        person = next((self._profiles.person_in(editor, seat, self.editors) for editor, seat in seated), self._you)
        rating = self._library.account.standing(person.id).rating
        own = self._before_code if self._options.code else self._options
        self._settings.allow_hints, self._settings.allow_undo = own.allow_hints, own.allow_undo
        self._keep([person])
        self._go.table(fair_match(person, rating, self._library))

    def _start(self) -> None:
        if not why_unplayable(self.plan):
            self._go.table(self._seated().deal())

    def _challenge(self) -> None:
        record = self._seated().deal()
        self._go.challenge(challenge_before(record), [seat for seat in record.seats if not seat.level])

    def _seated(self) -> TableSetup:
        """The set-up with each person's profile, which is made if need be. It is remembered for the next time."""
        plan, persons, seats = self.plan, [], []
        for editor, seat in zip(self.editors, plan.seats, strict=True):
            if not seat.level:
                persons.append(self._profiles.person_in(editor, seat, self.editors))
            seats.append(seat if seat.level else replace(persons[-1].seat, handicap=seat.handicap, clock=seat.clock))
        plan = replace(plan, seats=tuple(seats))
        if not plan.code:  # A friend's table is not the one to come back to.
            # An AI is remembered without the numeral that tells it from a person at this table.
            plain = (editor.seat if seat.level else seat for editor, seat in zip(self.editors, seats, strict=True))
            replace(plan, seats=tuple(plain)).remember(self._settings)
        self._keep(persons)
        return plan

    def _keep(self, persons: Sequence[Person]) -> None:
        """Store the set-up's people. Whoever sits down becomes the current player, on the menu too."""
        if persons and self._library.people.current not in persons:
            self._library.people.switch(persons[0])
        self._settings.tutorial_offered = True
        self._library.save_settings(self._settings)
