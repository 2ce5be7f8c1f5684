"""Runs another program as a player: sends it views, and checks its answers and its time."""

import contextlib
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import threading
from queue import Empty, SimpleQueue

from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.refusals import Refusal
from splendor.engine.view import View

FIRST_TIMEOUT = 180.0  # Seconds: a bot may have a network to load, or itself to compile.
LATER_TIMEOUT = 30.0
EXIT_TIMEOUT = 5.0  # For a bot to exit once its input has ended.
LONGEST_ANSWER = 1000  # Bytes.
MAX_FORFEITS = 3  # After so many forfeits in a row, a bot is not started again.


class Forfeit(Exception):
    """The bot has lost this game by its own fault. The message completes the sentence "it ..."."""


class ExternalBot:
    def __init__(self, command: str, first_answer: float = FIRST_TIMEOUT, later_answers: float = LATER_TIMEOUT) -> None:
        try:
            words = shlex.split(command, posix=sys.platform != "win32")
        except ValueError as error:
            raise ValueError(f"cannot read the command “{command}”: {str(error).lower()}") from None
        if not words:
            raise ValueError("cmd: needs a command after it")
        self.words = [word.strip('"') for word in words] if sys.platform == "win32" else words
        if shutil.which(self.words[0]) is None:
            raise ValueError(f"there is no program “{self.words[0]}” to run")
        self.first_answer = first_answer
        self.later_answers = later_answers
        self._process: subprocess.Popen[bytes] | None = None
        self._failures = 0

    def __call__(self, view: View, seed: int) -> Move:
        if self._failures >= MAX_FORFEITS:
            raise Forfeit(f"failed {MAX_FORFEITS} times running, and was not started again")
        try:
            move = _legal_move(self._ask(view), view)
        except Forfeit:
            self._failures += 1
            self.close(patience=0)
            raise
        self._failures = 0
        return move

    def close(self, patience: float = EXIT_TIMEOUT) -> None:
        """End its input, which tells it to exit. Then end it, and whatever it started."""
        process, self._process = self._process, None
        if process is None:
            return
        try:
            if patience and process.stdin:
                with contextlib.suppress(OSError, subprocess.TimeoutExpired):
                    process.stdin.close()
                    process.wait(patience)
        finally:
            with contextlib.suppress(OSError):
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
            process.wait()

    def _ask(self, view: View) -> bytes:
        limit = self.later_answers if self._process else self.first_answer
        process = self._process = self._process or self._start()
        answers: SimpleQueue[bytes] = SimpleQueue()
        # On a thread, since both the write and the read can block for ever.
        threading.Thread(target=lambda: answers.put(_exchange(process, view)), daemon=True).start()
        try:
            answer = answers.get(timeout=limit)
        except Empty:
            raise Forfeit(f"gave no answer in {limit:g} seconds") from None
        except KeyboardInterrupt:
            self.close(patience=0)
            raise
        if answer:
            return answer
        try:
            raise Forfeit(f"exited with status {process.wait(1)} instead of answering")
        except subprocess.TimeoutExpired:
            raise Forfeit("closed its input or output instead of answering") from None

    def _start(self) -> "subprocess.Popen[bytes]":
        try:
            group = None if sys.platform == "win32" else 0
            return subprocess.Popen(self.words, stdin=subprocess.PIPE, stdout=subprocess.PIPE, process_group=group)
        except OSError as error:
            raise Forfeit(f"could not be started: {error.strerror}") from None


def _exchange(process: "subprocess.Popen[bytes]", view: View) -> bytes:
    assert process.stdin and process.stdout
    try:
        process.stdin.write(json.dumps(view.as_dict()).encode() + b"\n")
        process.stdin.flush()
        return process.stdout.readline(LONGEST_ANSWER)
    except (OSError, ValueError):
        return b""


def _legal_move(answer: bytes, view: View) -> Move:
    text = answer.decode(errors="replace").strip()
    with contextlib.suppress(Refusal):
        if (move := parse(text)) in view.legal:
            return move
    raise Forfeit(f"answered {text[:60]!r}, which is not a legal move")
