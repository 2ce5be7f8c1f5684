"""Kills the game in mid-play, and checks that nothing was lost: `python -m tools.crash_test`."""
