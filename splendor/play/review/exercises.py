"""A person's exercises: the errors of their latest games, and which of them they have since solved."""

from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime

from splendor.ai.review.error_kinds import ErrorKind
from splendor.ai.review.grades import MoveReview, errors
from splendor.ai.review.grading import review
from splendor.ai.stop import Stop
from splendor.content.position import RulesData
from splendor.engine.refusals import Impossible, Refusal
from splendor.play.review.exercise import Exercise, exercise_of, restored, saved
from splendor.storage.errors import SaveError
from splendor.storage.library import Library
from splendor.storage.profiles.exercises import EXERCISES, MOST_EXERCISES, ReviewedGame, SavedExercises
from splendor.storage.saves.record import Record, Seat


@dataclass(frozen=True, slots=True)
class ListedExercise:
    """An exercise, and the game and move that it comes from."""

    exercise: Exercise
    game: str
    move: int
    date: datetime
    solved: bool


@dataclass(frozen=True, slots=True)
class ExerciseList:
    """`counts` has the commonest kind of error first, and `tasks` the newest. `unreadable` ones are left out."""

    games: int
    counts: tuple[tuple[ErrorKind, int], ...]
    tasks: tuple[ListedExercise, ...]
    unreadable: int


def owner_of(library: Library, seat: Seat) -> str | None:
    """The id of the person at this computer who sat there, if one did. Older saves know people only by name."""
    if seat.level:
        return None
    person = library.people.by_id(seat.profile) if seat.profile else library.people.find(seat.name)
    return person.id if person else None


def note_errors(library: Library, record: Record, reviews: Sequence[MoveReview]) -> list[str | None]:
    """Add a reviewed game's errors to each of its people's exercises. Returns their ids, by seat."""
    owners = [owner_of(library, seat) for seat in record.seats]
    for seat, owner in enumerate(owners):
        if owner and reviews and not record.setup.branched:  # A branch would repeat the errors of its original.
            own = (error for error in errors(reviews, seat) if not record.game.notes_at(error.index).stand_in)
            game = _reviewed(record, [exercise_of(record, error) for error in own])
            library.people.update(owner, EXERCISES, SavedExercises((game,)).merged)
    return owners


def catch_up(library: Library, person: str, stop: Stop) -> Iterator[None]:
    """Review the person's latest games that were left before their review was done. Yields after each."""
    stored = library.people.fetch(person, EXERCISES)
    seen = {game.id for game in stored.games}
    for entry in library.lately_finished():
        if entry.id in seen or entry.branched or all(owner_of(library, seat) != person for seat in entry.seats):
            continue
        seen.add(entry.id)
        with suppress(SaveError):  # The list of saved games says what is wrong with it.
            record = library.open(entry.path)
            reviews = list(review(record.game, stop))
            if reviews and len(reviews) == record.game.cursor:
                note_errors(library, record, reviews)
                yield


def exercise_list(library: Library, person: str) -> ExerciseList:
    games = library.people.fetch(person, EXERCISES).games
    counts = Counter({kind: sum(game.errors.get(kind, 0) for game in games) for kind in ErrorKind})
    tasks = []
    for game in games:
        for kept in game.exercises:
            with suppress(Impossible, Refusal, ValueError):
                tasks.append(ListedExercise(restored(game, kept), game.id, kept.move, game.date, kept.solved))
    unreadable = sum(len(game.exercises) for game in games) - len(tasks)
    return ExerciseList(len(games), tuple((+counts).most_common()), tuple(tasks), unreadable)


def note_solved(library: Library, person: str, task: ListedExercise) -> None:
    def solved(stored: SavedExercises) -> SavedExercises:
        marked = tuple(game.with_solved({task.move}) if game.id == task.game else game for game in stored.games)
        return SavedExercises(marked)

    library.people.update(person, EXERCISES, solved)


def _reviewed(record: Record, exercises: list[Exercise]) -> ReviewedGame:
    """The exercises come gravest first. The gravest of each kind is kept before any second of a kind."""
    kinds = [exercise.kind for exercise in exercises]
    varied = sorted(range(len(kinds)), key=lambda rank: kinds[:rank].count(kinds[rank]))
    return ReviewedGame(
        id=record.id,
        date=record.saved_at,
        seats=tuple(Seat(seat.name, seat.level, seat.character, emblem=seat.emblem) for seat in record.seats),
        rules=RulesData.of(record.game.start.rules),
        errors=dict(Counter(kind.value for kind in kinds)),
        exercises=tuple(saved(exercises[rank]) for rank in varied[:MOST_EXERCISES]),
    )
