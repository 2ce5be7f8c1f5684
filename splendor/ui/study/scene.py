"""The study table: any seat may move, and the analysis follows. With a review, it is also the review's screen."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import partial

import pygame

from splendor.ai.review.swings import percentages
from splendor.ai.study.lines import LineStep
from splendor.engine.game_tree import Node
from splendor.engine.moves import Move
from splendor.engine.refusals import Refusal
from splendor.play.match.targets import Pile, Target
from splendor.play.review.game_review import GameReview
from splendor.play.study.session import StudySession
from splendor.storage.settings import Settings
from splendor.text.language import tr, trc
from splendor.text.players import seat_role
from splendor.text.refusals import why_refused
from splendor.ui import theme
from splendor.ui.coach.outlook_dialog import study_outlook_button
from splendor.ui.review.bar import bar_height
from splendor.ui.review.guide import ReviewGuide
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common, SpotId, kind_of, whole_of
from splendor.ui.shell.keys import with_command
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.sprites.card import CardSprite
from splendor.ui.study import bar, lines_panel, rail
from splendor.ui.study.commands import FULL, StudyCommands
from splendor.ui.study.move_list import MoveList
from splendor.ui.study.viewpoint_dialog import viewpoint_name
from splendor.ui.table.board import Board
from splendor.ui.table.coach.spotlight import draw_spotlight
from splendor.ui.table.input import move_keys
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.input.readouts import Readouts
from splendor.ui.table.layout import TableLayout, table_layout
from splendor.ui.table.panels import rail as table_rail
from splendor.ui.table.panels.player_panel import Status
from splendor.ui.table.pieces import marks
from splendor.ui.table.tabletop import ANIMATION_SPEEDS, Tabletop
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.choice import choice

_BRISKER = 1.5  # Than in a game, where each move is news.


class Id(Enum):
    TAB = auto()
    VARIATION = auto()


class StudyScene(Scene):
    """The `review`, if there is one, is of the game that ends at the session's node. If `owned`, it stops on exit."""

    def __init__(
        self,
        go: Navigation,
        session: StudySession,
        settings: Settings,
        controls: Controls,
        notices: Notices,
        review: GameReview | None = None,
        *,
        owned: bool = False,
    ) -> None:
        self.session = session
        self.composer = Composer(notices, settings, lambda move: self.play([move]))
        self.table = Tabletop(session.seats, session.nobles, session.view(), self.composer, notices.sounds)
        self._readouts = Readouts(go, self.table, controls, notices)
        self.guide = guide = ReviewGuide(go, review, session, self.go_to) if review else None
        self.bar = bar.AnalysisBar(session, self.play)
        self._commands = StudyCommands(go, session, guide, controls, self._show)
        self._moves = MoveList(session, self.go_to, guide.grade_of if guide else lambda _: "")
        self._go, self._settings, self._controls, self._notices, self._owned = go, settings, controls, notices, owned
        self._show()

    def go_to(self, node: Node) -> None:
        before = self.session.node
        self.session.go_to(node)
        self._show(moved_from=before)

    def play(self, moves: list[Move]) -> None:
        if self.session.is_full:
            self._notices.refuse(tr(FULL))
            return
        before = self.session.node
        try:
            self.session.play(moves)
        except Refusal as refusal:  # A line for a seat's view may not fit a card that the seat cannot see.
            self._notices.refuse(why_refused(refusal))
        if self.session.node is not before:
            self._show(moved_from=before)

    def update(self, seconds: float) -> bool:
        self.table.timeline.update(seconds * ANIMATION_SPEEDS[self._settings.animation_pace] * _BRISKER)
        self._settle()
        working = self.bar.analysis.is_thinking  # Asked first, so that a last answer is not missed.
        self.bar.follow(None if self._leading_guide else self._known, self._controls.hovered)
        return (self.guide is not None and self.guide.update()) | working | self.bar.analysis.is_thinking

    def stage(self, spot: SpotId | None) -> Hashable:
        summary = self.guide is not None and self.guide.shows_summary
        return summary, None if kind_of(spot) is bar.Id.STEP else self.session.node

    def on_event(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONDOWN and self.table.busy:
            self.table.timeline.skip()
            self._settle()
            piece = whole_of(self._controls.hovered)
            return isinstance(piece, Target) and not isinstance(piece, Pile)  # It may no longer be there.
        if event.type == pygame.KEYDOWN and not with_command(event):
            self.table.timeline.skip()
            self._settle()
            return move_keys.press(event.key, self.composer, self._controls)
        return False

    def shortcuts(self) -> list[Button]:
        """While a control has the focus, the arrows move that instead."""
        commands, arrows = self._commands, [*self._arrows(), *self._variations()]
        buttons = [commands.rename(), commands.play_on(), study_outlook_button(self._go, self.session)]
        buttons += arrows if self._controls.focus is None else ()
        if not (self.guide and self.guide.shows_summary):
            buttons += [*commands.for_the_tree(), commands.edit(), commands.next_card(), commands.viewpoint()]
            buttons += self._readouts.buttons()
        return buttons + (guide.rail_buttons() if (guide := self._leading_guide) else [self.bar.pause_button()])

    def on_enter(self) -> None:
        if guide := self._leading_guide:
            guide.next_button().press(self._notices)
        elif evaluation := self.bar.evaluation:
            self.play([evaluation.moves[0].move])

    def on_escape(self) -> None:
        if self.session.save():
            self.close()
        else:
            self._go.ask_to_lose_study(self.close)

    def on_exit(self) -> None:
        self.bar.follow(None)
        self.session.save()
        if self.guide and self._owned:
            self.guide.review.cancel()

    def draw(self, frame: Frame) -> None:
        layout = table_layout(frame.canvas.rect.size, len(self.session.seats), bar_height(), self.table.seat_rules)
        layout, guide = rail.study_layout(layout, self.guide is not None), self._leading_guide
        if guide and guide.shows_summary:
            guide.draw_summary_page(frame, layout, self.table)
            self._draw_rail(frame, layout)
            guide.draw_bar(frame, layout.bar, self._arrows())
            return
        pointed = lines_panel.pointed_step(self.bar.evaluation, self._controls.hovered)
        pointed = pointed if frame.live and not (self.table.busy or guide) else None
        board = self._draw_table(frame, layout, pointed)
        self._draw_rail(frame, layout)
        if guide:
            if not self.table.busy:
                guide.point_out(board)
            guide.draw_bar(frame, layout.bar, self._arrows())
        else:
            self.bar.draw(board, pointed, self._arrows())

    @property
    def _leading_guide(self) -> ReviewGuide | None:
        """The review, if it has the bar and the rail. A move that is being made needs the bar for itself."""
        draft = self.composer.draft
        return self.guide if self.guide and self.guide.leads and (draft is None or draft.is_empty) else None

    def _show(self, moved_from: Node | None = None) -> None:
        """Bring the table to the session's position. One move forward is animated."""
        session = self.session
        self._known, self.composer.draft = session.knowledge(), None
        self._view, self._to_come = self._known.view, session.cards_to_come()
        if moved_from and session.node.parent is moved_from:
            self.table.show(session.view(moved_from), ())
            self.table.tell(session.beats(session.node))
        else:
            self.table.show(self._view, ())
        if self.guide and moved_from:
            self.guide.on_moved()
        self._settle()
        self.bar.follow(None if self._leading_guide else self._known)

    def _settle(self) -> None:
        """Once the pieces have landed, let them be moved."""
        if self.table.busy:
            self.composer.why_not = tr("One moment: the pieces are still moving.")
            return
        self.table.view = self._view
        if self.guide and self.guide.shows_summary:
            self.composer.draft, self.composer.why_not = None, tr("Go to a move first.")
        elif self.composer.draft is None:
            self.composer.draft, self.composer.why_not = self.session.draft(), tr("The game is over here.")

    def _draw_table(self, frame: Frame, layout: TableLayout, pointed: LineStep | None) -> Board:
        """With a move of a line `pointed` at, the table is drawn as it would be before that move."""
        table, shown, draft = self.table, self.table.view, self.composer.draft
        if pointed:
            table.view, self.composer.draft = pointed.view, None
        board = table.draw(frame, layout, table.view.to_move, self._status)
        if pointed:
            for level, slot in pointed.face_down:
                CardSprite(None, level, layout.card(level, slot)).draw(frame.canvas)
            draw_spotlight(board, pointed.move)
        table.view, self.composer.draft = shown, draft
        for card in () if pointed or table.busy else self._to_come:
            place = layout.deck(card.level).scale_by(0.66).move(0, -24)
            frame.canvas.halo(place, theme.SHADOW)
            CardSprite(card, card.level, place).draw(frame.canvas)
            marks.tag(frame.canvas, trc("card to be turned up", "Next"), (place.centerx, place.top - 6))
        return board

    def _status(self, seat: int) -> Status:
        guide, evaluation, style = self._leading_guide, self.bar.evaluation, theme.STRONG.ink(theme.SEAT_INKS[seat])
        if guide:
            return guide.status(seat)
        if seat in self._view.winners:
            return tr("Winner"), style
        if evaluation:
            return tr("{chance}% to win", chance=percentages(evaluation.chances, self._view.to_move or 0)[seat]), style
        return seat_role(self.session.seats[seat].level), style

    def _draw_rail(self, frame: Frame, layout: TableLayout) -> None:
        session, commands, guide = self.session, self._commands, self._leading_guide
        where = tr("Round {round}", round=self._view.round), viewpoint_name(session.study.viewpoint, session.names)
        rail.draw_heading(frame, layout, commands.rename(), *(guide.heading() if guide else where))
        if self.guide:
            tabs = {True: trc("noun", "Review"), False: tr("Analysis")}
            choice(frame, Id.TAB, rail.tabs_place(layout), tabs, guide is not None, self._choose_tab)
        if guide:
            guide.draw_turning_points(frame, layout)
        else:
            room, tools = rail.draw_list_box(frame.canvas, layout)
            room = table_rail.draw_foot(frame, room.move(0, 4), study_outlook_button(self._go, session))
            self._moves.draw(frame, room, len(self.guide.review.reviews) if self.guide else 0)
            button_row(frame, tools, [*commands.for_the_tree(), commands.edit()], gap=6)
        back = Button(Common.BACK, trc("leave this screen", "Back"), self.on_escape, icon="left")
        own = guide.rail_buttons() if guide else [commands.next_card(), commands.viewpoint()]
        table_rail.draw_buttons(frame, layout, [*own, back, commands.play_on()])

    def _choose_tab(self, review: bool) -> None:
        if self.guide:
            self.composer.cancel()
            self.guide.lead(review)

    def _arrows(self) -> list[Button]:
        node, root = self.session.node, self.session.study.root
        if guide := self._leading_guide:
            return bar.step_buttons(None if guide.shows_summary else node, guide.onward, (root, guide.end), self.go_to)
        return bar.step_buttons(node, next(iter(node.children), None), (root, node.line_end), self.go_to)

    def _variations(self) -> list[Button]:
        """The keys that go round the other moves from the position before this one."""
        node = self.session.node
        others = node.parent.children if node.parent else [node]
        steps = {"down": -1, "up": 1} if len(others) > 1 else {}
        go = {key: partial(self.go_to, others[(others.index(node) + by) % len(others)]) for key, by in steps.items()}
        return [Button(Id.VARIATION, "", action, keys=(key,)) for key, action in go.items()]
