"""Gems, tokens, ornaments and icons: everything small that the game lays on its table."""
