"""A puzzle's solution as a list of whole turns, and the facts in its position that explain each."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from splendor.ai.coach.turns_to_buy import with_best_noble
from splendor.ai.puzzles.referee import Referee
from splendor.content.puzzles import Puzzle, PuzzleKind
from splendor.engine.game import Game
from splendor.engine.moves import Buy, Move, Reserve, Take
from splendor.engine.pieces import Card
from splendor.engine.state import State, face_up
from splendor.engine.view import View


@dataclass(frozen=True, slots=True)
class Turn:
    """One seat's action, with any noble chosen and tokens given back."""

    before: State
    moves: tuple[Move, ...]
    after: State

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def view(self) -> View:
        return View.of(self.before, self.seat)

    @property
    def card(self) -> Card | None:
        """The one that it buys, or reserves face up."""
        move = self.moves[0]
        return self.before.rules.deck.card(move.card) if isinstance(move, Buy | Reserve) else None

    @property
    def points(self) -> int:
        """The seat's score afterwards."""
        return self.after.players[self.seat].points


def turns_of(game: Game) -> list[Turn]:
    turns, before = [], game.start
    for _, group in groupby(game.history, key=lambda step: step.seat):
        steps = list(group)
        turns.append(Turn(before, tuple(step.move for step in steps), steps[-1].after))
        before = steps[-1].after
    return turns


def solution_line(puzzle: Puzzle) -> list[Turn]:
    """The stored line of a judged puzzle. In a proved one, both sides play the referee's best move."""
    game = Game(puzzle.start)
    if puzzle.judgement:
        for move in puzzle.judgement.line:
            game.play(move)
        return turns_of(game)
    return played_out(game, Referee.of(game.start, puzzle.kind, puzzle.turns))


def played_out(game: Game, referee: Referee) -> list[Turn]:
    while not game.state.outcome and game.state.round <= referee.deadline:
        game.play(referee.best_move(game.view(game.state.seat)))
    return turns_of(game)


def next_purchase(line: Sequence[Turn]) -> Card | None:
    """The first card that the seat buys later in the line, if this first turn reserves it or brings it nearer."""
    turn, *later = line
    bought = next((each.card for each in later if each.seat == turn.seat and isinstance(each.moves[0], Buy)), None)
    before, after = turn.before.mover, turn.after.players[turn.seat]
    if bought is None or bought not in (*face_up(turn.before.market), *before.hand):
        return None
    return bought if bought == turn.card or after.short_by(bought) < before.short_by(bought) else None


def denied_buyer(turn: Turn) -> tuple[int, int] | None:
    """Of the rivals who could afford the card that the turn takes, the one with most points by it, and those points."""
    state, card = turn.before, turn.card
    if card is None or card not in face_up(state.market):
        return None
    buyers = [
        (seat, with_best_noble(rival.with_card(card), state.nobles)[0].points)
        for seat, rival in enumerate(state.players)
        if seat != turn.seat and not rival.short_by(card) and not (turn.after.outcome and seat < turn.seat)
    ]
    return max(buyers, key=lambda buyer: buyer[1], default=None)


def answer_if_left(turn: Turn, referee: Referee) -> Turn | None:
    """The rival's turn that would beat this one, if what it took, a card or gems, were still there for them as well."""
    before, after = turn.before, turn.after
    if isinstance(turn.moves[0], Take):
        left = replace(after, supply=after.supply + before.supply.beyond(after.supply))
    else:
        left = replace(after, market=before.market)
    if left.outcome or not referee.right_moves(View.of(left, left.seat)):
        return None
    return Turn(left, (referee.best_move(View.of(left, left.seat)),), left)


def tempting_line(puzzle: Puzzle) -> list[Turn]:
    """How a proved puzzle goes after the wrong purchase with the most points. Empty if there is none with any."""
    game = Game(puzzle.start)
    referee, view = Referee.of(game.start, puzzle.kind, puzzle.turns), game.view(game.start.seat)
    right = {move.card for move in referee.right_moves(view) if isinstance(move, Buy)}
    wrong = [move for move in view.legal if isinstance(move, Buy) and not move.keep and move.card not in right]
    move = max(wrong, key=lambda buy: view.card(buy.card).points, default=None)
    if move is None or not view.card(move.card).points:
        return []
    game.play(move)
    return played_out(game, referee)


def threat(puzzle: Puzzle) -> list[Turn]:
    """The turns in which the rival of a defence would win if the solver did nothing. Empty for any other puzzle."""
    start = puzzle.start
    if puzzle.kind is not PuzzleKind.DEFEND:
        return []
    referee = Referee.of(start, puzzle.kind, puzzle.turns)
    line = played_out(Game(replace(start, seat=referee.attacker, round=start.round + start.seat)), referee)
    outcome = line[-1].after.outcome
    wins = outcome is not None and outcome.winners == (referee.attacker,)
    return [turn for turn in line if turn.seat == referee.attacker] if wins else []
