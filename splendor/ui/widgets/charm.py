"""A charm's picture, and the popup that says what it does."""

from functools import partial

from pygame import FRect

from splendor.content.charms import CHARMS
from splendor.engine.charms import Charm
from splendor.text.charms import charm_label, charm_name, charm_sentence
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas, Point, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.shapes import Halo
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.ids import SpotId
from splendor.ui.widgets.pointing import popup

_LIT = Halo("#FFF3CC", blur=7, spread=5)
_UNKNOWN = "ornaments/sparkle"  # For a charm in a save from another release.
_SENTENCE, _ROOM, _PICTURE, _MARGIN = theme.BODY.medium, 400, 128, 18


def draw_charm(canvas: Canvas, charm: Charm, centre: Point, size: float, alpha: float = 1, lit: float = 0) -> None:
    """The picture alone. `lit`, from 0 to 1, is how brightly it shines."""
    rect = around(centre, size)
    if lit:
        canvas.halo(rect.inflate(-size * 0.1, -size * 0.1), _LIT, size * 0.2, lit)
    canvas.picture(f"charms/{charm.id}" if charm.id in CHARMS else _UNKNOWN, rect, alpha)


def charm_icon(frame: Frame, spot: SpotId, charm: Charm, centre: Point, size: float, lit: float = 0) -> None:
    """The picture as a control: pointing at it, or moving the keyboard's focus to it, shows what it does."""
    rect = around(centre, size)
    draw_charm(frame.canvas, charm, centre, size, lit=lit)
    if frame.add(Hotspot(spot, rect, Role.INFO, lambda: charm_label(charm))):
        frame.on_top.append(partial(draw_charm_tip, frame, charm, frame.canvas.placed(rect)))


def draw_charm_tip(frame: Frame, charm: Charm, beside: FRect) -> None:
    """The picture, name and sentence, below `beside` or else above it."""
    canvas, sentence, room, title = frame.canvas, charm_sentence(charm), grown(_ROOM), grown(44)
    words = title + len(lettering.wrap(sentence, _SENTENCE, room)) * _SENTENCE.size * 1.3
    box = FRect(0, 0, _PICTURE + room + 3 * _MARGIN, max(words, _PICTURE) + 2 * _MARGIN)
    box.midtop = beside.centerx, beside.bottom + 12
    if box.bottom > canvas.rect.bottom - 8:
        box.bottom = beside.top - 12
    popup(frame, box)
    draw_charm(canvas, charm, (box.x + _MARGIN + _PICTURE / 2, box.centery), _PICTURE)
    x, y = box.x + _PICTURE + 2 * _MARGIN, box.centery - words / 2
    canvas.text(charm_name(charm), (x, y + grown(18)), theme.HEADING, room=room)
    canvas.paragraph(sentence, (x, y + title), _SENTENCE, room)
