"""The rule for which games count, as the screen prints it."""

from splendor.text.language import later

RULE = later(
    "A game counts once, from its deal to its first ending, and help is never forgotten. "
    "Any other copy of it is practice, and changes no result."
)
RATED_RULE = later("A rated game waits for you before another can begin. Giving it up or deleting it is a loss.")
