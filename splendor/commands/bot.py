"""`splendor bot`."""

import sys

from splendor.ai.levels import Level, choose_move
from splendor.ai.protocol import BadView, serve
from splendor.commands import CommandError


def run(level: str, seconds: float) -> None:
    if sys.stdin is None:
        raise CommandError("there is no input to read views from")
    try:
        serve(sys.stdin.buffer, sys.stdout, lambda view: choose_move(view, Level(level), seconds=seconds))
    except BadView as error:
        raise CommandError(str(error)) from None
