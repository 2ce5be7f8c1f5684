"""What lies behind the pieces: the menu, the sea, the dawn, wood and panels."""
