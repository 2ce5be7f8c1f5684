"""The main menu, and About."""
