"""Random clicks, keys and resizes through every scene: uv run python -m tools.monkey --events 100000"""

import argparse
import os
import random
import tempfile
from collections import Counter
from functools import partial
from pathlib import Path
from unittest import mock

import pygame
from tqdm import tqdm

from splendor import Game
from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import DECK_NAMES
from splendor.storage.record import Record, Seat
from splendor.ui.scenes.table import TableScene
from tools.hand import Hand

_KEYS = (
    *(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN),
    *(pygame.K_z, pygame.K_y, pygame.K_s, pygame.K_a, pygame.K_v, pygame.K_r, pygame.K_h, pygame.K_F1),
    *range(pygame.K_1, pygame.K_7),
)
_TEXTS = (
    "Zoë",
    "Łukasz",
    "Дарья",
    "小明",
    "😀",
    "שלום",
    "مرحبا",
    "../..\\",
    "CON",
    "\x07\u202e",
    " ",
    "\u0301",
    "W" * 30,
)
_SIZES = ((1280, 720), (1280, 960), (1440, 900), (1720, 720), (1333, 777), (1920, 1080))
_CHECK_EVERY = 500


class Monkey:
    """Mostly aims at something that responds, since blind clicks would seldom get far into a game."""

    def __init__(self, hand: Hand, seed: int, levels: tuple[str, ...] = tuple(Level)) -> None:
        self.hand = hand
        self.scenes: Counter[str] = Counter()
        self._rng = random.Random(seed)
        self._levels = levels
        self._events = 0

    def act(self) -> None:
        acts = {
            self._click_something: 52,
            self._click_anywhere: 10,
            self._point: 9,
            self._press: 18,
            self._type: 2,
            self._scroll: 3,
            self._play_well: 5,
            self._resize: 0.3,
            self._open_a_game: 0.4,
        }
        self.scenes[type(self.hand.app.scenes.top).__name__] += 1
        # The desktop's file manager is not ours to start.
        with mock.patch("splendor.ui.scenes.saves.open_folder", return_value=False):
            self._rng.choices(list(acts), list(acts.values()))[0]()
        self.hand.step(self._rng.choice((0.016, 0.1, 0.7)))
        assert self.hand.spots, "nothing on the screen responds"
        self._events += 1
        if self._events % _CHECK_EVERY == 0:
            self.check_not_stuck()

    def check_not_stuck(self) -> None:
        """A table must come round to a person or to its end, and the menu must be within reach."""
        hand, scenes = self.hand, self.hand.app.scenes
        table = scenes.top
        if isinstance(table, TableScene) and table.match.is_kept and table.match.people:
            hand.until(
                lambda: table.composer.draft or table.match.finished or scenes.top is not table, most_frames=20000
            )
        for _ in range(40):
            if len(scenes.scenes) == 1:
                return
            way_out = next((name for name in ("Yes", "Leave for later", "Main menu") if hand.sees(name)), None)
            if way_out:
                hand.click(way_out)
            else:
                hand.press(pygame.K_ESCAPE)
        raise AssertionError(f"stuck in {type(scenes.top).__name__}")

    def _something(self) -> str:
        return self._rng.choice(list(self.hand.spots))

    def _click_something(self) -> None:
        self.hand.click(self._something())

    def _click_anywhere(self) -> None:
        width, height = self.hand.app.canvas.pixels
        pixel = self._rng.randrange(width), self._rng.randrange(height)
        kind = self._rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, None))
        if kind is None:
            self.hand.click_at(pixel, self._rng.randint(1, 3))
        else:
            self.hand.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)

    def _point(self) -> None:
        self.hand.point(self._something())

    def _press(self) -> None:
        self.hand.press(self._rng.choice(_KEYS), self._rng.choice((0, 0, pygame.KMOD_CTRL, pygame.KMOD_SHIFT)))

    def _type(self) -> None:
        self.hand.type(self._rng.choice(_TEXTS))

    def _scroll(self) -> None:
        self.hand.post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))

    def _resize(self) -> None:
        self.hand.resize(self._rng.choice(_SIZES))

    def _play_well(self) -> None:
        table = self.hand.app.scenes.top
        if isinstance(table, TableScene) and table.composer.draft:
            table.composer.play(baseline.choose_move(table.composer.draft.view, self._rng))

    def _open_a_game(self) -> None:
        """Drop a save on the window: half of them finished or nearly so, to reach the results and the review."""
        rng = self._rng
        game = Game.new(rng.randint(2, 4), rng.getrandbits(32), rng.choice(DECK_NAMES), rng.choice((10, 15, 21)))
        while game.legal_moves() and game.cursor < 300:
            view = game.view(game.state.seat)
            game.play(rng.choice(view.legal) if rng.random() < 0.2 else baseline.choose_move(view, rng))
        for _ in range(rng.choice((0, 2, 30, 50))):
            game.undo()
        seats = tuple(
            Seat(rng.choice(_TEXTS), rng.choice((None, rng.choice(self._levels)))) for _ in game.state.players
        )
        path = self.hand.app.library.save_named(Record(game, seats), rng.choice(_TEXTS))
        self.hand.post(pygame.DROPFILE, file=str(path))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description=__doc__)
    parser.add_argument("--events", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # Or SDL would turn a request to end into one more event.
    # The window is on trial, not the AI, so the AI thinks briefly.
    with (
        tempfile.TemporaryDirectory() as home,
        mock.patch("splendor.play.match.choose_move", partial(choose_move, seconds=0.02)),
        mock.patch.multiple("splendor.ai.coach.review", FIRST_LOOK=10, SECOND_LOOK=20),
        mock.patch.dict("splendor.ai.coach.hints.BUDGETS", dict.fromkeys((2, 3, 4), 500)),
    ):
        monkey = Monkey(Hand(Path(home)), options.seed)
        for _ in tqdm(range(options.events), unit="event", mininterval=2):
            monkey.act()
        monkey.hand.app.close()
    print(f"{options.events} events, with no crash and no stuck scene:")
    for scene, events in monkey.scenes.most_common():
        print(f"{events:8} {scene}")


if __name__ == "__main__":
    main()
