"""The audio device, and the music that follows the game."""
