"""Level 3: the wonders of the sky and the deep."""
