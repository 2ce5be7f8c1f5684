"""The study table's buttons that change the tree or open a dialog."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto
from functools import partial

from splendor.engine.state import Phase
from splendor.play.study.play_on import PlayOn
from splendor.play.study.session import StudySession
from splendor.storage.saves.record import MAX_TITLE, Seat
from splendor.storage.saves.titles import shown_title, stored_title
from splendor.storage.studies.study import MAX_COMMENT, Viewpoint
from splendor.text.language import later, listed, tr, trc, trn
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.review.guide import ReviewGuide
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.navigation import Navigation
from splendor.ui.study.draws_dialog import DrawsScene
from splendor.ui.study.play_on_dialog import PlayOnScene
from splendor.ui.study.viewpoint_dialog import ViewpointScene
from splendor.ui.widgets.button import Button

FULL = later("This study is full. Delete a variation to make room.")


class Id(Enum):
    PROMOTE = auto()
    COMMENT = auto()
    DELETE = auto()
    NEXT_CARD = auto()
    VIEW = auto()
    PLAY_FROM_HERE = auto()
    RENAME = auto()
    EDIT = auto()


@dataclass
class StudyCommands:
    """`on_change` is called when a command has changed what the table should show."""

    _go: Navigation
    _session: StudySession
    _guide: ReviewGuide | None
    _controls: Controls
    on_change: Callable[[], None]

    def for_the_tree(self) -> list[Button]:
        node = self._session.node
        is_main = tr("This is the main line already.") if node.is_main_line else ""
        stays = "" if node.parent else tr("The start cannot be deleted.")
        if self._guide and node.parent and self._guide.index_of(node) is not None:
            stays = tr("The moves of the game under review cannot be deleted.")
        # Translators: make it the main line, as in a chess program.
        promote, delete = tr("Promote this variation"), tr("Delete from this move on")
        return [
            Button(Id.PROMOTE, "", self._session.promote, False, is_main, "promote", promote, keys=("p",)),
            Button(Id.COMMENT, "", self._comment, icon="comment", tip=tr("Comment on this move"), keys=("c",)),
            Button(Id.DELETE, "", self._ask_to_delete, False, stays, "trash", delete, keys=("delete", "backspace")),
        ]

    def edit(self) -> Button:
        state, tip = self._session.node.state, tr("Change this position in the editor, or copy or send it")
        refusal = "" if state.phase is Phase.ACTION else tr("Only the start of a turn can be edited.")
        return Button(Id.EDIT, "", partial(self._go.editor, state), False, refusal, "gear", tip, keys=("e",))

    def next_card(self) -> Button:
        session, tip = self._session, tr("Choose which card is turned up, and see which would matter most")
        can_draw = session.node.drawn or (not session.node.state.outcome and any(session.node.state.decks))
        refusal = tr(FULL) if session.is_full else "" if can_draw else tr("No more cards will be turned up.")
        return Button(
            Id.NEXT_CARD,
            trc("cards turned up from a deck", "Draws"),
            self._choose_card,
            False,
            refusal,
            "card",
            tip,
            keys=("d",),
        )

    def viewpoint(self) -> Button:
        tip = tr("Analyse from one seat’s view, or with everything open")
        return Button(Id.VIEW, trc("noun", "View"), self._choose_viewpoint, icon="eye", tip=tip, keys=("v",))

    def play_on(self) -> Button:
        refusal = tr("The game is over here.") if self._session.node.state.outcome else ""
        refusal = tr(FULL) if self._session.is_full else refusal
        if self._guide and self._guide.shows_summary:
            refusal = tr("Go to a move first.")
        tip = tr("Play from here against any opponent, and come back")
        return Button(
            Id.PLAY_FROM_HERE,
            trc("from this position, against an AI", "Play on"),
            self._offer_game,
            False,
            refusal,
            "play",
            tip,
            keys=("g",),
        )

    def rename(self) -> Button:
        title = shown_title(self._session.study.title, self._session.seats) or listed(self._session.names)
        return Button(Id.RENAME, title, self._rename, tip=tr("Rename this study"), keys=("f2",))

    def _comment(self) -> None:
        session, note = self._session, tr("It shows under the move in the list. Leave it empty for none.")
        title = trc("noun", "Comment")
        self._go.show(
            NamingScene(title, note, session.node.comment, self._controls, session.comment, title, MAX_COMMENT)
        )

    def _rename(self) -> None:
        session, note = self._session, tr("The list of studies shows it under this name.")
        title, label = tr("Rename this study"), tr("Name")
        shown = shown_title(session.study.title, session.seats)

        def rename(typed: str) -> None:
            session.rename(stored_title(typed, session.study.title, session.seats))

        self._go.show(NamingScene(title, note, shown, self._controls, rename, label, MAX_TITLE))

    def _ask_to_delete(self) -> None:
        count = sum(1 for _ in self._session.node.walk())
        text = trn("{count} move will be gone for good.", "{count} moves will be gone for good.", count)
        self._go.ask(tr("Delete from this move on?"), text, tr("Delete"), self._delete)

    def _delete(self) -> None:
        self._session.delete()
        self.on_change()

    def _choose_card(self) -> None:
        self._go.show(DrawsScene(self._session, self._controls, self.on_change))

    def _choose_viewpoint(self) -> None:
        self._go.show(ViewpointScene(self._session.study.viewpoint, self._session.names, self._set_viewpoint))

    def _set_viewpoint(self, viewpoint: Viewpoint) -> None:
        self._session.set_viewpoint(viewpoint)
        self.on_change()

    def _offer_game(self) -> None:
        self._go.show(PlayOnScene(self._session, self._play, self._guide.branch_button() if self._guide else None))

    def _play(self, seats: tuple[Seat, ...]) -> None:
        self._go.push_table(PlayOn(self._session, seats))
