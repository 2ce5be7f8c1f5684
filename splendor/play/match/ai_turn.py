"""An AI's move, thought of off the window's thread."""

import random
from collections.abc import Callable

from splendor.ai.opponents import baseline
from splendor.ai.stop import Stop
from splendor.content.cast import Character
from splendor.engine.moves import Move
from splendor.engine.view import View
from splendor.play.worker import Job

Opponent = Callable[[View, Character, Stop], Move]


class AiTurn(Job[Move]):
    def __init__(self, opponent: Opponent, view: View, character: Character) -> None:
        super().__init__(lambda stop: [opponent(view, character, stop)])
        self._view = view

    def mend(self) -> bool:
        """Once it is done: if the AI gave no legal move, the hand-written opponent does. Returns whether it had to."""
        if self.answers and self.answers[0] in self._view.legal:
            return False
        self.answers = [baseline.choose_move(self._view, random.Random())]
        return True
