"""Level 2: lights built to be seen from the next island."""
