"""`skerryglass review`."""

import json
from pathlib import Path

from tqdm import tqdm

from splendor.ai.review.grades import Grade, MoveReview, accuracy, turning_points
from splendor.ai.review.grading import review
from splendor.ai.review.swings import Swing, all_swings
from splendor.commands import CommandError
from splendor.storage import json_format
from splendor.storage.errors import SaveError
from splendor.storage.saves import save_format
from splendor.storage.saves.record import Record


def run(path: Path, *, as_json: bool) -> None:
    try:
        record = save_format.decode(json_format.read(path))
    except SaveError as error:
        raise CommandError(f"{path}: {error}") from None
    graded = review(record.game, hindsight=not as_json)  # The JSON's chances are each mover's.
    reviews = list(tqdm(graded, total=record.game.cursor, unit="move", leave=False, disable=None))
    if as_json:
        print(json.dumps([_entry(move) for move in reviews], indent=1))
    elif reviews:
        steps = [by_seat[move.seat] for move, by_seat in zip(reviews, all_swings(reviews), strict=True)]
        _print_moves(record, reviews, steps)
        _print_players(record, reviews, steps)
    else:
        print("No move has been played in this game.")


def _entry(move: MoveReview) -> dict[str, object]:
    before, after, dealt = (round(chances[move.seat], 4) for chances in (move.before, move.after, move.dealt))
    entry: dict[str, object] = {
        "seat": move.seat,
        "played": str(move.played),
        "best": str(move.best),
        "win_chance": after,
        "loss": round(before - after, 4),
        "grade": move.grade.value,
        "luck": round(dealt - after, 4),
    }
    if move.missed_win:
        entry["missed_win"] = move.missed_win
    if move.allowed_win:
        entry["allowed_win"] = move.allowed_win.turns
    return entry


def _print_moves(record: Record, reviews: list[MoveReview], steps: list[Swing]) -> None:
    print(f"Move Round Seat  {'Played':<31} Before Loss Luck Correction After  Grade")
    for move, step in zip(reviews, steps, strict=True):
        loss, luck, correction = (f"{part:+}" if part else "" for part in (step.move, step.draw, step.correction))
        place = f"{move.index + 1:4} {record.game.state_at(move.index).round:5} {move.seat:4}"
        figures = f"{step.start:5}% {loss:>4} {luck:>4} {correction:>10} {step.end:4}%"
        print(f"{place}  {move.played!s:<31} {figures}  {move.grade}{_remark(move)}")


def _remark(move: MoveReview) -> str:
    if move.missed_win:
        return f": missed a win in {move.missed_win}, by {move.best}"
    if loss := move.allowed_win:
        win = f"a win in {loss.turns}" if loss.turns else "the win"
        return f": allowed seat {loss.seat} {win}, which {move.best} stops"
    if move.is_error:
        return f": {move.best} was better"
    return " (from a hint)" if move.hinted else " (the game was decided)" if move.decided else ""


def _print_players(record: Record, reviews: list[MoveReview], steps: list[Swing]) -> None:
    for seat in range(record.game.players):
        own = [move for move in reviews if move.seat == seat and not record.game.notes_at(move.index).stand_in]
        grades = ", ".join(f"{grade} {sum(move.grade is grade for move in own)}" for grade in Grade)
        points = ", ".join(f"move {move.index + 1}" for move in turning_points(own, seat))
        score = accuracy(own, seat)
        luck = sum(steps[move.index].draw for move in own)
        print(f"\nSeat {seat}: accuracy {'none' if score is None else round(score)}, luck {luck:+}")
        print(f"  {grades}\n  Turning points: {points or 'none'}")
