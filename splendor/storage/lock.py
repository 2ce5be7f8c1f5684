"""A claim on a game that other running copies can see, and that the system drops when a process dies."""

import errno
import os
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_PATIENCE = 400  # Tries, a pause apart.
_PAUSE = 0.005

if sys.platform == "win32":
    import msvcrt

    def _lock(descriptor: int) -> None:
        msvcrt.locking(descriptor, msvcrt.LK_NBLCK, 1)

else:
    import fcntl

    def _lock(descriptor: int) -> None:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)


class Lock:
    """Tries once, without waiting; `held` says whether it worked. OSError means the file could not be made."""

    def __init__(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        descriptor = os.open(path, os.O_RDWR | os.O_CREAT, 0o666)
        self.release = weakref.finalize(self, os.close, descriptor)
        self.held = True
        self.busy = False  # Somebody else holds it. Otherwise a lock that failed is on a drive that has none.
        try:
            _lock(descriptor)
        except OSError as error:
            self.held = False
            self.busy = error.errno in (errno.EAGAIN, errno.EACCES)


@contextmanager
def waited_for(path: Path) -> Iterator[None]:
    """For a claim that others hold only for a moment. OSError means that it did not come free."""
    for _ in range(_PATIENCE):
        lock = Lock(path)
        try:
            if not lock.busy:
                yield
                return
        finally:
            lock.release()
        time.sleep(_PAUSE)
    raise OSError(errno.EACCES, os.strerror(errno.EACCES))
