"""Help during a game: hints, the blunder guard and Show me."""
