"""The coach: hints, threats, blunder warnings, and the reasons for and against a move."""
