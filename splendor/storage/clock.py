"""The computer's wall clock, which decides the daily deal's date and the streak."""

from datetime import datetime
from time import time


def local_now() -> datetime:
    """With its offset from UTC, so that the date it was on here is known wherever it is read."""
    return datetime.fromtimestamp(time()).astimezone()
