"""Short messages that come and go at the top of the window."""

from dataclasses import dataclass

from splendor.text.reading import length_in_letters
from splendor.ui import theme
from splendor.ui.audio.sounds import Sounds
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, Canvas, around

_FADE = 0.18
_ROOM = 940
_NEWS = theme.POPUP._replace(width=2, radius=12)


@dataclass
class Notice:
    text: str
    refusal: bool
    age: float = 0

    @property
    def life(self) -> float:
        return 2.2 + length_in_letters(self.text) * 0.04


class Notices:
    def __init__(self, sounds: Sounds) -> None:
        self.sounds = sounds
        self.current: Notice | None = None
        self.unspoken: list[Notice] | None = None  # None unless a screen reader is running.

    def say(self, text: str) -> None:
        self.current = Notice(text, refusal=False)
        self.announce(text)

    def refuse(self, text: str) -> None:
        """Say why a click did nothing."""
        self.current = Notice(text, refusal=True)
        self.announce(text, refusal=True)
        self.sounds.play("refusal")

    def announce(self, text: str, *, refusal: bool = False) -> None:
        """Have a screen reader speak it, and show nothing."""
        if self.unspoken is not None and text:
            self.unspoken.append(Notice(text, refusal))

    def dismiss_refusal(self) -> None:
        if self.current and self.current.refusal:
            self.current = None

    def update(self, seconds: float) -> None:
        if self.current:
            self.current.age += seconds
            if self.current.age > self.current.life:
                self.current = None

    def draw(self, canvas: Canvas) -> None:
        if notice := self.current:
            lines = lettering.wrap(notice.text, theme.STRONG.large, _ROOM)
            width = max(lettering.width(line, theme.STRONG.large) for line in lines) + 64
            box = around((canvas.rect.centerx - 108, 0), width, len(lines) * theme.STRONG.large.size * 1.3 + 34)
            box.top = 56
            with canvas.faded(min(1, (notice.life - notice.age) / _FADE)):
                canvas.halo(box, theme.DEEP_SHADOW)
                canvas.plate(box, theme.REFUSAL if notice.refusal else _NEWS)
                canvas.paragraph(notice.text, (box.centerx, box.y + 17), theme.STRONG.large, _ROOM, CENTRE)
