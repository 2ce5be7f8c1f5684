"""Putting pieces, moves, reasons and outcomes into a player's words, and those into their language. Internal."""
