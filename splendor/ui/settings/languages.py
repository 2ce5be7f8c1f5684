"""The row of languages, each under its own name, for Settings and the first screen."""

from pygame import FRect

from splendor.storage.settings import Settings
from splendor.text import language
from splendor.text.language import tr, trc
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import SpotId
from splendor.ui.widgets.button import split
from splendor.ui.widgets.choice import choice

_AUTOMATIC = "automatic"
_MOST_IN_A_ROW = 9


class LanguageChoice:
    """Choosing changes only the setting, which `Appearance` follows."""

    def __init__(self, spot: SpotId, settings: Settings, *, offers_automatic: bool) -> None:
        self._spot = spot
        self._settings = settings
        self._offers_automatic = offers_automatic
        self._names = language.available()
        self.rows = -(-(len(self._names) + offers_automatic) // _MOST_IN_A_ROW)

    def draw(self, frame: Frame, rect: FRect) -> None:
        options, chosen = list(self._names.items()), language.current()
        if self._offers_automatic:
            # Translators: A button among the languages: use whichever the computer is set to.
            options.insert(0, (_AUTOMATIC, trc("of the language", "System")))
            chosen = chosen if self._settings.language else _AUTOMATIC
        in_a_row = -(-len(options) // self.rows)
        for index, row in enumerate(split(rect, self.rows, 8, down=True)):
            some = dict(options[index * in_a_row : (index + 1) * in_a_row])
            choice(frame, self._spot, row, some, chosen, self._choose, tr("Language"))

    def _choose(self, code: str) -> None:
        self._settings.language = None if code == _AUTOMATIC else code
