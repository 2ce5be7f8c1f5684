"""How keys are named to the player. In the code a shortcut is pygame's name for the key, after "ctrl+" and "shift+"."""

import sys

from splendor.text.language import later, tr

# macOS keeps F11 for itself.
COMMAND_KEY, FULL_SCREEN_KEY = ("Cmd", "Ctrl+Cmd+F") if sys.platform == "darwin" else ("Ctrl", "F11")
_NAMES = {"escape": later("Esc"), "left": later("left arrow"), "right": later("right arrow"), "delete": later("Del")}


def with_key(tip: str, key: str) -> str:
    """A tip that ends by naming its shortcut."""
    name = tr(_NAMES[key]) if key in _NAMES else key.title().replace("Ctrl", COMMAND_KEY)
    return tr("{tip} ({key})", tip=tip, key=name)
