"""What the commands without a window do, once cli.py has read their arguments."""


class CommandError(Exception):
    """Bad input. The message is all that the user sees."""
