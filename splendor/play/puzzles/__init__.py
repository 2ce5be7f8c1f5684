"""Playing puzzles, and each person’s progress in them."""
