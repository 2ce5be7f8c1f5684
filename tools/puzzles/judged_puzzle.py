"""Making a puzzle of a position that the deep searches agreed on: its accepted turns, its line and its themes."""

from collections.abc import Iterator

from splendor.ai.analysis import Analysis
from splendor.ai.kernel_bridge import WholeTurn, first_moves
from splendor.ai.review.grades import least_error
from splendor.content.puzzles import Judgement, Puzzle, PuzzleKind, unpacked, with_decks
from splendor.engine.apply import fold
from splendor.engine.decide import decide
from splendor.engine.game import Game
from splendor.engine.moves import ChooseNoble, Move, Return
from splendor.engine.notation import parse
from splendor.engine.state import Phase, State
from splendor.engine.view import View
from tools.puzzles.finding import UNRATED, action_of, with_id
from tools.puzzles.judging import WORSE, Candidate, action_in
from tools.puzzles.themes import with_themes

LAST_OPENING_ROUND = 9
LINE_ROUNDS, LINE_SIMULATIONS = 2, 150


def judged_puzzle(candidate: Candidate) -> Puzzle | None:
    """With no rating yet. An action that is as good is accepted with any payment, noble or return that is no error."""
    state, chances = with_decks(unpacked(candidate.position)), candidate.chances
    view, top = View.of(state, state.seat), max(chances.values())
    sound = (number for number, chance in chances.items() if top - chance < WORSE * least_error(len(view.players)))
    accepted = tuple(turn for number in sound for turn in _spelt_out(state, view, number))
    right = {action_of(parse(turn[0])) for turn in accepted}
    runner_up = next((number for number in chances if action_in(view, number) not in right), None)
    if runner_up is None:
        return None
    other = str(action_in(view, runner_up))
    judgement = Judgement(accepted, round(100 * top), other, round(100 * chances[runner_up]), _line(state, accepted[0]))
    kind = PuzzleKind.OPENING if state.round <= LAST_OPENING_ROUND else PuzzleKind.MIDDLE
    return with_themes(with_id(Puzzle("", kind, 1, accepted[0][0], (), UNRATED, candidate.position, judgement)))


def _spelt_out(state: State, view: View, number: int) -> Iterator[tuple[str, ...]]:
    """Each list of moves that makes this turn: an exchange of tokens has several."""
    turn = WholeTurn.of(view, number)
    for first in first_moves(view, turn):
        moves: list[Move] = [first]
        after = fold(state, decide(state, first))
        if after.phase is Phase.NOBLE and turn.noble:
            moves.append(ChooseNoble(turn.noble))
            after = fold(after, decide(after, moves[-1]))
        if after.phase is Phase.RETURN:
            moves.append(Return(after.mover.tokens - view.mover.tokens - turn.change))
        yield tuple(map(str, moves))


def _line(state: State, first_turn: tuple[str, ...]) -> tuple[str, ...]:
    """The turn, and then short searches for every seat, up to and including the solver's third turn."""
    game = Game(state)
    for move in first_turn:
        game.play(move)
    while not game.state.outcome and (game.state.round, game.state.seat) <= (state.round + LINE_ROUNDS, state.seat):
        analysis = Analysis(game.view(game.state.seat), 0, LINE_SIMULATIONS)
        analysis.deepen(LINE_SIMULATIONS)
        game.play(analysis.best_move())
    return tuple(str(step.move) for step in game.history)
