"""The file of an exported person: a zip archive whose parts are in the formats of the data folder."""

import re
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from io import BytesIO
from pathlib import Path
from typing import Annotated, Any, TypeVar
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import msgspec

from splendor.ai.stop import Stop
from splendor.storage import json_format
from splendor.storage.account.entries import Entry
from splendor.storage.errors import Newer, SaveError, Unreadable
from splendor.storage.json_format import MEGABYTE, Count, Format, GameId, Text
from splendor.storage.profiles.person import MAX_IDS
from splendor.storage.profiles.progress_formats import PROGRESS_FORMATS
from splendor.storage.saves import save_format
from splendor.storage.saves.record import clean_name
from splendor.storage.studies import study_format
from splendor.text.files import FileFault

SUFFIX = ".skerryperson"
MAX_BYTES = 100 * MEGABYTE
MAX_UNPACKED = 400 * MEGABYTE
MAX_PARTS = 50_000

_WHO, _ACCOUNT, _PROGRESS, _AUTOSAVES, _NAMED = "person.json", "account.jsonl", "progress/", "autosaves/", "saves/"
_STUDY = re.compile(r"studies/([a-z0-9-]{1,64})\.skerry")  # The id becomes a file's name.
# What zipfile raises for damage. RuntimeError is for a part with a password, or with a feature that it lacks.
_DAMAGE = (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError)

T = TypeVar("T")


class Identity(msgspec.Struct):
    """`ids` has the person's own first, then any that they are known by on other computers.

    `parts` counts the archive's other parts, since damage to its index can hide some.
    """

    ids: Annotated[tuple[GameId, ...], msgspec.Meta(min_length=1, max_length=MAX_IDS + 1)]
    name: Text
    emblem: Text = ""
    experience: Text = ""
    parts: Count = 0

    def __post_init__(self) -> None:
        self.name = clean_name(self.name)


IDENTITY = Format("splendor-person", 2, Identity, wrong_kind=FileFault.NOT_A_PERSON)


@dataclass(frozen=True, slots=True)
class PersonFile:
    """`progress` is by the name of its format. `autosaves`, `named` and `studies`, by id, are the contents of files."""

    who: Identity
    entries: list[Entry]
    progress: dict[str, Any]
    autosaves: list[bytes]
    named: list[bytes]
    studies: dict[str, bytes]


def encode(person: PersonFile) -> bytes:
    """SaveError says if it is past the limits of `read`."""
    parts = {_ACCOUNT: msgspec.json.Encoder().encode_lines(person.entries)}
    parts |= {_part_for(kind): kind.encode(person.progress[kind.name]) for kind in PROGRESS_FORMATS}
    for folder, saves in ((_AUTOSAVES, person.autosaves), (_NAMED, person.named)):
        parts |= {f"{folder}{number}.skerry": save for number, save in enumerate(saves, 1)}
    parts |= {f"studies/{id}.skerry": study for id, study in person.studies.items()}
    parts[_WHO] = IDENTITY.encode(msgspec.structs.replace(person.who, parts=len(parts)))
    _check_unpacked([len(data) for data in parts.values()])
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, data in parts.items():
            archive.writestr(name, data)
    _check_packed(packed.tell())
    return packed.getvalue()


def read(path: Path, stop: Stop | None = None) -> PersonFile:
    """Check every part, and replay every game unless stopped. SaveError names the cause. Nothing is written."""
    try:
        _check_packed(path.stat().st_size)
        packed = path.read_bytes()
    except OSError as error:
        raise Unreadable(FileFault.NOT_READ, why=error) from error
    try:
        with ZipFile(BytesIO(packed)) as archive:
            return _unpack(archive, stop or Stop())
    except _DAMAGE:
        raise SaveError(FileFault.BAD_ARCHIVE) from None


def _unpack(archive: ZipFile, stop: Stop) -> PersonFile:
    parts = [part for part in archive.infolist() if not part.is_dir()]
    names = [part.filename for part in parts]
    if _WHO not in names or any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in parts):
        raise SaveError(FileFault.NOT_A_PERSON)
    _check_unpacked([part.file_size for part in parts])
    part = partial(_read_part, archive)
    who = part(_WHO, IDENTITY.decode)
    kinds = {_part_for(kind): kind for kind in PROGRESS_FORMATS}
    # A part that this release does not know would be lost without a word.
    if any(name.startswith(_PROGRESS) and name not in kinds for name in names):
        raise Newer(FileFault.NEWER)
    if _ACCOUNT not in names:
        raise SaveError(FileFault.BAD_ARCHIVE)
    progress = {kind.name: part(name, kind.decode) for name, kind in kinds.items() if name in names}
    autosaves, named = (
        [part(name, _checked_save) for name in names if name.startswith(folder) and not stop.is_set()]
        for folder in (_AUTOSAVES, _NAMED)
    )
    found = filter(None, map(_STUDY.fullmatch, names))
    studies = {name[1]: part(name[0], _checked_study) for name in found if not stop.is_set()}
    if who.parts != 1 + len(progress) + len(autosaves) + len(named) + len(studies):
        raise SaveError(FileFault.BAD_ARCHIVE)
    return PersonFile(who, part(_ACCOUNT, _entries, MAX_BYTES), progress, autosaves, named, studies)


def _read_part(archive: ZipFile, name: str, decode: Callable[[bytes], T], limit: int = json_format.MAX_BYTES) -> T:
    try:
        if archive.getinfo(name).file_size > limit:
            raise SaveError(FileFault.TOO_LARGE, limit=limit // MEGABYTE)
        with archive.open(name) as part:
            return decode(part.read(limit))  # With a size, so that a part which understates its own cannot swell.
    except Newer:
        raise
    except SaveError as error:
        raise SaveError(FileFault.BAD_PART, part=clean_name(name, 40), why=error) from error


def _checked_save(data: bytes) -> bytes:
    save_format.decode(data)
    return data


def _checked_study(data: bytes) -> bytes:
    study_format.decode(data)
    return data


def _entries(data: bytes) -> list[Entry]:
    try:
        return msgspec.json.Decoder(Entry).decode_lines(data)
    except msgspec.DecodeError as error:
        raise SaveError(FileFault.BAD_VALUE, fault=str(error)[: json_format.MAX_TEXT]) from None


def _part_for(kind: Format[Any]) -> str:
    return f"{_PROGRESS}{kind.name.removeprefix('splendor-')}.json"


def _check_packed(size: int) -> None:
    if size > MAX_BYTES:
        raise SaveError(FileFault.TOO_LARGE, limit=MAX_BYTES // MEGABYTE)


def _check_unpacked(sizes: list[int]) -> None:
    if len(sizes) > MAX_PARTS or sum(sizes) > MAX_UNPACKED:
        raise SaveError(FileFault.TOO_MUCH_PACKED, limit=MAX_UNPACKED // MEGABYTE, parts=MAX_PARTS)
