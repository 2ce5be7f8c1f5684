"""The opponents, hints and reviews. Everything that chooses a move is given a view, and so sees no hidden card."""
