"""Level 1: lights that one could carry or stoop to."""
