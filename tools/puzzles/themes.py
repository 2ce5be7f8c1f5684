"""What each theme means. They are read off the solution's line."""

from msgspec.structs import replace

from splendor.ai.puzzles.referee import Referee
from splendor.ai.puzzles.solution_line import Turn, answer_if_left, denied_buyer, next_purchase, solution_line
from splendor.content.puzzles import Puzzle, PuzzleKind, PuzzleTheme
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Reserve, Return, Take


def with_themes(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, themes=themes_of(puzzle))


def themes_of(puzzle: Puzzle) -> tuple[PuzzleTheme, ...]:
    line = solution_line(puzzle)
    turn, view, end = line[0], line[0].view, line[-1].after
    first, card, seat = turn.moves[0], turn.card, turn.seat
    on_offer = max((view.card(move.card).points for move in view.legal if isinstance(move, Buy)), default=0)
    if puzzle.judgement:
        denies = denied_buyer(turn) is not None
        holds = {PuzzleTheme.SAFEKEEPING: isinstance(first, Reserve) and next_purchase(line) == card}
    else:
        referee, wins = Referee.of(turn.before, puzzle.kind, puzzle.turns), puzzle.kind is PuzzleKind.WIN
        denies = answer_if_left(turn, referee) is not None
        holds = _token_themes(line, referee) | {
            PuzzleTheme.TIE_BREAK: end.outcome is not None and end.outcome.outdone == (1 - seat,),
            PuzzleTheme.SAFEKEEPING: wins and isinstance(first, Reserve) and card in end.players[seat].cards,
            PuzzleTheme.NOBLE: wins and len(end.players[seat].nobles) > len(view.mover.nobles),
        }
    holds |= {
        PuzzleTheme.STARVE: isinstance(first, Take) and denies,
        PuzzleTheme.BLOCK: isinstance(first, Reserve) and denies,
        PuzzleTheme.SNATCH: isinstance(first, Buy) and denies,
        PuzzleTheme.MODEST: isinstance(first, Buy) and view.card(first.card).points < on_offer,
        PuzzleTheme.PATIENCE: not isinstance(first, Buy) and on_offer > 0,
    }
    return tuple(theme for theme in PuzzleTheme if holds.get(theme))


def _token_themes(line: list[Turn], referee: Referee) -> dict[PuzzleTheme, bool]:
    """Whether a payment, or what is given back, decides a proved puzzle."""
    game, seat = Game(line[0].before), line[0].seat
    keeps = returns = False
    for move in (move for turn in line for move in turn.moves):
        if game.state.seat == seat and (isinstance(move, Return) or (isinstance(move, Buy) and move.keep)):
            before = game.view(seat)
            right = referee.right_moves(before)
            keeps |= isinstance(move, Buy) and Buy(move.card) not in right
            returns |= isinstance(move, Return) and 3 * len(right) <= len(before.legal)
        game.play(move)
    return {PuzzleTheme.KEEP: keeps, PuzzleTheme.RETURN: returns}
