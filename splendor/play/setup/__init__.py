"""Setting up a new game: seats, options, the deal and share codes."""
