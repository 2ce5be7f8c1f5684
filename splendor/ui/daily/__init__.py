"""The calendar of daily deals and puzzles."""
