"""Handles standard streams that are missing, closed or full, so that a command ends with a message."""

import io
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TextIO

from splendor.commands import CommandError
from splendor.text.files import why_failed

_NO_CONSOLE = "This program has no console to print to. For its commands and --help, use skerryglass-cli.exe."


class PipeClosed(Exception):
    """The program reading our output closed the pipe, as `head` does. No message is printed."""


@contextmanager
def checked_output() -> Iterator[None]:
    """Everything printed inside has been written by the end, or else CommandError or PipeClosed says why not."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # A terminal that lacks a letter should not end the command.
            stream.reconfigure(errors="replace")
    try:
        try:
            yield
        finally:
            if sys.stdout is not None:
                sys.stdout.flush()
    except OSError as error:
        if error.filename is not None:
            raise
        _discard(sys.stdout)
        if isinstance(error, BrokenPipeError):
            raise PipeClosed from None
        raise CommandError(f"the output could not be written. {why_failed(error)}") from None


def require_output() -> None:
    """Raise CommandError if there is no stdout, before doing work whose result would be lost."""
    if sys.platform == "win32" and sys.stdout is None and sys.stderr is None:
        import ctypes

        ctypes.windll.user32.MessageBoxW(None, _NO_CONSOLE, "Skerryglass", 0)
    if sys.stdout is None:
        raise CommandError("the output could not be written. It is closed.")
    try:
        os.write(sys.stderr.fileno(), b"")
    except io.UnsupportedOperation:
        pass
    except (OSError, AttributeError):
        sys.stderr = io.StringIO()  # Progress and warnings are lost, but the work can go on.


def print_error(message: str) -> None:
    if sys.stderr is not None:
        try:
            print(message, file=sys.stderr, flush=True)
        except OSError:
            _discard(sys.stderr)


def _discard(stream: TextIO) -> None:
    """Point a broken stream at the null device, or Python would fail again to flush it on exit."""
    with suppress(OSError):
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
