"""Random input and a failing disk, through every scene."""
