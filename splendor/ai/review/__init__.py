"""The review of a finished game: what each move lost, its grade, and the luck of each draw."""
