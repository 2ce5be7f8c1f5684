"""The position editor, with no drawing: what is typed, and the position that it makes."""
