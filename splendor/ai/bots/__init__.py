"""Programs as players: the bot protocol, and matches without a window."""
