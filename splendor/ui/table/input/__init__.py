"""From clicks and keys at the table to moves and commands."""
