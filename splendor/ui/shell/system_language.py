"""Which language the window speaks: the setting's, or else the environment's, or else the system's."""

import os

import pygame

from splendor.text import language

# In gettext's order. On Linux SDL reads only LANG and then LANGUAGE.
_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES")


def follow(setting: str | None) -> None:
    """Use the first language that is wanted and has a catalogue."""
    environment = (code for name in _VARIABLES for code in os.environ.get(name, "").split(":"))
    # A script comes in either half: macOS gives "zh-Hant" and "TW", but "zh" and "Hant" where there is no region.
    system = (f"{each['language']}_{each['country'] or ''}" for each in pygame.system.get_pref_locales())
    language.use(filter(None, (setting, *environment, *system)))
