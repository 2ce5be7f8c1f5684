"""Synthesises every sound in assets/sounds; see docs/music.md."""
