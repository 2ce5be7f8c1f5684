"""The harbour, where an expedition begins: the ten tides, the kits, the week's expedition and codes."""

from enum import Enum, auto
from functools import partial
from itertools import pairwise

from pygame import FRect, Vector2

from splendor.content.challenges import Challenger
from splendor.content.charms import CHARMS
from splendor.content.expeditions import KITS, TIDES, highest_tide
from splendor.content.voyage import the_voyage
from splendor.play.challenges.invitation import Invitation, invitation_in
from splendor.play.expeditions import words
from splendor.play.expeditions.expedition import Expedition, read_code
from splendor.play.expeditions.progress import ExpeditionProgress, this_week
from splendor.storage.library import Library
from splendor.text import challenges
from splendor.text.language import later, tr, trc
from splendor.ui import theme
from splendor.ui.audio.mood import Mood
from splendor.ui.challenges.accept_dialog import AcceptScene
from splendor.ui.expeditions import parts
from splendor.ui.expeditions.collection_scene import CollectionScene
from splendor.ui.expeditions.run_scene import RunScene
from splendor.ui.gfx import lettering
from splendor.ui.gfx.canvas import CENTRE, around
from splendor.ui.gfx.lettering import by_text_size
from splendor.ui.setup.code_dialog import CodeKind, CodeScene
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Common, Nth
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.scene import Scene
from splendor.ui.voyage import chart
from splendor.ui.voyage import theme as voyage_theme
from splendor.ui.voyage.island_details import draw_heading, draw_rules, panel_rect, side_panel
from splendor.ui.voyage.scene import damaged_chart
from splendor.ui.widgets.button import Button, button_row, split

_SCALE = 0.72
_CODE: CodeKind[Expedition | Invitation] = CodeKind(
    later("Sail a friend’s expedition"),
    later("Every expedition has a code. It gives you the same chart, charms and cards."),
    lambda text: invitation_in(text) or read_code(text),
    lambda code: (
        challenges.title(code.challenge.challenger)
        if isinstance(code, Invitation)
        else words.tide_name(code.tide_number, code.tide)
    ),
)


class Id(Enum):
    TIDE = auto()
    KIT = auto()
    KIT_CHARM = auto()
    SET_OUT = auto()
    CONTINUE = auto()
    WEEKLY = auto()
    ENTER_A_CODE = auto()
    COLLECTION = auto()


def expeditions_scene(
    go: Navigation,
    library: Library,
    run: str = "",
    expedition: Expedition | None = None,
    challenger: Challenger | None = None,
) -> Scene:
    """The chart of the `run` with that id, or else the harbour, which at once begins an `expedition` if given one."""
    if damaged := damaged_chart():
        return damaged
    return RunScene.of(go, library, run) or HarbourScene(go, library, expedition, challenger)


class HarbourScene(Scene):
    def __init__(
        self,
        go: Navigation,
        library: Library,
        expedition: Expedition | None = None,
        challenger: Challenger | None = None,
    ) -> None:
        self._go, self._library, self._asked_for = go, library, expedition
        self._challenger = challenger
        self.progress = progress = ExpeditionProgress(library, library.people.current.id)
        self._earned, self._cleared = progress.earned, progress.cleared_tides
        self._highest = highest_tide(self._cleared)
        self._unfinished, self._weekly = progress.unfinished, progress.weekly
        kit = progress.latest.run.expedition.kit if progress.latest else KITS[0]
        self.tide, self.kit = self._highest, KITS.index(kit) if self._earned.covers(kit.needs) else 0

    @property
    def mood(self) -> Mood:
        return Mood.MENU

    def update(self, seconds: float) -> bool:
        if expedition := self._asked_for:
            self._asked_for = None
            self._begin(expedition, self._challenger)
        return False

    def on_enter(self) -> None:
        if not (button := self._buttons()[0]).refusal:
            button.action()

    def draw(self, frame: Frame) -> None:
        canvas, panel = frame.canvas, panel_rect(frame.canvas)
        chart.draw_sea(canvas, TIDES[self.tide].sea)
        chart.draw_title(canvas, tr("Expeditions"))
        about, style = tr("Seven crossings, a few lanterns, and a charm for every win"), theme.ASIDE.large
        canvas.halo(FRect(30, 126, min(lettering.width(about, style), 780) + 36, 44), voyage_theme.TITLE_SHADE, 22)
        canvas.text(about, (48, 148), style.ink(theme.IVORY)._replace(shadow=True), room=780)
        self._draw_tides(frame, panel.x)
        self._draw_panel(frame, panel)
        bar = parts.bar_rect(panel)
        Button(Common.BACK, tr("Menu"), self.close, icon="menu").draw(frame, FRect(bar.topleft, (160, bar.h)))
        buttons = [
            self._weekly_button(),
            Button(Id.ENTER_A_CODE, tr("Enter a code"), lambda: self._go.show(CodeScene(self._use_code, _CODE))),
            Button(Id.COLLECTION, tr("Collection"), lambda: self._go.show(CollectionScene(self._go, self.progress))),
        ]
        button_row(frame, FRect(bar.x + 184, bar.y, bar.w - 184, bar.h), buttons, gap=12)

    def _open(self, run: str) -> None:
        self._go.feature("expeditions", run=run)

    def _use_code(self, code: Expedition | Invitation) -> None:
        if isinstance(code, Invitation):
            self._go.show(AcceptScene(self._go, self._library, code))
        else:
            self._begin(code)

    def _begin(self, expedition: Expedition, challenger: Challenger | None = None) -> None:
        def begin() -> None:
            self._open(self.progress.begin(expedition, challenger))

        if (replaced := self.progress.replaced_by(expedition)) and replaced.run.passages:
            text = tr("You have an expedition under way. Setting out on another abandons it.")
            self._go.ask(tr("Abandon your expedition?"), text, trc("an expedition", "Abandon it"), begin)
        else:
            begin()

    def _buttons(self) -> list[Button]:
        def set_out() -> None:
            self._begin(self.progress.fresh(self.tide, self.kit))

        # Translators: win at that difficulty to unlock this one.
        refusal = tr("Clear tide {number} to open this one.", number=self.tide - 1) if self.tide > self._highest else ""
        if not (going := self._unfinished):
            return [
                Button(
                    Id.SET_OUT,
                    trc("on an expedition", "Set out"),
                    set_out,
                    True,
                    refusal,
                    icon="lock" if refusal else "",
                )
            ]
        tip = (
            f"{words.tide_name(going.run.expedition.tide_number, going.run.expedition.tide)}\n{words.tally(going.run)}"
        )
        return [
            Button(Id.CONTINUE, tr("Continue"), partial(self._open, going.id), primary=True, tip=tip),
            Button(Id.SET_OUT, tr("Start afresh"), set_out, refusal=refusal),
        ]

    def _weekly_button(self) -> Button:
        label, expedition = tr("This week’s expedition"), Expedition.of_week(this_week())
        if (weekly := self._weekly) and weekly.saved.week == this_week():
            return Button(Id.WEEKLY, label, partial(self._open, weekly.id), tip=words.tally(weekly.run))
        tip = tr("The same for everyone from Monday to Sunday, with every charm on offer. Your first run counts.")
        return Button(Id.WEEKLY, label, partial(self._begin, expedition), tip=tip)

    def _draw_tides(self, frame: Frame, width: float) -> None:
        canvas, islands = frame.canvas, list(the_voyage().islands.values())
        step = (width - 280) / (len(TIDES) - 1)
        places = {number: Vector2(140 + (number - 1) * step, 545 if number % 2 else 850) for number in TIDES}
        for (number, here), (_, there) in pairwise(places.items()):
            (high, low), side = sorted((here, there), key=lambda place: place.y), 1 if here.y < there.y else -1
            ends = (high.x + side * 20, high.y + 74), (low.x - side * 62, low.y - 60)
            chart.draw_route(canvas, *ends, number < self._highest)
        for number, place in places.items():
            tide, spot, chosen, is_open = (
                TIDES[number],
                Nth(Id.TIDE, number),
                number == self.tide,
                number <= self._highest,
            )
            area, state = FRect(place.x - 115, place.y - 170, 230, 240), State(chosen, disabled=not is_open)
            choose = partial(self._choose_tide, frame, number)
            hovered = frame.add(Hotspot(spot, area, Role.OPTION, words.tide_name(number, tide), choose, state=state))
            if hovered:
                canvas.prefetch(chart.sea_picture(tide.sea), canvas.rect.size)
            island = islands[number * len(islands) // len(TIDES) - 1]
            parts.draw_island(
                canvas, island, place, _SCALE, number in self._cleared, frame.ease(spot, hovered or chosen)
            )
            plate = around((place.x, place.y + 44), min(236, 2 * step - 4), by_text_size(44, 52))
            beckons = is_open and number not in self._cleared
            glow = voyage_theme.CHOSEN_GLOW if chosen else voyage_theme.OPEN_GLOW if beckons else theme.CONTACT
            canvas.halo(plate, glow)
            plain = voyage_theme.OPEN_PLATE if beckons else voyage_theme.NAME_PLATE
            canvas.plate(plate, voyage_theme.CHOSEN_NAME if chosen else plain)
            ink = theme.INK if chosen else theme.IVORY if is_open else theme.MUTED
            canvas.text(str(number), (plate.x + 24, plate.centery), theme.COUNT.large.ink(ink), CENTRE, 32)
            canvas.text(
                tr(tide.title), (plate.centerx + 19, plate.centery - 1), theme.LABEL.ink(ink), CENTRE, plate.w - 56
            )
            if not is_open:
                canvas.icon("icons/lock", (place.x, plate.bottom + 19), 26, 0.6)

    def _choose_tide(self, frame: Frame, number: int) -> None:
        frame.notices.sounds.play("click")
        self.tide = number

    def _draw_panel(self, frame: Frame, panel: FRect) -> None:
        canvas, tide, kit = frame.canvas, TIDES[self.tide], KITS[self.kit]
        with side_panel(frame, panel, tr(tide.title)) as room:
            y = draw_heading(canvas, room, room.y, tr("Tide {number} of {count}", number=self.tide, count=len(TIDES)))
            draw_rules(canvas, FRect(room.x, y, room.w, 180), words.tide_rules(tide), 0)
            y = draw_heading(canvas, room, y + 196, tr("Your kit"))
            rows = split(FRect(room.x, y + 4, room.w, 236), -(-len(KITS) // 3), 10, down=True)
            for number, (each, cell) in enumerate(
                zip(KITS, (c for row in rows for c in split(row, 3, 10)), strict=False)
            ):
                is_open, chosen = self._earned.covers(each.needs), each is kit
                refusal = "" if is_open else words.how_to_open(each.needs)
                choose, name = partial(setattr, self, "kit", number), tr(each.title)
                Button(Nth(Id.KIT, each.id), "", choose, refusal=refusal, tip=name, chosen=chosen).draw(frame, cell)
                if chosen:
                    canvas.plate(cell, voyage_theme.CHOSEN_PLATE)
                parts.draw_kit(canvas, each, cell.center, min(cell.h - 24, 78), is_open)
            canvas.text(tr(kit.title), (room.centerx, y + 276), theme.NAME.xx_large, CENTRE, room.w)
            draw_rules(canvas, FRect(room.x, y + 304, room.w, 140), words.kit_rules(kit), 0)
            charms = [CHARMS[id] for id in kit.charms]
            parts.draw_charm_row(frame, Id.KIT_CHARM, charms, FRect(room.x, y + 448, room.w, 96))
        button_row(frame, parts.panel_foot(panel), self._buttons(), theme.LABEL.x_large, 12)
