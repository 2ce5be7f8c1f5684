"""Mining the puzzles, and proving or judging them a second time."""
