"""A monkey test: random input and a failing disk, through every scene."""
