"""The profiles screen: who is playing, with their emblem, achievements and rating."""

from enum import Enum, auto
from functools import partial

from pygame import FRect

from splendor.play.profiles.achievements import achievements_of
from splendor.play.profiles.ratings import PeopleRatings
from splendor.play.setup.dealing import fair_match, fair_opponent
from splendor.play.worker import Job
from splendor.storage.library import Library
from splendor.storage.profiles.person import Person
from splendor.storage.profiles.rating import Rating, shown_doubt
from splendor.text import default_names
from splendor.text.counting import RATED_RULE, RULE
from splendor.text.language import tr, trn
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, around
from splendor.ui.profiles import theme as profile_theme
from splendor.ui.profiles.emblem_dialog import EmblemsScene
from splendor.ui.profiles.name_dialog import NamingScene
from splendor.ui.profiles.people_list import PeopleList
from splendor.ui.profiles.rating_graph import draw_graph, draw_scale
from splendor.ui.profiles.transfer import begin_export
from splendor.ui.saves.open_dialog import open_file_button
from splendor.ui.shell.controls import Controls
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.hotspot import Hotspot, Role
from splendor.ui.shell.navigation import Navigation
from splendor.ui.shell.notices import Notices
from splendor.ui.shell.scene import Scene
from splendor.ui.widgets import frames
from splendor.ui.widgets.button import Button, button_row, split
from splendor.ui.widgets.portrait import draw_emblem, draw_medallion

_LIST, _CARD, _GAP, _NICHE = 350, 450, 20, 290


class Id(Enum):
    ADD = auto()
    PORTRAIT = auto()
    RENAME = auto()
    EMBLEM = auto()
    REMOVE = auto()
    STATISTICS = auto()
    EXPORT = auto()
    WHAT_COUNTS = auto()
    FAIR_MATCH = auto()
    CONTINUE = auto()


class PeopleScene(Scene):
    """The profiles screen. Choosing a name makes that person the current player."""

    def __init__(self, go: Navigation, library: Library, controls: Controls, notices: Notices) -> None:
        self._go = go
        self._library = library
        self._people = library.people
        self._controls = controls
        self._notices = notices
        self.ratings = PeopleRatings(library.account)
        self._people_list = PeopleList(self.ratings, self._switch)
        self._at_stake = Job(lambda _: library.live.rated())
        self._achievements = achievements_of(library, self.ratings.current.id)

    def update(self, seconds: float) -> bool:
        return self.ratings.poll() or not self._at_stake.done

    def draw(self, frame: Frame) -> None:
        room, person = frames.screen(frame, tr("Who is playing?"), 1840, 1020), self.ratings.current
        height = room.h - 80
        self._people_list.draw(frame, FRect(room.x, room.y, _LIST, height - 76), person.id)
        add = Button(Id.ADD, tr("Somebody new"), self._add, icon="plus")
        add.draw(frame, FRect(room.x + 6, room.y + height - 60, _LIST - 12, 60))
        card = FRect(room.x + _LIST + _GAP, room.y, _CARD, height)
        self._draw_card(frame, person, card)
        panel = FRect(card.right + _GAP, room.y, room.right - card.right - _GAP, height)
        frame.canvas.plate(panel, theme.ROW)
        if rating := self.ratings.rating(person):
            self._draw_rating(frame, rating, panel.inflate(-48, -32))
        tip = tr("Puts your games, rating and progress in one file. Drop it on the game on another computer.")
        export = Button(Id.EXPORT, tr("Export"), partial(begin_export, self._go, self._library, person), tip=tip)
        # Translators: which games count for the rating and the statistics.
        rule = Button(Id.WHAT_COUNTS, tr("What counts"), self._tell_the_rule)
        buttons = [self.back_button(), Button(Id.STATISTICS, tr("Statistics"), self._go.statistics), rule, export]
        button_row(frame, frames.footer(room, 1550), [*buttons, open_file_button(self._go)])

    def _draw_card(self, frame: Frame, person: Person, rect: FRect) -> None:
        canvas, room, niche = frame.canvas, rect.inflate(-36, 0), FRect(rect.topleft, (rect.w, _NICHE))
        canvas.plate(rect, theme.ROW)
        canvas.cover("glazing/niche-3", niche, radius=8)
        canvas.plate(niche, theme.STAGE)
        portrait = around((rect.centerx, rect.y + 156), 228)
        spot = Hotspot(Id.PORTRAIT, portrait, Role.BUTTON, tr("Choose an emblem"), self._pick_emblem, focusable=False)
        canvas.halo(portrait, theme.WINDOW_GLOW, portrait.w, 0.5 + 0.5 * frame.ease(spot.id, frame.add(spot)))
        draw_emblem(canvas, person.emblem, portrait.center, portrait.w)
        canvas.text(person.shown_name, (rect.centerx, niche.bottom + 42), theme.TITLE, CENTRE, room.w)
        record = self.ratings.statistics(person)
        games = record.overall.games if record else 0 if self.ratings.rating(person) else ""
        achievements = (
            ("voyage/star", self._achievements.stars, tr("Stars")),
            ("ornaments/sparkle", self._achievements.puzzles, tr("Puzzles solved")),
            ("icons/hint", self._achievements.streak, tr("Daily streak")),
            ("ornaments/winner", games, tr("Games")),
        )
        rows = split(FRect(room.x, niche.bottom + 88, room.w, rect.h - _NICHE - 178), len(achievements), 8, down=True)
        for (icon, count, label), row in zip(achievements, rows, strict=True):
            canvas.plate(row, theme.WELL)
            canvas.icon(icon, (row.x + 38, row.centery), 42)
            canvas.text(label, (row.x + 74, row.centery), theme.LABEL, room=row.w - 190)
            canvas.text(str(count), (row.right - 20, row.centery), theme.POINTS.huge, RIGHT, 96)
        alone = tr("Somebody has to be playing. Add another person first.") if len(self.ratings.people) < 2 else ""
        row = FRect(room.x, rect.bottom - 72, room.w - 64, 54)
        buttons = [Button(Id.RENAME, tr("Rename"), self._rename), Button(Id.EMBLEM, tr("Emblem"), self._pick_emblem)]
        button_row(frame, row, buttons, gap=10)
        remove = Button(Id.REMOVE, "", self._ask_to_remove, refusal=alone, icon="trash", tip=tr("Remove this person"))
        remove.draw(frame, FRect(row.right + 10, row.y, 54, 54))

    def _draw_rating(self, frame: Frame, rating: Rating, room: FRect) -> None:
        canvas, doubt = frame.canvas, shown_doubt(rating.doubt)
        graph = FRect(room.x, room.y + 104, room.w, room.h - 228)
        if rating.steps:
            x = room.x + canvas.text(str(rating.value), (room.x, room.y + 44), theme.TITLE.poster) + 16
            if doubt:
                style = theme.COUNT.xx_large.ink(profile_theme.CHOSEN_INK)
                x += canvas.text(f"± {doubt}", (x, room.y + 56), style) + 12
            title = trn("Your rating, after one game", "Your rating, after {count} games", len(rating.steps))
            # Translators: “it” is the rating, which settles after enough games.
            note = tr("Its best since it settled is {rating}.", rating=rating.best)
            if doubt:
                # Translators: of a new rating. The doubt is its ± margin; a fair match is an even one.
                note = tr("Still young: fair matches narrow the doubt.")
            canvas.text(title, (x + 14, room.y + 26), theme.HEADING, room=room.right - x - 14)
            canvas.text(note, (x + 14, room.y + 64), theme.ASIDE.medium, room=room.right - x - 14)
            draw_graph(frame, rating, graph)
        else:
            canvas.text(rating.text, (room.x, room.y + 24), theme.TITLE, room=room.w)
            note = tr("Play alone against the animals, to 15 and without help, and find your place among them.")
            canvas.text(note, (room.x, room.y + 72), theme.ASIDE.medium, room=room.w)
            draw_scale(canvas, graph)
        self._draw_offer(frame, rating, FRect(room.x, room.bottom - 110, room.w, 106))

    def _draw_offer(self, frame: Frame, rating: Rating, rect: FRect) -> None:
        canvas, person = frame.canvas, self.ratings.current
        opponent = fair_opponent(person, rating)
        title = tr("{name}, rated {rating}", name=name_of(opponent), rating=opponent.rating)
        note = tr(opponent.description)
        play = Button(Id.FAIR_MATCH, tr("Play a fair match"), partial(self._play, rating), primary=True)
        if game := next((entry for entry in self._at_stake.answers if entry.has_person(person.seat)), None):
            opponent = next(seat.opponent for seat in game.seats if seat.opponent)
            title, note = tr("A rated game is waiting"), tr("You left it in round {round}.", round=game.round)
            play = Button(Id.CONTINUE, tr("Continue"), partial(self._go.open_file, game.path), primary=True)
        canvas.plate(rect, theme.WELL)
        draw_medallion(canvas, opponent, (rect.x + 56, rect.centery), 88)
        canvas.text(title, (rect.x + 114, rect.y + 26), theme.NAME, room=rect.w - 430)
        canvas.paragraph(note, (rect.x + 114, rect.y + 46), theme.ASIDE.medium, rect.w - 430, leading=1.15, height=52)
        play.draw(frame, FRect(rect.right - 306, rect.centery - 31, 290, 62))

    def _play(self, rating: Rating) -> None:
        self._go.table(fair_match(self.ratings.current, rating, self._library))

    def _tell_the_rule(self) -> None:
        self._go.tell(tr("What counts"), "\n\n".join((tr(RULE), tr(RATED_RULE))))

    def _switch(self, person: Person) -> None:
        self._people.switch(person)
        self._refresh()

    def _refresh(self) -> None:
        self.ratings.refresh()
        self._achievements = achievements_of(self._library, self.ratings.current.id)

    def _add(self) -> None:
        def accept(name: str) -> None:
            self._switch(self._people.add(name))

        # Translators: “they” is one new person; a record is their statistics.
        note = tr("They get a rating and a record of their own.")
        suggested = default_names.shown(self._people.unused_name())
        self._go.show(NamingScene(tr("Somebody new"), note, suggested, self._controls, accept))

    def _rename(self) -> None:
        def accept(name: str) -> None:
            self._people.rename(self.ratings.current, name)
            self._refresh()

        note = tr("Your rating, stars, streak and games stay yours.")
        self._go.show(NamingScene(tr("Your name"), note, self.ratings.current.shown_name, self._controls, accept))

    def _pick_emblem(self) -> None:
        def choose(emblem: str) -> None:
            self._people.set_emblem(self.ratings.current, emblem)
            self._refresh()

        self._go.show(EmblemsScene(self.ratings.current.emblem, choose))

    def _ask_to_remove(self) -> None:
        person = self.ratings.current

        def remove() -> None:
            self._people.remove(person)
            self._refresh()
            self._notices.say(tr("{name} is playing now.", name=self.ratings.current.shown_name))

        text = tr(
            "{name} will leave every list for good, with their rating, stars and streak. "
            "Their games with others stay in the others’ records.",
            name=person.shown_name,
        )
        self._go.ask(tr("Remove this person?"), text, tr("Remove"), remove)
