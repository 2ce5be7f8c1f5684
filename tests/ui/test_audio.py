"""The music follows the game without ever waiting for the mixer, and a device may come and go."""

import time
from itertools import pairwise

import pygame
import pytest

from splendor.storage.settings import Settings
from splendor.ui.audio import device, music
from splendor.ui.audio.mood import Mood
from splendor.ui.audio.sounds import Sounds


class Stream:
    """Stands for pygame.mixer.music, and fails wherever SDL would make the caller wait."""

    def __init__(self):
        self.played, self.broken = [], set()
        self.busy = self.fading = False
        self.loaded = self.volume = self.end_event = None

    def load(self, path):
        assert not self.busy
        if path.stem in self.broken:
            raise pygame.error("Not an Ogg")
        self.loaded = path.stem

    def play(self, loops, fade_ms):
        self.played.append(self.loaded + (" for ever" if loops else ""))
        self.busy = True

    def fadeout(self, milliseconds):
        assert not self.fading
        self.fading = True

    def get_busy(self):
        return self.busy

    def set_volume(self, volume):
        self.volume = volume

    def set_endevent(self, kind):
        self.end_event = kind

    def finish(self):
        self.busy = self.fading = False


class Player:
    def __init__(self, **settings):
        self.settings = Settings(**settings)
        self.music = music.Music(self.settings)

    def sees(self, *moods):
        for mood in moods:
            self.music.follow(mood)
            self.music.update()


@pytest.fixture
def stream(monkeypatch):
    monkeypatch.setattr(pygame.mixer, "music", Stream())
    return pygame.mixer.music


def test_the_same_mood_plays_on(stream):
    Player().sees(Mood.MENU, Mood.MENU, Mood.MENU)
    assert (stream.played, stream.fading) == (["skerries for ever"], False)


def test_a_change_waits_for_the_fade_and_then_takes_the_latest_mood(stream):
    player = Player()
    player.sees(Mood.MENU, Mood.TABLE, Mood.TABLE, Mood.LAST_ROUND)
    assert (stream.played, stream.fading, stream.end_event) == (["skerries for ever"], True, device.NUDGE)
    stream.finish()
    player.sees(Mood.LAST_ROUND)
    assert stream.played == ["skerries for ever", "last-light for ever"]


def test_coming_back_during_a_fade_does_not_leave_silence(stream):
    player = Player()
    player.sees(Mood.MENU, Mood.TABLE, Mood.MENU)
    stream.finish()
    player.sees(Mood.MENU)
    assert stream.played == ["skerries for ever"] * 2


def test_the_tables_pieces_take_turns(stream):
    player = Player()
    for _ in range(2 * len(music.TABLE_PIECES)):
        player.sees(Mood.TABLE)
        stream.finish()
    assert sorted(stream.played) == sorted(music.TABLE_PIECES * 2)
    assert all(one != other for one, other in pairwise(stream.played))


@pytest.mark.parametrize(("mood", "ending"), [(Mood.WIN, "sunrise"), (Mood.LOSS, "ebb")])
def test_an_ending_plays_once_and_then_something_quiet(stream, mood, ending):
    player = Player()
    for seen in (Mood.LAST_ROUND, mood, mood):
        player.sees(seen, seen)
        stream.finish()
    assert stream.played == ["last-light for ever", ending, "still-water for ever"]


def test_music_that_is_off_is_never_even_loaded_and_owes_no_ending(stream):
    player = Player(music=False)
    player.sees(Mood.MENU, Mood.TABLE, Mood.WIN)
    assert stream.loaded is None
    player.settings.music = True
    player.sees(Mood.WIN)
    assert stream.played == ["still-water for ever"]


def test_the_switch_fades_it_out_and_it_stays_out(stream):
    player = Player()
    player.sees(Mood.MENU)
    player.settings.music = False
    player.sees(Mood.MENU)
    assert stream.fading
    stream.finish()
    player.sees(Mood.MENU, Mood.TABLE)
    assert not stream.busy


def test_music_has_its_own_volume_and_ignores_the_effects_switch(stream):
    player = Player(music_volume=0.2, volume=0.9, muted=True)
    player.sees(Mood.MENU)
    assert (stream.volume, stream.busy) == (0.2, True)
    player.settings.music_volume = 0.8
    player.sees(Mood.MENU)
    assert stream.volume == 0.8


def test_a_damaged_piece_is_logged_once_and_the_others_play(stream, caplog):
    stream.broken = {"skerries"}
    Player().sees(Mood.MENU, Mood.MENU, Mood.LAST_ROUND)
    assert caplog.messages == ["The music skerries cannot be played: Not an Ogg"]
    assert stream.played == ["last-light for ever"]


class Computer:
    """The real mixer on the dummy driver, behind a socket that a test can plug and unplug."""

    def __init__(self, monkeypatch):
        self.outputs, self.works, self.looks, self.tries = 1, True, 0, 0
        self._init = pygame.mixer.init
        monkeypatch.setattr(device, "_LOOKS_EVERY", 0.001)
        monkeypatch.setattr(device, "_outputs", self._look)
        monkeypatch.setattr(pygame.mixer, "init", self._open)

    def _look(self):
        self.looks += 1
        return self.outputs

    def _open(self, *arguments, **named):
        self.tries += 1
        if not self.works:
            raise pygame.error("No such audio device")
        self._init(*arguments, **named)


@pytest.fixture
def computer(monkeypatch):
    pygame.display.init()
    pygame.mixer.quit()
    yield Computer(monkeypatch)
    pygame.mixer.quit()


def until(sounds, done):
    """The loop at its laziest: after its first turn, it wakes the sound only when nudged."""
    sounds.wake()
    for _ in range(20_000):
        if done():
            return
        if pygame.event.get(device.NUDGE):
            sounds.wake()
        time.sleep(0.001)
    pytest.fail("It never happened.")


def playing():
    return pygame.mixer.get_init() is not None and pygame.mixer.music.get_busy()


def test_with_no_device_the_mixer_is_left_alone_until_one_is_plugged_in(computer):
    computer.outputs = 0
    sounds = Sounds(Settings())
    sounds.follow(Mood.MENU)
    sounds.play("chip")
    until(sounds, lambda: computer.looks > 5)
    assert computer.tries == 0
    computer.outputs = 1
    until(sounds, playing)
    sounds.play("victory")
    assert pygame.mixer.get_busy()


def test_a_device_that_refuses_is_tried_again_only_after_a_change(computer):
    computer.works = False
    sounds = Sounds(Settings())
    sounds.follow(Mood.MENU)
    until(sounds, lambda: computer.looks > 5)
    assert computer.tries == 1
    computer.outputs, computer.works = 2, True
    until(sounds, playing)


def test_a_device_that_is_pulled_out_and_put_back_plays_again(computer):
    sounds = Sounds(Settings())
    sounds.follow(Mood.MENU)
    until(sounds, playing)
    sounds.on_event(pygame.Event(pygame.AUDIODEVICEREMOVED, which=3, iscapture=1))
    assert playing()
    computer.outputs = 0
    sounds.on_event(pygame.Event(pygame.AUDIODEVICEREMOVED, which=2, iscapture=0))
    sounds.play("chip")
    assert not playing()
    computer.outputs = 1
    until(sounds, playing)


def test_the_end_of_a_real_fade_wakes_the_loop_for_the_next_piece(computer, monkeypatch):
    monkeypatch.setattr(music, "_FADE_MS", 50)
    loaded, load = [], pygame.mixer.music.load
    monkeypatch.setattr(pygame.mixer.music, "load", lambda path: (loaded.append(path.stem), load(path)))
    sounds = Sounds(Settings())
    sounds.follow(Mood.MENU)
    until(sounds, playing)
    sounds.follow(Mood.LAST_ROUND)
    sounds.follow(None)
    until(sounds, lambda: len(loaded) == 2)
    assert loaded == ["skerries", "last-light"]


def test_every_effect_has_a_file_and_tokens_never_ring_the_same_note_twice_running(computer, monkeypatch):
    heard = []

    class Effect(str):
        def set_volume(self, volume):
            pass

        def play(self):
            heard.append(self)

    monkeypatch.setattr(pygame.mixer, "Sound", lambda path: Effect(path.stem))
    settings = Settings(music=False)
    sounds = Sounds(settings)
    until(sounds, pygame.mixer.get_init)
    names = ["gold", "slide", "flip", "deal", "purchase", "noble", "turn", "refusal", "click", "last-round", "victory"]
    for name in names + ["chip"] * 50:
        sounds.play(name)
    settings.muted = True
    sounds.play("chip")
    assert len(heard) == len(names) + 50
    assert all(one != other for one, other in pairwise(heard))
