"""One network's training, from its first game to its file: play a little, learn a little, and save often."""

import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from tqdm import tqdm

from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.network import Network
from splendor.ai.kernel.sizes import FEATURES
from splendor.ai.translate import undealt
from splendor.ai.weights import aligned, network_path, write_weights
from tools.train.model import Model
from tools.train.selfplay import SelfPlay

MEMORY = 1_000_000  # Positions kept to learn from.
BATCH = 2048
DRAWS = 1.5  # How many times a position is learned from, on average.
GAMES_A_LESSON = 200
EAGER_GAMES = 4000
SAVE_EVERY = 30  # Seconds.


@dataclass(frozen=True)
class Course:
    players: int
    games: int
    rate: float
    teacher: int | None = None  # The player count whose rows this network starts from.


class Trainer:
    def __init__(self, course: Course, folder: Path, seed: int) -> None:
        self.course = course
        self.folder = folder
        self.model = Model(course.players, np.random.default_rng([seed, course.players]))
        self.played = self._resume()
        self.rng = np.random.default_rng([seed, course.players, self.played])
        self.facts = np.zeros((MEMORY, course.players, FEATURES), np.int16)
        self.targets = np.zeros((MEMORY, course.players), np.float32)
        self.selfplay = SelfPlay(undealt(course.players), self.facts, self.targets, int(self.rng.integers(2**32)))
        self.owed = 0.0

    def run(self) -> None:
        saved = time.monotonic()
        name = f"{self.course.players} players"
        with tqdm(desc=name, total=self.course.games, initial=self.played, unit="game", mininterval=2) as bar:
            while self.played < self.course.games:
                games = min(GAMES_A_LESSON, self.course.games - self.played)
                bar.set_postfix_str(self._lesson(games), refresh=False)
                bar.update(games)
                if time.monotonic() - saved > SAVE_EVERY:
                    self._save()
                    saved = time.monotonic()
        self._save()

    def _lesson(self, games: int) -> str:
        play, players = self.selfplay, self.course.players
        starting = self.played < EAGER_GAMES
        play.eagerness = 0.5 if starting else 0.0
        play.rounds = play.cards = 0
        before = play.stored
        play.play(Appraisal(Network(aligned(self.model.rounded()), players)), games)
        self.played += games

        # A young network soon outgrows its old games, so it learns only from the latest.
        window = min(MEMORY, play.stored, max(30_000, self.played * 5))
        # A borrowed set of rows is left alone until the new head has learned to read it.
        head_only = self.course.teacher is not None and self.played < 2 * EAGER_GAMES
        rate = self.course.rate * (2 if head_only else max(1 - self.played / self.course.games, 0.01))
        self.owed += (play.stored - before) * DRAWS
        error = 0.0
        while self.owed >= BATCH:
            self.owed -= BATCH
            drawn = (play.stored - 1 - self.rng.integers(window, size=BATCH)) % MEMORY
            error = self.model.learn(self.facts.take(drawn, axis=0), self.targets[drawn], rate, head_only=head_only)
        return f"{play.rounds / games:.1f} rounds, {play.cards / games:.1f} cards, error {error:.4f}"

    def _checkpoint(self, players: int) -> Path:
        return self.folder / f"{players}-players.npz"

    def _resume(self) -> int:
        if self._checkpoint(self.course.players).exists():
            with np.load(self._checkpoint(self.course.players)) as saved:
                for name, layer in self.model.layers.items():
                    layer.state[:] = saved[name]
                return int(saved["played"])
        if self.course.teacher is not None and self._checkpoint(self.course.teacher).exists():
            with np.load(self._checkpoint(self.course.teacher)) as saved:
                self.model.rows.state[:] = saved["rows"]
        return 0

    def _save(self) -> None:
        players = self.course.players
        unfinished = self.folder / f"{players}-players.part.npz"
        states = {name: layer.state for name, layer in self.model.layers.items()}
        np.savez(unfinished, allow_pickle=False, played=self.played, **states)
        unfinished.replace(self._checkpoint(players))
        write_weights(network_path(players, self.folder), players, self.model.rounded())
