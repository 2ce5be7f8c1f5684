"""Random input and a failing disk, through every scene: uv run python -m tools.monkey --events 100000

It fails on a crash, a stuck scene, a repeated click that acts on the next screen, or an unsaved game dropped unasked.
"""

import argparse
import errno
import os
import random
import tempfile
from collections import Counter
from functools import cache, partial
from pathlib import Path
from unittest import mock

import pygame
from tqdm import tqdm

from splendor import Game
from splendor.ai.opponents import baseline
from splendor.ai.opponents.levels import choose_move
from splendor.content.cast import Level
from splendor.content.decks import DECK_NAMES
from splendor.play.match import Match
from splendor.storage.record import Record, Seat
from splendor.ui.gfx import assets
from splendor.ui.intent import SLOWEST_RUN
from splendor.ui.scenes.pause import SaveAsScene
from splendor.ui.scenes.setup import SetupScene
from splendor.ui.scenes.table import TableScene
from splendor.ui.scenes.unsaved import UnsavedScene
from splendor.ui.table.composer import Composer
from tools.hand import FRAME, Hand

_KEYS = (
    *(pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_SPACE, pygame.K_TAB, pygame.K_BACKSPACE, pygame.K_DELETE),
    *(pygame.K_LEFT, pygame.K_RIGHT, pygame.K_UP, pygame.K_DOWN, pygame.K_HOME, pygame.K_END, pygame.K_PAGEDOWN),
    *(pygame.K_z, pygame.K_y, pygame.K_s, pygame.K_a, pygame.K_v, pygame.K_r, pygame.K_h, pygame.K_F1),
    *(*range(pygame.K_1, pygame.K_7), *range(pygame.K_KP1, pygame.K_KP7), pygame.K_KP_ENTER),
)
_MODIFIERS = (0, 0, 0, pygame.KMOD_CTRL, pygame.KMOD_GUI, pygame.KMOD_SHIFT)
_PLACES = (pygame.KSCAN_Z, pygame.KSCAN_Y, pygame.KSCAN_S, pygame.KSCAN_A, pygame.KSCAN_R, pygame.KSCAN_H)
_LAYOUTS = ("яныфкр", "ζυσαρη", "זטדשרי", "ผัหฟพ้", "jdiuıt", ";foapd")  # What each has in those places.
_TEXTS = (
    *("Zoë", "Łukasz", "Дарья", "小明", "山田\u3000太郎", "😀", "👩\u200d🚀", "שרה (א)", "محمد 2", "علی\u200cرضا"),
    *("লক্ষ্মী", "ஸ்ரீ", "../..\\", "CON", "{name}", "\x07\u202e", "\u2067\u200f", " ", "\u00a0", "\u0301", "W" * 30),
)
# Painting is most of the work, so the window is mostly small. Its shape matters to the layout, and not its size.
_SIZES = {(640, 360): 6, (640, 480): 4, (720, 450): 4, (860, 360): 4, (667, 389): 4, (1280, 720): 1, (1920, 1080): 0.3}
_DISK_FAULTS = (errno.ENOSPC, errno.EROFS, errno.EIO)
_WAYS_OUT = ("Yes", "Leave anyway", "Leave for later", "Main menu")
_CHECK_EVERY = 200
_WHOLE_GAMES = 40


class Monkey:
    """Mostly aims at something that responds, since blind clicks would seldom get far into a game."""

    def __init__(self, hand: Hand, seed: int, levels: tuple[str, ...] = tuple(Level)) -> None:
        self.hand = hand
        self.scenes: Counter[str] = Counter()
        self._rng = random.Random(seed)
        self._levels = levels
        self._events = 0
        self._disk_fault = 0

    def act(self) -> None:
        acts = {
            self._click_something: 42,
            self._double_click: 10,
            self._click_anywhere: 8,
            self._point: 6,
            self._press: 15,
            self._press_on_another_layout: 3,
            self._type: 8 if self._is_typing else 1,
            self._compose: 20 if self._is_typing else 1,
            self._scroll: 3,
            self._play_well: 6,
            self._resize: 0.2,
            self._open_a_game: 0.5,
            self._try_to_quit: 2 if self._disk_fault else 0.1,
            self._break_or_mend_the_disk: 2 if self._disk_fault else 0.6,
        }
        app = self.hand.app
        top, match = app.scenes.top, self._kept_match
        self.scenes[type(top).__name__] += 1
        # The desktop's file manager and the user's own folders are not ours to touch.
        with (
            mock.patch("splendor.ui.scenes.saves.open_folder", lambda _: False),
            mock.patch("splendor.ui.scenes.unsaved.other_folders", lambda: [app.library.logs]),
            mock.patch("os.fsync", self._sync),
        ):
            (act,) = self._rng.choices(list(acts), list(acts.values()))
            act()
            if self._rng.random() < 0.4 and app.go.running:
                self.hand.step(self._rng.choice((0.1, 0.7, 1.5)))
        if match and match.unsaved and (match is not self._kept_match or not app.go.running):
            assert isinstance(top, UnsavedScene), f"{act.__name__} in {type(top).__name__} left an unsaved game"
        app.go.running = True
        assert app.controls.spots, "nothing on the screen responds"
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
        hand.post(pygame.TEXTEDITING, text="", start=0, length=0)  # As a real input method does on Escape.
        for _ in range(40):
            if len(scenes.scenes) == 1:
                return
            way_out = next((name for name in _WAYS_OUT if hand.sees(name)), None)
            if way_out:
                hand.click(way_out)
            else:
                hand.press(pygame.K_ESCAPE)
        raise AssertionError(f"stuck in {type(scenes.top).__name__}")

    @property
    def _kept_match(self) -> Match | None:
        tables = (scene for scene in self.hand.app.scenes.scenes if isinstance(scene, TableScene))
        return next((table.match for table in tables if table.match.is_kept), None)

    @property
    def _is_typing(self) -> bool:
        scene = self.hand.app.scenes.top
        return isinstance(scene, SaveAsScene) or (
            isinstance(scene, SetupScene) and any(chair.field.editing for chair in scene.chairs)
        )

    def _sync(self, descriptor: int) -> None:
        """The disk fails for a spell, though not at every write."""
        if self._disk_fault and self._rng.random() < 0.9:
            raise OSError(self._disk_fault, os.strerror(self._disk_fault))

    def _break_or_mend_the_disk(self) -> None:
        self._disk_fault = 0 if self._disk_fault else self._rng.choice(_DISK_FAULTS)

    def _try_to_quit(self) -> None:
        self.hand.post(pygame.QUIT)

    def _something(self) -> str:
        return self._rng.choice(list(self.hand.spots))

    def _click_something(self) -> None:
        # Pointing first costs a frame, and a finger on a touch screen does without it.
        self.hand.click_at(self.hand.pixel(self._something(), down=self._rng.uniform(0.1, 0.9)))

    def _double_click(self) -> None:
        """Or more. Once a click has brought a new scene or made a move, the rest may only hurry the table on."""
        hand, scenes = self.hand, self.hand.app.scenes
        pixel, spent, gap = hand.point(self._something()), False, 2 * SLOWEST_RUN
        for _ in range(self._rng.choice((2, 2, 4))):
            top = scenes.top
            with (
                mock.patch.object(Composer, "play", autospec=True, side_effect=Composer.play) as play,
                mock.patch.object(hand.app.controls, "press", wraps=hand.app.controls.press) as press,
            ):
                hand.click_at(pixel, after=gap)
            assert not (spent and press.called), f"a late click reached {type(top).__name__}"
            spent |= scenes.top is not top or (play.called and isinstance(top, TableScene) and top.table.busy)
            gap = self._rng.uniform(0, SLOWEST_RUN - 2 * FRAME)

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
        rng = self._rng
        self.hand.press(rng.choice(_KEYS), rng.choice(_MODIFIERS), after=rng.choice((0.05, 1, 1)))

    def _press_on_another_layout(self) -> None:
        letter, place = self._rng.choice(list(zip(self._rng.choice(_LAYOUTS), _PLACES, strict=True)))
        self.hand.press(ord(letter), self._rng.choice((0, pygame.KMOD_CTRL)), place)

    def _compose(self) -> None:
        text = self._rng.choice(("", "", *_TEXTS))
        self.hand.post(pygame.TEXTEDITING, text=text, start=self._rng.randint(-1, len(text) + 1), length=0)

    def _type(self) -> None:
        self.hand.type(self._rng.choice(_TEXTS))

    def _scroll(self) -> None:
        self.hand.post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))

    def _resize(self) -> None:
        self.hand.resize(self._rng.choices(list(_SIZES), list(_SIZES.values()))[0])

    def _play_well(self) -> None:
        table = self.hand.app.scenes.top
        if isinstance(table, TableScene) and table.composer.draft:
            table.composer.play(baseline.choose_move(table.composer.draft.view, self._rng))

    def _open_a_game(self) -> None:
        """Drop a save on the window: half of them finished or nearly so, to reach the results and the review."""
        rng = self._rng
        whole = _whole_game(rng.randrange(_WHOLE_GAMES))
        game = whole.branch(whole.cursor)
        for _ in range(rng.choice((0, 2, 30, 50))):
            game.undo()
        seats = tuple(
            Seat(rng.choice(_TEXTS), rng.choice((None, rng.choice(self._levels)))) for _ in game.state.players
        )
        with mock.patch("os.fsync"):  # It comes from a disk that works.
            path = self.hand.app.library.save_named(Record(game, seats), rng.choice(_TEXTS))
        self.hand.post(pygame.DROPFILE, file=str(path))


@cache
def _whole_game(seed: int) -> Game:
    rng = random.Random(seed)
    game = Game.new(rng.randint(2, 4), rng.getrandbits(32), rng.choice(DECK_NAMES), rng.choice((10, 15, 21)))
    while game.legal_moves() and game.cursor < 300:
        view = game.view(game.state.seat)
        game.play(rng.choice(view.legal) if rng.random() < 0.2 else baseline.choose_move(view, rng))
    return game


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
        mock.patch("splendor.play.match.choose_move", partial(choose_move, seconds=0.002)),
        mock.patch("splendor.ai.opponents.levels.EXPERT_SIMULATIONS", (1, 8)),
        mock.patch.object(assets, "_load", cache(assets._load)),
        mock.patch.multiple("splendor.ai.coach.review", FIRST_LOOK=2, SECOND_LOOK=4),
        mock.patch.dict("splendor.ai.coach.hints.BUDGETS", dict.fromkeys((2, 3, 4), 60)),
    ):
        monkey = Monkey(Hand(Path(home), next(iter(_SIZES))), options.seed)
        for _ in tqdm(range(options.events), unit="event", mininterval=2):
            monkey.act()
        monkey.hand.app.close()
    print(f"{options.events} events, with no crash and no stuck scene:")
    for scene, events in monkey.scenes.most_common():
        print(f"{events:8} {scene}")


if __name__ == "__main__":
    main()
