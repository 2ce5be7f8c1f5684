"""Rating a puzzle by which levels find its first turn."""

from splendor.ai.analysis import Analysis
from splendor.ai.opponents.levels import choose_move
from splendor.ai.puzzles.judge import accepted_moves
from splendor.ai.puzzles.referee import Referee
from splendor.content.cast import Level
from splendor.content.puzzles import TRIES, Puzzle
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.view import View

MASTER_SIMULATIONS = 1000  # In place of its clock, so that the figures are the same on any machine.


def solves(puzzle: Puzzle) -> str:
    return "".join(str(sum(_finds(puzzle, level, seed) for seed in range(TRIES))) for level in Level)


def _finds(puzzle: Puzzle, level: Level, seed: int) -> bool:
    game = Game(puzzle.start)
    referee, seat = Referee.of(game.start, puzzle.kind, puzzle.turns), game.start.seat
    while game.state.seat == seat and not game.state.outcome:
        view = game.view(seat)
        move = _move(view, level, seed)
        played = [step.move for step in game.history]
        if move not in (accepted_moves(puzzle.judgement, played) if puzzle.judgement else referee.right_moves(view)):
            return False
        game.play(move)
    return True


def _move(view: View, level: Level, seed: int) -> Move:
    if level is not Level.MASTER:
        return choose_move(view, level, seed=seed)
    analysis = Analysis(view, seed, MASTER_SIMULATIONS)
    analysis.deepen(0 if analysis.winning else MASTER_SIMULATIONS)
    return analysis.best_move()
