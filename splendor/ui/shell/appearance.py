"""Keeping the canvas in step with the settings for language, text size and contrast."""

from splendor.storage.settings import Settings
from splendor.text import language
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.gfx.skin import Skin
from splendor.ui.shell.system_language import follow
from splendor.ui.theme.high_contrast import HighContrast


class Appearance:
    def __init__(self, settings: Settings, canvas: Canvas) -> None:
        self._settings = settings
        self._canvas = canvas
        self._in_force: tuple[str, int, bool] | None = None
        self._language: str | None = None  # The setting, as it was last followed.
        self.update()

    def update(self) -> bool:
        """Apply the settings. Returns whether they have changed, which outdates all that was drawn."""
        if self._settings.language != self._language:
            self._language = self._settings.language
            follow(self._language)
        wanted = language.current(), self._settings.text_size, self._settings.high_contrast
        if wanted == self._in_force:
            return False
        self._in_force = wanted
        lettering.set_scale(self._settings.text_size / 100)
        self._canvas.set_skin(HighContrast() if self._settings.high_contrast else Skin())
        return True
