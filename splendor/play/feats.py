"""What a person has to show from the voyage, the puzzles and the dailies."""

from dataclasses import dataclass

from splendor.play import daily
from splendor.play.diary import Diary
from splendor.storage.library import Library


@dataclass(frozen=True, slots=True)
class Feats:
    stars: int
    puzzles: int
    streak: int


def feats_of(library: Library, person: str) -> Feats:
    return Feats(0, 0, Diary(library, person).streak(daily.today()))
