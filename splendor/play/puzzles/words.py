"""What the tutor says during a puzzle: the task, what was wrong with a move, and how a solve counts."""

from collections.abc import Sequence

from splendor.content.noble_identities import Court
from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.moves import ChooseNoble, Return
from splendor.play.puzzles.attempt import WrongMove
from splendor.storage.profiles.puzzles import SavedPuzzles
from splendor.text import puzzles
from splendor.text.language import tr
from splendor.text.punctuation import joined
from splendor.text.shortfalls import shortfall


def task(puzzle: Puzzle, goal: str, rival: str) -> str:
    if puzzle.judgement:
        return joined(puzzles.task_meaning(puzzle.kind), tr("Nobody knows which cards will come."))
    if puzzle.start.seat:
        order = tr("You play last in each round.")
    else:
        order = tr("{name} plays last in each round, and so has the last word.", name=rival)
    return joined(goal, order, tr("Nothing is hidden, and no new cards will come."))


def about_the_solution(puzzle: Puzzle, rival: str) -> str:
    if puzzle.judgement:
        return tr("The first move is judged best, not proved. The rest is one way that the game may go.")
    return tr("I play your side, and {name} resists as well as anyone could.", name=rival)


def fault(puzzle: Puzzle, wrong_move: WrongMove, rival: str) -> str:
    if wrong_move.is_the_card:
        return tr("The right card, but not the right way to pay for it.")
    if isinstance(wrong_move.move, Return):
        return tr("The right idea, but not the right tokens to give back.")
    if isinstance(wrong_move.move, ChooseNoble):
        return tr("The right idea, but not the right noble.")
    if puzzle.judgement:
        chances = {"less": puzzle.judgement.runner_up_chance, "chance": puzzle.judgement.chance}
        return tr("Deep searches give it at most {less}% to win, and the best move {chance}%.", **chances)
    if puzzle.kind is PuzzleKind.WIN:
        return tr("After that, you cannot force a win in time.")
    return tr("That does not stop {name}.", name=rival)


def reason(wrong_move: WrongMove, names: Sequence[str], court: Court) -> str:
    """Why a move in a judged puzzle falls short. Empty until that is known, and in a proved one, which shows it."""
    faults = wrong_move.faults
    return shortfall(faults.answers, names, court) if faults and faults.done and not faults.failed else ""


def praise(puzzle: Puzzle, before: SavedPuzzles, after: SavedPuzzles) -> str:
    """From the person's progress before the solve and after it."""
    was, mark = before.mark(puzzle.id), after.mark(puzzle.id)
    if was is None:
        ratings = {"before": before.rating, "after": after.rating}
        # Translators: clean means with no wrong move and no hint.
        return tr("A clean solve! Your puzzle rating goes from {before} to {after}.", **ratings)
    if mark and mark.due is not None:
        return tr("You have it. It was not a clean solve, so it will come back another time.")
    return tr("Solved again.") if was.due is None else tr("This time it gave you no trouble.")
