"""Showing a move that has been played: flights and lights."""
