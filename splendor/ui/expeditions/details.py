"""The side panel of a run's chart: a crossing's rival, rules and reward, or how the run ended."""

from enum import Enum, auto

from pygame import FRect

from splendor.content.charms import CHARMS
from splendor.engine.charms import Charm
from splendor.play.expeditions import words
from splendor.play.expeditions.expedition import Crossing
from splendor.play.expeditions.progress import LoggedRun
from splendor.play.expeditions.run import MOST_LANTERNS, OFFERED, Run
from splendor.text.charms import charm_name, charm_sentence
from splendor.text.language import tr
from splendor.text.players import name_of
from splendor.text.twists import twist_sentence
from splendor.text.voyage import ORDER
from splendor.ui import theme
from splendor.ui.expeditions import parts
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.shell.frame import Frame
from splendor.ui.shell.ids import Nth
from splendor.ui.voyage.island_details import draw_heading, draw_rival, draw_rules, side_panel
from splendor.ui.widgets.charm import charm_icon

_NOTE = theme.ASIDE.large.ink(theme.MIST)


class Id(Enum):
    RIVAL_CHARM = auto()
    REWARD = auto()
    KEPT = auto()


def draw_crossing(frame: Frame, panel: FRect, title: str, run: Run, crossing: Crossing, rewards: list[Charm]) -> None:
    """`rewards` has the one charm of the offer that is on show, if there is an offer."""
    canvas = frame.canvas
    with side_panel(frame, panel, title) as room:
        y = draw_heading(canvas, room, room.y, tr("A perilous crossing") if crossing.perilous else tr("Against"))
        draw_rival(canvas, FRect(room.x, y, room.w, 124), crossing.rival)
        shelf = FRect(room.x - 8, y + 134, room.w + 16, 84)
        canvas.plate(shelf, theme.WELL)
        parts.draw_charm_row(frame, Id.RIVAL_CHARM, crossing.rival_charms, shelf.inflate(-12, -12))
        if not crossing.rival_charms:
            canvas.text_box(
                tr("{name} has no charms.", name=name_of(crossing.rival)), shelf.inflate(-24, -8), _NOTE, CENTRE
            )
        # Translators: heads the rules of one match.
        y = draw_heading(canvas, room, y + 248, tr("The game"))
        rules = [*map(twist_sentence, crossing.twists), tr(ORDER[crossing.seat])]
        draw_rules(canvas, FRect(room.x, y, room.w, 200), rules, len(rules) - bool(crossing.twist))
        passage = dict(run.sailed).get(crossing)
        heading = tr("Your charm") if passage and passage.charm else tr("For a win")
        y = draw_heading(canvas, room, y + 214, heading)
        place = FRect(room.x, y, room.w, 170)
        if passage and passage.charm:
            _draw_reward(frame, place, CHARMS[passage.charm])
        elif crossing.is_last:
            canvas.icon("ornaments/winner", (room.centerx, y + 76), 170)
            note = tr("A win clears the expedition. After a loss you may try again, while a lantern is alight.")
            canvas.text_box(note, FRect(room.x, y + 156, room.w, 110), _NOTE, CENTRE, 1.15)
        elif passage and passage.won is False:
            parts.draw_lantern(canvas, (room.centerx, y + 80), 140, lit=0)
            canvas.text_box(tr("A lantern went out here."), FRect(room.x, y + 160, room.w, 70), _NOTE, CENTRE)
        else:
            _draw_reward(frame, place, rewards[0])
            _draw_extras(canvas, FRect(room.x, place.bottom + 2, room.w, 100), crossing)


def _draw_reward(frame: Frame, rect: FRect, charm: Charm) -> None:
    canvas, x = frame.canvas, rect.x + 118
    charm_icon(frame, Nth(Id.REWARD, charm.id), charm, (rect.x + 50, rect.centery - 6), 108)
    canvas.text(charm_name(charm), (x, rect.y + 18), theme.NAME, room=rect.right - x)
    canvas.text_box(
        charm_sentence(charm), FRect(x, rect.y + 38, rect.right - x + 8, rect.h - 40), theme.BODY.medium, leading=1.1
    )


def _draw_extras(canvas: Canvas, rect: FRect, crossing: Crossing) -> None:
    """The rest of the offer, face down, and a perilous crossing's lantern."""
    words_room = FRect(rect.x + 118, rect.y, rect.w - 110, 48)
    for centre in parts.spread((rect.x + 50, words_room.centery), OFFERED - 1, 48):
        canvas.icon("expeditions/unseen-charm", centre, 44)
    # Translators: two other charms.
    canvas.text_box(tr("Or one of two others"), words_room, theme.BODY.medium, leading=1)
    if crossing.perilous:
        parts.draw_lantern(canvas, (rect.x + 50, words_room.centery + 50), 50)
        # Translators: a further reward. Lanterns are lives, and {most} is their limit.
        text = tr("And a lantern, up to {most}", most=MOST_LANTERNS)
        canvas.text_box(text, words_room.move(0, 50), theme.BODY.medium.ink(theme.LAMPLIGHT), leading=1)


def draw_ending(frame: Frame, panel: FRect, logged: LoggedRun, news: list[str]) -> None:
    """`news` is what the run has opened."""
    canvas, run = frame.canvas, logged.run
    with side_panel(frame, panel, words.ending(run)) as room:
        if run.is_cleared:
            canvas.icon("ornaments/winner", (room.centerx, room.y + 96), 260)
        else:
            parts.draw_lantern(canvas, (room.centerx, room.y + 96), 190, lit=run.abandoned)
        canvas.text(words.tally(run), (room.centerx, room.y + 226), theme.NAME, CENTRE, room.w)
        y = draw_heading(canvas, room, room.y + 286, tr("Your charms"))
        for index, charms in enumerate((run.charms[:4], run.charms[4:])):
            parts.draw_charm_row(frame, Id.KEPT, charms, FRect(room.x, y + 4 + 100 * index, room.w, 94))
        if not run.charms:
            canvas.text_box(tr("You won no charm."), FRect(room.x, y, room.w, 100), _NOTE, CENTRE)
        y += 238 if run.charms[4:] else 138
        if news:
            # Translators: heads what has just been unlocked.
            y = draw_heading(canvas, room, y, tr("Newly open"))
            draw_rules(canvas, FRect(room.x, y, room.w, 230), news, 0)
        elif logged.practice:
            canvas.text_box(tr(words.PRACTICE), FRect(room.x, y, room.w, 80), _NOTE, CENTRE)
