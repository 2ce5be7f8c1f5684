"""Mining the puzzles, and proving them a second time."""
