"""A player who does anything at all, and the checks that must hold whatever is done."""

import errno
import os
import random
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest import mock

import pygame

from splendor.ai.opponents import baseline
from splendor.content.challenges import Challenger
from splendor.play.match.match import Match
from splendor.play.modes.free_game import FreeGame
from splendor.play.study.opening import study_of_game
from splendor.storage import challenges, clock
from splendor.storage.challenges import Challenge
from splendor.storage.library import Library
from splendor.storage.saves.record import Record, clean_name
from splendor.storage.settings import TEXT_SIZES
from splendor.storage.transfer.exporting import export_person
from splendor.text import language, typed_words
from splendor.ui.expeditions.run_scene import RunScene
from splendor.ui.profiles.transfer import WorkingScene
from splendor.ui.saves.unsaved_dialog import UnsavedScene
from splendor.ui.screen_reader.adapter import REQUEST
from splendor.ui.setup.code_dialog import CodeScene
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.input_guard import SLOWEST_RUN
from splendor.ui.shell.pads import DIRECTIONS, PadButton
from splendor.ui.shell.scene import Scene
from splendor.ui.study.scene import StudyScene
from splendor.ui.table.input.composer import Composer
from splendor.ui.table.input.move_dialog import TypedMoveScene
from splendor.ui.table.scene import TableScene
from splendor.ui.widgets.text_field import TextField
from tools.expedition_games import play_out, set_sail
from tools.monkey import games
from tools.monkey.hotspots import faults_in, faults_of, shared_keys
from tools.monkey.inputs import KEYS, LAYOUTS, MODIFIERS, PLACES, REQUESTS, SIZES, TEXTS
from tools.ui_driver import FRAME, UiDriver, spelt
from tools.virtual_pad import VirtualPad

_DISK_FAULTS = (errno.ENOSPC, errno.EROFS, errno.EIO)
_WAYS_OUT = ("Yes", "Leave anyway", "Leave for later", "Main menu")
_HALLS = ("Voyage", "Expeditions", "New game", "Daily", "Puzzles", "Study", "Who is playing")
_CHECK_EVERY = 120
_REMEMBERED = 40
_DAY = 24 * 60 * 60


class Monkey:
    """Mostly aims at something that responds, since blind clicks would seldom get far into a game."""

    def __init__(self, ui: UiDriver, seed: int) -> None:
        self.ui = ui
        self.scenes: Counter[str] = Counter()
        self.conditions: Counter[str] = Counter()  # Events by language, text size, skin and input.
        self._rng = random.Random(seed)
        self.acts: deque[str] = deque(maxlen=_REMEMBERED)
        self._time = 1_800_000_000.0
        self._events = 0
        self._disk_fault = 0
        self._pads: list[VirtualPad] = []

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
            self._use_a_finger: 12,
            self._use_a_pad: 12,
            self._plug_or_unplug_a_pad: 0.5,
            self._ask_as_a_screen_reader: 12 if self.ui.app.screen_reader.tree else 0,
            self._type_a_move: 60 if isinstance(self.ui.app.scenes.top, TypedMoveScene) else 0,
            self.change_the_look: 2 if self._has_settings else 0,
            self._play_well: 6,
            self._resize: 0.2,
            self._open_a_game: 0.5,
            self._drop_a_challenge: 0.2,
            self._study_a_game: 0.5,
            self._hurry_the_game_on: 1,
            self._drop_a_person: 0.2,
            self._drop_a_namesake: 0.2,
            self._make_a_crossing: 15 if isinstance(self.ui.app.scenes.top, RunScene) else 0,
            self._paste_a_code: 30 if isinstance(self.ui.app.scenes.top, CodeScene) else 0.1,
            self._change_the_date: 0.3,
            self._visit_a_hall: 20 if len(self.ui.app.scenes.scenes) == 1 else 0,
            self._try_to_quit: 2 if self._disk_fault else 0.1,
            self._break_or_mend_the_disk: 2 if self._disk_fault else 0.6,
        }
        app = self.ui.app
        top, match = app.scenes.top, self._kept_match
        self.scenes[_name_of(top)] += 1
        # The desktop's file manager and the user's own folders are not ours to touch.
        with (
            mock.patch("splendor.ui.saves.scene.open_folder", lambda _: False),
            mock.patch("splendor.ui.challenges.send_dialog.open_folder", lambda _: False),
            mock.patch("splendor.ui.saves.unsaved_dialog.other_folders", lambda: [app.library.logs]),
            mock.patch("splendor.ui.profiles.transfer.open_folder", lambda _: False),
            mock.patch("splendor.ui.profiles.transfer.other_folders", lambda: [app.library.logs]),
            mock.patch("os.fsync", self._sync),
            mock.patch.object(clock, "time", lambda: self._time),
        ):
            (act,) = self._rng.choices(list(acts), list(acts.values()))
            self._note(act.__name__)
            look = language.current(), f"{app.settings.text_size}%", app.controls.device.name.lower()
            self.conditions.update((*look, *["high contrast"] * app.settings.high_contrast))
            self.conditions["screen reader"] += app.screen_reader.is_on
            act()
            if self._rng.random() < 0.4 and app.go.running:
                self.ui.step(self._rng.choice((0.1, 0.7, 1.5)))
        if match and match.saver.unsaved and (match is not self._kept_match or not app.go.running):
            assert isinstance(top, UnsavedScene), f"{act.__name__} in {type(top).__name__} left an unsaved game"
        app.go.running = True
        assert app.controls.spots, "nothing on the screen responds"
        assert not (faults := [fault for spot in app.controls.spots.values() for fault in faults_of(spot)]), faults
        assert not (faults := list(faults_in(app.screen_reader.tree)) if app.screen_reader.tree else []), faults
        assert not (keys := shared_keys(app.scenes.top.shortcuts())), keys
        self._events += 1
        if self._events % _CHECK_EVERY == 0:
            self.check_not_stuck()

    def check_not_stuck(self) -> None:
        """A table must come round to a person or to its end, and the menu must be within reach."""
        ui, scenes = self.ui, self.ui.app.scenes
        table = scenes.top
        if isinstance(table, TableScene) and table.match.saver.is_kept and table.match.human_seats:
            ui.until(lambda: table.composer.draft or table.match.finished or scenes.top is not table, most_frames=20000)
        ui.post(pygame.TEXTEDITING, text="", start=0, length=0)  # As a real input method does on Escape.
        for _ in range(40):
            if len(scenes.scenes) == 1:
                return
            way_out = next((name for name in _WAYS_OUT if ui.sees(name)), None)
            if way_out:
                self._note(f"leave by {way_out}")
                ui.click(way_out)
                ui.app.go.running = True  # That may have been the answer to quitting, and the monkey plays on.
            else:
                self._note("leave by Escape")
                ui.press(pygame.K_ESCAPE)
            # An import cannot be stopped half way, but it must end.
            ui.until(lambda: not isinstance(scenes.top, WorkingScene), FRAME, most_frames=20000)
        raise AssertionError(f"stuck in {_name_of(scenes.top)}")

    def _note(self, act: str) -> None:
        app = self.ui.app
        stack = " > ".join(map(_name_of, app.scenes.scenes))
        self.acts.append(f"{self._events} {act.strip('_')} in {stack}, over {spelt(app.controls.hovered)!r}")

    @property
    def _kept_match(self) -> Match | None:
        tables = (scene for scene in self.ui.app.scenes.scenes if isinstance(scene, TableScene))
        return next((table.match for table in tables if table.match.saver.is_kept), None)

    @property
    def _is_typing(self) -> bool:
        scene = self.ui.app.scenes.top
        held = (thing for owner in (scene, *getattr(scene, "editors", ())) for thing in vars(owner).values())
        return any(isinstance(thing, TextField) and thing.editing for thing in held)

    @property
    def _has_settings(self) -> bool:
        return len(self.ui.app.scenes.scenes) == 1 or isinstance(self.ui.app.scenes.top, TableScene)

    def _sync(self, descriptor: int) -> None:
        """The disk fails for a spell, though not at every write."""
        if self._disk_fault and self._rng.random() < 0.9:
            raise OSError(self._disk_fault, os.strerror(self._disk_fault))

    def _break_or_mend_the_disk(self) -> None:
        self._disk_fault = 0 if self._disk_fault else self._rng.choice(_DISK_FAULTS)

    def _try_to_quit(self) -> None:
        self.ui.post(pygame.QUIT)

    def _something(self) -> str:
        return self._rng.choice(list(self.ui.spots))

    def _click_something(self) -> None:
        # Pointing first costs a frame, and a finger on a touch screen does without it.
        self.ui.click_at(self.ui.pixel(self._something(), down=self._rng.uniform(0.1, 0.9)))

    def _double_click(self) -> None:
        """Or more. Once a click has brought a new scene or made a move, the rest may only hurry the table on."""
        ui, scenes = self.ui, self.ui.app.scenes
        pixel, spent, gap = ui.point(self._something()), False, 2 * SLOWEST_RUN
        for _ in range(self._rng.choice((2, 2, 4))):
            top = scenes.top
            with (
                _counted(Composer, "play") as plays,
                _counted(Controls, "press") as presses,
            ):
                ui.click_at(pixel, after=gap)
            assert not (spent and presses), f"a late click reached {type(top).__name__}"
            spent |= scenes.top is not top or (bool(plays) and isinstance(top, TableScene) and top.table.busy)
            gap = self._rng.uniform(0, SLOWEST_RUN - 2 * FRAME)

    def _click_anywhere(self) -> None:
        width, height = self.ui.app.canvas.pixels
        pixel = self._rng.randrange(width), self._rng.randrange(height)
        kind = self._rng.choice((pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, None))
        if kind is None:
            self.ui.click_at(pixel, self._rng.randint(1, 3))
        else:
            self.ui.post(kind, pos=pixel, button=pygame.BUTTON_LEFT)

    def _point(self) -> None:
        self.ui.point(self._something())

    def _press(self) -> None:
        rng = self._rng
        self.ui.press(rng.choice(KEYS), rng.choice(MODIFIERS), after=rng.choice((0.05, 1, 1)))

    def _press_on_another_layout(self) -> None:
        letter, place = self._rng.choice(list(zip(self._rng.choice(LAYOUTS), PLACES, strict=True)))
        self.ui.press(ord(letter), self._rng.choice((0, pygame.KMOD_CTRL)), place)

    def _compose(self) -> None:
        text = self._rng.choice(("", "", *TEXTS))
        self.ui.post(pygame.TEXTEDITING, text=text, start=self._rng.randint(-1, len(text) + 1), length=0)

    def _type(self) -> None:
        self.ui.type(self._rng.choice(TEXTS))

    def _scroll(self) -> None:
        self.ui.post(pygame.MOUSEWHEEL, x=0, y=self._rng.randint(-9, 9))

    def _use_a_finger(self) -> None:
        """A tap or two, a hold or a drag."""
        ui, rng = self.ui, self._rng
        x, y = ui.pixel(self._something(), down=rng.uniform(0.1, 0.9))
        for _ in range(rng.choice((1, 1, 2))):
            ui.touch((x, y), after=rng.choice((0.2, 1, 1)))
            if rng.random() < 0.2:
                ui.step(1)
            if rng.random() < 0.2:
                x, y = x + rng.randint(-60, 60), y + rng.randint(-150, 150)
                ui.slide((x, y))
            ui.lift((x, y))

    def _use_a_pad(self) -> None:
        rng, app = self._rng, self.ui.app
        if not self._pads:
            self._pads.append(VirtualPad(self.ui))
        pad = rng.choice(self._pads)
        for button in rng.choices((*PadButton, *DIRECTIONS, PadButton.A, PadButton.A), k=rng.randint(1, 4)):
            top = app.scenes.top
            pad.press(button, after=rng.choice((0.05, 1, 1)))
            if app.scenes.top is not top or not app.go.running:
                return  # Each way out of a scene is checked by itself.
        assert app.controls.focus is not None, "a pad has nothing in focus"

    def _plug_or_unplug_a_pad(self) -> None:
        if len(self._pads) > self._rng.randrange(2):
            self._pads.pop(self._rng.randrange(len(self._pads))).unplug()
        else:
            self._pads.append(VirtualPad(self.ui))

    def _ask_as_a_screen_reader(self) -> None:
        rng = self._rng
        target = rng.choice(list(self.ui.app.screen_reader._nodes.items))
        value = rng.choice((rng.choice(TEXTS), rng.uniform(-20, 120)))
        self.ui.post(REQUEST, action=rng.choice(REQUESTS), target=target, value=value)

    def _type_a_move(self) -> None:
        rng = self._rng
        verbs = sorted(word for words in typed_words.spellings().values() for word in words)
        details = rng.choices(rng.choice((sorted(typed_words.gems()), "1234")), k=rng.randint(0, 3))
        self.ui.type(" ".join((rng.choice(verbs), *details)))
        self.ui.press(pygame.K_RETURN)

    def change_the_look(self) -> None:
        """Chance alone would seldom get to these settings."""
        ui, rng = self.ui, self._rng
        ui.app.go.settings()
        ui.step()
        ui.app.settings.language = rng.choice(list(language.available()))
        ui.app.settings.text_size = rng.choice(TEXT_SIZES)
        ui.app.settings.high_contrast = rng.random() < 0.3
        ui.app.screen_reader.turn(rng.random() < 0.2)
        ui.step()
        ui.press(pygame.K_ESCAPE)

    def _resize(self) -> None:
        self.ui.resize(self._rng.choices(list(SIZES), list(SIZES.values()))[0])

    def _play_well(self) -> None:
        table = self.ui.app.scenes.top
        if isinstance(table, TableScene | StudyScene) and table.composer.draft:
            table.composer.play(baseline.choose_move(table.composer.draft.view, self._rng))

    def _open_a_game(self) -> None:
        self._drop(games.any_record(self._rng))

    def _study_a_game(self) -> None:
        record = games.any_record(self._rng)
        study = study_of_game(record.game, record.seats)
        study.node = self._rng.choice(list(study.root.walk()))
        self.ui.app.go.study(study)
        self.ui.step()

    def _hurry_the_game_on(self) -> None:
        """Few islands and dailies would reach their results otherwise."""
        if isinstance(table := self.ui.app.scenes.top, TableScene) and isinstance(table.mode, FreeGame):
            self._drop(games.near_its_end(table.mode.record, self._rng))

    def _make_a_crossing(self) -> None:
        """Few runs would reach an offer otherwise, and none a clear."""
        app, top = self.ui.app, self.ui.app.scenes.top
        assert isinstance(top, RunScene)
        for _ in range(self._rng.choice((1, 1, 7))):
            if record := set_sail(app.library, top.logged.id):
                app.library.autosave(play_out(record, won=self._rng.random() < 0.8))
        app.go.feature("expeditions", run=top.logged.id)
        self.ui.step()

    def _drop(self, record: Record) -> None:
        with mock.patch("os.fsync"):  # It comes from a disk that works.
            path = self.ui.app.library.save_named(record, self._rng.choice(TEXTS))
        self.ui.post(pygame.DROPFILE, file=str(path))

    def _drop_a_person(self) -> None:
        library = self.ui.app.library
        with mock.patch("os.fsync"):  # It comes from a disk that works.
            path = export_person(library, self._rng.choice(library.people.all()), [library.logs]).path
        self.ui.post(pygame.DROPFILE, file=str(path))

    def _drop_a_namesake(self) -> None:
        """From another computer."""
        here = self.ui.app.library
        with mock.patch("os.fsync"), TemporaryDirectory() as home, closing(Library(Path(home))) as there:
            person = there.people.named(self._rng.choice(here.people.all()).name)
            path = export_person(there, person, [here.logs]).path
        self.ui.post(pygame.DROPFILE, file=str(path))

    def _drop_a_challenge(self) -> None:
        challenge = Challenge(Challenger(clean_name(self._rng.choice(TEXTS))), game=games.any_record(self._rng))
        with mock.patch("os.fsync"):  # It comes from a disk that works.
            path = challenges.write(challenge, self.ui.app.library.logs)
        self.ui.post(pygame.DROPFILE, file=str(path))

    def _paste_a_code(self) -> None:
        pygame.scrap.put_text(games.any_code(self._rng))
        self.ui.press(pygame.K_a, pygame.KMOD_CTRL)
        self.ui.press(pygame.K_v, pygame.KMOD_CTRL)

    def _visit_a_hall(self) -> None:
        """The menu's small buttons lead to little."""
        self.ui.click(self._rng.choice(_HALLS))

    def _change_the_date(self) -> None:
        self._time += _DAY * self._rng.choice((0.5, 1, 1, 1, 40, -2))
        self.ui.step()


@contextmanager
def _counted(owner: type, method: str) -> Iterator[list[object]]:
    """Its calls. A Mock would take as long to make as the click does."""
    calls: list[object] = []
    original = getattr(owner, method)

    def counted(*arguments: object) -> object:
        calls.append(arguments)
        return original(*arguments)

    with mock.patch.object(owner, method, counted):
        yield calls


def _name_of(scene: Scene) -> str:
    name = type(scene).__name__
    return f"{name} ({type(scene.mode).__name__})" if isinstance(scene, TableScene) else name
