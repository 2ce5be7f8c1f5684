"""The help that a table offers (hints, Show me, the outlook, threats and the guard), and the question before it."""

from collections.abc import Callable
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from splendor.ai.coach.blunders import Blunder
from splendor.ai.coach.hints import for_onlookers
from splendor.engine.moves import Move
from splendor.play.coach.blunder_guard import Guard
from splendor.play.coach.hints import HintSearch
from splendor.play.coach.outlook import match_reader
from splendor.play.coach.show_me import ShowMe
from splendor.play.match.draft import Draft
from splendor.play.modes.commands import Builtin
from splendor.play.modes.mode import Mode
from splendor.storage.settings import Settings
from splendor.text.coach_reasons import fact_for
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.ui.coach.outlook_dialog import OutlookScene, outlook_button
from splendor.ui.shell.hotspot import Action
from splendor.ui.shell.ids import Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.table.board import Board
from splendor.ui.table.coach.highlights import draw_highlights
from splendor.ui.table.coach.hints import HintList
from splendor.ui.table.coach.threats import ThreatList
from splendor.ui.table.ids import TableId
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.panels import rail
from splendor.ui.widgets.button import Button

_SLOW = 0.3  # Seconds.


class Id(Enum):
    THREATS = auto()
    SHOW_ME = auto()


class Coaching:
    """A mode that offers hints offers all of it. `play` makes a move that the guard has let through."""

    def __init__(
        self, go: Navigation, mode: Mode, composer: Composer, settings: Settings, play: Callable[[Move], None]
    ) -> None:
        self.hints: HintList | None = None
        self.threats: ThreatList | None = None
        self.guard: Guard | None = None
        self._go = go
        self._match = mode.match
        self._composer = composer
        self._settings = settings
        self._play = play
        self._offered = Builtin.HINT in mode.table_extras().commands
        self._guard_wanted: bool | None = None  # The answer, where it had to be asked for.
        self._kept_waiting = 0.0
        self._hinted: Move | None = None
        self._questioned: Blunder | None = None

    def update(self, seconds: float) -> bool:
        """Returns whether an answer is awaited."""
        self._update_guard()
        if self.threats and self._match.person_to_move is not None:
            self._match.help.note()  # Left open, it helps each person in turn.
        match self.guard.verdict() if self.guard else None:
            case None:
                pass
            case Blunder() as blunder:
                self._question(blunder)
            case move:
                self._play(move)
        thinking = self.hints is not None and self.hints.advice.poll()
        if self.hints and self.hints.advice.hints:
            self._hinted = self.hints.advice.hints[0].move
        self._kept_waiting = self._kept_waiting + seconds if self.is_checking else 0
        return thinking or self.is_checking

    @property
    def is_checking(self) -> bool:
        return self.guard is not None and self.guard.held is not None

    @property
    def is_slow(self) -> bool:
        """Most checks are over in a frame or two, and words for those would only flicker."""
        return self._kept_waiting > _SLOW

    def submit(self, move: Move) -> None:
        """The guard never questions the coach's own advice, and leaves an illegal move to the rules."""
        if not self._match.help.warning:
            self._update_guard()  # The decision may have begun in this very frame.
        if self.guard and move in self.guard.draft.legal and move != self._hinted and len(self.guard.draft.legal) > 1:
            self.guard.hold(move)
        else:
            self._play(move)

    def end_decision(self) -> None:
        self.close_hints()
        self._drop_guard()
        self._hinted = self._questioned = None

    def after_asking(self, question: str, yes: str, then: Action) -> None:
        """Nobody loses a rating or a star to help without being told first."""
        if self._match.help.warning:
            self._go.ask(question, self._match.help.warning, yes, then)
        else:
            then()

    def open_hints(self) -> None:
        self.after_asking(tr("Take a hint?"), tr("Show hints"), self._show_hints)

    def close_hints(self) -> None:
        if self.hints:
            self.hints.advice.cancel()
        self.hints = None

    def close(self) -> bool:
        """Close the list that is on show. Returns whether there was one."""
        was_open = bool(self.hints or self.threats)
        if self.hints:
            self.close_hints()
        else:
            self.threats = None
        return was_open

    def threats_button(self) -> Button | None:
        if not self._offered:
            return None
        spot, keys = Nth(TableId.RAIL, Id.THREATS), ("t",)
        if self.threats and not self.hints:
            return Button(spot, tr("Logbook"), lambda: setattr(self, "threats", None), icon="book", keys=keys)
        refusal = "" if self._match.setup.allow_hints else tr("Hints were turned off for this game.")
        tip = tr("What your rivals could do next. A win then counts as assisted.")
        action = partial(self.after_asking, tr("Look at the threats?"), tr("Show threats"), self._show_threats)
        return Button(spot, tr("Threats"), action, False, refusal, "eye", tip, keys=keys)

    def show_me_button(self) -> Button | None:
        draft = self._composer.draft
        if not (self.hints and draft):
            return None
        hints = self.hints.advice.hints
        refusal = "" if hints else tr("There is no hint to show yet.")
        if hints and draft.is_secret(hints[0].move):
            refusal = tr("That would show everyone your hidden card.")
        tip = tr("Play out each hint, and the move that you have picked, for a few turns")
        action = partial(self._show_me, draft, [hint.move for hint in hints or ()])
        return Button(Nth(TableId.RAIL, Id.SHOW_ME), tr("Show me"), action, False, refusal, "play", tip, keys=("s",))

    def outlook_button(self) -> Button | None:
        """It comes with the hints, so any question about help has been asked."""
        draft = self._composer.draft
        return outlook_button(partial(self._show_outlook, draft)) if self.hints and draft else None

    def foot_button(self) -> Button | None:
        """For the foot of the rail's box."""
        return self.show_me_button() or self.threats_button()

    def draw(self, board: Board) -> bool:
        """Returns whether it has filled the rail's box."""
        if self._questioned and not self.hints:
            board.frame.on_top.insert(0, partial(draw_highlights, board, self._questioned.reason))
        if shown := self.hints or self.threats:
            title = tr("Hints") if self.hints else tr("Threats")
            room = rail.draw_box(board.frame.canvas, board.layout, title)
            room = rail.draw_foot(board.frame, room, self.foot_button())
            shown.draw(board, rail.draw_foot(board.frame, room, self.outlook_button()))
        return shown is not None

    def _show_hints(self) -> None:
        if self._composer.draft:
            self.hints = HintList(HintSearch(self._match, self._composer.draft))

    def _show_threats(self) -> None:
        self.close_hints()
        self._match.help.note()
        self.threats = ThreatList(self._match)

    def _show_outlook(self, draft: Draft) -> None:
        match = self._match
        view = replace(for_onlookers(draft.view), seat=None) if match.viewer is None else draft.view
        self._go.show(OutlookScene(view, match_reader(match, view), match.seats, match.court))

    def _show_me(self, draft: Draft, hinted: list[Move]) -> None:
        view = for_onlookers(draft.view) if draft.secrets else draft.view
        picked = draft.move if draft.move in view.legal else None
        best, *others = [move for move in (*hinted, picked) if move and move in view.legal]
        self._go.push_table(ShowMe(view, self._match.seats, self._match.nobles, best, others=others, start_with=picked))

    def _update_guard(self) -> None:
        allowed = self._settings.guard and self._offered and self._match.setup.allow_hints
        if not allowed or self._guard_wanted is False:
            self._drop_guard()
        elif self._composer.draft and not self.guard:
            self._start_guard(self._composer.draft)

    def _start_guard(self, draft: Draft) -> None:
        if self._guard_wanted or not self._match.help.warning:
            self._match.help.note()  # Its silence is advice too.
            self.guard = Guard(draft)
            return

        def accept() -> None:
            self._guard_wanted = True
            self._match.help.note()

        self._guard_wanted = False
        # Translators: “Cancel” is a button. The guard is the setting “Blunder guard”.
        text = joined(self._match.help.warning, tr("Cancel to play this game without the guard."))
        self._go.ask(tr("Play with the guard?"), text, tr("Use the guard"), accept)

    def _drop_guard(self) -> None:
        if self.guard:
            self.guard.cancel()
        self.guard = None

    def _question(self, blunder: Blunder) -> None:
        self._questioned = blunder
        lines = [fact_for(fact, self._match.names, self._match.court) for fact in blunder.reason.facts]
        facts = {"chance": blunder.chance, "best": blunder.best_chance}
        chances = tr("Your chance to win would be {chance:.0%}. The best move leaves you {best:.0%}.", **facts)
        text = "\n".join((*lines, chances))
        self._go.ask(tr("Are you sure?"), text, tr("Play it anyway"), partial(self._play, blunder.move))
