"""The position editor's screen."""
