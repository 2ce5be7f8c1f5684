"""The words for what can go wrong with a file."""

from splendor.content.loader import BadContent
from splendor.engine.refusals import Impossible
from splendor.text.language import tr
from splendor.text.refusals import why_impossible


def why_bad_content(error: BadContent) -> str:
    file, cause = error.file.name, error.cause
    if isinstance(cause, OSError):
        what, detail = tr("The game’s file {file} could not be read.", file=file), cause.strerror or ""
    else:
        detail = why_impossible(cause) if isinstance(cause, Impossible) else str(cause)[:300]
        if error.entry:
            what = tr("The game’s file {file} is damaged at “{entry}”.", file=file, entry=error.entry)
        else:
            what = tr("The game’s file {file} is damaged or cut short.", file=file)
    return "\n".join((what, detail, tr("Installing the game again will mend it, and your progress is safe.")))
