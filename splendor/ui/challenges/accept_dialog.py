"""The dialog that shows a friend's challenge, to be accepted or left."""

from enum import Enum, auto
from pathlib import Path

from splendor.play.challenges.invitation import Invitation
from splendor.play.setup.share_codes import BadCode, Code
from splendor.storage import challenges
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.text.language import tr
from splendor.ui.challenges import terms
from splendor.ui.setup.daily_guard import may_see
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row


class Id(Enum):
    ACCEPT = auto()


def open_challenge(go: Navigation, library: Library, path: Path) -> None:
    try:
        invitation = Invitation.of(challenges.read(path))
    except (SaveError, BadCode) as error:
        go.tell(tr("This challenge cannot be opened"), f"{path.name}\n{error}")
    else:
        go.show(AcceptScene(go, library, invitation))


class AcceptScene(Overlay):
    def __init__(self, go: Navigation, library: Library, invitation: Invitation) -> None:
        self._go = go
        self._library = library
        self._invitation = invitation
        self._terms = terms.Terms(invitation)

    def draw(self, frame: Frame) -> None:
        room = frames.dialog(frame, tr("You are challenged"), 1320, 610)
        self._terms.draw(frame.canvas, room)
        buttons = [self.cancel_button(), Button(Id.ACCEPT, tr("Accept"), self.on_enter, primary=True)]
        button_row(frame, frames.footer(room, 660), buttons)

    def on_enter(self) -> None:
        self.close()
        invitation, challenger = self._invitation, self._invitation.challenge.challenger
        if invitation.is_run:
            self._go.feature("expeditions", expedition=invitation.offer, challenger=challenger)
        elif not isinstance(invitation.offer, Code) or may_see(self._go, self._library, invitation.offer):
            self._go.table(invitation.game([self._library.people.current.seat], challenger))
