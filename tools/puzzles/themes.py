"""What each theme means. They are read off the main line, in which both sides play the referee's best move."""

from dataclasses import replace

from splendor.ai.puzzles.referee import Referee
from splendor.content.puzzles import Puzzle, PuzzleKind, PuzzleTheme
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Reserve, Return, Take
from splendor.engine.view import View


def main_line(puzzle: Puzzle) -> Game:
    game = Game(puzzle.start)
    referee = Referee.of(game.start, puzzle.kind, puzzle.turns)
    while not game.state.outcome and game.state.round <= referee.deadline:
        game.play(referee.best_move(game.view(game.state.seat)))
    return game


def themes_of(puzzle: Puzzle) -> tuple[PuzzleTheme, ...]:
    game = main_line(puzzle)
    start, end, first = game.start, game.state, game.steps[0].move
    seat, view = start.seat, View.of(start, start.seat)
    referee = Referee.of(start, puzzle.kind, puzzle.turns)
    solver = start.players[seat]
    card = view.card(first.card) if isinstance(first, Buy | Reserve) else None
    on_offer = max((view.card(move.card).points for move in view.legal if isinstance(move, Buy)), default=0)
    denies = _fails_if_left(game, referee)

    keeps = returns = False
    for index, step in enumerate(game.steps):
        if step.seat == seat and (isinstance(step.move, Return) or (isinstance(step.move, Buy) and step.move.keep)):
            before = View.of(game.state_at(index), seat)
            right = referee.right_moves(before)
            keeps |= isinstance(step.move, Buy) and Buy(step.move.card) not in right
            returns |= isinstance(step.move, Return) and 3 * len(right) <= len(before.legal)
    holds = {
        PuzzleTheme.STARVE: isinstance(first, Take) and denies,
        PuzzleTheme.KEEP: keeps,
        PuzzleTheme.TIE_BREAK: end.outcome is not None and end.outcome.outdone == (1 - seat,),
        PuzzleTheme.BLOCK: isinstance(first, Reserve) and denies,
        PuzzleTheme.SNATCH: isinstance(first, Buy) and denies,
        PuzzleTheme.SAFEKEEPING: isinstance(first, Reserve)
        and card in end.players[seat].cards
        and puzzle.kind is PuzzleKind.WIN,
        PuzzleTheme.NOBLE: puzzle.kind is PuzzleKind.WIN and len(end.players[seat].nobles) > len(solver.nobles),
        PuzzleTheme.MODEST: isinstance(first, Buy) and view.card(first.card).points < on_offer,
        PuzzleTheme.RETURN: returns,
        PuzzleTheme.PATIENCE: not isinstance(first, Buy) and on_offer > 0,
    }
    return tuple(theme for theme in PuzzleTheme if holds[theme])


def _fails_if_left(game: Game, referee: Referee) -> bool:
    """Whether the first turn would fail if what it took, a card or gems, were still there for the rival as well."""
    start = game.start
    after = next(step.after for step in game.steps if step.after.seat != start.seat or step.after.outcome)
    if isinstance(game.steps[0].move, Take):
        after = replace(after, supply=after.supply + start.supply.beyond(after.supply))
    else:
        after = replace(after, market=start.market)
    return not after.outcome and bool(referee.right_moves(View.of(after, after.seat)))
