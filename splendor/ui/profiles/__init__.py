"""People: choosing who plays, their ratings and their statistics."""
