"""Works out the AIs' moves, off the window's thread."""

import random
from collections.abc import Callable

from splendor.ai.analysis import usable_threads
from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.ai.stop import Stop
from splendor.content.cast import Character
from splendor.content.shuffle import lot
from splendor.engine.game import Game
from splendor.engine.moves import Move
from splendor.engine.view import View
from splendor.play.worker import Job

Opponent = Callable[[View, Character, Stop], Move]


def think(view: View, character: Character, stop: Stop) -> Move:
    return choose_move(view, character, threads=usable_threads(), stop=stop)


def seeded_move(key: str, view: View, character: Character, stop: Stop) -> Move:
    """The seed follows from the key and the turn alone, so leaving and coming back changes no answer."""
    seed = lot(f"{key}/move/{view.round}/{view.to_move}/{view.phase}")
    return choose_move(view, character, seed=seed, stop=stop)


class AiPlayer:
    """`to_move` gives the character whose turn it is, if it is an AI's."""

    def __init__(self, game: Game, opponent: Opponent, to_move: Callable[[], Character | None]) -> None:
        self._game, self._opponent, self._to_move = game, opponent, to_move
        self._job: Job[Move] | None = None
        self.failed = False  # An AI gave no legal move, and the baseline opponent moved instead.

    @property
    def is_thinking(self) -> bool:
        return self._job is not None

    def think(self) -> Move | None:
        """Keep the AI whose turn it is thinking. Returns its move, to be played, once it has one."""
        if (character := self._to_move()) is None:
            return None
        if self._job is None:
            self._view = view = self._game.view(self._game.state.seat)
            self._job = Job(lambda stop: [self._opponent(view, character, stop)])
        if not self._job.done:
            return None
        if not (self._job.answers and self._job.answers[0] in self._view.legal):
            self._job.answers, self.failed = [baseline.choose_move(self._view, random.Random())], True
        return self._job.answers[0]

    def wait(self) -> None:
        """Block until `think` has its answer. For tools and tests: the window never waits."""
        self.think()
        if self._job:
            self._job.wait()

    def stop(self) -> None:
        if self._job:
            self._job.cancel()
        self._job = None
