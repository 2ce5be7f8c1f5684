"""`skerryglass bot`: answers views on stdin with moves on stdout."""

import sys

from splendor.ai.bots.protocol import BadView, serve
from splendor.ai.opponents.levels import choose_move
from splendor.commands import CommandError
from splendor.content.cast import Level
from splendor.text.refusals import why_impossible


def run(level: str, seconds: float) -> None:
    if sys.stdin is None:
        raise CommandError("there is no input to read views from")
    try:
        serve(
            sys.stdin.buffer, sys.stdout, lambda view: choose_move(view, Level(level), seconds=seconds), why_impossible
        )
    except BadView as error:
        raise CommandError(str(error)) from None
