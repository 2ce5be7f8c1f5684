"""New game: seats, opponents, options and share codes."""
