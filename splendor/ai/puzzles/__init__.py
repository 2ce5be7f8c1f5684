"""Judging and playing the moves of puzzles."""
