"""The first launch's questions: a name, and how well the player knows games of this kind."""

from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.content.experience import Experience, first_opponent
from splendor.storage.library import Library
from splendor.storage.profiles.people import BadName
from splendor.storage.saves.record import MAX_NAME
from splendor.storage.settings import Settings
from splendor.text.language import later, tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.profiles.emblem_dialog import EmblemsScene
from splendor.ui.saves.open_dialog import open_file_button
from splendor.ui.settings.languages import LanguageChoice
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.keys import ENTER
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, split
from splendor.ui.widgets.portrait import draw_emblem, draw_medallion
from splendor.ui.widgets.text_field import TextField

_NICHE, _LANGUAGES = 210, 80
# Each answer's words, what follows from it, and the window behind its opponent.
_ANSWERS = {
    # Translators: the player's experience, for any gender. To play {opponent} is to play against them.
    Experience.NEW: (later("I am new"), later("Take a short lesson,\nthen play {opponent}."), "niche-1"),
    Experience.FAMILIAR: (
        later("I know such games"),
        later("See what differs here,\nthen play {opponent}."),
        "niche-3",
    ),
    Experience.STRONG: (later("I am strong"), later("See what differs here,\nthen play {opponent}."), "niche-0"),
}


class Id(Enum):
    LANGUAGE = auto()
    NAME = auto()
    EMBLEM = auto()
    EXPERIENCE = auto()
    BEGIN = auto()


class WelcomeScene(Scene):
    """It names the automatic first player. Enter accepts what is on show, and Esc leaves the questions unanswered."""

    def __init__(self, go: Navigation, library: Library, settings: Settings, controls: Controls) -> None:
        self._go = go
        self._library = library
        self._settings = settings
        self._controls = controls
        self._person = library.people.current
        self._emblem = self._person.emblem
        self._experience = Experience.NEW
        self._field = TextField(Id.NAME, "", MAX_NAME)  # Empty, or a click in it would type on after the made-up name.
        self._field.begin()
        self._languages = LanguageChoice(Id.LANGUAGE, settings, offers_automatic=False)

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        canvas.cover("table/title", canvas.rect)
        centre = max(700, canvas.rect.w * 0.37), canvas.rect.centery  # Clear of the lighthouse.
        room = frames.page(frame, tr("Welcome to the Skerries"), 1280, 940 + _LANGUAGES, centre)
        languages = FRect(room.x, room.y - 4, room.w, _LANGUAGES - 24)
        self._languages.draw(frame, languages)
        room = FRect(room.x, room.y + _LANGUAGES, room.w, room.h - _LANGUAGES)
        self._draw_name(frame, FRect(room.centerx - 380, room.y + 4, 760, 132))
        question = tr("Have you played games of gems and cards before?")
        canvas.text(question, (room.centerx, room.y + 182), theme.HEADING.xx_large, CENTRE, room.w)
        cards = split(FRect(room.x, room.y + 222, room.w, 384), len(Experience), 20)
        for experience, card in zip(Experience, cards, strict=True):
            self._draw_answer(frame, experience, card)
        begin = Button(Id.BEGIN, tr("Begin"), self.on_enter, primary=True)
        begin.draw(frame, frames.footer(room, 420, 70).move(0, -46), theme.LABEL.xx_large)
        open_file_button(self._go).draw(frame, FRect(room.right - 300, room.bottom - 111, 300, 60))
        moving = tr("Played on another computer? Export yourself there, and open the file here.")
        canvas.text(moving, (room.centerx, room.bottom - 8), theme.ASIDE.medium, CENTRE, room.w)

    def _draw_name(self, frame: Frame, rect: FRect) -> None:
        canvas, portrait = frame.canvas, FRect(rect.topleft, (rect.h, rect.h))
        left, question = portrait.right + 28, tr("What is your name?")
        canvas.text(question, (left, rect.y + 28), theme.HEADING.xx_large, room=rect.right - left)
        self._field.draw(frame, FRect(left, rect.y + 60, rect.right - left, 64), question)
        emblem = Button(Id.EMBLEM, "", self._pick_emblem, tip=tr("Choose an emblem"))
        lit = frame.ease(emblem.id, emblem.add(frame, portrait))
        canvas.halo(portrait, theme.WINDOW_GLOW, portrait.w, 0.4 + 0.6 * lit)
        draw_emblem(canvas, self._emblem, portrait.center, portrait.w)

    def _draw_answer(self, frame: Frame, experience: Experience, rect: FRect) -> None:
        canvas, opponent, chosen = frame.canvas, first_opponent(experience), experience is self._experience
        label, note, window = _ANSWERS[experience]
        button = Button(Nth(Id.EXPERIENCE, experience), tr(label), partial(self._choose, experience), chosen=chosen)
        lit = frame.ease(button.id, button.add(frame, rect))
        niche = FRect(rect.topleft, (rect.w, _NICHE)).inflate(-16, -16)
        canvas.plate(rect, profile_theme.CHOSEN_CARD if chosen else theme.ROW)
        if lit:
            canvas.plate(rect, theme.BUTTON_LIT, lit)
        canvas.cover(f"glazing/{window}", niche, radius=8, alpha=1 if chosen else 0.55)
        canvas.plate(niche, theme.STAGE)
        if chosen:
            canvas.halo(around(niche.center, 150), theme.CHOSEN_GLOW, 150)
            canvas.icon("ornaments/tick", (niche.right - 28, niche.y + 28), 40)
        draw_medallion(canvas, opponent, niche.center, 160)
        canvas.text(button.label, (rect.centerx, niche.bottom + 46), theme.NAME.xx_large, CENTRE, rect.w - 28)
        style = theme.BODY.ink(profile_theme.CHOSEN_INK if chosen else theme.MUTED)
        box = FRect(rect.x + 22, niche.bottom + 76, rect.w - 44, 92)
        canvas.text_box(tr(note, opponent=name_of(opponent)), box, style, CENTRE, 1.2)

    def on_event(self, event: pygame.Event) -> bool:
        field = self._field
        if event.type == pygame.KEYDOWN and field.editing and event.key in ENTER:
            # On to the second question, so that Enter after a name does not answer it unread.
            field.end()
            self._controls.set_focus(Nth(Id.EXPERIENCE, self._experience))
            return True
        if event.type == pygame.KEYDOWN and event.key in ENTER and self._controls.focus is not None:
            return self._enter_on(self._controls.focus)
        if event.type == pygame.KEYDOWN and field.editing and event.key in (pygame.K_TAB, pygame.K_UP, pygame.K_DOWN):
            field.end()
            self._controls.set_focus(field.id)
        return field.on_event(event)

    def _enter_on(self, focus: object) -> bool:
        """Enter on an answer gives it and begins."""
        for experience in Experience:
            if focus == Nth(Id.EXPERIENCE, experience):
                self._choose(experience)
                self.on_enter()
                return True
        return False

    def on_enter(self) -> None:
        people = self._library.people
        try:
            person = people.rename(self._person, self._field.text.strip() or self._person.name)
        except BadName as error:
            self._go.tell(tr("Your name"), str(error))
            return
        person = people.set_experience(people.set_emblem(person, self._emblem), self._experience)
        self._controls.focus = None  # Enter then presses the next screen's main button.
        self.close()
        if self._experience is not Experience.NEW:  # The menu offers a new player the tutorial.
            from splendor.ui.welcome.differences import DifferencesScene  # The launch need not wait for it.

            self._settings.tutorial_offered = True
            self._library.save_settings(self._settings)
            self._go.show(DifferencesScene(self._go, self._library, person))

    def on_exit(self) -> None:
        self._field.end()
        if self._settings.language:
            self._library.save_settings(self._settings)

    def _choose(self, experience: Experience) -> None:
        self._experience = experience

    def _pick_emblem(self) -> None:
        self._field.end()
        self._go.show(EmblemsScene(self._emblem, partial(setattr, self, "_emblem")))
