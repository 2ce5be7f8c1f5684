"""How keys are named to the player. In the code a shortcut is pygame's name for the key, after "ctrl+" and "shift+"."""

import sys

from splendor.text.language import later, tr
from splendor.text.punctuation import bracketed

# macOS keeps F11 for itself.
COMMAND_KEY, FULL_SCREEN_KEY = ("Cmd", "Ctrl+Cmd+F") if sys.platform == "darwin" else ("Ctrl", "F11")
_NAMES = {
    # Translators: this and those below are keys, as named on your keyboards.
    "ctrl": later("Ctrl"),
    "shift": later("Shift"),
    "escape": later("Esc"),
    "delete": later("Del"),
    "left": later("left arrow"),
    "right": later("right arrow"),
    # Translators: a key.
    "home": later("Home"),
    # Translators: a key.
    "end": later("End"),
    "page up": later("Page Up"),
    "page down": later("Page Down"),
} | ({"ctrl": COMMAND_KEY} if sys.platform == "darwin" else {})


def key_name(key: str) -> str:
    return "+".join(tr(_NAMES[part]) if part in _NAMES else part.title() for part in key.split("+"))


def with_key(tip: str, key: str) -> str:
    """A tip that ends by naming its shortcut."""
    return bracketed(tip, key_name(key))
