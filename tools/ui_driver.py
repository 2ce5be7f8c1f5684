"""A hand on the mouse: drives the real window loop by posted events, for tests, benchmarks and screenshots."""

from collections.abc import Callable
from dataclasses import astuple, is_dataclass
from enum import Enum
from functools import cache
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from splendor.engine.moves import Buy, ChooseNoble, Move, Pass, Reserve, ReserveBlind, Return, Take
from splendor.play.match.draft import Draft
from splendor.play.match.targets import DeckTop, MarketCard, NobleTile, Purse
from splendor.storage.library import Library
from splendor.ui.shell.app import App
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import Nth, Within
from splendor.ui.shell.input_guard import SLOWEST_RUN

if TYPE_CHECKING:
    from splendor.ui.table.scene import TableScene

FRAME = 1 / 60
_A_GOOD_LOOK = 2 * SLOWEST_RUN
_SHORT = {MarketCard: "card", DeckTop: "deck", NobleTile: "noble", Purse: "token"}


def spelt(spot: object) -> str:
    """A hotspot's id as scripts write it, such as "new game", "pile ruby" or "card 17/buy". It is in no language."""
    if isinstance(spot, Within):
        return f"{spelt(spot.whole)}/{spelt(spot.part)}"
    if isinstance(spot, Nth):
        return f"{spelt(spot.kind)} {spelt(spot.which)}"
    if isinstance(spot, Enum):
        return spot.name.lower().replace("_", " ")
    if is_dataclass(spot) and not isinstance(spot, type):
        return f"{_SHORT.get(type(spot), type(spot).__name__.lower())} {spelt(astuple(spot))}"
    return " ".join(map(spelt, spot)) if isinstance(spot, tuple) else str(spot).lower()


_spelt_once = cache(spelt)


class UiDriver:
    """Things are found by their hotspot's id, but clicked at their pixels like anyone else would.

    Each click and key is deliberate, as if after a good look, unless it is said to come only so long `after` the last.
    """

    def __init__(self, home: Path, size: tuple[int, int] = (1280, 720)) -> None:
        self.app = App(Library(home))
        pygame.event.clear()
        self.resize(size)

    @property
    def table(self) -> "TableScene":
        from splendor.ui.table.scene import TableScene  # Not sooner, so that a benchmark can time the import.

        return next(scene for scene in reversed(self.app.scenes.scenes) if isinstance(scene, TableScene))

    @property
    def notice(self) -> str:
        return self.app.notices.current.text if self.app.notices.current else ""

    def step(self, seconds: float = FRAME) -> bool:
        return self.app.step(seconds, pygame.event.get())

    def focus_on(self, name: str) -> None:
        self.app.controls.set_focus(self.spots[name.lower()].id)

    def post(self, kind: int, **details: object) -> None:
        pygame.event.post(pygame.Event(kind, details))
        self.step()

    def resize(self, size: tuple[int, int]) -> None:
        self.app.window.native.size = size
        self.step()
        self.step(0.2)

    def sees(self, name: str) -> bool:
        return name.lower() in self.spots

    @property
    def spots(self) -> dict[str, Hotspot]:
        return {_spelt_once(spot.id): spot for spot in self.app.controls.spots.values()}

    @property
    def focus(self) -> str | None:
        return None if self.app.controls.focus is None else spelt(self.app.controls.focus)

    def pixel(self, name: str, across: float = 0.5, down: float = 0.5) -> tuple[int, int]:
        """A page or a side panel is scrolled first, if that is needed to see it."""
        for _ in range(100):
            if (spot := self.spots[name.lower()]).in_sight:
                break
            sheet = self.spots.get("sheet") or self._panel_of(spot)
            assert sheet.on_wheel
            sheet.on_wheel(2 if spot.rect.y > sheet.rect.y else -2)
            self.step()
        rect, zoom = self.spots[name.lower()].rect, self.app.canvas.zoom / self.app.window.density
        return round((rect.x + rect.w * across) * zoom), round((rect.y + rect.h * down) * zoom)

    def _panel_of(self, spot: Hotspot) -> Hotspot:
        """A scrolling area is declared before what is in it."""
        earlier = takewhile(lambda other: other is not spot, self.app.controls.spots.values())
        return [other for other in earlier if other.role is Role.SCROLL_AREA][-1]

    def point(self, name: str) -> tuple[int, int]:
        # A card's buttons appear over its middle, so aim at its top.
        pixel = self.pixel(name, down=0.2 if name.startswith(("card ", "deck ", "held ")) and "/" not in name else 0.5)
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0))
        return pixel

    def click(self, *names: str, button: int = pygame.BUTTON_LEFT) -> None:
        for name in names:
            self.click_at(self.point(name), button)

    def click_at(self, pixel: tuple[int, int], button: int = pygame.BUTTON_LEFT, after: float = _A_GOOD_LOOK) -> None:
        self.app.input_guard.wait(after)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=button))
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=button)

    def touch(self, pixel: tuple[int, int], after: float = _A_GOOD_LOOK) -> None:
        """Put a finger down. SDL reports a motion and a press at once."""
        self.app.input_guard.wait(after)
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(0, 0, 0), touch=True))
        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT, touch=True)

    def slide(self, pixel: tuple[int, int]) -> None:
        self.post(pygame.MOUSEMOTION, pos=pixel, rel=(0, 0), buttons=(1, 0, 0), touch=True)

    def lift(self, pixel: tuple[int, int]) -> None:
        self.post(pygame.MOUSEBUTTONUP, pos=pixel, button=pygame.BUTTON_LEFT, touch=True)

    def tap(self, *names: str) -> None:
        for name in names:
            self.touch(pixel := self.pixel(name, down=0.3))
            self.lift(pixel)
            self.step()

    def look_away(self) -> None:
        self.post(pygame.MOUSEMOTION, pos=(1, 1), rel=(0, 0), buttons=(0, 0, 0))

    def press(self, key: int, mod: int = 0, scancode: int = 0, after: float = _A_GOOD_LOOK) -> None:
        self.app.input_guard.wait(after)
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=key, mod=mod, scancode=scancode))
        self.post(pygame.KEYUP, key=key, mod=mod, scancode=scancode)

    def type(self, text: str) -> None:
        self.post(pygame.TEXTINPUT, text=text)

    def compose(self, text: str) -> None:
        """An input method's unfinished text, which `type` then replaces."""
        self.post(pygame.TEXTEDITING, text=text, start=len(text), length=0)

    def until(self, done: Callable[[], object], seconds: float = 5.0, most_frames: int = 2000) -> None:
        for _ in range(most_frames):
            if done():
                return
            self.step(seconds)
            pygame.time.wait(1)
        raise TimeoutError("The window never got there.")

    def settle(self) -> None:
        """Let pieces land and AIs reply, until a person may act or another scene is on top."""
        table = self.table
        while self.app.scenes.top is table and not table.composer.draft:
            if not table.table.busy:
                table.match.ai.wait()
            self.step(10)
            if table.match.finished and not table.table.busy:
                break
        self.step(10)

    def play(self, move: Move) -> None:
        """Make a move with the mouse alone."""
        self.look_away()
        match move:
            case Take(gems):
                self.click(*(f"pile {gem.word}" for gem in gems.each()), "Confirm")
            case Return(tokens):
                self.click(*(f"chip {gem.word}" for gem in tokens.each()), "Confirm")
            case Buy(card, keep) if keep:
                self.click(self.place_of(card), *(f"chip {gem.word}" for gem in keep.each()), "Buy")
            case Buy(card):
                self._use(self.place_of(card), "buy")
            case Reserve(card):
                self._use(f"card {card}", "reserve")
            case ReserveBlind(level):
                self._use(f"deck {level}", "reserve")
            case ChooseNoble(noble):
                self.click(f"noble {noble}")
            case Pass():
                self.click("Pass")

    def screenshot(self, path: Path | str) -> None:
        pygame.image.save(self.app.window.screen, path)

    def _use(self, piece: str, button: str) -> None:
        self.point(piece)
        self.click(f"{piece}/{button}")

    def place_of(self, card: int) -> str:
        draft = Draft(self.table.match.own_view())
        return spelt(draft.place_of(draft.view.card(card)))
