"""Trains the value networks by self-play: `python -m tools.train`."""
