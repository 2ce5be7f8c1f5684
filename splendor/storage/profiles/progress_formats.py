"""The list of every kind of progress file. An exported person takes one of each along."""

from typing import Any

from splendor.storage.json_format import Format
from splendor.storage.profiles.daily import DAILY
from splendor.storage.profiles.exercises import EXERCISES
from splendor.storage.profiles.expeditions import EXPEDITIONS
from splendor.storage.profiles.puzzles import PUZZLES
from splendor.storage.profiles.voyage import VOYAGE

# Each shape has a method `merged(other)`, which adds what the same person did on another computer. Where the two
# cannot both stand, this computer's does. Merging the same file again changes nothing.
PROGRESS_FORMATS: tuple[Format[Any], ...] = (DAILY, EXERCISES, EXPEDITIONS, PUZZLES, VOYAGE)
