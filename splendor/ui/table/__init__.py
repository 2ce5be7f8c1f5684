"""The table itself, shared by the game, the tutorial and the review."""
