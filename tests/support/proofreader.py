"""Watches all that is drawn for words that are too small, cut short, overflow, collide or escaped translation.

It reads every hotspot's label too. The rules for sizes are those of docs/player/access.md:

- On a page, text has the size that the player chose. Only at 100% may it be up to a fifth smaller, and a single
  word that is wider than its column is as large as fits.
- In a fixed place, such as the table, it is as large as fits, and never under four fifths of its size at 100%.
"""

import re
from collections import defaultdict
from contextlib import contextmanager

from pygame import FRect

from splendor.content.cast import COURT, OPPONENTS, TUTOR
from splendor.storage.saves.record import MAX_NAME
from splendor.text import language
from splendor.ui.gfx import lettering, line_breaking
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.shell.app import App
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.widgets.scroll import Scroll
from tests.support.legibility import LEAST_HEIGHT, capital_height
from tools.monkey.hotspots import faults_of

NAMES = {each.name for each in (*COURT.values(), *OPPONENTS, TUTOR)} | {"Ada", "Ben", "II", "III"}
SLACK = 3  # Design units.
LEAST_SHARE = 0.79  # Of the size at 100%.


class Proofreader:
    def __init__(self, monkeypatch, *, translated=True, whole_size=False):
        """With `whole_size`, not even a word that is wider than its column may be smaller on a page."""
        self._translated, self._whole_size = translated, whole_size
        self._own_names = set(language.available().values())
        self.faults = set()
        self.scenes = defaultdict(dict)  # By each scene that was on top, its faults and their details.
        self.sizes = {}  # How many times its size at 100% each string was, where it was smallest. Not for pieces.
        self._messages = {}  # The English message that each translated text came from.
        self._canvas, self._scene, self._on_a_page = None, "", False
        self._found, self._sizes, self._grounds, self._lines = {}, {}, [], []
        for owner, name, watch in (
            (App, "_lay_out", self._lay_out),
            (Canvas, "begin", self._begin),
            (Canvas, "plate", self._plate),
            (Canvas, "write", self._write),
            (Frame, "add", self._hotspot),
            (Controls, "replace_spots", lambda *_: self.end_frame()),
        ):
            monkeypatch.setattr(owner, name, _watching(getattr(owner, name), watch))
        monkeypatch.setattr(Scroll, "sheet", self._watching_pages(Scroll.sheet))
        monkeypatch.setattr(language, "_filled", self._watching_messages(language._filled))

    def end_frame(self):
        """Only the last pass counts, once the page has stretched."""
        self.faults.update(self._found)
        self.scenes[self._scene].update(self._found)
        self.sizes |= {text: min(size, self.sizes.get(text, size)) for text, size in self._sizes.items()}

    def report(self):
        """Every fault once, under the first scene that had it. Rooms are in 1920ths of the window's width."""
        told, lines = set(), []
        for scene, faults in self.scenes.items():
            if fresh := sorted(faults.keys() - told):
                lines += [f"{scene}:", *(f"    {fault!r}{faults[fault]}" for fault in fresh)]
                told.update(fresh)
        return "\n".join(lines)

    def _watching_pages(self, sheet):
        @contextmanager
        def watched(*arguments, **options):
            with sheet(*arguments, **options):
                self._on_a_page = True
                yield
                self._on_a_page = False

        return watched

    def _watching_messages(self, filled):
        def watched(translation, english, facts):
            self._messages[text := filled(translation, english, facts)] = english
            return text

        return watched

    def _lay_out(self, app, *_):
        self._scene = type(app.scenes.top).__name__

    def _begin(self, canvas):
        self._canvas, self._found, self._sizes, self._grounds, self._lines = canvas, {}, {}, [canvas.rect], []

    def _hotspot(self, frame, spot):
        self._found.update(dict.fromkeys(faults_of(spot), ""))
        self._check_translated(spot.read_label())

    def _check_translated(self, text):
        if not self._translated or text.split(": ")[-1] in self._own_names:
            return
        if any(word not in NAMES for word in re.findall(r"\b[A-Za-z]{4,}\b", text) if re.search("[aeiou]", word)):
            self._found[f"not translated: {text}"] = ""

    def _plate(self, canvas, rect, style, alpha=1):
        # A face is composed on a canvas of its own, away from the window's places.
        if canvas is self._canvas and style.fill and min(rect.size) > 16:
            rect = canvas.placed(rect).clip(canvas.clip) if canvas.clip else canvas.placed(rect)
            self._grounds.append(FRect(rect))
            self._lines = [(line, box) for line, box in self._lines if not rect.colliderect(box)]

    def _write(self, canvas, text, fitted, at, asked, align, room, leading=1, alpha=1):
        if canvas is not self._canvas or not text.strip():
            return
        self._check_translated(text)
        if asked.grows:
            self._sizes[text] = fitted.style.size / asked.usual_size
        for kind in (
            *self._faults_of_size(text, fitted, asked, room),
            *self._faults_of_place(text, fitted, at, align, leading, room),
        ):
            message, needed = self._messages.get(text, text), lettering.width(text, asked)
            details = f"  room {room:.0f}, {needed:.0f} wide on one line" * bool(room)
            self._found[f"{kind}: {text}"] = details + f"  message {message!r}" * (message != text)

    def _faults_of_size(self, text, fitted, asked, room):
        lines, style = fitted
        if round(capital_height(style)) < LEAST_HEIGHT:
            yield "too small"
        if style.size < asked.usual_size * LEAST_SHARE:
            yield "shrunk"
        if lines[-1].endswith("…") and not text.endswith(lines[-1][-2:]):
            yield "cut short"
        elif len(lines) > 1 and any(_is_broken(word, style, room) for word in line_breaking.words(text)):
            yield "word broken"
        elif self._whole_size and self._on_a_page and asked.usual_size < asked.size > style.size:
            yield "not grown"

    def _faults_of_place(self, text, fitted, at, align, leading, room):
        lines, style = fitted
        if not (re.search(r"[^\W\d]{2}", text) or (style.grows and style.size > style.usual_size)):
            return
        for index, line in enumerate(lines):
            width, y = lettering.width(line, style), at[1] + (index - (len(lines) - 1) / 2) * style.size * leading
            box = FRect(at[0] - width * align, y - style.size * 0.35, width, style.size * 0.7).inflate(-SLACK, -SLACK)
            clip = self._canvas.clip
            if not line.strip() or (
                clip and not (clip.top <= box.top <= box.bottom <= clip.bottom and (room or clip.contains(box)))
            ):
                continue  # Scrolled out of sight.
            ground = next((ground for ground in reversed(self._grounds) if ground.collidepoint(box.center)), None)
            if not (ground and ground.contains(box)):
                yield "overflows"
            yield from (f"collides with “{other}”" for other, place in self._lines if place.colliderect(box))
            self._lines.append((text, box))


def _is_broken(word, style, room):
    """A path, a code or the longest of names may be broken anywhere."""
    return lettering.width(word, style) > room + 1 and len(word) < MAX_NAME and not re.search(r"[\d/\\_]", word)


def _watching(method, watch):
    def watched(*arguments, **options):
        watch(*arguments, **options)
        return method(*arguments, **options)

    return watched


def look_over(ui):
    """Point at one thing of each kind, for as long as a tip takes to come."""
    for name in {name.split()[0]: name for name in ui.spots}.values():
        if ui.sees(name):
            ui.point(name)
            ui.step(1)
    ui.look_away()
