"""The keys that read the table out, and the one that lets a move be typed. They work with no screen reader too."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum, auto

from splendor.engine.moves import Buy
from splendor.play.match.typed_move import NotAMove, read_move
from splendor.storage.profiles.people import BadName
from splendor.text import spoken
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.table.input import card_buttons
from splendor.ui.table.tabletop import Tabletop
from splendor.ui.widgets.button import Button

_LONGEST_MOVE = 80


class Id(Enum):
    SCORES = auto()
    HOLDINGS = auto()
    RIVALS = auto()
    SUPPLY = auto()
    NOBLES = auto()
    AFFORDABLE = auto()
    TYPE_A_MOVE = auto()


@dataclass
class Readouts:
    _go: Navigation
    _table: Tabletop
    _controls: Controls
    _notices: Notices

    def buttons(self) -> list[Button]:
        table, view, names, seat = self._table, self._table.view, self._table.names, self._table.focus

        def reads(id: Id, label: str, key: str, text: Callable[[], str]) -> Button:
            return Button(id, label, lambda: self._notices.say(text()), keys=(key,))

        def rivals() -> str:
            return joined(*(spoken.holdings(view, other, name) for other, name in enumerate(names) if other != seat))

        return [
            # Translators: read aloud, by a screen reader, here and below.
            reads(Id.SCORES, tr("Read the scores"), "w", lambda: spoken.scores(view, names)),
            reads(Id.HOLDINGS, tr("Read my holdings"), "i", lambda: spoken.holdings(view, seat, names[seat])),
            reads(Id.RIVALS, tr("Read the rivals’ holdings"), "u", rivals),
            reads(Id.SUPPLY, tr("Read the supply"), "b", lambda: spoken.supply(view)),
            reads(Id.NOBLES, tr("Read the nobles"), "k", lambda: spoken.nobles(view, seat, table.court)),
            reads(Id.AFFORDABLE, tr("Read what I can afford"), "a", lambda: spoken.affordable(view, seat)),
            Button(Id.TYPE_A_MOVE, tr("Type a move"), self._ask_for_move, keys=("m",)),
        ]

    def _ask_for_move(self) -> None:
        composer, focus = self._table.composer, self._controls.focus
        if (draft := composer.draft) is None:
            self._notices.refuse(composer.why_not)
            return

        def play(text: str) -> None:
            try:
                move = read_move(text, draft, self._table.court)
            except NotAMove as error:
                raise BadName(str(error)) from error
            dialog.close()  # First, as the move may open a dialog of its own.
            self._controls.focus = focus
            if isinstance(move, Buy) and draft.is_secret(move) and move not in draft.legal:
                # The engine's refusal would tell everyone what the card costs.
                self._notices.refuse(
                    card_buttons.cannot_buy(draft, draft.view.card(move.card)) or tr("You cannot pay that way.")
                )
            else:
                composer.play(move)

        # Translators: examples must work: use your “typed in a move” words and gem names, with spaces between.
        note = tr("Such as: take ruby onyx emerald, buy 2 4, or reserve deck 3.")
        dialog = NamingScene(tr("Type a move"), note, "", self._controls, play, tr("Your move"), _LONGEST_MOVE)
        self._go.show(dialog)
