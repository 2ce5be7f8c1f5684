"""The list of saved games, and the questions asked before a game is left."""
