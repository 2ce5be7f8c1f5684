"""The file that holds a person's errors in their latest games, and the positions in which they made them."""

from datetime import datetime
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from splendor.content.position import PositionData, RulesData
from splendor.storage.json_format import Count, Format, GameId, PerSeat, Text, in_utc
from splendor.storage.saves.record import Seat, cleaned

MOST_GAMES = 30
MOST_EXERCISES = 5  # From one game.
MOST_KINDS = 64

Percent = Annotated[int, Meta(ge=0, le=100)]


class SavedExercise(Struct, omit_defaults=True):
    """`start` is the position as the turn began, and `lead_up` the turn's moves before the error.

    `move` counts the game's moves before it. `answers` has the best move first, then any that a hint gave.
    """

    move: Count
    kind: Text
    start: PositionData
    played: Text
    answers: Annotated[tuple[Text, ...], Meta(min_length=1, max_length=4)]
    best_chance: Percent
    played_chance: Percent
    lead_up: Annotated[tuple[Text, ...], Meta(max_length=2)] = ()
    solved: bool = False


class ReviewedGame(Struct):
    """`errors` counts them all, by kind."""

    id: GameId
    date: datetime
    seats: Annotated[tuple[Seat, ...], PerSeat]
    rules: RulesData
    errors: Annotated[dict[Text, Count], Meta(max_length=MOST_KINDS)]
    exercises: Annotated[tuple[SavedExercise, ...], Meta(max_length=MOST_EXERCISES)]

    def __post_init__(self) -> None:
        self.date = in_utc(self.date)
        self.seats = cleaned(self.seats)

    def with_solved(self, moves: set[int]) -> "ReviewedGame":
        marked = (replace(kept, solved=True) if kept.move in moves else kept for kept in self.exercises)
        return replace(self, exercises=tuple(marked))


class SavedExercises(Struct):
    """Newest first."""

    games: Annotated[tuple[ReviewedGame, ...], Meta(max_length=MOST_GAMES)] = ()

    def merged(self, other: "SavedExercises") -> "SavedExercises":
        """A game that both have keeps this review and the other's date, and what was solved in either stays so."""
        games = {game.id: game for game in self.games}
        for game in other.games:
            solved = {kept.move for kept in game.exercises if kept.solved}
            games[game.id] = replace(games.get(game.id, game), date=game.date).with_solved(solved)
        return SavedExercises(tuple(sorted(games.values(), key=lambda game: game.date, reverse=True)[:MOST_GAMES]))


EXERCISES = Format("splendor-exercises", 1, SavedExercises)
