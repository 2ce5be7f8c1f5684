"""How quick and how reliable the review of a game is."""
