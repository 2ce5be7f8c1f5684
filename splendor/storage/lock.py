"""File locks between running copies of the game. The system releases one when its process dies."""

import errno
import os
import sys
import time
import weakref
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_TRIES = 400
_PAUSE = 0.005  # Seconds between tries.
# Any other failure means that the lock is taken: Wine, for one, gives no error number for that.
_NO_LOCKS = (errno.ENOLCK, errno.ENOTSUP, errno.EOPNOTSUPP, errno.ENOSYS, errno.EINVAL)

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
            self.busy = error.errno not in _NO_LOCKS


@contextmanager
def wait_for_lock(path: Path) -> Iterator[None]:
    """Hold the lock, waiting up to two seconds for it. OSError means that it did not come free."""
    for _ in range(_TRIES):
        lock = Lock(path)
        try:
            if not lock.busy:
                yield
                return
        finally:
            lock.release()
        time.sleep(_PAUSE)
    raise OSError(errno.EACCES, os.strerror(errno.EACCES))
