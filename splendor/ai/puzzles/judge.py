"""Judging the one turn of an opening or middle-game puzzle, by the turns that were stored with it."""

from collections.abc import Sequence

from splendor.content.puzzles import Judgement
from splendor.engine.moves import Move
from splendor.engine.notation import parse


def accepted_moves(judgement: Judgement, played: Sequence[Move]) -> list[Move]:
    """The moves that go on with an accepted turn, after those of it that have been `played`. The best comes first."""
    done = len(played)
    turns = ([parse(move) for move in turn] for turn in judgement.accepted)
    return list(dict.fromkeys(turn[done] for turn in turns if len(turn) > done and turn[:done] == list(played)))
