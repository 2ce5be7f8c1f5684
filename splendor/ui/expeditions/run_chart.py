"""Drawing a run's chart: an island for each crossing, with its rival and reward, and the routes between them."""

from itertools import pairwise

from pygame import FRect, Vector2

from splendor.content.charms import CHARMS
from splendor.content.voyage import Island, the_voyage
from splendor.play.expeditions.expedition import LAST_LEG, ROWS, Crossing
from splendor.play.expeditions.run import Run
from splendor.ui import theme
from splendor.ui.expeditions import parts
from splendor.ui.gfx.canvas import Canvas, around
from splendor.ui.voyage import chart
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.widgets.charm import draw_charm
from splendor.ui.widgets.portrait import draw_medallion

_SCALE, _LAST_SCALE = 0.54, 0.8
_MIDDLE, _APART = 682, 216  # Of the rows' waterlines.
_LEFT, _RIGHT = 190, 150
_BADGE = 54
_PERIL = voyage_theme.NAME_PLATE._replace(fill=("#6C1428F4", "#34081CF8"), line=("#FF9C8A",))


class RunChart:
    """`width` is that of the sea beside the panel, and is set before each frame."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.width = 0.0
        self.crossings = [crossing for leg in run.expedition.chart for crossing in leg]
        self._islands = run.expedition.shuffled(the_voyage().islands.values(), "islands")
        self.outcomes = {crossing: passage.won for crossing, passage in run.sailed}
        self._taken = {crossing: [CHARMS[passage.charm]] for crossing, passage in run.sailed if passage.charm}
        self.rewards = {crossing: run.offer_at(crossing)[:1] for crossing in self.crossings}
        self.choices, self.is_charm_due = run.choices, bool(run.offer)
        here = run.sailed[-1][0] if run.passages else None
        self._ahead = set() if run.is_over else {each for each in self.crossings if _lies_ahead(here, each)}

    def island(self, crossing: Crossing) -> Island:
        return self._islands[self.crossings.index(crossing) % len(self._islands)]

    def lies_ahead(self, crossing: Crossing) -> bool:
        return crossing in self._ahead or crossing in self.choices

    def place(self, crossing: Crossing) -> Vector2:
        """The middle of its waterline."""
        step = (self.width - _LEFT - _RIGHT - 40) / LAST_LEG
        y = _MIDDLE + (crossing.row - (ROWS[crossing.leg] - 1) / 2) * _APART
        return Vector2(_LEFT + step * crossing.leg + 40 * crossing.is_last, y + 20 * crossing.is_last)

    def area(self, crossing: Crossing) -> FRect:
        place, scale = self.place(crossing), _LAST_SCALE if crossing.is_last else _SCALE
        return FRect(place.x - 150 * scale, place.y - 250 * scale, 300 * scale, 250 * scale + 62)

    def mooring(self, crossing: Crossing | None) -> Vector2:
        if crossing is None:
            return Vector2(62, _MIDDLE + _APART / 2 - 20)
        return self.place(crossing) + (Vector2(-20, 140) if crossing.is_last else Vector2(112, 20))

    def draw_routes(self, canvas: Canvas, chosen: Crossing | None) -> None:
        """The way sailed is lit. Ahead, only the next routes show, and those onward from the chosen crossing."""
        sailed = list(self.outcomes)
        starts = [*sailed[-1:], *(each for each in self._ahead if each == chosen)]
        routes = {(start, end): False for start in starts for end in self._ahead if start.leads_to(end)}
        routes |= dict.fromkeys(pairwise(sailed), True)
        for (start, end), lit in routes.items():
            first, last = self.place(start) + Vector2(70, 22), self.place(end) + Vector2(-70 - 40 * end.is_last, 14)
            chart.draw_route(canvas, (first.x, first.y), (last.x, last.y), lit)

    def draw_island(self, canvas: Canvas, crossing: Crossing, risen: float, near: float) -> None:
        passed_by = not (crossing in self.outcomes or self.lies_ahead(crossing))
        scale = _LAST_SCALE if crossing.is_last else _SCALE
        with canvas.faded(0.4 + 0.6 * near if passed_by else 1):
            parts.draw_island(canvas, self.island(crossing), self.place(crossing), scale, risen, near)

    def draw_badges(self, canvas: Canvas, crossing: Crossing, chosen: bool) -> None:
        """Under the island: its rival, and what a win offers or what came of the game."""
        if not (crossing in self.outcomes or self.lies_ahead(crossing) or chosen):
            return
        place, outcome = self.place(crossing), self.outcomes.get(crossing)
        is_open = crossing in self.choices or crossing == self.run.under_way
        lantern = crossing.perilous and outcome is None
        plate = around((place.x, place.y + 34), 2 * _BADGE + 14 + 34 * lantern, _BADGE + 8)
        glow = voyage_theme.CHOSEN_GLOW if chosen else voyage_theme.OPEN_GLOW if is_open else theme.CONTACT
        canvas.halo(plate, glow)
        style = _PERIL if lantern else voyage_theme.NAME_PLATE
        edge = voyage_theme.CHOSEN_PLATE if chosen else voyage_theme.OPEN_PLATE if is_open else style
        canvas.plate(plate, style._replace(line=edge.line, width=edge.width))
        left = plate.x + 4 + _BADGE / 2
        draw_medallion(canvas, crossing.rival, (left, plate.centery), _BADGE)
        beside = left + _BADGE + 5, plate.centery
        if outcome is False and not is_open:
            parts.draw_lantern(canvas, beside, _BADGE - 4, lit=0)
        elif shown := self._taken.get(crossing) if outcome else self.rewards[crossing]:
            draw_charm(canvas, shown[0], beside, _BADGE - 2)
        else:
            canvas.icon("ornaments/winner" if crossing.is_last else "expeditions/unseen-charm", beside, _BADGE)
        if lantern:
            parts.draw_lantern(canvas, (plate.right - 25, plate.centery), _BADGE - 10)


def _lies_ahead(here: Crossing | None, there: Crossing) -> bool:
    """Every crossing two legs on can be reached."""
    return here is None or there.leg > here.leg + 1 or here.leads_to(there)
