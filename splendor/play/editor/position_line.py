"""A position as one line of text: its JSON, compressed and in Base64, after a label with the format's version."""

import base64
import re
import unicodedata
import zlib

import msgspec

from splendor.engine.refusals import Impossible
from splendor.engine.state import State
from splendor.storage.sketch import WholePosition
from splendor.text.editor import BadEntry, EntryFault
from splendor.text.refusals import why_impossible

LABEL = "skerryglass-position-"
_VERSION = "1"
_LONGEST = 100_000  # Of the text, and of the JSON inside it.
_ENOUGH = 100  # So many of a true line's symbols are never all of one case.


def write(state: State) -> str:
    packed = zlib.compress(msgspec.json.encode(WholePosition.of(state)), 9)
    return f"{LABEL}{_VERSION}:{base64.b64encode(packed).decode().rstrip('=')}"


def read(text: str) -> State:
    """The line may be wrapped, quoted, or in the middle of a message. BadEntry says what is wrong."""
    if len(text) > _LONGEST:
        raise BadEntry(EntryFault.LONG_LINE)
    # Mail and input methods add quoting marks, widen letters and change dashes. Only Base64's own symbols are kept.
    kept = re.sub(r"[^A-Za-z0-9+/:]", "", unicodedata.normalize("NFKC", text))
    if not (found := re.search(rf"{LABEL.replace('-', '')}(\d+):(.*)", kept, re.IGNORECASE)):
        raise BadEntry(EntryFault.NOT_A_POSITION)
    if found[1] != _VERSION:
        raise BadEntry(EntryFault.NEWER_LINE)
    # The compressed data marks its own end, so padding and any words after it do no harm.
    letters, unpacker = found[2].replace(":", ""), zlib.decompressobj()
    if len(start := letters[:_ENOUGH]) == _ENOUGH and (start.islower() or start.isupper()):
        raise BadEntry(EntryFault.RECASED_LINE)
    try:
        data = unpacker.decompress(base64.b64decode(letters + "A" * (-len(letters) % 4)), _LONGEST)
        if not unpacker.eof:
            raise BadEntry(EntryFault.DAMAGED_LINE)
        return msgspec.json.decode(data, type=WholePosition).to_state()
    except (zlib.error, msgspec.DecodeError, UnicodeError, RecursionError):
        raise BadEntry(EntryFault.DAMAGED_LINE) from None
    except Impossible as error:
        raise BadEntry(EntryFault.IMPOSSIBLE, why=why_impossible(error)) from None
