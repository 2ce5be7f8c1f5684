"""The results screen: who won, why, and how the game went."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

import pygame
from pygame import FRect

from splendor.play.challenges.sending import challenge_after
from splendor.play.match.score_history import score_history
from splendor.play.modes.commands import Command
from splendor.play.modes.mode import Mode
from splendor.play.review.game_review import GameReview
from splendor.play.worker import Job
from splendor.storage.settings import Settings
from splendor.text.language import tr, trc
from splendor.text.outcomes import verdict
from splendor.ui import theme
from splendor.ui.audio.mood import Mood, ending_mood
from splendor.ui.audio.sounds import Sounds
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.results.extras import draw_extras, draw_footnote, draw_rating, draw_remark
from splendor.ui.results.footnote import footnote
from splendor.ui.results.score_chart import draw_chart
from splendor.ui.results.standings import draw_standings
from splendor.ui.results.win_animation import DARK_SKY, FIRST_LIGHT, WinAnimation, height_of, phase
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.copying import draw_code

_REASON = theme.ASIDE.x_large.ink(theme.IVORY)._replace(shadow=True)
# Seconds from the start. The panels come one after the other, so that no frame repaints both.
_STANDINGS, _CHART, _FADE, _END = 3.7, 4.0, 0.3, 5.3
_CODE, _TALLEST = 540, 560


class Id(Enum):
    REVIEW = auto()
    CHALLENGE = auto()
    SEE_THE_TABLE = auto()
    MAIN_MENU = auto()


class ResultsScene(Scene):
    def __init__(
        self,
        go: Navigation,
        mode: Mode,
        button_for: Callable[[Command], Button],
        review: GameReview,
        settings: Settings,
        sounds: Sounds,
        finish_grading: Callable[[GameReview], None],
    ) -> None:
        match, extras = mode.match, mode.results_extras()
        assert match.outcome
        self.review = review
        self._go = go
        self._match = match
        self._view = match.view
        self._verdict = verdict(match.outcome, match.view, match.names)
        self._scores = score_history(match.for_review().game)
        self._finish_grading = finish_grading
        self._extras = extras
        self._mode_buttons = list(map(button_for, extras.commands))
        self._remark = extras.remark if extras.remark and (settings.remarks or extras.remark.seat is None) else None
        self.rating = Job(lambda _: [extras.rating()])
        self._footnote = footnote(match)
        self._code = "" if match.setup.branched else match.for_review().setup.code
        cards = [card for seat in match.winners for card in self._view.players[seat].cards]
        self._animation = WinAnimation(cards, {seat: match.seats[seat] for seat in match.winners})
        self._age = 0.0 if match.winners else _END
        if match.winners:
            sounds.play("victory")

    @property
    def mood(self) -> Mood:
        return ending_mood(self._match)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        finding_par = self._extras.par is not None and self._extras.par.poll()
        return self.review.poll() or not self.rating.done or finding_par

    def on_event(self, event: pygame.Event) -> bool:
        self._age = _END  # Any click or key skips the celebration, and still does what it does.
        return False

    def on_exit(self) -> None:
        if self._extras.par:
            self._extras.par.cancel()
        self._finish_grading(self.review)

    def draw(self, frame: Frame) -> None:
        if frame.calm or not frame.live:
            self._age = _END
        canvas, match, age = frame.canvas, self._match, self._age
        frame.moving |= age < _END
        panels = around(canvas.rect.center, 1800, 344)
        if match.winners:
            self._animation.draw(canvas, age)
            self._draw_verdict(canvas, max(64, height_of(canvas, DARK_SKY)))
            panels.y += 250
        else:
            frames.sea(canvas)
            self._draw_verdict(canvas, panels.y - 220)
        if age < FIRST_LIGHT:
            # Played through quickly and unseen, so that their pictures are made, a few a frame, before anything moves.
            with canvas.clipped(FRect(0, 0, 1, 1)):
                self._draw_panels(frame, panels, _STANDINGS + (age / FIRST_LIGHT - 0.1) * (_END - _STANDINGS))
        else:
            self._draw_panels(frame, panels, age)
        foot = around((panels.centerx, panels.bottom + 58), panels.w if self._code else 1500, 66)
        if self._code:
            foot.w -= _CODE + 40
        button_row(frame, foot, self._buttons(), theme.LABEL.x_large)
        if self._code:
            draw_code(frame, FRect(panels.right - _CODE, foot.y, _CODE, foot.h), self._code)

    def _draw_panels(self, frame: Frame, rect: FRect, age: float) -> None:
        """Panels that their text has made higher grow upwards, over the picture."""
        canvas, match, view = frame.canvas, self._match, rect.copy()
        view.h = min(frame.page.stretch.length(rect.h), _TALLEST)
        view.bottom, left = rect.bottom, by_text_size(960, 1080)
        with frame.page.sheet(frame, rect, self._verdict[0], view):
            if shown := phase(age, _STANDINGS, _FADE):
                with canvas.faded(shown):
                    standings = FRect(rect.topleft, (left, rect.h))
                    draw_standings(frame, standings, match, self._view, self.review, charted=not self._extras.title)
            if shown := phase(age, _CHART, _FADE):
                chart, drawn = (
                    FRect(rect.x + left + 20, rect.y, rect.w - left - 20, rect.h),
                    phase(age, _CHART + _FADE, 0.9),
                )
                with canvas.faded(shown):
                    if self._extras.title:
                        draw_extras(frame, chart, self._extras, drawn)
                    else:
                        draw_chart(canvas, chart, self._scores, match.seats, match.court, self._view.rules.goal, drawn)
        if shown := phase(age, _CHART + _FADE, _FADE):
            with canvas.faded(shown):
                self._draw_captions(canvas, view.move(0, -12))

    def _draw_captions(self, canvas: Canvas, panels: FRect) -> None:
        if self._remark:
            draw_remark(canvas, panels.topleft, 960, self._remark)
        if change := next(iter(self.rating.answers), None):
            caption = tr("Your rating, settled earlier") if self._match.help.why_unrated else tr("Your rating")
            draw_rating(canvas, panels.topright, 820, caption, change)
        elif self._footnote and self.rating.done:
            draw_footnote(canvas, panels.topright, 820 if self._remark else panels.w, *self._footnote)

    def _draw_verdict(self, canvas: Canvas, y: float) -> None:
        x, (headline, reason) = canvas.rect.centerx, self._verdict
        # In a wide window the sun's rays reach this far.
        canvas.halo(around((x, y + 74), lettering.width(reason, _REASON) + 70, 56), theme.HEADLINE_SHADE, 28)
        canvas.text(headline, (x, y), theme.TITLE.poster, CENTRE, 1700)
        canvas.text(reason, (x, y + 76), _REASON, CENTRE, 1760)

    def _buttons(self) -> list[Button]:
        go, match = self._go, self._match
        primary = not any(button.primary for button in self._mode_buttons)
        tip, refusal = (
            tr("See where the game was won and lost"),
            "" if match.moves_played else tr("No move was played."),
        )
        review = Button(Id.REVIEW, trc("verb", "Review"), partial(go.review, self.review), primary, refusal, tip=tip)
        tip = tr("Send this game to a friend, with your result to beat.")
        challenge = Button(Id.CHALLENGE, tr("Challenge…"), lambda: go.challenge(challenge_after(match)), tip=tip)
        return [
            review,
            *self._mode_buttons,
            *([challenge] if match.human_seats else []),
            Button(Id.SEE_THE_TABLE, tr("See the table"), self.close),
            Button(Id.MAIN_MENU, tr("Main menu"), go.main_menu),
        ]
