"""Turning pictures, plates and text into pixels. Knows nothing of the game."""
