"""Watches all that is drawn for words that are too small, cut short, overflow, collide or escaped translation.

It reads every hotspot's label too.
"""

import re

from pygame import FRect

from splendor.content.cast import COURT, OPPONENTS, TUTOR
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas
from splendor.ui.shell.frame import Frame
from tests.support.legibility import LEAST_HEIGHT, capital_height
from tools.monkey.hotspots import faults_of

NAMES = {each.name for each in (*COURT.values(), *OPPONENTS, TUTOR)} | {"Ada", "Ben", "II", "III"}
SLACK = 3  # Design units.
LEAST_SHARE = 0.79  # Of the size that a scene asked for.


class Proofreader:
    def __init__(self, monkeypatch, *, translated=True):
        self._translated = translated
        self.faults = set()
        self._grounds, self._lines = [], []
        for name in ("begin", "plate", "text"):
            monkeypatch.setattr(Canvas, name, self._watching(getattr(Canvas, name), getattr(self, f"_{name}")))
        add = Frame.add
        monkeypatch.setattr(Frame, "add", lambda frame, spot: self._hotspot(spot) or add(frame, spot))

    def _hotspot(self, spot):
        self.faults.update(faults_of(spot))
        self._check_translated(spot.read_label())

    def _check_translated(self, text):
        if not self._translated:
            return
        if any(word not in NAMES for word in re.findall(r"\b[A-Za-z]{4,}\b", text) if re.search("[aeiou]", word)):
            self.faults.add(f"not translated: {text}")

    def _watching(self, method, watch):
        def watched(canvas, *arguments, **options):
            # A face is composed on a canvas of its own, away from the window's places.
            if method.__name__ == "begin" or canvas is self._canvas:
                watch(canvas, *arguments, **options)
            return method(canvas, *arguments, **options)

        return watched

    _canvas = None

    def _begin(self, canvas):
        self._canvas, self._grounds, self._lines = canvas, [canvas.rect], []

    def _plate(self, canvas, rect, style, alpha=1):
        if style.fill and min(rect.size) > 16:
            self._grounds.append(FRect(rect))
            self._lines = [(line, box) for line, box in self._lines if not rect.colliderect(box)]

    def _text(self, canvas, text, at, style, align=0, room=0, alpha=1):
        asked = style
        shown, style = lettering.fit(text, style, room) if room else (text, style)
        if text and round(capital_height(style)) < LEAST_HEIGHT:
            self.faults.add(f"too small: {text}")
        if style.size < asked.usual_size * LEAST_SHARE:
            self.faults.add(f"shrunk: {text}")
        if shown != text:
            self.faults.add(f"cut short: {text}")
        self._check_translated(text)
        if not re.search(r"[^\W\d]{2}", text):
            return
        width = lettering.width(shown, style)
        box = FRect(at[0] - width * align, at[1] - style.size * 0.35, width, style.size * 0.7).inflate(-SLACK, -SLACK)
        if canvas.clip and not canvas.clip.top <= box.top <= box.bottom <= canvas.clip.bottom:
            return  # Scrolled out of sight.
        ground = next((ground for ground in reversed(self._grounds) if ground.collidepoint(box.center)), None)
        if not (ground and ground.contains(box)):
            self.faults.add(f"overflows: {text}")
        self.faults |= {f"collide: {line} / {text}" for line, other in self._lines if other.colliderect(box)}
        self._lines.append((text, box))


def look_over(ui):
    """Point at one thing of each kind, for as long as a tip takes to come."""
    for name in {name.split()[0]: name for name in ui.spots}.values():
        if ui.sees(name):
            ui.point(name)
            ui.step(1)
    ui.look_away()
