"""One network's training, from its first game to its file: play a little, learn a little, and save often."""

import time
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
from tqdm import tqdm

from splendor.ai.kernel.appraisal import Appraisal
from splendor.ai.kernel.network import Network
from splendor.ai.kernel.sizes import FEATURES
from splendor.ai.weights import aligned, network_path, read_weights, write_weights
from tools.train.model import Model
from tools.train.openings import opening
from tools.train.selfplay import MOST_ROUNDS, SelfPlay

BATCH = 1024
GAMES_A_LESSON = 400
GAMES_AN_OPENING = 20
EAGER_GAMES = 4000
WARMING_GAMES = 2000
SAVE_EVERY = 120  # Seconds.


@dataclass(frozen=True)
class Course:
    players: int
    games: int
    rate: float
    simulations: int = 0
    start: Path | None = None  # A network to go on from, for any number of players.


class Trainer:
    def __init__(self, course: Course, folder: Path, seed: int) -> None:
        self.course = course
        self.folder = folder
        self.model = Model(course.players, np.random.default_rng([seed, course.players]))
        self.played = self._resume()
        self.rng = np.random.default_rng([seed, course.players, self.played])
        room = GAMES_A_LESSON * MOST_ROUNDS * course.players
        self.facts = np.zeros((room, course.players, FEATURES), np.int16)
        self.targets = np.zeros((room, course.players), np.float32)
        self.selfplay = SelfPlay(self.facts, self.targets, int(self.rng.integers(2**32)))
        self.selfplay.simulations = course.simulations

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
        young = self.course.start is None
        play.eagerness = 0.5 if young and self.played < EAGER_GAMES else 0.0
        play.stored = play.rounds = play.cards = 0
        weights, rng = aligned(self.model.rounded()), Random(int(self.rng.integers(2**32)))
        for done in range(0, games, GAMES_AN_OPENING):
            position = opening(players, rng)
            play.play(Appraisal(Network(weights, position.book)), position, min(GAMES_AN_OPENING, games - done))
        self.played += games

        # Adam begins without its averages, so its first steps would undo a network that is already good.
        rate = self.course.rate * min(self.played / WARMING_GAMES, max(1 - self.played / self.course.games, 0.01))
        # Each position is learned from just once: new ones cost little more than a second look, and teach more.
        batches = np.array_split(self.rng.permutation(play.stored), max(play.stored // BATCH, 1))
        error = np.mean([self.model.learn(self.facts[drawn], self.targets[drawn], rate) for drawn in batches])
        return f"{play.rounds / games:.1f} rounds, {play.cards / games:.1f} cards, error {error:.4f}"

    def _checkpoint(self, players: int) -> Path:
        return self.folder / f"{players}-players.npz"

    def _resume(self) -> int:
        if self._checkpoint(self.course.players).exists():
            with np.load(self._checkpoint(self.course.players)) as saved:
                for name, layer in self.model.layers.items():
                    layer.state[:] = saved[name]
                return int(saved["played"])
        if self.course.start:
            self.model.adopt(read_weights(self.course.start, None))
        return 0

    def _save(self) -> None:
        players = self.course.players
        unfinished = self.folder / f"{players}-players.part.npz"
        states = {name: layer.state for name, layer in self.model.layers.items()}
        np.savez(unfinished, allow_pickle=False, played=self.played, **states)
        unfinished.replace(self._checkpoint(players))
        write_weights(network_path(players, self.folder), players, self.model.rounded())
