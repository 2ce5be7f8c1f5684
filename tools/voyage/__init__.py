"""Measures the islands, and records a game for every star."""
