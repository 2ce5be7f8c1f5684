"""A run's chart, where each crossing is chosen and each charm taken."""

from collections.abc import Hashable
from enum import Enum, auto
from functools import partial

from pygame import FRect, Vector2

from splendor.content.challenges import Challenger
from splendor.engine.charms import Charm
from splendor.play.expeditions import words
from splendor.play.expeditions.expedition import Crossing
from splendor.play.expeditions.progress import ExpeditionProgress, LoggedRun
from splendor.storage.challenges import Challenge
from splendor.storage.library import Library
from splendor.text import challenges
from splendor.text.language import tr, trc
from splendor.text.players import name_of
from splendor.text.twists import twist_sentence
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.expeditions import details, parts
from splendor.ui.expeditions.heading import draw_heading
from splendor.ui.expeditions.offer_scene import OfferScene
from splendor.ui.expeditions.run_chart import RunChart
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.results.win_animation import phase
from splendor.ui.shell.frame import Frame, ease_in_out
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth, SpotId
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.voyage import chart
from splendor.ui.voyage.island_details import panel_rect
from splendor.ui.widgets.button import Button, button_row
from splendor.ui.widgets.copying import copy

_WAIT, _CHANGING = 0.3, 1.1  # Seconds: after a game, its island lights or a lantern goes out.
_ARRIVAL = _WAIT + _CHANGING + 0.2
_SAILING = 4  # The share of the way left that the boat makes in a second.


class Id(Enum):
    CROSSING = auto()
    HELD = auto()
    SET_SAIL = auto()
    CHOOSE_A_CHARM = auto()
    ABANDON = auto()
    COPY_CODE = auto()
    SAIL_AGAIN = auto()
    NEW_EXPEDITION = auto()
    SUMMARY = auto()
    CHALLENGE = auto()
    COMPARE = auto()


class RunScene(Scene):
    def __init__(self, go: Navigation, library: Library, progress: ExpeditionProgress, logged: LoggedRun) -> None:
        self._go, self.progress = go, progress
        self._person = library.people.current
        self._show(logged)
        latest = logged.run.passages[-1:]
        # Only a game that has just ended is shown taking effect.
        self._age = 0.0 if latest and latest[0].won is not None and not latest[0].charm else _ARRIVAL
        self._is_offer_due = bool(logged.run.offer)
        self._chime = "noble" if latest and latest[0].won and self._age == 0 else ""
        self._boat: Vector2 | None = None
        self._is_comparison_due = bool(logged.saved.challenger and logged.score)

    @staticmethod
    def of(go: Navigation, library: Library, run: str) -> "RunScene | None":
        progress = ExpeditionProgress(library, library.people.current.id) if run else None
        logged = progress.get(run) if progress else None
        return RunScene(go, library, progress, logged) if progress and logged else None

    @property
    def mood(self) -> Mood:
        return Mood.MENU

    def stage(self, spot: SpotId | None) -> Hashable:
        """One button takes a charm and then sets sail, so the second half of a double-click must not count."""
        return self.logged.run

    def update(self, seconds: float) -> bool:
        self._age += seconds
        if self._is_offer_due and self._age >= _ARRIVAL:
            self._offer()
        if self._is_comparison_due and self._age >= _ARRIVAL:
            self._compare()
        return False

    def on_enter(self) -> None:
        if not (button := self._buttons()[0]).refusal:
            button.action()

    def on_escape(self) -> None:
        self._go.feature("expeditions")

    def draw(self, frame: Frame) -> None:
        canvas, run, panel = frame.canvas, self.logged.run, panel_rect(frame.canvas)
        self._age = max(self._age, _ARRIVAL) if frame.calm else self._age
        frame.moving |= self._age < _ARRIVAL or self._is_offer_due or self._is_comparison_due
        if self._chime:
            frame.notices.sounds.play(self._chime)
            self._chime = ""
        self.chart.width = panel.x
        chart.draw_sea(canvas, "sunrise" if run.is_cleared else run.expedition.tide.sea)
        frame.reuse("routes", (run, self.chosen), partial(self.chart.draw_routes, canvas, self.chosen))
        self._draw_islands(frame)
        draw_heading(frame, self.logged, self._change)
        if crossing := self.chosen:
            title, rewards = tr(self.chart.island(crossing).title), self.chart.rewards[crossing]
            draw = partial(details.draw_crossing, frame, panel, title, run, crossing, rewards)
        else:
            draw = partial(details.draw_ending, frame, panel, self.logged, self._news)
        frame.reuse("details", (run, self.chosen), draw)
        button_row(frame, parts.panel_foot(panel), self._buttons(), theme.LABEL.x_large, 12)
        self._draw_bar(frame, parts.bar_rect(panel))

    def _show(self, logged: LoggedRun) -> None:
        run = logged.run
        self.logged, self.chart = logged, RunChart(run)
        self._news = words.newly_open(run, self.progress.clears_before(logged)) if logged.counts_as_clear else []
        calmest_first = sorted(self.chart.choices, key=lambda crossing: crossing.perilous)
        self.chosen = None if run.is_over else calmest_first[0] if calmest_first else run.sailed[-1][0]

    def _reload(self) -> None:
        self._show(self.progress.get(self.logged.id) or self.logged)

    def _offer(self) -> None:
        self._is_offer_due, self._age = False, _ARRIVAL
        if self.logged.run.offer:  # The run may have ended while the boat was arriving.
            self._go.show(OfferScene(self.logged.run, self._take))

    def _compare(self) -> None:
        """Show a challenger's result, and beside it this run's once it is over."""
        self._is_comparison_due = False
        if (challenger := self.logged.saved.challenger) and (score := self.logged.score):
            title, lines = challenges.comparison(challenger, score, run=True)
            self._go.tell(title, "\n".join(lines))
        elif challenger:
            self._go.tell(challenges.title(challenger), challenges.to_beat(challenger, run=True))

    def _challenge(self) -> None:
        challenger = Challenger(self._person.name, self.logged.score)
        self._go.challenge(Challenge(challenger, str(self.logged.run.expedition)))

    def _take(self, charm: Charm) -> None:
        self.progress.take(self.logged.id, charm.id)
        self._chime = "gold"
        self._reload()

    def _set_sail(self, crossing: Crossing) -> None:
        self.progress.sail(self.logged.id, crossing.row, after=len(self.logged.run.passages))
        self._reload()
        if not self.logged.run.under_way:
            return
        if record := self.progress.game(self.logged, self._person.seat):
            self._go.table(record)
        else:
            text = tr("This crossing’s saved game cannot be opened. To sail on without it, give it up, for a lantern.")
            self._go.ask(tr("The game is missing"), text, tr("Give up"), self._give_up_lost_game)

    def _give_up_lost_game(self) -> None:
        self.progress.give_up_lost_game(self.logged, self._person.seat)
        self._go.feature("expeditions", run=self.logged.id)

    def _ask_to_abandon(self) -> None:
        text = tr("The expedition ends here, and its charms are lost.")
        self._go.ask(tr("Abandon your expedition?"), text, trc("an expedition", "Abandon it"), self._abandon)

    def _abandon(self) -> None:
        self.progress.abandon(self.logged.id)
        self._is_comparison_due = bool(self.logged.saved.challenger)
        self._reload()

    def _choose(self, frame: Frame, crossing: Crossing) -> None:
        frame.notices.sounds.play("click")
        self.chosen = crossing

    def _buttons(self) -> list[Button]:
        run, chosen = self.logged.run, self.chosen
        if chosen is None:
            again = partial(self._go.feature, "expeditions", expedition=run.expedition)
            return [
                Button(Id.NEW_EXPEDITION, tr("New expedition"), self.on_escape, primary=True),
                Button(Id.SAIL_AGAIN, tr("Sail again"), again, tip=tr("The same chart and cards, for practice.")),
            ]
        if run.is_over:
            return [Button(Id.SUMMARY, tr("How it ended"), partial(setattr, self, "chosen", None))]
        if self.chart.is_charm_due:
            return [Button(Id.CHOOSE_A_CHARM, tr("Choose a charm"), self._offer, primary=True)]
        if run.under_way:
            return [Button(Id.SET_SAIL, tr("Continue the game"), partial(self._set_sail, run.under_way), primary=True)]
        refusal = ""
        if chosen not in self.chart.choices:
            ahead = self.chart.lies_ahead(chosen)
            refusal = tr("This crossing lies further on.") if ahead else tr("No route leads there from here.")
        return [Button(Id.SET_SAIL, tr("Set sail"), partial(self._set_sail, chosen), True, refusal)]

    def _draw_islands(self, frame: Frame) -> None:
        canvas, sea, run = frame.canvas, self.chart, self.logged.run
        here = next(reversed(sea.outcomes), None)
        for crossing in sea.crossings:
            spot, chosen = Nth(Id.CROSSING, (crossing.leg, crossing.row)), crossing == self.chosen
            choose, label = partial(self._choose, frame, crossing), partial(self._label, crossing)
            state = State(chosen, disabled=crossing not in sea.choices and crossing != run.under_way)
            tip = twist_sentence(crossing.twist) if crossing.twist and not chosen else ""
            hovered = frame.add(Hotspot(spot, sea.area(crossing), Role.OPTION, label, choose, tip, state=state))
            risen = (self._change if crossing == here else 1) if sea.outcomes.get(crossing) else 0
            sea.draw_island(canvas, crossing, risen, frame.ease(spot, hovered or chosen, 0.2))
        mooring = sea.mooring(here)
        if self._boat is None and self._age < _ARRIVAL:
            self._boat = sea.mooring(next(iter(list(sea.outcomes)[-2:-1]), None))
        if self._boat is None or frame.calm or self._boat.distance_to(mooring) < 2:
            self._boat = mooring
        else:
            self._boat, frame.moving = self._boat.lerp(mooring, min(1, _SAILING * frame.seconds)), True
        for crossing in sea.crossings:
            sea.draw_badges(canvas, crossing, crossing == self.chosen)
        canvas.icon("voyage/boat", (self._boat.x, self._boat.y - 24), 100)

    @property
    def _change(self) -> float:
        """How far the latest game's effect has been shown, from 0 to 1."""
        return ease_in_out(phase(self._age, _WAIT, _CHANGING))

    def _label(self, crossing: Crossing) -> str:
        island, rival = tr(self.chart.island(crossing).title), name_of(crossing.rival)
        return tr("Crossing {number}: {island}, against {rival}", number=crossing.leg + 1, island=island, rival=rival)

    def _draw_bar(self, frame: Frame, bar: FRect) -> None:
        canvas, run, code = frame.canvas, self.logged.run, str(self.logged.run.expedition)
        # Translators: a button, back to the screen where expeditions begin.
        Button(Common.BACK, tr("Harbour"), self.on_escape, icon="left").draw(frame, FRect(bar.topleft, (210, bar.h)))
        # Translators: “Expeditions” is a button of the main menu. The chart is a sea map.
        tip = tr("A friend who enters {code} under Expeditions gets the same chart, charms and cards.", code=code)
        buttons = [Button(Id.COPY_CODE, tr("Copy code"), partial(copy, code, frame.notices), tip=tip)]
        if run.is_over or not run.passages:
            buttons.append(Button(Id.CHALLENGE, tr("Challenge…"), self._challenge))
        buttons += [] if run.is_over else [Button(Id.ABANDON, trc("an expedition", "Abandon"), self._ask_to_abandon)]
        width = 210 * len(buttons)
        button_row(frame, FRect(bar.right - width, bar.y, width, bar.h), buttons, gap=12)
        if challenger := self.logged.saved.challenger:
            compare = Button(Id.COMPARE, challenges.title(challenger), self._compare)
            compare.draw(frame, FRect(bar.right - 420, 40, 420, 56), theme.LABEL.medium)
        shelf = FRect(bar.x + 226, bar.y, bar.w - 226 - width - 16, bar.h)
        canvas.plate(shelf, theme.POPUP)
        if run.is_over or not run.charms:
            text, style = (code, theme.COUNT) if run.is_over else (tr("You have no charms yet."), theme.ASIDE.large)
            canvas.text(text, shelf.center, style, CENTRE, shelf.w - 24)
        else:
            parts.draw_charm_row(frame, Id.HELD, run.charms, around(shelf.center, shelf.w - 16, shelf.h - 8))
