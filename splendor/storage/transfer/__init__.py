"""Moving a person to another computer in one file."""
