"""Drawing the prompt bar under the market. Each button keeps its own place, whatever else is on offer."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from splendor.engine.pieces import Gem
from splendor.text import pieces
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import Canvas, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.shell.aiming import FINGERTIP
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Action, Hotspot, Purpose, Role
from splendor.ui.shell.ids import Common, Nth, SpotId
from splendor.ui.sprites.token import TokenSprite, draw_pip
from splendor.ui.table.ids import TableId
from splendor.ui.table.layout import PROMPT_HEIGHT
from splendor.ui.table.pieces import marks
from splendor.ui.widgets.button import Button

_BUTTON, _GAP, _HEIGHT = 136, 10, 52
# Counted from the right: backing out, finishing the move in hand, and reserving.
_PLACES: dict[SpotId, int] = {
    Common.CANCEL: 0,
    TableId.RESET: 0,
    TableId.CONFIRM: 1,
    TableId.BUY: 1,
    TableId.PASS: 1,
    TableId.RESERVE: 2,
}


@dataclass(frozen=True, slots=True)
class Chip:
    """One token, or with a `count`, all of a kind. A count of none keeps its place, so that the others do not move."""

    gem: Gem
    action: Action
    tip: str
    count: int | None = None
    tag: str = ""


@dataclass(frozen=True, slots=True)
class Prompt:
    """What the bar shows. A chip that is None is an empty place for a gem yet to be picked."""

    title: str
    detail: str
    warning: bool = False
    chips: Sequence[Chip | None] = ()
    buttons: Sequence[Button] = ()


def draw_bar(canvas: Canvas, bar: FRect) -> None:
    canvas.halo(bar, theme.SHADOW, covered=True)
    canvas.plate(bar, theme.PANEL)


def draw_prompt(frame: Frame, bar: FRect, prompt: Prompt) -> None:
    canvas, places = frame.canvas, _places(bar, prompt.buttons)
    draw_bar(canvas, bar)
    pitch = FINGERTIP if frame.controls.by_finger else 58 if len(prompt.chips) < 5 else 50
    right = min((place.left for place in places), default=bar.right) - 12 - pitch * len(prompt.chips)
    for index, chip in enumerate(prompt.chips):
        rect = around((right + pitch * (index + 0.5), bar.centery), min(pitch, 58) - 2)
        if chip:
            _draw_chip(frame, chip, index, rect)
        else:
            canvas.plate(rect.scale_by(0.7), theme.WELL._replace(radius=99))
    for button, place in zip(prompt.buttons, places, strict=True):
        button.draw(frame, place)
    x = bar.x + 26
    room = right - x - 8
    detail = theme.STRONG.medium.ink(theme.WARNING) if prompt.warning else theme.BODY.medium
    one_line, unit = lettering.width(prompt.detail, detail) * 0.85 <= room, bar.h / PROMPT_HEIGHT
    title = theme.HEADING if one_line else theme.HEADING.large
    canvas.text(prompt.title, (x, bar.centery - (17 if one_line else 23) * unit), title, room=room)
    if one_line:
        canvas.text(prompt.detail, (x, bar.centery + 18 * unit), detail, room=room)
    else:
        canvas.paragraph(prompt.detail, (x, bar.centery - 9 * unit), detail.small, room, leading=1, height=46 * unit)


def _places(bar: FRect, buttons: Sequence[Button]) -> list[FRect]:
    height, usual = by_text_size(_HEIGHT, 80), by_text_size(_BUTTON, 164)
    right, top = bar.right - 16, bar.centery - height / 2
    if all(button.id in _PLACES for button in buttons):
        return [FRect(right - usual - _PLACES[each.id] * (usual + _GAP), top, usual, height) for each in buttons]
    # A mode's own buttons are as wide as their words.
    places: list[FRect] = []
    for button in reversed(buttons):
        width = max(min(lettering.width(button.label, theme.LABEL) + 48, bar.w * 0.55 / len(buttons)), usual)
        places.insert(0, FRect(right - width, top, width, height))
        right -= width + _GAP
    return places


def _draw_chip(frame: Frame, chip: Chip, index: int, rect: FRect) -> None:
    name = Nth(TableId.CHIP, (index, chip.gem) if chip.count is None else chip.gem)
    if chip.count != 0:
        label = partial(pieces.counted, chip.gem, chip.count or 1)
        spot = Hotspot(name, rect, Role.BUTTON, label, chip.action, chip.tip)
        spot.purpose = None if chip.count is None else Purpose.ON_OFFER
        rect = rect.move(0, -4 * frame.ease(name, frame.add(spot)))
    if chip.count is None:
        TokenSprite(chip.gem, rect).draw(frame.canvas)
    else:
        draw_pip(frame.canvas, chip.gem, chip.count, rect.center, rect.w * 0.43)
    if chip.tag:
        marks.tag(frame.canvas, chip.tag, (rect.centerx, rect.y - 8))
