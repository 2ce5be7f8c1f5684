"""A game being played at a table: seats, turns, half-made moves and the AI's thread. No pygame. Internal."""
