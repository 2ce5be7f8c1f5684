"""Every kind of progress can be merged with the same person's from another computer."""

import pkgutil
from contextlib import suppress
from datetime import date
from importlib import import_module

import pytest
from msgspec.structs import replace

from splendor import storage
from splendor.storage.json_format import Format
from splendor.storage.profiles.daily import DailyResult, Day, Days, Finish, Solving
from splendor.storage.profiles.exercises import EXERCISES, SavedExercises
from splendor.storage.profiles.progress_formats import PROGRESS_FORMATS
from splendor.storage.profiles.puzzles import PuzzleTries, SavedPuzzles
from splendor.storage.profiles.voyage import SavedVoyage
from tests.support.paths import FORMATS

NOT_PROGRESS = {"splendor-settings", "splendor-current", "splendor-profile"}
MONDAY, TUESDAY = date(2027, 1, 4), date(2027, 1, 5)


def formats_that_can_be_empty():
    """That is what the progress store asks of a format."""
    found = {}
    for module in pkgutil.walk_packages(storage.__path__, "splendor.storage."):
        for kind in vars(import_module(module.name)).values():
            if isinstance(kind, Format) and kind.name not in NOT_PROGRESS:
                with suppress(TypeError):
                    kind.shape()
                    found[kind.name] = kind
    return found.values()


def sample(kind):
    return kind.decode((FORMATS / f"{kind.name.removeprefix('splendor-')}-{kind.version}.json").read_bytes())


@pytest.mark.parametrize("kind", [pytest.param(kind, id=kind.name) for kind in formats_that_can_be_empty()])
def test_every_kind_of_progress_is_exported_and_merges(kind):
    assert hasattr(kind.shape, "merged"), f"{kind.name} needs a method merged(other)"
    assert kind in PROGRESS_FORMATS, f"{kind.name} is missing from PROGRESS_FORMATS"
    full, empty = sample(kind), kind.shape()
    once = empty.merged(full)
    assert once == full.merged(empty) == once.merged(full) == once.merged(once) != empty
    assert kind.decode(kind.encode(once)) == once


def test_stars_from_both_computers_stand():
    here, there = SavedVoyage({"a": (1, 2)}, at="a"), SavedVoyage({"a": (1, 3), "b": (1,)}, opened=("c",), at="b")
    assert here.merged(there) == SavedVoyage({"a": (1, 2, 3), "b": (1,)}, opened=("c",), at="a")


def test_a_day_keeps_its_result_and_its_stumble():
    lost, won = (DailyResult(finish, 30, 9, (15,)) for finish in (Finish.LOST, Finish.WON))
    here = Days((Day(MONDAY, "a", result=lost, puzzle=Solving.MISSED), Day(TUESDAY, "b")))
    there = Days((Day(MONDAY, "c", result=won, puzzle=Solving.CLEAN), Day(TUESDAY, "b", result=won)))
    assert here.merged(there).days == (Day(MONDAY, "a", result=lost, puzzle=Solving.SOLVED), there.days[1])


def test_a_puzzle_solved_on_both_counts_once_and_the_better_founded_rating_stands():
    here = SavedPuzzles(700, 2, 0, 5, (PuzzleTries("a", stumbled=True, due=7),))
    there = SavedPuzzles(650, 2, 2, 2, (PuzzleTries("a", solved=True), PuzzleTries("b", solved=True)))
    marks = PuzzleTries("a", solved=True, stumbled=True), there.marks[1]
    assert here.merged(there) == there.merged(here) == SavedPuzzles(650, 2, 2, 5, marks)


def test_an_exercise_solved_on_either_stays_solved():
    game = next(game for game in sample(EXERCISES).games if game.exercises)
    fresh = replace(game, exercises=tuple(replace(kept, solved=False) for kept in game.exercises))
    solved = SavedExercises((fresh.with_solved({game.exercises[0].move}),))
    assert SavedExercises((fresh,)).merged(solved) == solved.merged(SavedExercises((fresh,))) == solved
