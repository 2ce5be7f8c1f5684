"""The dialog in which a move is typed. Unlike any other, it does not pause the table under it."""

from splendor.engine.moves import Buy, Move
from splendor.play.match.draft import Draft
from splendor.play.match.typed_move import NotAMove, read_move
from splendor.storage.profiles.people import BadName
from splendor.text.language import tr
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.scene import Scene
from splendor.ui.table.input import card_buttons
from splendor.ui.table.tabletop import Tabletop

_LONGEST_MOVE = 80


class TypedMoveScene(NamingScene):
    """It closes by itself once the decision that it was opened for is over, as when time runs out."""

    def __init__(self, table: Tabletop, draft: Draft, controls: Controls) -> None:
        # Translators: examples must work: use your “typed in a move” words and gem names.
        note = tr("Such as: take ruby onyx emerald, buy 2 4, or reserve deck 3.")
        super().__init__(tr("Type a move"), note, "", controls, self._read, tr("Your move"), _LONGEST_MOVE)
        self._table = table
        self._draft = draft
        self._focus_before = controls.focus

    @property
    def _below(self) -> Scene:
        return self.stack.scenes[self.stack.scenes.index(self) - 1]

    def update(self, seconds: float) -> bool:
        busy = self._below.update(seconds)
        if self._table.composer.draft is not self._draft:
            self.close()
        return busy

    def on_resume(self) -> None:
        self._below.on_resume()

    def on_interrupted(self, why: str) -> None:
        self._below.on_interrupted(why)

    def close(self) -> None:
        if self.stack.top is self:
            self._below.update(0)  # Charges the time up to now, and may open the pause menu.
        if self.stack.top is self:
            super().close()
            self._controls.focus = self._focus_before

    def _read(self, text: str) -> None:
        try:
            move = read_move(text, self._draft, self._table.court)
        except NotAMove as error:
            raise BadName(str(error)) from error
        self.close()  # First, as the move may open a dialog of its own.
        if self not in self.stack.scenes and self._table.composer.draft is self._draft:
            self._play(move)

    def _play(self, move: Move) -> None:
        composer, draft = self._table.composer, self._draft
        if isinstance(move, Buy) and draft.is_secret(move) and move not in draft.legal:
            # The engine's refusal would tell everyone what the card costs.
            why = card_buttons.cannot_buy(draft, draft.view.card(move.card))
            composer.notices.refuse(why or tr("You cannot pay that way."))
        else:
            composer.play(move)
