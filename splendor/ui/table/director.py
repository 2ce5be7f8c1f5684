"""Runs a mode at a live table: animates each move, and then does whatever the mode says comes next."""

from collections.abc import Callable, Sequence

from splendor.engine.events import CardReserved, LastRoundBegan, TurnBegan
from splendor.engine.moves import Move
from splendor.engine.pieces import Card
from splendor.engine.state import Phase
from splendor.play.match.draft import Draft
from splendor.play.match.targets import Held
from splendor.play.match.visible_history import Beat
from splendor.play.modes.mode import Decide, Jump, Mode, Over, Reply, Wait
from splendor.storage.settings import Settings
from splendor.text.language import tr
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import whole_of
from splendor.ui.shell.notices import Notices
from splendor.ui.table.clock_runner import ClockRunner
from splendor.ui.table.input.private_look import PrivateLook
from splendor.ui.table.panels import captions, recent_moves, turn_banner
from splendor.ui.table.panels.conditions import ConditionList, conditions_of
from splendor.ui.table.panels.speech_bubble import SpeechBubble
from splendor.ui.table.tabletop import ANIMATION_SPEEDS, Tabletop

_AI_HOLDS = {"slow": 1.5, "normal": 0.6, "fast": 0.15}


class Director:
    """`on_moved` is called whenever a decision is over or void, and `on_over` when it is time for the results.

    `on_pause` is called with the reason when nobody seems to be at a timed game.
    """

    def __init__(
        self,
        mode: Mode,
        table: Tabletop,
        settings: Settings,
        controls: Controls,
        notices: Notices,
        *,
        on_moved: Action,
        on_over: Action,
        on_pause: Callable[[str], object],
    ) -> None:
        self.clock = ClockRunner(mode.match, notices.sounds)
        self.speech = SpeechBubble()
        self.look: PrivateLook | None = None
        self.conditions = ConditionList()
        self.new_cards: frozenset[Card] = frozenset()
        self.ribbon = 0.0  # Seconds for which the next person's name is still shown.
        self.played_by = ""
        self.moves_shown = 0
        self.results_shown = False
        self._announces_turns = mode.table_extras().announces_turns
        self.shows_whose_turn = self._announces_turns and len(mode.match.human_seats) > 1
        self._mode = mode
        self._match = mode.match
        self._table = table
        self._composer = table.composer
        self._settings = settings
        self._controls = controls
        self._notices = notices
        self._on_moved = on_moved
        self._on_over = on_over
        self._on_pause = on_pause
        self._why_pause = ""
        self._look_due = False
        self._conditions_are_stale = True

    def begin(self) -> None:
        self.snap()
        if self._mode.table_extras().opens_with_deal and self._match.moves_played == 0 and not self._match.finished:
            self._table.deal()
            self._remark([])

    def snap(self) -> None:
        """Show the game as it stands, with no motion."""
        self._end_decision()
        self.speech.hush()
        self.results_shown = self._look_due = False
        self.look = None
        self.conditions = conditions_of(self._mode)
        self._table.show(self._match.view, self._match.events, self._match.traces, self._match.events_by_stand_ins)

    def play(self, move: Move) -> None:
        """A person's move."""
        if not self._is_in_time():
            return
        seat, beats = self._table.view.to_move or 0, self._mode.play(move)
        events = [beat.event for beat in beats]
        blind = any(isinstance(event, CardReserved) and event.slot is None for event in events)
        self._look_due |= blind and self._match.viewer is None
        passing = next((at for at, event in enumerate(events) if isinstance(event, LastRoundBegan | TurnBegan)), None)
        if self._look_due and passing is not None:
            place = Held(seat, len(beats[-1].after.players[seat].reserved) - 1)
            self.look = PrivateLook(place, self._match.last_reserved(seat), beats[passing:], self._controls)
            self._forget_pointer_on_a_hand()
            beats = beats[:passing]
        self._animate(beats, self._match.names[seat])

    def press_during_look(self, *, wants_to_see: bool) -> None:
        """The keyboard's focus stands in for the pointer."""
        if self.look and wants_to_see and not self._controls.asks_for(self.look.place):
            self._controls.set_focus(self.look.place)
            self._controls.activate()
        else:
            self.end_look()

    def end_look(self) -> None:
        if self.look:
            self._table.tell(self.look.rest)
            self.look = None
            self._forget_pointer_on_a_hand()

    def update(self, seconds: float) -> bool:
        """Returns whether another frame is needed even without input."""
        self.ribbon = max(0.0, self.ribbon - seconds)
        if self.look and not self._table.busy and self.look.is_over(seconds):
            self.end_look()
        self._table.timeline.update(seconds * ANIMATION_SPEEDS[self._settings.animation_pace])
        self.speech.update(seconds, settled=not self._table.busy)
        if self._composer.draft:
            self._is_in_time()
        if self.clock.has_slept():
            self._why_pause = tr("The computer was asleep. No time was lost.")
        if why := self._why_pause:
            self._why_pause = ""
            self._on_pause(why)
            return False
        return self._advance() or self.look is not None

    def skip(self) -> None:
        self._table.timeline.skip()
        self._advance()

    def resume(self) -> None:
        """A dialog has closed. Its time is not charged, and a seat may have changed hands in it."""
        self.clock.stop()
        self.clock.has_slept()  # The game was paused already.
        self.conditions = conditions_of(self._mode)
        if self._match.person_to_move is None and self._composer.draft:
            self._end_decision()

    def reword(self) -> None:
        """The language has changed. Banners and remarks last only moments, so they are dropped."""
        self._table.reword()
        self.speech.hush()
        self.played_by = self._composer.why_not = ""
        self.conditions = conditions_of(self._mode)

    def come_back(self, seat: int) -> None:
        self._match.stand_ins.hand_over(seat, None)
        self.conditions = conditions_of(self._mode)

    def _is_in_time(self) -> bool:
        """Bring the clock up to date. If it has run out, the decision is over."""
        seat = self._match.person_to_move
        self.clock.run()
        if seat is None or self._match.clock.left(seat) != 0:
            return True
        self._end_decision()
        name = self._match.names[seat]
        if self._match.clock.follows_a_time_out(seat):
            # Translators: twice in a row. “Novice” is the weakest AI level.
            self._why_pause = tr("Time ran out twice running. When you resume, Novice moves for {name}.", name=name)
        else:
            # Translators: “Novice” is the weakest AI level.
            self._notices.say(tr("{name} is out of time, so Novice plays this turn.", name=name))
        return False

    def _end_decision(self) -> None:
        self.clock.stop()
        self.ribbon = 0
        self._composer.draft = None
        self._on_moved()

    def _animate(self, beats: Sequence[Beat], player: str) -> None:
        self.played_by = player
        self.moves_shown += 1
        self._conditions_are_stale = True
        self._look_due &= self._match.view.to_move == self._table.view.to_move
        self._end_decision()
        self._table.tell(beats)
        if beats:
            self._remark(beats)

    def _remark(self, beats: Sequence[Beat]) -> None:
        if self._settings.remarks:
            self.speech.say(self._mode.remark(beats))

    def _advance(self) -> bool:
        """Do what the mode says comes next, once the table has caught up. Returns whether an AI is thinking."""
        self._mode.prepare()
        if self._match.ai.failed:
            self._match.ai.failed = False
            self._notices.say(tr("The AI met an error, so a simpler one made this move. The details are in the log."))
        moving = tr("One moment: the pieces are still moving.")
        self._composer.why_not = tr("The game is over.") if self._match.finished else moving
        if self._table.busy or self.look:
            return False
        if self._conditions_are_stale:
            self.conditions, self._conditions_are_stale = conditions_of(self._mode), False
        match self._mode.next():
            case Reply(move):
                pace, player = self._settings, captions.player_for(self._match, self._table.view.to_move or 0)
                self._table.point_at(move, _AI_HOLDS[pace.ai_pace] * ANIMATION_SPEEDS[pace.animation_pace])
                self._animate(self._match.play(move), player)
            case Jump(title, text, sound):
                self.snap()
                if title:
                    self._table.announce(title, text)
                self._notices.sounds.play(sound)
            case Wait(why, thinking):
                self._composer.why_not = why
                return thinking
            case Decide() if self._composer.draft is None:
                self._begin_decision()
            case Over() if not self.results_shown:
                self.results_shown = True
                self._on_over()
        return False

    def _begin_decision(self) -> None:
        draft = self._composer.draft = Draft(self._match.own_view(), shared=self._match.viewer is None)
        if draft.secrets:
            self._forget_pointer_on_a_hand()
        self._controls.reset_idle()
        self.clock.run()
        if self._announces_turns and draft.view.phase is Phase.ACTION:
            self._notices.sounds.play("turn")
            if self.shows_whose_turn:
                self.ribbon = turn_banner.RIBBON
                self.new_cards = recent_moves.dealt_since(self._match.events, draft.view.to_move or 0)

    def _forget_pointer_on_a_hand(self) -> None:
        """Only a pointer that its owner brings there may open a blind card."""
        if isinstance(whole_of(self._controls.hovered), Held):
            self._controls.move(None)
