"""Reviewing a finished game, and trying its errors again as exercises."""
