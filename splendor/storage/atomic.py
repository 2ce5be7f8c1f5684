"""Writing a file so that a crash or a full disk leaves either the old contents or the new, never a part."""

import errno
import os
import sys
import time
from contextlib import suppress
from pathlib import Path

PARTIAL = ".partial"
_LONGEST_WRITE = 3600  # Seconds.
# On Windows a virus scanner or an indexer often holds a new file. These pauses add up to two seconds.
_PAUSES = (0.005, 0.02, 0.05, 0.125, *[0.2] * 9) if sys.platform == "win32" else ()

if sys.platform == "darwin":
    import fcntl

    def sync(descriptor: int) -> None:
        # There fsync stops at the drive's own cache. Network drives refuse the stronger call.
        try:
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
        except OSError as error:
            if error.errno not in (errno.ENOTSUP, errno.EINVAL, errno.ENOTTY):
                raise
            os.fsync(descriptor)

else:

    def sync(descriptor: int) -> None:
        os.fsync(descriptor)


def write(path: Path, data: bytes, keep_old_as: Path | None = None) -> None:
    """Raises OSError. The old file moves to `keep_old_as` only once the new one is whole on the disk."""
    partial = path.parent / f".{os.urandom(8).hex()}{PARTIAL}"
    try:
        with partial.open("xb") as file:
            file.write(data)
            file.flush()
            sync(file.fileno())
        if keep_old_as:
            with suppress(FileNotFoundError):
                move(path, keep_old_as)
        move(partial, path)
    except BaseException:
        with suppress(OSError):
            partial.unlink()
        raise


def remove_partials(folder: Path) -> None:
    """Delete the temporary files of writes that were killed, except any that another copy could still be writing."""
    with suppress(OSError):
        for partial in folder.glob(f".*{PARTIAL}"):
            if time.time() - partial.stat().st_mtime > _LONGEST_WRITE:
                partial.unlink()


def move(source: Path, target: Path) -> None:
    for pause in _PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)
