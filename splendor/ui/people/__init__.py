"""The parts of the scenes about people: the roster, the rating and their records."""
