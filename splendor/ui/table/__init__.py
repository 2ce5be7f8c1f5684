"""The table, shared by every way to play and by the review."""
