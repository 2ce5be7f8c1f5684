"""Synthesises every sound in assets/sounds; see docs/art.md."""
