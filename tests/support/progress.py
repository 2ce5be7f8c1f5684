"""A made-up format for a person's progress, for tests of the store that keeps it."""

from typing import Annotated

from msgspec import Meta, Struct

from splendor.storage.json_format import Format


class Marks(Struct):
    marks: Annotated[tuple[int, ...], Meta(max_length=50)] = ()


MARKS = Format("splendor-marks", 1, Marks)
