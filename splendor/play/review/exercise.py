"""A position in which a player went wrong, to be tried again."""

from dataclasses import dataclass

from splendor.ai.review.error_kinds import ErrorKind, kind_of
from splendor.ai.review.grades import MoveReview
from splendor.ai.review.swings import percentages
from splendor.content.cast import Level
from splendor.content.position import PositionData
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.notation import parse
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.storage.profiles.exercises import ReviewedGame, SavedExercise
from splendor.storage.saves.record import Record, Seat


@dataclass(frozen=True, slots=True)
class Exercise:
    """`game` stands just before the error. `answers` has the best move first. The chances are whole percentages."""

    game: Game
    seats: tuple[Seat, ...]
    kind: ErrorKind
    played: Move
    answers: tuple[Move, ...]
    best_chance: int
    played_chance: int

    @property
    def best(self) -> Move:
        return self.answers[0]

    @property
    def view(self) -> View:
        return self.game.view(self.game.state.seat)


def exercise_of(record: Record, error: MoveReview) -> Exercise:
    game, seat = record.game.branch(error.index), error.seat
    answers = tuple(dict.fromkeys((error.best, record.game.notes_at(error.index).hint or error.best)))
    best, played = (percentages(chances, seat)[seat] for chances in (error.before, error.after))
    return Exercise(game, record.seats, kind_of(error, game.view(seat)), error.played, answers, best, played)


def saved(exercise: Exercise) -> SavedExercise:
    game = exercise.game
    began = next(index for index in range(game.cursor, -1, -1) if game.state_at(index).phase is Phase.ACTION)
    return SavedExercise(
        move=game.cursor,
        kind=exercise.kind.value,
        start=PositionData.of(game.state_at(began)),
        played=str(exercise.played),
        answers=tuple(map(str, exercise.answers)),
        best_chance=exercise.best_chance,
        played_chance=exercise.played_chance,
        lead_up=tuple(str(step.move) for step in game.history[began:]),
    )


def restored(source: ReviewedGame, kept: SavedExercise) -> Exercise:
    """Impossible, Refusal or ValueError says what is wrong with one that has been edited."""
    game = Game(kept.start.to_state(source.rules.to_rules()))
    for move in kept.lead_up:
        game.play(move)
    played, *answers = map(parse, (kept.played, *kept.answers))
    seated = len(source.seats) == game.players and all(seat.level in (None, *Level) for seat in source.seats)
    if not (seated and {played, *answers} <= set(game.legal_moves())):
        raise ValueError("The exercise does not fit its position.")
    kind = ErrorKind(kept.kind)
    return Exercise(game, source.seats, kind, played, tuple(answers), kept.best_chance, kept.played_chance)
