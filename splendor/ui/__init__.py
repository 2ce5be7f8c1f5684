"""The window. The only layer that imports pygame. Internal."""
