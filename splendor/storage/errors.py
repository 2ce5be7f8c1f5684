"""What can go wrong with a file, in a player's words."""

import errno


class SaveError(Exception):
    """A file could not be read or written, and was left as it was. `str(error)` names the cause."""


class Unreadable(SaveError):
    """The system would not hand over the file, so nothing is known to be wrong with what is in it."""


_CAUSES = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "the disk is full",
    errno.EROFS: "the folder is read-only",
    errno.EACCES: "it is read-only, or locked by another program",
    errno.EPERM: "it is read-only, or locked by another program",
    errno.ENOENT: "the file or its folder does not exist",
    errno.EISDIR: "it is a folder",
    errno.ENOTDIR: "a file stands where its folder should be",
    errno.EEXIST: "a file stands where its folder should be",
}


def cause(error: OSError | ValueError) -> str:
    """The end of a sentence such as "The game could not be saved: …". ValueError comes from an impossible path."""
    if isinstance(error, OSError):
        return _CAUSES.get(error.errno or 0) or (error.strerror or "the system refused").lower()
    return "no file can have that name"
