"""`skerryglass review`."""

import json
from pathlib import Path

from tqdm import tqdm

from splendor import SaveError, load
from splendor.ai.coach.review import Grade, MoveReview, accuracy, review, turning_points
from splendor.commands import CommandError
from splendor.engine.game import Game


def run(path: Path, *, as_json: bool) -> None:
    try:
        game = load(path)
    except SaveError as error:
        raise CommandError(f"{path}: {error}") from None
    reviews = list(tqdm(review(game), total=game.cursor, unit="move", leave=False, disable=None))
    if as_json:
        print(json.dumps([_entry(move) for move in reviews], indent=1))
    elif reviews:
        _print_moves(game, reviews)
        _print_players(game, reviews)
    else:
        print("No move has been played in this game.")


def _entry(move: MoveReview) -> dict[str, object]:
    return {
        "seat": move.seat,
        "played": str(move.played),
        "best": str(move.best),
        "win_chance": round(move.win_chance, 4),
        "loss": round(move.loss, 4),
        "grade": move.grade.value,
        "luck": round(move.luck, 4),
    }


def _print_moves(game: Game, reviews: list[MoveReview]) -> None:
    print(f"Move Round Seat  {'Played':<32} Win  Luck  Grade")
    for move in reviews:
        luck = f"{100 * move.luck:+.0f}" if abs(move.luck) >= 0.005 else ""
        better = f": {move.best} was {100 * move.loss:.0f} points better" if move.blamed else ""
        place = f"{move.index + 1:4} {game.state_at(move.index).round:5} {move.seat:4}"
        print(f"{place}  {move.played!s:<31} {move.win_chance:4.0%}  {luck:>4}  {move.grade}{better}")


def _print_players(game: Game, reviews: list[MoveReview]) -> None:
    for seat in range(game.players):
        own = [move for move in reviews if move.seat == seat]
        grades = ", ".join(f"{grade} {sum(move.grade is grade for move in own)}" for grade in Grade)
        points = ", ".join(f"move {move.index + 1}" for move in turning_points(reviews, seat))
        print(
            f"\nSeat {seat}: accuracy {accuracy(reviews, seat):.0f}, luck {100 * sum(move.luck for move in own):+.0f}"
        )
        print(f"  {grades}\n  Turning points: {points or 'none'}")
