"""Turning pictures, plates and text into pixels. Knows nothing of Splendor."""
