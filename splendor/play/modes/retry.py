"""Try again: the position before a mistake, as a puzzle."""

from collections.abc import Sequence
from enum import Enum, auto

from splendor.ai.coach.hints import explain
from splendor.ai.coach.review import MoveReview
from splendor.engine.moves import Move
from splendor.play.match import Match
from splendor.play.modes.mode import Command, Decide, Message, Mode, Next, Pointer, Sidebar, Tool, Wait
from splendor.play.review import GameReview
from splendor.play.story import Beat
from splendor.text import words
from splendor.text.language import tr
from splendor.text.motives import reason_for


class Id(Enum):
    ANSWER = auto()
    BACK_TO_THE_REVIEW = auto()


class Retry(Mode):
    announces_turns = False
    opens_with_deal = False

    def __init__(self, review: GameReview, entry: MoveReview) -> None:
        # Anyone's move can be tried, an AI's included, knowing all that they knew.
        super().__init__(Match(review.branch(entry.index), library=None, people=(entry.seat,)))
        self.solved: Move | None = None
        self._entry = entry
        self._view = self.match.own_view()
        self._reason = ""  # Set once the answer is found or asked for.

    def objection(self, move: Move) -> str:
        entry = self._entry
        if move not in self._view.legal or move == entry.best or move in entry.acceptable:
            return ""
        if move == entry.played:
            return tr("That is the move that was played. Try another.")
        return tr("There is a better move. Try another.")

    def play(self, move: Move) -> list[Beat]:
        beats = super().play(move)
        self.solved = move
        self._explain(move)
        return beats

    def prepare(self) -> None:
        """Nobody replies."""

    def next(self) -> Next:
        return Wait(tr("You have found it. Go back to the review for more.")) if self.solved else Decide()

    def tools(self) -> Sequence[Tool | Command]:
        shown = tr("The answer is shown above.") if self._reason else ""
        answer = Command(Id.ANSWER, tr("Show the answer"), self._show_answer, icon="hint", refusal=shown)
        return Tool.BACK, Tool.RULES, answer

    def aside(self) -> str:
        return tr("Only for practice")

    def greeting(self) -> str:
        return tr("Find a better move for {name}", name=self.match.names[self._entry.seat])

    def message(self, settled: bool) -> Message | None:
        if not self.solved:
            return None
        is_best = self.solved == self._entry.best
        title = tr("That is the best move") if is_best else tr("That is about as good as the best")
        back = Command(Id.BACK_TO_THE_REVIEW, tr("Back to the review"), Tool.BACK, primary=True)
        return Message(title, self._reason, [back])

    def sidebar(self) -> Sidebar:
        entry = self._entry
        blocks = [self._block(tr("Played"), entry.played, entry.win_chance)]
        if self._reason:
            blocks.append(self._block(tr("Best"), entry.best, entry.win_chance + entry.loss))
        if self._reason and not self.solved:
            blocks.append(("", "", self._reason))
        return Sidebar(tr("Try again"), blocks)

    def pointer(self) -> Pointer | None:
        return Pointer(self._entry.best, tr("Best")) if self._reason and not self.solved else None

    def _block(self, label: str, move: Move, chance: float) -> tuple[str, str, str]:
        return label, words.move_name(move, self._view.rules.deck), tr("{chance:.0%} to win", chance=chance)

    def _show_answer(self) -> None:
        self._explain(self._entry.best)

    def _explain(self, move: Move) -> None:
        self._reason = reason_for(explain(self._view, move), self.match.names)
