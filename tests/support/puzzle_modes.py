"""Playing a puzzle's mode with no window."""

from splendor.play.modes.mode import Decide, Reply, Wait
from splendor.play.puzzles.walkthrough import Id
from splendor.storage.profiles.puzzles import PUZZLES


def run(mode):
    """As the table does, until the solver may move or the line has ended."""
    while True:
        mode.prepare()
        match mode.next():
            case Reply(move):
                mode.match.play(move)
            case Decide() | Wait(thinking=False):
                return mode
            case Wait() if mode.attempt.wrong_move and mode.attempt.wrong_move.faults:
                mode.attempt.wrong_move.faults.wait()
            case Wait():
                if not mode.walkthrough:
                    mode.match.ai.wait()
                (mode.walkthrough.job if mode.walkthrough else mode.attempt._job).wait()


def solve(mode, rng=None):
    while not run(mode).ending:
        solution = mode.attempt.solution
        mode.play(rng.choice(sorted(solution.right, key=str)) if rng else solution.best)
    return mode


def slip(mode):
    right = run(mode).attempt.solution.right
    mode.play(next(move for move in mode.match.own_view().legal if move not in right))
    return run(mode)


def press(mode, id):
    extras = mode.table_extras()
    offered = (each for box in (extras.note, extras.message, extras) if box for each in box.commands)
    command = next(each for each in offered if getattr(each, "id", None) is id)
    assert not command.refusal
    command.action()
    return run(mode)


def step_to_the_end(mode):
    """Returns what was said of each turn of the solution."""
    said = []
    while not mode.ending:
        said.append(" ".join(filter(None, (text for block in mode.table_extras().sidebar.blocks for text in block))))
        press(mode, Id.NEXT_STEP)
    return said


def page(library):
    return library.people.fetch(library.people.current.id, PUZZLES)
