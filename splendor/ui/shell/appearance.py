"""Keeping the canvas in step with the settings for text size and contrast."""

from splendor.storage.settings import Settings
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.gfx.skin import Skin
from splendor.ui.theme.high_contrast import HighContrast


class Appearance:
    def __init__(self, settings: Settings, canvas: Canvas) -> None:
        self._settings = settings
        self._canvas = canvas
        self._in_force: tuple[int, bool] | None = None
        self.update()

    def update(self) -> bool:
        """Apply the settings. Returns whether they have changed, which outdates all that was drawn."""
        wanted = self._settings.text_size, self._settings.high_contrast
        if wanted == self._in_force:
            return False
        self._in_force = wanted
        lettering.set_scale(self._settings.text_size / 100)
        self._canvas.set_skin(HighContrast() if self._settings.high_contrast else Skin())
        return True
