"""Starting the window, and logging and reporting a crash."""

import contextlib
import logging
import os
import platform
from logging.handlers import RotatingFileHandler
from pathlib import Path

from splendor.content.loader import BadContent
from splendor.storage.library import Library
from splendor.storage.transfer.copied_folders import mark_people
from splendor.text.files import why_bad_content
from splendor.text.language import tr
from splendor.ui.shell.desktop import TITLE, NoDisplay, alert, complain

_log = logging.getLogger(__name__)


def main(path: Path | None = None) -> int:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    library = Library()
    log_file = _start_log(library)
    # Imported only now, so that pygame keeps quiet and a failure to load it is logged.
    app = None
    try:
        from splendor.ui.gfx.assets import read_ahead

        read_ahead()
        from splendor.ui.shell.app import App
        from splendor.ui.shell.system_language import follow

        follow(None)  # Until the settings have been read.
        app = App(library)
        if path is None:
            app.go.welcome()
        else:
            app.go.open_file(path)
        app.go.tell_of_copied_people()
        app.run()
        mark_people(library)  # Those who were added meanwhile.
    except KeyboardInterrupt:
        pass
    except NoDisplay as error:
        complain(tr("Skerryglass needs a screen for its window, and found none: {why}.", why=error))
        return 1
    except Exception as error:
        _log.exception("%s stopped on %s, Python %s", TITLE, platform.platform(), platform.python_version())
        saved = False
        if app is not None:
            with contextlib.suppress(Exception):
                saved = app.go.save_open_game()
        _apologise(error, saved, log_file)
        return 1
    finally:
        if app is not None:
            app.close()
    return 0


def _start_log(library: Library) -> Path | None:
    path = library.logs / "skerryglass.log"
    try:
        handler = RotatingFileHandler(path, maxBytes=1 << 20, backupCount=1, encoding="utf-8")
    except OSError:
        return None
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(name)s: %(message)s", force=True)
    logging.captureWarnings(True)
    return path


def _apologise(error: Exception, saved: bool, log_file: Path | None) -> None:
    if isinstance(error, BadContent):
        lines = [why_bad_content(error)]
    else:
        what = str(error) or type(error).__name__
        lines = [tr("The game met an unexpected error and must close: {error}", error=what)]
    if saved:
        # Translators: “Continue” is a button of the main menu.
        lines.append(tr("Your game is saved. Start again and choose Continue."))
    lines.append(tr("The details are in\n{path}", path=log_file) if log_file else tr("The log could not be written."))
    alert("\n\n".join(lines))
