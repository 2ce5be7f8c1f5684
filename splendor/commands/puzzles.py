"""`skerryglass puzzles`: lists the shipped puzzles."""

import json

from splendor.content.puzzles import Puzzle, puzzles
from splendor.engine.view import View
from splendor.text.puzzles import task_title


def run(*, as_json: bool) -> None:
    shipped = puzzles()
    if as_json:
        print("[", ",\n".join(json.dumps(_entry(puzzle)) for puzzle in shipped), "]", sep="\n")
    else:
        for puzzle in shipped:
            print(f"{puzzle.id}  {task_title(puzzle):<18} {puzzle.rating:>5}  {', '.join(puzzle.themes)}".rstrip())


def _entry(puzzle: Puzzle) -> dict[str, object]:
    start = puzzle.start
    accepted = {"accepted": puzzle.judgement.accepted} if puzzle.judgement else {}
    return {
        "id": puzzle.id,
        "kind": puzzle.kind.value,
        "turns": puzzle.turns,
        "first": puzzle.first,
        **accepted,
        "rating": puzzle.rating,
        "themes": [theme.value for theme in puzzle.themes],
        "view": View.of(start, start.seat).as_dict(),
    }
