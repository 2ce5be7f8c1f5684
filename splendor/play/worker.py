"""Thinking off the window's thread."""

import logging
import threading
from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from splendor.ai.stop import Stop

T = TypeVar("T")
_log = logging.getLogger(__name__)


class Job(Generic[T]):
    """One question on a thread of its own, giving any number of answers.

    Each question has its own job, so an answer that comes after `cancel` has nowhere to land.
    """

    def __init__(self, work: Callable[[Stop], Iterable[T]]) -> None:
        self.answers: list[T] = []
        self.failed = False
        self._stop = Stop()
        self._thread = threading.Thread(target=self._run, args=(work,), name="ai", daemon=True)
        self._thread.start()

    @property
    def done(self) -> bool:
        return not self._thread.is_alive()

    def cancel(self) -> None:
        self._stop.set()

    def wait(self) -> None:
        self._thread.join()

    def _run(self, work: Callable[[Stop], Iterable[T]]) -> None:
        try:
            for answer in work(self._stop):
                if self._stop.is_set():
                    return
                self.answers.append(answer)
        except Exception:
            # Whoever waits for the answer must get to hear that none is coming.
            _log.exception("The AI failed")
            self.failed = True
