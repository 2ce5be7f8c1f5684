"""How each opponent chooses a move."""
