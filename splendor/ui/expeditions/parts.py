"""What several of the expeditions' screens draw: the side panel's place, lanterns, charms, kits and islands."""

from collections.abc import Sequence

from pygame import FRect, Vector2

from splendor.content.charms import CHARMS
from splendor.content.expeditions import Kit
from splendor.content.voyage import Island, the_voyage
from splendor.engine.charms import Charm
from splendor.ui import theme
from splendor.ui.gfx.canvas import Canvas, Point, around
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth, SpotId
from splendor.ui.voyage import chart
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.widgets.charm import charm_icon, draw_charm

MARGIN, BAR = 24, 68


def panel_foot(panel: FRect) -> FRect:
    return FRect(panel.x + 22, panel.bottom - 92, panel.w - 44, 70)


def bar_rect(panel: FRect) -> FRect:
    """The row of buttons along the foot of the sea."""
    return FRect(MARGIN, panel.bottom - BAR, panel.x - 2 * MARGIN, BAR)


def spread(centre: Point, count: int, apart: float) -> list[Point]:
    return [(centre[0] + (index - (count - 1) / 2) * apart, centre[1]) for index in range(count)]


def draw_lantern(canvas: Canvas, centre: Point, size: float, lit: float = 1) -> None:
    canvas.halo(around(centre, size * 0.4), theme.GLOW, size * 0.2, lit * 0.8)
    if lit < 1:
        canvas.icon("expeditions/lantern-dark", centre, size)
    canvas.icon("expeditions/lantern", centre, size, lit)


def draw_charm_row(frame: Frame, kind: SpotId, charms: Sequence[Charm], room: FRect) -> None:
    """Charms that can be pointed at, as large as fits, in the middle of `room`."""
    apart = min(room.h + 6, room.w / max(1, len(charms)))
    for charm, centre in zip(charms, spread(room.center, len(charms), apart), strict=True):
        charm_icon(frame, Nth(kind, charm.id), charm, centre, apart - 6)


def draw_kit(canvas: Canvas, kit: Kit, centre: Point, size: float, is_open: bool = True) -> None:
    """A kit is known by its charms, or else by the card or the lantern that it adds."""
    with canvas.faded(1 if is_open else 0.3):
        for id, place in zip(kit.charms, spread(centre, len(kit.charms), size * 0.55), strict=True):
            draw_charm(canvas, CHARMS[id], place, size)
        if not kit.charms:
            canvas.icon("cards/1" if kit.twists else "expeditions/lantern", centre, size)
    if not is_open:
        canvas.icon("icons/lock", centre, size * 0.45)


def draw_island(canvas: Canvas, island: Island, place: Vector2, scale: float, risen: float, near: float) -> None:
    """One of the voyage's islands, smaller. `risen` lights it and `near` highlights it, each from 0 to 1."""
    heart, voyage = around((place.x, place.y - 96 * scale), 250 * scale), the_voyage()
    if risen:
        glory = voyage_theme.GLORIES[voyage.reaches.index(voyage.reach_of(island)) % len(voyage_theme.GLORIES)]
        canvas.halo(heart, glory, heart.w / 2, risen)
    if near:
        canvas.halo(heart, voyage_theme.MOONLIGHT._replace(colour="#9CB8FFA0"), heart.w / 2, near)
    chart.draw_light(canvas, chart.island_rect(place, scale), island, risen)
