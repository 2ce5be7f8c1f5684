"""Synthesises every sound in assets/sounds; see docs/contributor/music.md."""
