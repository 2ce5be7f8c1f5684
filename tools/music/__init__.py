"""Composes, plays and measures the music in assets/music; see docs/music.md."""
