"""Preferences, kept between runs. Get them from `Library.load_settings`, change them, then `save_settings`."""

import os
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec import Struct

from splendor.content.cast import Level
from splendor.content.table_options import TimeControl
from splendor.engine.rules import GOALS, USUAL_GOAL
from splendor.storage.json_format import Format
from splendor.storage.saves.record import Seat, clean_name, cleaned
from splendor.text.files import FileNotice

PACES = ("slow", "normal", "fast")
TEXT_SIZES = (100, 125, 150)
SMALLEST_WINDOW = (640, 360)
LARGEST_WINDOW = (7680, 4320)
StoredTwists = tuple[dict[str, Any], ...]  # Unchecked, so that a later release's twist spoils no other setting.


@dataclass(slots=True)
class Settings:
    """The player's preferences and, from `seats` on, their last game's set-up. `starter` is None for a random seat."""

    language: str | None = None  # A catalogue's name, such as "de". None follows the system.
    volume: float = 0.7
    muted: bool = False
    music: bool = True
    music_volume: float = 0.5
    animation_pace: str = "normal"
    ai_pace: str = "normal"
    reduced_motion: bool = False
    high_contrast: bool = False
    text_size: int = 100  # Per cent.
    full_screen: bool = field(default_factory=lambda: os.environ.get("SteamDeck") == "1")  # noqa: SIM112 (Steam sets it)
    maximised: bool = False
    window_size: tuple[int, int] | None = None
    confirm_moves: bool = True
    remarks: bool = True
    guard: bool = False
    tutorial_offered: bool = False
    rule_sets: dict[str, StoredTwists] = field(default_factory=dict)  # The house rules that they keep, by name.
    seats: tuple[Seat, ...] = ()
    starter: int | None = 0
    allow_hints: bool = True
    allow_undo: bool = True
    goal: int = USUAL_GOAL
    twists: StoredTwists = ()
    clock: TimeControl | None = None  # An older release's one clock for every person. Now each seat has its own.


SETTINGS = Format("splendor-settings", 1, Settings)


class _Music(Struct):
    music: bool | None = None


# Settings from before there was music say nothing of it, and their `muted` meant silence.
MUSIC_CHOICE = Format(SETTINGS.name, SETTINGS.version, _Music)


def sanitised(settings: Settings) -> Settings:
    """A copy with every value in its range."""
    seats = tuple(map(_known_level, cleaned(settings.seats))) if 2 <= len(settings.seats) <= 4 else ()
    starter_is_seated = settings.starter is None or 0 <= settings.starter < len(seats)
    return replace(
        settings,
        volume=_volume(settings.volume),
        music_volume=_volume(settings.music_volume),
        animation_pace=_pace(settings.animation_pace),
        ai_pace=_pace(settings.ai_pace),
        text_size=min(TEXT_SIZES, key=lambda size: abs(size - settings.text_size)),
        window_size=settings.window_size and _window(*settings.window_size),
        rule_sets={clean_name(name): twists for name, twists in settings.rule_sets.items() if clean_name(name)},
        seats=seats,
        starter=settings.starter if starter_is_seated else 0,
        goal=max(GOALS[0], min(settings.goal, GOALS[-1])),
    )


def unknown_words(settings: Settings) -> list[tuple[FileNotice, str]]:
    """Each word that `sanitised` replaces, with the notice that says so."""
    paces = dict.fromkeys(clean_name(pace).lower() for pace in (settings.animation_pace, settings.ai_pace))
    levels = dict.fromkeys(clean_name(seat.level).lower() for seat in settings.seats if seat.level is not None)
    found = [(FileNotice.UNKNOWN_PACE, pace) for pace in paces if pace not in PACES]
    return found + [(FileNotice.UNKNOWN_LEVEL, level) for level in levels if level not in tuple(Level)]


def _volume(volume: float) -> float:
    return max(0.0, min(volume, 1.0))


def _pace(pace: str) -> str:
    pace = clean_name(pace).lower()
    return pace if pace in PACES else "normal"


def _known_level(seat: Seat) -> Seat:
    return seat if seat.level in (None, *Level) else Seat(seat.name, Level.CASUAL.value)


def _window(width: int, height: int) -> tuple[int, int]:
    return (
        max(SMALLEST_WINDOW[0], min(width, LARGEST_WINDOW[0])),
        max(SMALLEST_WINDOW[1], min(height, LARGEST_WINDOW[1])),
    )
