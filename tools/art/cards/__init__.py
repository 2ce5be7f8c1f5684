"""The ninety cards and their backs."""
