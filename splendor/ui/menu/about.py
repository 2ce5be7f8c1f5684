"""The About screen: the setting, the credits and the licences."""

from enum import Enum, auto

from pygame import FRect

from splendor.text.language import later, tr, trc
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.gfx.lettering import by_text_size, grown
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Common
from splendor.ui.shell.scene import Overlay
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.scroll import Scroll

_CREDITS = (
    (
        # Translators: the isles where the game is set. A skerry is a small rocky island.
        later("The Skerries"),
        later(
            "The sun has not come back to the northern isles. Glasswrights grind gems into windows and light them, "
            "one by one, and the animals of the Night Court come to whoever shows the colours they love."
        ),
    ),
    (
        later("Pictures, music and opponents"),
        later(
            "Every picture, sound and tune was made for this program, by code. The AI learned the game by playing "
            "against itself, and never sees a hidden card."
        ),
    ),
    (
        later("Translations"),
        later(
            "The game was written in English. The other languages are model-translated: an AI language model made "
            "them, and no native reader has checked them."
        ),
    ),
    (
        later("Typefaces"),
        later(
            "Grenze by Renata Polastri and Omnibus-Type. Alegreya Sans by Juan Pablo del Peral. Vollkorn by "
            "Friedrich Althausen. Noto Sans CJK and Noto Serif CJK by Adobe and Google. All are used "
            "under the SIL Open Font License 1.1."
        ),
    ),
    (
        later("Built with"),
        later(
            "Python (PSF License), pygame-ce (LGPL 2.1), SDL (zlib License), FreeType (FreeType License), msgspec "
            "(BSD 3-Clause), platformdirs (MIT), python-bidi (LGPL 3), tqdm (MPL 2.0 and MIT), "
            "unicode-segmentation-rs and Cython (Apache 2.0) and PyInstaller (GPL with its bootloader exception)."
        ),
    ),
)
_WIDTH, _ROOM = 1300, 1130
CreditLine = tuple[str, lettering.Type]


class Id(Enum):
    ABOUT = auto()
    LICENCES = auto()


class AboutScene(Overlay):
    def __init__(self) -> None:
        self._scroll = Scroll(Id.ABOUT)
        self._credits: list[CreditLine] = []
        for heading, text in _CREDITS:
            self._credits += [(tr(heading), theme.HEADING), *_wrapped(tr(text), theme.BODY), ("", theme.BODY)]
        self._lines = self._credits

    def draw(self, frame: Frame) -> None:
        on_credits = self._lines is self._credits
        room = frames.dialog(frame, tr("About") if on_credits else tr("Licences"), _WIDTH, 900)
        sheet, pitch = FRect(room.x + 20, room.y, room.w - 20, room.h - 84), grown(38 if on_credits else 28)
        with self._scroll.area(frame, sheet, len(self._lines) * pitch, tr("About")) as top:
            first = int((sheet.y - top) // pitch)
            for index, (text, style) in enumerate(self._lines[first : first + int(sheet.h // pitch) + 2], first):
                frame.canvas.text(text, (sheet.x, top + (index + 0.5) * pitch), style, room=_ROOM)
        buttons = [
            Button(Id.LICENCES, tr("Licences") if on_credits else tr("Credits"), self._turn_over),
            Button(Common.CLOSE, trc("verb", "Close"), self.close, primary=True),
        ]
        button_row(frame, frames.footer(room, 560), buttons)

    def on_enter(self) -> None:
        self.close()

    def _turn_over(self) -> None:
        self._lines = _licences() if self._lines is self._credits else self._credits
        self._scroll.offset = 0


def _wrapped(text: str, style: lettering.Type) -> list[CreditLine]:
    return [(line, style) for line in lettering.wrap(text, style, by_text_size(_ROOM, 1600))]


def _licences() -> list[CreditLine]:
    """The fonts' licences and, in a packaged game, those of everything else inside it."""
    lines: list[CreditLine] = []
    for path in sorted(ASSETS.rglob("*.txt")):
        lines.append((path.stem, theme.HEADING.large))
        for line in path.read_text("utf-8", errors="replace").expandtabs().splitlines():
            lines += _wrapped(line, theme.CAPTION) if len(line) > 120 else [(line, theme.CAPTION)]
        lines.append(("", theme.CAPTION))
    return lines
