"""The voyage's map screen, which shows one reach, or region, at a time."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import partial

from pygame import FRect, Vector2

from splendor.content.loader import BadContent
from splendor.content.voyage import FILE, Island, Reach, Tale, Voyage, the_voyage
from splendor.play.challenges.sending import challenge_before
from splendor.play.voyage.progress import VoyageProgress, new_island_game
from splendor.storage.library import Library
from splendor.text import voyage as voyage_text
from splendor.text.files import why_bad_content
from splendor.text.language import tr
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.gfx.assets import ASSETS
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.dialog import DialogScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth, SpotId
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.voyage import chart, heading
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.voyage.island_details import draw_details, panel_rect
from splendor.ui.voyage.story_scene import TaleScene
from splendor.ui.widgets.button import Button, button_row, split

_MARGIN = 24
_SAILING = 7  # The share of the way left that the boat makes in a second.
_SIDES = {-1: ("left", "page up"), 1: ("right", "page down")}  # The icon and the key that lead to each neighbour.


class Id(Enum):
    ISLAND = auto()
    REACH = auto()
    STRAIT = auto()
    RESTART = auto()
    SET_SAIL = auto()
    CHALLENGE = auto()
    NEXT_ISLAND = auto()
    CONTINUE = auto()


def voyage_scene(go: Navigation, library: Library, stormy: bool | None = None) -> Scene:
    return damaged_chart() or VoyageScene(go, library, stormy)


def damaged_chart() -> Scene | None:
    """A message that says why the islands cannot be drawn, if they cannot."""
    try:
        _check_pictures(the_voyage())
    except BadContent as error:
        return DialogScene(tr("The chart is damaged"), why_bad_content(error))
    return None


def _check_pictures(voyage: Voyage) -> None:
    seas = (chart.sea_picture(tale.picture) for tale in (*voyage.reaches, voyage.ending))
    for name in (*seas, *(name for island in voyage.islands.values() for name in chart.island_pictures(island))):
        if not (ASSETS / "images" / f"{name}.webp").is_file():
            raise BadContent(FILE, tr("The picture {name} is missing.", name=name))


class VoyageScene(Scene):
    def __init__(self, go: Navigation, library: Library, stormy: bool | None = None) -> None:
        self._go = go
        self._library = library
        self._person = library.people.current
        self._has_chimed = False
        self._lay_out(stormy)

    def _lay_out(self, stormy: bool | None, at: Island | None = None) -> None:
        self.progress = VoyageProgress(self._library, self._person.id, stormy=stormy)
        self.progress.note_opened()
        self._under_way = self.progress.under_way()
        self._reaches = self.progress.voyage.reaches
        island = self.progress.here(at.id) if at else self.progress.at
        self._turn_to(self.progress.voyage.reach_of(island), island)

    @property
    def mood(self) -> Mood:
        return Mood.MENU

    def stage(self, spot: SpotId | None) -> Hashable:
        """A click on the chosen island starts its game, so the second half of a double-click must not count."""
        return spot == Nth(Id.ISLAND, self.chosen.id)

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._kindling and self._age >= chart.KINDLING:
            self._finish_kindling()
        tale = self.progress.tale_of(self.reach)
        if tale and not (self._kindling or self.progress.has_heard(tale)):
            self._tell(tale)
        return False

    def shortcuts(self) -> list[Button]:
        return [self._strait_button(side, reach) for side in _SIDES if (reach := self._neighbour(side))]

    def on_enter(self) -> None:
        if self._kindling:
            self._age = chart.KINDLING
        else:
            self._go_ashore()

    def draw(self, frame: Frame) -> None:
        canvas = frame.canvas
        panel = panel_rect(canvas)
        sea = chart.Chart(FRect(0, 0, panel.x, canvas.rect.h))
        if self._kindling:
            frame.moving = True
            if not self._has_chimed:
                frame.notices.sounds.play("noble")
            self._has_chimed = True
            self._age = chart.KINDLING if frame.calm else self._age
        chart.draw_sea(canvas, self._sky(self.reach).picture)
        if stormy := self.progress.stormy:
            canvas.fill(canvas.rect, voyage_theme.STORM_SHADE)
        look = self.reach.id, stormy, self.progress.lights
        routes = partial(sea.draw_routes, canvas, self.progress, self.reach, self._kindling)
        frame.reuse("routes", (look, bool(self._kindling)), routes)
        self._draw_islands(frame, sea)
        self._draw_straits(frame, sea)
        details = partial(draw_details, frame, panel, self.progress, self.chosen)
        frame.reuse("brief", self.chosen.id, details)
        button_row(
            frame, FRect(panel.x + 22, panel.bottom - 92, panel.w - 44, 70), self._buttons(), theme.LABEL.x_large, 12
        )
        tabs = by_text_size(68, 104)
        self._draw_reaches(frame, FRect(_MARGIN, panel.bottom - tabs, sea.room.w - 2 * _MARGIN, tabs))
        tell = partial(self._tell, tale) if (tale := self.progress.tale_of(self.reach)) else None
        title = partial(heading.draw_title, frame, self.progress, self.reach, tell, self._ask_to_begin_again)
        frame.reuse("title", look, title)
        heading.draw_weather(frame, sea.room.right - _MARGIN, stormy, partial(self._lay_out, at=self.chosen))

    def _turn_to(self, reach: Reach, island: Island | None = None) -> None:
        progress = self.progress
        dark = (each for each in reach.islands if progress.is_open(each) and not progress.is_lit(each))
        self.reach, self.chosen = reach, island or next(dark, reach.islands[0])
        self._moored = self.chosen if progress.is_open(self.chosen) else None
        self._boat: Vector2 | None = None
        self._kindling = progress.newly_lit(reach)
        self._just_won = self.chosen if self.chosen in self._kindling else None
        self._age = 0.0
        self._has_chimed = False

    def _finish_kindling(self) -> None:
        self.progress.note_shown(self._kindling)
        self._kindling = []

    def _choose(self, island: Island) -> None:
        self.chosen = island
        if self.progress.is_open(island):
            self._moored = island

    def _click(self, frame: Frame, island: Island) -> None:
        if island is self.chosen:
            self._buttons()[0].press(frame.notices)
        else:
            frame.notices.sounds.play("click")
            self._choose(island)

    def _step(self, controls: Controls, spot: SpotId, side: int) -> None:
        """Move the focus to the next island on the route, for the left and right arrow keys."""
        islands = (Nth(Id.ISLAND, island.id) for island in self.reach.islands)
        route: list[SpotId] = [Nth(Id.STRAIT, "left"), *islands, Nth(Id.STRAIT, "right")]
        if controls.spot(onward := route[route.index(spot) + side]):
            controls.set_focus(onward)

    def _go_ashore(self) -> None:
        if (button := next((each for each in self._buttons() if each.primary), None)) is not None:
            button.action()

    def _set_sail(self) -> None:
        self._go.table(new_island_game(self.chosen, self._person.seat))

    def _restart(self, game: str) -> None:
        if record := self._library.live.record_of(game):
            self._library.live.give_up(record)
        self._set_sail()

    def _ask_to_begin_again(self) -> None:
        def begin_again() -> None:
            self.progress.begin_again()
            self._lay_out(self.progress.stormy, self._reaches[0].islands[0])

        text = tr("This chart’s lights go out, and the story is told anew. You keep every star and every open route.")
        self._go.ask(tr("Begin the voyage again?"), text, tr("Begin again"), begin_again)

    def _challenge(self) -> None:
        seat = self._person.seat
        self._go.challenge(challenge_before(new_island_game(self.chosen, seat)), [seat])

    def _tell(self, tale: Tale) -> None:
        self.progress.note_told(tale)
        self._go.show(TaleScene(tale, is_ending=tale is self.progress.voyage.ending))

    def _neighbour(self, side: int) -> Reach | None:
        index = self._reaches.index(self.reach) + side
        return self._reaches[index] if index in range(len(self._reaches)) else None

    def _sky(self, reach: Reach) -> Tale:
        """The background for a reach. The last one changes to sunrise once the ending has been shown."""
        tale = self.progress.tale_of(reach)
        return tale if tale and self.progress.has_heard(tale) else reach

    def _buttons(self) -> list[Button]:
        island, progress = self.chosen, self.progress
        if game := self._under_way.get(island.id):
            # Translators: “it” is an unfinished game.
            resume, tip = partial(self._go.open_file, game.path), tr("You left it in round {round}.", round=game.round)
            restart = partial(self._go.ask, *voyage_text.restart_question(), partial(self._restart, game.id))
            return [
                Button(Id.CONTINUE, tr("Continue"), resume, primary=True, tip=tip),
                Button(Id.RESTART, tr("Restart"), restart),
            ]
        if not progress.is_open(island):
            refusal = voyage_text.why_closed(progress.voyage, island)
            return [Button(Id.SET_SAIL, tr("No route yet"), self._set_sail, refusal=refusal, icon="lock")]
        # The chart never moves on by itself, or a click meant for this island would start another.
        onward = progress.next_after(island) if island is self._just_won else island
        if onward is not island and onward in self.reach.islands:
            return [
                Button(Id.SET_SAIL, tr("Sail again"), self._set_sail),
                Button(Id.NEXT_ISLAND, tr("Next island"), partial(self._choose, onward), primary=True),
            ]
        label = tr("Sail again") if progress.is_lit(island) else tr("Set sail")
        tip = tr("Deal this island for a friend.")
        challenge = Button(Id.CHALLENGE, tr("Challenge…"), self._challenge, tip=tip)
        return [Button(Id.SET_SAIL, label, self._set_sail, primary=True), challenge]

    def _draw_islands(self, frame: Frame, sea: chart.Chart) -> None:
        canvas, progress = frame.canvas, self.progress
        ages = {island.id: self._age if island in self._kindling else chart.KINDLING for island in self.reach.islands}
        for island in self.reach.islands:
            spot = Nth(Id.ISLAND, island.id)
            click, step = partial(self._click, frame, island), partial(self._step, frame.controls, spot)
            label, state = tr(island.title), State(island is self.chosen, disabled=not progress.is_open(island))
            hovered = frame.add(Hotspot(spot, sea.area(island), Role.OPTION, label, click, on_nudge=step, state=state))
            near = frame.ease(spot, hovered or island is self.chosen, 0.2)
            sea.draw_island(canvas, progress, island, near, ages[island.id])
        if self._moored:
            self._draw_boat(frame, sea.mooring(self._moored))
        for island in self.reach.islands:
            sea.draw_name(canvas, progress, island, island is self.chosen, ages[island.id])

    def _draw_boat(self, frame: Frame, mooring: Vector2) -> None:
        if self._boat is None or frame.calm or self._boat.distance_to(mooring) < 2:
            self._boat = mooring
        else:
            self._boat = self._boat.lerp(mooring, min(1, _SAILING * frame.seconds))
            frame.moving = True
        frame.canvas.icon("voyage/boat", (self._boat.x, self._boat.y - 30), 124)

    def _strait_button(self, side: int, reach: Reach) -> Button:
        icon, key = _SIDES[side]
        return Button(Nth(Id.STRAIT, icon), tr(reach.title), partial(self._turn_to, reach), keys=(key,))

    def _draw_straits(self, frame: Frame, sea: chart.Chart) -> None:
        for side, (icon, _) in _SIDES.items():
            if reach := self._neighbour(side):
                beckons = self.progress.has_reached(reach) and not (self.progress.has_heard(reach) or self._kindling)
                spot, place = Nth(Id.STRAIT, icon), sea.strait(self.reach, side)
                hovered = self._strait_button(side, reach).add(frame, around((place.x, place.y), 100))
                chart.draw_strait(frame.canvas, place, icon, frame.ease(spot, hovered or beckons))
                self._look_ahead(frame, spot, reach)

    def _draw_reaches(self, frame: Frame, rect: FRect) -> None:
        """Draw a tab for each reach, with a dot for every island that shows whether it is won."""
        canvas = frame.canvas
        Button(Common.BACK, tr("Menu"), self.close, icon="menu").draw(frame, FRect(rect.topleft, (160, rect.h)))
        tabs = split(FRect(rect.x + 184, rect.y, rect.w - 184, rect.h), len(self._reaches), 8)
        for reach, tab in zip(self._reaches, tabs, strict=True):
            spot, here = Nth(Id.REACH, reach.id), reach is self.reach
            Button(spot, "", partial(self._turn_to, reach), chosen=here, name=tr(reach.title)).draw(frame, tab)
            if here:
                canvas.plate(tab, voyage_theme.CHOSEN_PLATE)
            ink = theme.IVORY if here or self.progress.has_reached(reach) else theme.MUTED
            canvas.label(
                tr(reach.title),
                FRect(tab.x + 11, tab.y + by_text_size(-2, 3), tab.w - 22, tab.h - by_text_size(19, 28)),
                theme.LABEL.ink(ink),
                CENTRE,
            )
            for index, island in enumerate(reach.islands):
                centre = tab.centerx + (index - (len(reach.islands) - 1) / 2) * 23, tab.bottom - 16
                lit = self.progress.is_lit(island)
                canvas.icon("voyage/bead" if lit else "voyage/bead-dark", centre, 18, 1 if lit else 0.45)
            self._look_ahead(frame, spot, reach)

    def _look_ahead(self, frame: Frame, spot: SpotId, reach: Reach) -> None:
        if reach is not self.reach and frame.over(spot):
            chart.prefetch(frame.canvas, self._sky(reach), self.progress, reach)
