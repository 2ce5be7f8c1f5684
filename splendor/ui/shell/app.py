"""The main loop: input, update, draw."""

from collections.abc import Hashable
from pathlib import Path

import pygame

from splendor.storage.library import Library
from splendor.text import input_wording, language
from splendor.text.language import reword, tr
from splendor.ui.audio.sounds import Sounds
from splendor.ui.gfx.assets import Pictures
from splendor.ui.gfx.canvas import Canvas, Point
from splendor.ui.gfx.compositor import Compositor
from splendor.ui.gfx.transcript import Transcript
from splendor.ui.screen_reader.adapter import REQUEST
from splendor.ui.screen_reader.reader import ScreenReader
from splendor.ui.shell import pad_input, sdl
from splendor.ui.shell.appearance import Appearance
from splendor.ui.shell.controls import Controls, Device
from splendor.ui.shell.frame import Frame, Part
from splendor.ui.shell.input_guard import InputGuard
from splendor.ui.shell.keys import Keyboard
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.pad_input import PadInput
from splendor.ui.shell.routes import Routes
from splendor.ui.shell.scene import Scene, SceneStack
from splendor.ui.shell.screen_keyboard import KeyboardScene
from splendor.ui.shell.touch import Touch
from splendor.ui.shell.warm_up import WarmUp
from splendor.ui.shell.window import Window
from splendor.ui.widgets.glyphs import draw_glyphs
from splendor.ui.widgets.pointing import draw_focus, draw_tip

FRAME_RATE = 60
_SOON_MS = 50
_RESTING_MS = 500  # Short enough for Ctrl+C in a terminal to be noticed.
_LONGEST_STEP = 0.1
_MOST_PASSES = 8  # A page settles round its text in three, and a list on it in as many more.
_RESIZE_SETTLES = 0.15
_COVERED = object()  # The name of the part that holds the scenes under a dialog.
_TYPING = (pygame.TEXTINPUT, pygame.TEXTEDITING)
_INPUT = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL, pygame.KEYDOWN, *_TYPING)
_WORDINGS = {Device.FINGER: input_wording.FOR_A_FINGER, Device.PAD: input_wording.FOR_A_PAD}


class App:
    def __init__(self, library: Library) -> None:
        self.library = library
        self.settings = library.load_settings()
        self.window = Window(self.settings, lambda why: self.notices.refuse(why))
        self.sounds = Sounds(self.settings)
        self.notices = Notices(self.sounds)
        self.window.open_as_it_was_left()
        self.controls = Controls()
        self.canvas = Canvas(self.window.screen.size, Pictures())
        self._appearance = Appearance(self.settings, self.canvas)
        self._language = language.current()
        self.warm_up = WarmUp(self.canvas, library)
        self.scenes = SceneStack()
        self.go = Routes(self.scenes, library, self.settings, self.window, self.controls, self.notices)
        self.input_guard = InputGuard(self.scenes, self.controls)
        self._keyboard = Keyboard(
            self.controls,
            self.notices,
            self.input_guard,
            rules=self.go.rules,
            full_screen=self._toggle_full_screen,
            mac_full_screen=self._toggle_mac_full_screen,
        )
        self._touch = Touch(self.controls, self.input_guard)
        self.pad_input = PadInput(self.scenes, self.controls, self._keyboard, self.input_guard, self.notices)
        self.controls.open_keyboard = lambda field, label: self.scenes.push(KeyboardScene(field, label))
        self._drawn_for = Device.MOUSE
        self.screen_reader = ScreenReader(self.window.adapter, self.scenes, self.controls, self.notices)
        self._transcript: Transcript | None = None
        self._compositor = Compositor()
        self._eased: dict[Hashable, float] = {}
        self._covered_eased: dict[Hashable, float] = {}
        self._parts: dict[Hashable, Part] = {}
        self._now = 0.0
        self._drawn_top: Scene | None = None
        self._resized_at: float | None = None
        self._last_picture: pygame.Surface | None = None
        self._moving = self._wants_frame_soon = True
        self.go.start()

    def run(self) -> None:
        clock = pygame.Clock()
        while self.go.running:
            self.next_frame(clock)
            self.between_frames()

    def next_frame(self, clock: pygame.Clock) -> None:
        """Wait until a frame is due, and show it."""
        resting = not (self._moving or self._wants_frame_soon)
        if resting:
            asleep_at = pygame.time.get_ticks()
            sdl.sleep_until_event(_RESTING_MS)
            self.input_guard.wait((pygame.time.get_ticks() - asleep_at) / 1000)
        elif not self._moving:
            sdl.sleep_until_event(_SOON_MS)
        # A slow frame counts as a short one, so a double-click that waited behind it is still a double-click.
        seconds = min(clock.tick(FRAME_RATE) / 1000, 1 / FRAME_RATE if resting else _LONGEST_STEP)
        events = pygame.event.get()
        if (events or not resting) and self.step(seconds, events):
            self.window.native.flip()

    def between_frames(self) -> None:
        """Do what the first frame should not wait for."""
        self.sounds.wake()
        self.pad_input.pads.start()
        self.warm_up.update()
        self.screen_reader.poll()

    def step(self, seconds: float, events: list[pygame.Event]) -> bool:
        """One frame, up to the flip. Returns whether the screen changed."""
        self._now += seconds
        self.controls.idle += seconds
        self.input_guard.wait(seconds)
        for index, event in enumerate(events):
            if event.type in (*_INPUT, pygame.CONTROLLERBUTTONDOWN, REQUEST) and (
                index or self._resized_at is not None
            ):
                self._lay_out(0)  # Earlier events may have changed what is on the screen.
            if not self.screen_reader.on_event(event):
                self._handle(event)
            if event.type != pygame.MOUSEMOTION or self.controls.pressed:
                self._parts.pop(_COVERED, None)
            if not self.go.running:
                return False  # One more move now might never be saved.
            self.input_guard.look(asked=True)
        self.pad_input.update(seconds)
        for notice in self.library.take_notices():
            self.go.tell(tr("Saving and loading"), notice)
        self.notices.update(seconds)
        busy = self.go.poll() | self.scenes.top.update(seconds) | self.pad_input.pads.is_repeating
        if busy:
            self._parts.pop(_COVERED, None)
        self.input_guard.look(asked=False)
        self.sounds.follow(self.scenes.mood)
        if self._resized_at is not None and self._now - self._resized_at < _RESIZE_SETTLES:
            return self._stretch_last_picture()
        frame = self._lay_out(seconds)
        if self._transcript is not None:
            self.screen_reader.follow(frame, self._transcript)
        self._moving = frame.moving
        self._wants_frame_soon = frame.wants_frame_soon or busy or self.notices.current is not None
        return self._compositor.paint(self.window.screen, self.canvas.stamps)

    def close(self) -> None:
        self.scenes.cut_to(0)
        self.go.finish_grading(None)
        self.library.save_settings(self.settings)
        self.library.close()
        self.warm_up.close()
        self.pad_input.pads.close()
        reword({})
        self.canvas.pictures.close()
        self.window.native.destroy()

    def _toggle_full_screen(self) -> None:
        self.window.set_full_screen(not self.settings.full_screen)
        self.library.save_settings(self.settings)

    def _toggle_mac_full_screen(self) -> None:
        # From a Space of the green button's making, the system's own menu answers this key.
        if not self.window.in_a_space_of_its_own:
            self._toggle_full_screen()

    def _handle(self, event: pygame.Event) -> None:
        if event.type in _INPUT:
            self._take_input(event)
        elif event.type == pygame.MOUSEMOTION:
            if self._resized_at is not None and self.controls.focus is not None:
                return  # The window has moved under a resting mouse, which must not take the focus away.
            self.controls.reset_idle()
            if not self.controls.pressed:
                self.controls.use(_device_of(event))
            (self._touch if self.controls.by_finger else self.controls).move(self._pointer(event))
        elif event.type in pad_input.EVENTS:
            self.pad_input.on_event(event)
        elif event.type == pygame.WINDOWLEAVE and not self.controls.pressed and self.controls.device is Device.MOUSE:
            self.controls.move(None)
        elif event.type in (pygame.WINDOWSIZECHANGED, pygame.WINDOWMAXIMIZED, pygame.WINDOWRESTORED):
            self._resized_at = self._now
        elif event.type == pygame.WINDOWEXPOSED:
            self._compositor.forget()
        elif event.type == pygame.DROPFILE:
            if not self.scenes.top.on_event(event):
                self.go.open_file(Path(event.file))
        elif event.type == pygame.KEYUP:
            self._keyboard.release(event)
        elif event.type == pygame.QUIT:
            self.go.quit()
        else:
            self.sounds.on_event(event)

    def _take_input(self, event: pygame.Event) -> None:
        self.controls.reset_idle()
        if event.type == pygame.KEYDOWN:
            self.controls.use(Device.MOUSE)
            self._keyboard.press(event, self.scenes.top)
        elif event.type in _TYPING:
            taken = self.scenes.top.on_event(event)
            self._keyboard.composing = taken and event.type == pygame.TEXTEDITING and bool(event.text)
        elif event.type == pygame.MOUSEWHEEL:
            self.controls.scroll(-event.y)
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            (self._touch if self.controls.by_finger else self.controls).release(self._pointer(event))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT):
            self._press_button(event)

    def _press_button(self, event: pygame.Event) -> None:
        pointer, scene = self._pointer(event), self.scenes.top
        self.controls.pressed = None
        self.controls.use(_device_of(event))
        self.controls.move(pointer)
        if not self.input_guard.means_click(pointer):
            scene.on_late_press()
        elif event.button == pygame.BUTTON_RIGHT:
            self.controls.right_click(pointer)
        else:
            self._keyboard.composing = False
            self.notices.dismiss_refusal()
            if not scene.on_event(event):
                (self._touch if self.controls.by_finger else self.controls).press(pointer)

    def _pointer(self, event: pygame.Event) -> Point:
        scale = self.window.density / self.canvas.zoom
        return event.pos[0] * scale, event.pos[1] * scale

    def _lay_out(self, seconds: float, tries: int = _MOST_PASSES) -> Frame:
        if self._resized_at is not None or self.canvas.pixels != self.window.screen.size:
            if self.canvas.pixels != self.window.screen.size:
                self.canvas.resize(self.window.screen.size)
                self._parts.clear()
            self.window.remember()
            self._resized_at = self._last_picture = None
            self._compositor.forget()
        if self._appearance.update():
            self._parts.clear()
        if language.current() != self._language:
            self._language, self.notices.current = language.current(), None
            for scene in self.scenes.scenes:
                scene.on_language()
        top = self.scenes.top
        if top is not self._drawn_top:
            self._drawn_top = top
            self.controls.reset()
            self._keyboard.composing = False
            self._parts.clear()
        if (device := self.controls.device) is not self._drawn_for:
            self._drawn_for = device
            reword(_WORDINGS.get(device, {}))
            pygame.display.set_allow_screensaver(device is not Device.PAD)  # A desktop may not count a pad as input.
            pygame.mouse.set_visible(device is not Device.PAD)
            self._parts.clear()
        if self.screen_reader.is_on and self._transcript is None:
            self._parts.clear()  # They were drawn with no transcript.
        self.canvas.begin()
        self.controls.points_per_unit = self.canvas.zoom / self.window.density
        calm = self.settings.reduced_motion
        frame = Frame(self.canvas, self.controls, self.notices, self._now, seconds, calm, self._eased, self._parts)
        self._draw_covered(frame, self.scenes.visible()[:-1])
        self._transcript = self.canvas.transcript = [] if self.screen_reader.is_on else None
        _draw(top, frame, live=True)
        self.canvas.transcript = None
        if frame.must_redraw and tries:
            self._parts.clear()
            self._eased = frame.eased
            return self._lay_out(0, tries - 1)
        frame.moving |= self.controls.replace_spots(frame.spots)
        frame.moving |= self.pad_input.keep_focus()
        draw_focus(frame)
        if self.controls.device is Device.PAD:
            draw_glyphs(frame, self.pad_input.family)
        draw_tip(frame)
        self.notices.draw(self.canvas)
        self._eased = frame.eased
        return frame

    def _draw_covered(self, frame: Frame, scenes: list[Scene]) -> None:
        """The scenes under a dialog get no input and no time, so once still they change only by the dialog's doing."""
        if part := self._parts.get(_COVERED):
            self.canvas.stamps += part.stamps
            frame.eased |= self._covered_eased
            return
        for scene in scenes:
            _draw(scene, frame, live=False)
        if not (frame.moving or frame.wants_frame_soon):
            self._parts[_COVERED], self._covered_eased = Part(None, self.canvas.stamps[:], {}), dict(frame.eased)

    def _stretch_last_picture(self) -> bool:
        """Stretch the last frame while the window's edge is dragged, since rescaling all the art is too slow."""
        if self._last_picture is None:
            self._last_picture = self.canvas.snapshot()
        screen = self.window.screen
        self.canvas.prefetch_backdrop(screen.size)
        screen.blit(pygame.transform.scale(self._last_picture, screen.size))
        self._moving = True
        return True


def _device_of(event: pygame.Event) -> Device:
    """SDL marks the mouse events that it makes from a touch screen. Its finger events may also be a Mac's trackpad."""
    return Device.FINGER if event.dict.get("touch") else Device.MOUSE


def _draw(scene: Scene, frame: Frame, *, live: bool) -> None:
    frame.live, frame.page = live, scene.page
    with frame.open_page:
        scene.draw(frame)
    while frame.on_top:
        frame.on_top.pop(0)()
