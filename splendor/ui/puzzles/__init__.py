"""The parts of the hall of puzzles."""
