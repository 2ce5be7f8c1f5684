"""Challenges: a game or an expedition sent to a friend, with a result to beat."""
