"""Drawing one reach, or region, of the voyage's map: its sea, its islands and the routes between them."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from pygame import FRect, Vector2

from splendor.content.voyage import STARS, Island, Reach, Tale
from splendor.play.voyage.progress import VoyageProgress
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, DESIGN_SIZE, Canvas, Point, around
from splendor.ui.results.win_animation import phase
from splendor.ui.shell.frame import ease_in_out, ease_out
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.widgets.star import draw_star

_SIZE, _WATERLINE = (341, 310), 257  # Of an island's picture.
_HORIZON = 104 / 360  # Of a sea's.
_SHORE = 138  # From an island's middle to where a route meets it.
_BEADS_APART, _TITLE_ROOM = 25, 790
# Seconds: the island lights from the water up, and then its stars come one by one.
_DARK, _RISING, _STAR_EVERY = 0.4, 1.3, 0.3
KINDLING = _DARK + _RISING + _STAR_EVERY * len(STARS) + 0.5


def sea_picture(sea: str) -> str:
    return f"table/reach-{sea}"


def island_pictures(island: Island) -> tuple[str, str]:
    """An island's two pictures: before it is won, and after."""
    return f"voyage/{island.picture}-dark", f"voyage/{island.picture}"


def draw_sea(canvas: Canvas, sea: str) -> None:
    """Draw the background.

    A wide window crops its top and bottom, keeping the horizon at the same share of the height.
    """
    seen = min(1, canvas.rect.h / canvas.rect.w * DESIGN_SIZE[0] / DESIGN_SIZE[1])
    canvas.cover(sea_picture(sea), canvas.rect, (0, _HORIZON * (1 - seen), 1, seen))


def draw_title(canvas: Canvas, title: str) -> None:
    style = theme.TITLE.poster
    canvas.halo(FRect(30, 20, min(lettering.width(title, style), _TITLE_ROOM) + 30, 120), voyage_theme.TITLE_SHADE, 50)
    canvas.text(title, (44, 70), style, room=_TITLE_ROOM)


def draw_strait(canvas: Canvas, place: Vector2, icon: str, lit: float) -> None:
    centre = place.x, place.y
    canvas.halo(around(centre, 92), theme.GLOW, 46, lit)
    canvas.icon("voyage/compass", centre, 136)
    canvas.plate(around(centre, 50), theme.PILL)
    canvas.icon(f"icons/{icon}", centre, 36)


def draw_route(canvas: Canvas, start: Point, end: Point, lit: bool) -> None:
    for bead in _beads(start, end):
        canvas.icon("voyage/bead" if lit else "voyage/bead-dark", bead, 15 if lit else 12)


def draw_light(canvas: Canvas, rect: FRect, island: Island, risen: float) -> None:
    """Draw an island's picture, lit from the water up as `risen` goes from 0 to 1."""
    dark, lit = island_pictures(island)
    if risen < 1:
        canvas.picture(dark, rect)
    if 0 < risen < 1:
        with canvas.clipped(FRect(rect.x, rect.bottom - rect.h * risen, rect.w, rect.h * risen)):
            canvas.picture(lit, rect, 0.4 + 0.6 * risen)
        flare = rect.centerx, rect.bottom - rect.h * risen
        canvas.icon("ornaments/flare", flare, 360 * rect.w / _SIZE[0], 4 * risen * (1 - risen))
    elif risen:
        canvas.picture(lit, rect)


def island_rect(place: Vector2, scale: float = 1) -> FRect:
    """Where an island's picture goes, given the middle of its waterline."""
    return FRect(place - Vector2(_SIZE[0] / 2, _WATERLINE) * scale, Vector2(_SIZE) * scale)


def prefetch(canvas: Canvas, tale: Tale, progress: VoyageProgress, reach: Reach) -> None:
    canvas.prefetch(sea_picture(tale.picture), canvas.rect.size)
    for island in reach.islands:
        canvas.prefetch(island_pictures(island)[progress.is_lit(island)], _SIZE)


@dataclass(frozen=True, slots=True)
class Chart:
    """The positions on the map, in the part of the window that the side panel leaves."""

    room: FRect

    def place(self, island: Island) -> Vector2:
        """An island's position: the middle of its waterline."""
        return Vector2(self.room.w * island.at[0] / 100, self.room.h * island.at[1] / 100)

    def area(self, island: Island) -> FRect:
        place = self.place(island)
        return FRect(place.x - 135, place.y - 205, 270, 300)

    def mooring(self, island: Island) -> Vector2:
        place = self.place(island)
        return place + Vector2(-178 if place.x > 300 else 184, 62)

    def strait(self, reach: Reach, side: int) -> Vector2:
        """The position of the arrow to the previous reach, at -1, or to the next, at 1."""
        inward = sorted(reach.islands, key=lambda island: -side * island.at[0])
        return Vector2(self.room.centerx + side * (self.room.w / 2 - 76), self.place(inward[:2][-1]).y - 16)

    def draw_routes(self, canvas: Canvas, progress: VoyageProgress, reach: Reach, dark: list[Island]) -> None:
        """Draw the routes. Those from a won island are lit, unless that island is still shown `dark`."""
        islands, here = progress.voyage.islands, {island.id for island in reach.islands}
        routes: dict[tuple[Point, Point], bool] = {}
        for end in islands.values():
            for start in (islands[id] for id in end.after if here & {id, end.id}):
                first = self.place(start) if start.id in here else self.strait(reach, -1)
                last = self.place(end) if end.id in here else self.strait(reach, 1)
                ends = _landfall(first, last, start.id in here), _landfall(last, first, end.id in here)
                routes[ends] = routes.get(ends, False) or (progress.is_lit(start) and start not in dark)
        for ends, lit in routes.items():
            draw_route(canvas, *ends, lit)

    def draw_island(self, canvas: Canvas, progress: VoyageProgress, island: Island, near: float, age: float) -> None:
        """Draw an island. `near`, from 0 to 1, highlights it. `age` is the seconds since it was lit."""
        place = self.place(island)
        risen = ease_in_out(phase(age, _DARK, _RISING)) if progress.is_lit(island) else 0
        heart = around((place.x, place.y - 96), 270)
        if risen:
            reach = progress.voyage.reaches.index(progress.voyage.reach_of(island))
            canvas.halo(heart, voyage_theme.GLORIES[reach % len(voyage_theme.GLORIES)], 135, risen)
        elif near:
            canvas.halo(heart.inflate(-30, -30), voyage_theme.MOONLIGHT, 120, near)
        draw_light(canvas, island_rect(place), island, risen)

    def draw_name(self, canvas: Canvas, progress: VoyageProgress, island: Island, chosen: bool, age: float) -> None:
        place, name = self.place(island), tr(island.title)
        is_open, is_lit = progress.is_open(island), progress.is_lit(island)
        plate = around((place.x, place.y + 56), min(lettering.width(name, theme.NAME) + 44, 290), 44)
        beckons = is_open and not is_lit
        canvas.halo(plate, voyage_theme.CHOSEN_GLOW if chosen else voyage_theme.OPEN_GLOW if beckons else theme.CONTACT)
        glass = voyage_theme.CHOSEN_NAME if chosen else voyage_theme.OPEN_PLATE if beckons else voyage_theme.NAME_PLATE
        canvas.plate(plate, glass)
        ink = theme.INK if chosen else theme.LAMPLIGHT if is_lit else theme.IVORY if is_open else theme.MUTED
        canvas.text(name, (plate.centerx, plate.centery - 1), theme.NAME.ink(ink), CENTRE, plate.w - 20)
        if not is_open:
            canvas.icon("icons/lock", (place.x, plate.bottom + 19), 26, 0.6)
            return
        for index, star in enumerate(STARS):
            centre = place.x + (index - 1) * 38, plate.bottom + 16
            shown = ease_out(phase(age, _DARK + _RISING + index * _STAR_EVERY, _STAR_EVERY))
            shown *= star in progress.stars(island)
            if shown < 1:
                draw_star(canvas, centre, 36, None)
            with canvas.faded(shown):
                draw_star(canvas, (centre[0], centre[1] - 30 * (1 - shown)), 36, True)


def _landfall(here: Vector2, there: Vector2, is_island: bool) -> Point:
    """Where a route meets an island: under its name going down, behind it going up, or else at its side."""
    way = there - here
    side = 1 if way.x > 0 else -1
    if not is_island:
        return here.x, here.y
    if abs(way.y) < 0.8 * abs(way.x):
        return here.x + side * _SHORE, here.y + 4
    return (here.x + side * 26, here.y + 108) if way.y > 0 else (here.x + side * 62, here.y - 30)


@lru_cache(maxsize=64)
def _beads(start: Point, end: Point) -> tuple[Point, ...]:
    """The dots of a route, evenly spaced along a sagging curve."""
    first, last = Vector2(start), Vector2(end)
    high, low = sorted((first, last), key=lambda point: point.y)
    pull = Vector2(high.x + (low.x - high.x) * 0.3, high.y + (low.y - high.y) * 0.6 + 0.14 * abs(low.x - high.x))
    curve = [first.lerp(pull, step / 60).lerp(pull.lerp(last, step / 60), step / 60) for step in range(61)]
    beads, travelled = [], _BEADS_APART / 2
    for before, point in pairwise(curve):
        travelled += before.distance_to(point)
        if travelled >= _BEADS_APART:
            travelled -= _BEADS_APART
            beads.append((point.x, point.y))
    return tuple(beads)
