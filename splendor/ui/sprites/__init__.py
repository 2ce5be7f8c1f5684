"""The pieces: cards, tokens and nobles."""
