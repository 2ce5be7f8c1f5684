"""Saved games: the file format, autosaves, and the list of saves."""
