"""The sentences that explain each turn of a puzzle's solution."""

from collections.abc import Iterator, Sequence

from splendor.ai.coach.card_naming import name_card
from splendor.ai.coach.hints import explain
from splendor.ai.puzzles import solution_line
from splendor.ai.puzzles.referee import Referee
from splendor.ai.puzzles.solution_line import Turn
from splendor.ai.stop import Stop
from splendor.content.noble_identities import Court
from splendor.content.puzzles import Judgement, Puzzle
from splendor.engine.moves import Buy, Move, Take
from splendor.engine.notation import parse
from splendor.engine.view import View
from splendor.text.coach_reasons import reason_for
from splendor.text.language import tr
from splendor.text.moves import card_label, move_name
from splendor.text.players import name_of


class Explainer:
    """It searches, so it belongs on a Job."""

    def __init__(self, puzzle: Puzzle, names: Sequence[str], court: Court, stop: Stop | None = None) -> None:
        self.line = solution_line.solution_line(puzzle)
        self._puzzle, self._names, self._court, self._stop = puzzle, names, court, stop
        self._seat = self.line[0].seat

    def sentences(self, index: int) -> list[str]:
        """For the turn at that index of the line: first what is played, and then why."""
        turn, judgement = self.line[index], self._puzzle.judgement
        played = tr("{name}: {move}.", name=self._names[turn.seat], move=self._name(turn))
        if turn.seat != self._seat:
            return [played, *self._score(turn)]
        if judgement and index == 0:
            return [played, *self._verdict(judgement, turn)]
        reasons = [*self._score(turn), *self._denial(turn), *self._purpose(index)]
        return [played, *reasons, *(() if index else self._otherwise())]

    def _name(self, turn: Turn) -> str:
        view = View.of(turn.before, self._seat)  # So that "your" always means the solver.
        return " · ".join(move_name(view, move, self._court) for move in turn.moves)

    def _score(self, turn: Turn) -> Iterator[str]:
        before, after = turn.before.mover, turn.after.players[turn.seat]
        scores = {"before": before.points, "after": after.points}
        if len(after.nobles) > len(before.nobles):
            noble = name_of(self._court[after.nobles[-1].id])
            # Translators: {noble} is a noble's name. To visit is to join a player.
            yield tr("{noble} visits, and the score goes from {before} to {after}.", noble=noble, **scores)
        elif after.points > before.points:
            yield tr("The score goes from {before} to {after}.", **scores)

    def _denial(self, turn: Turn) -> Iterator[str]:
        puzzle, answer = self._puzzle, None
        if not puzzle.judgement:
            answer = solution_line.answer_if_left(turn, Referee.of(self.line[0].before, puzzle.kind, puzzle.turns))
        if (buyer := solution_line.denied_buyer(turn)) and (answer or puzzle.judgement):
            name, points = self._names[buyer[0]], buyer[1]
            yield tr("{name} could buy that card, for a score of {points}.", name=name, points=points)
        elif answer and isinstance(turn.moves[0], Take):
            name, move = self._names[answer.seat], self._name(answer)
            yield tr("With those gems in the supply, {name} would have an answer: {move}.", name=name, move=move)
        elif answer:
            name, move = self._names[answer.seat], self._name(answer)
            yield tr("With that card on the table, {name} would have an answer: {move}.", name=name, move=move)

    def _purpose(self, index: int) -> Iterator[str]:
        turn, card = self.line[index], solution_line.next_purchase(self.line[index:])
        if card and card == turn.card:
            yield tr("It will be safe in your hand, and is the next card that you buy.")
        elif card:
            label = card_label(name_card(turn.view, card))
            if isinstance(turn.moves[0], Buy):
                yield tr("Its bonus helps to pay for your next card: {card}.", card=label)
            else:
                yield tr("That helps to pay for your next card: {card}.", card=label)

    def _otherwise(self) -> Iterator[str]:
        """What a proved puzzle's first turn avoids: the rival's threat, or the failure of the obvious purchase."""
        rival = self._names[1 - self._seat]
        if threat := solution_line.threat(self._puzzle):
            plan, points = " → ".join(map(self._name, threat)), threat[-1].points
            # Translators: {points} is the final score; {moves} is a row of moves' names.
            yield tr("{name} threatens to win with {points}: {moves}.", name=rival, points=points, moves=plan)
        elif line := solution_line.tempting_line(self._puzzle):
            end = line[-1].after.players
            facts = {"name": rival, "yours": end[self._seat].points, "theirs": end[1 - self._seat].points}
            yield tr("This is tempting, but fails: {move}.", move=self._name(line[0]))
            # Translators: {yours} and {theirs} are scores.
            yield tr("It would leave you on {yours}, and {name} on {theirs}.", **facts)

    def _verdict(self, judgement: Judgement, turn: Turn) -> Iterator[str]:
        view, other = turn.view, parse(judgement.runner_up)
        yield tr(
            "Deep searches give it {chance}% to win, and the best other move {less}%: {move}.",
            chance=judgement.chance,
            less=judgement.runner_up_chance,
            move=move_name(view, other, self._court),
        )
        yield reason_for(explain(view, turn.moves[0], against=[other], stop=self._stop), self._names, self._court)
        firsts = (parse(accepted[0]) for accepted in judgement.accepted)
        if as_good := next((move for move in firsts if move != turn.moves[0] and not _is_same_card(move, turn)), None):
            yield tr("This is as good: {move}.", move=move_name(view, as_good, self._court))


def _is_same_card(move: Move, turn: Turn) -> bool:
    return isinstance(move, Buy) and isinstance(turn.moves[0], Buy) and move.card == turn.moves[0].card
