"""A command's button, keys and tip follow from one declaration."""

from enum import Enum, auto

import pygame
import pytest

from splendor.play.match.match import Match
from splendor.play.modes.commands import Command, OpenFeature
from splendor.play.modes.mode import Mode
from splendor.play.modes.table_extras import Message, TableExtras
from splendor.storage.saves.record import Record
from splendor.ui.shell.key_names import COMMAND_KEY
from splendor.ui.shell.routes import FEATURES
from tests.support.given import given
from tests.support.screen import ADA, BEN


class Id(Enum):
    PLAIN = auto()
    SHIFTED = auto()
    REFUSED = auto()
    IN_THE_BAR = auto()


class Offering(Mode):
    def __init__(self, rail, bar=()):
        super().__init__(Match(Record(given(), (ADA, BEN)), None))
        self._extras = TableExtras(rail, message=Message("Title", "Detail", bar))

    def table_extras(self, settled=True):
        return self._extras


def test_a_new_mode_gets_its_keys_and_tips_by_declaring_its_commands(ui):
    done = []

    def command(id, key, **more):
        return Command(id, "Do", lambda: done.append(id), keys=(key,), **more)

    rail = command(Id.PLAIN, "ctrl+g"), command(Id.SHIFTED, "ctrl+shift+g"), command(Id.REFUSED, "n", refusal="No.")
    ui.app.go.push_table(Offering(rail, [command(Id.IN_THE_BAR, "g", tip="Go on")]))
    ui.step()
    assert (ui.spots["rail plain"].tip, ui.spots["in the bar"].tip) == (f"Do ({COMMAND_KEY}+G)", "Go on (G)")
    for mod in pygame.KMOD_LCTRL, pygame.KMOD_LCTRL | pygame.KMOD_LSHIFT, 0, pygame.KMOD_LSHIFT:
        ui.press(pygame.K_g, mod)
    ui.press(pygame.K_n)
    assert (done, ui.notice) == ([Id.PLAIN, Id.SHIFTED, Id.IN_THE_BAR, Id.IN_THE_BAR], "No.")


@pytest.mark.parametrize("name", FEATURES)
def test_a_command_opens_any_feature_by_its_name(ui, name):
    ui.app.go.push_table(Offering([Command(Id.PLAIN, "Go", OpenFeature(name))]))
    ui.step()
    ui.click("rail plain")
    assert type(ui.app.scenes.scenes[1]).__module__ == f"splendor.ui.{name}.scene"
