"""How the decks, the handicaps and the placement of new players work out over many games."""
