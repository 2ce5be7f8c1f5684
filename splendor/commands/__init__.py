"""What the commands without a window do, once cli.py has read their arguments."""

COMMANDS = ("bot", "review", "analyse", "arena", "puzzles")


class CommandError(Exception):
    """Bad input. The message is all that the user sees."""


class Terminated(KeyboardInterrupt):
    """The system asked the command to end, which it does just as for Ctrl+C."""

    def __init__(self, number: int) -> None:
        self.number = number
