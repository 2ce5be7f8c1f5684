"""Master and its networks against other networks, programs and decks."""
