"""Reads any content file, JSON or CSV, into checked values. Every failure is a BadContent."""

import csv
import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import msgspec

from splendor.engine.refusals import Impossible

FOLDER = Path(__file__).parent
T = TypeVar("T")


class BadContent(Exception):
    """A content file cannot be used. `entry` is the id of the part at fault, if known. `text.files` has the words."""

    def __init__(self, file: Path, cause: Exception | str, entry: str = "") -> None:
        super().__init__(file, cause, entry)
        self.file, self.cause, self.entry = file, cause, entry[:64]

    def __str__(self) -> str:
        return f"{self.file}: {self.cause}"


def load(file: Path, shape: type[T]) -> T:
    """A CSV file is a list of its rows."""
    with checking(file):
        if file.suffix == ".csv":
            return msgspec.convert(list(csv.DictReader(file.read_text("utf-8-sig").splitlines())), shape, strict=False)
        return msgspec.convert(json.loads(file.read_bytes()), shape)


@contextmanager
def checking(file: Path, entry: str = "") -> Iterator[None]:
    """Report an error inside the block as a fault of this file."""
    try:
        yield
    except (OSError, ValueError, RecursionError, csv.Error, msgspec.ValidationError, Impossible) as error:
        raise BadContent(file, error, entry) from error
