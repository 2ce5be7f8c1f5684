"""What can go wrong with a file, in a player's words."""

import errno

from splendor.text.language import later, tr


class SaveError(Exception):
    """A file could not be read or written, and was left as it was. `str(error)` names the cause."""


class Unreadable(SaveError):
    """The system would not hand over the file, so nothing is known to be wrong with what is in it."""


class Newer(SaveError):
    """A later release wrote the file. It must stay as it is, and where it is."""


_CAUSES = {
    errno.ENOSPC: later("the disk is full"),
    errno.EDQUOT: later("the disk is full"),
    errno.EROFS: later("the folder is read-only"),
    errno.EACCES: later("it is read-only, or locked by another program"),
    errno.EPERM: later("it is read-only, or locked by another program"),
    errno.ENOENT: later("the file or its folder does not exist"),
    errno.EISDIR: later("it is a folder"),
    errno.ENOTDIR: later("a file stands where its folder should be"),
    errno.EEXIST: later("a file stands where its folder should be"),
}


def cause(error: OSError | ValueError) -> str:
    """The end of a sentence such as "The game could not be saved: …". ValueError comes from an impossible path."""
    if isinstance(error, OSError):
        return tr(_CAUSES.get(error.errno or 0, "")) or (error.strerror or tr("the system refused")).lower()
    return tr("no file can have that name")


def not_saved(error: OSError | ValueError) -> SaveError:
    return SaveError(tr("The game could not be saved: {cause}.", cause=cause(error)))
