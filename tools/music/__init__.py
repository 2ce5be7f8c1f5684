"""Composes, plays and measures the music in assets/music; see docs/contributor/music.md."""
