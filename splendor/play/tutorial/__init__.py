"""The tutorial: one scripted game."""
