"""The row of nobles, and how near each player is to them."""

from functools import partial

from pygame import FRect

from splendor.engine.moves import ChooseNoble
from splendor.engine.pieces import Noble
from splendor.engine.state import Phase
from splendor.play.match.targets import NobleTile
from splendor.text import labels, pieces
from splendor.text.language import tr
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx import fitting, lettering
from splendor.ui.gfx.canvas import CENTRE, RIGHT, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.gfx.transcript import merge_words
from splendor.ui.shell.hotspot import Hotspot, Purpose, Role, State
from splendor.ui.sprites.noble import NobleSprite
from splendor.ui.sprites.token import draw_bonus, draw_gem
from splendor.ui.table.board import Board
from splendor.ui.table.pieces import marks
from splendor.ui.theme import table as table_theme
from splendor.ui.widgets.pointing import popup

_PROGRESS_WIDTH, _PROGRESS_PITCH = 171, 57


def draw_nobles(board: Board) -> None:
    draft, players = board.composer.draft, board.view.players
    choices = draft.legal if draft and draft.view.phase is Phase.NOBLE else ()
    owners = {noble: seat for seat, player in enumerate(players) for noble in player.nobles}
    for noble in board.nobles:
        present = noble in board.view.nobles
        cards = players[board.focus].cards if present and board.focus is not None else None
        state = cards, board.rules_of(board.focus)
        choosable = ChooseNoble(noble.id) in choices
        board.part(NobleTile(noble.id), state, _draw_noble, noble, present, owners.get(noble), choosable)


def _draw_noble(board: Board, noble: Noble, present: bool, owner: int | None, choosable: bool) -> None:
    frame, canvas, name = board.frame, board.frame.canvas, NobleTile(noble.id)
    rect = board.layout.noble(board.nobles.index(noble), len(board.nobles))
    face = board.face(noble, board.focus if owner is None else owner)
    told = partial(
        labels.noble,
        face.rules.changed_noble(noble),
        name_of(board.court[noble.id]),
        None if owner is None else board.seats[owner].shown_name,
    )
    click = partial(board.composer.click_noble, noble)
    spot = Hotspot(name, rect, Role.BUTTON, told, click, state=State(disabled=not choosable), previews=True)
    spot.purpose = Purpose.ON_OFFER if choosable else None
    hovered = frame.add(spot)
    lift = frame.ease(name, hovered and present)
    sprite = NobleSprite(face, rect.scale_by(1 + 0.08 * lift))
    sprite.draw_shadow(canvas)
    if choosable:
        marks.glow(frame, sprite.rect, 8)
    sprite.draw(canvas, in_motion=0 < lift < 1)
    sprite.prefetch(canvas)
    if not present:
        canvas.plate(rect, table_theme.GONE)
        if owner is not None:
            label = FRect(rect.x + 5, rect.bottom - 41, rect.w - 10, 36)
            canvas.plate(label, table_theme.OWNERS[owner])
            # Translators: of a noble who has joined this player.
            text = tr("With {name}", name=board.seats[owner].shown_name)
            text = text if fitting.fits(text, theme.STRONG, label.w - 12) else board.seats[owner].shown_name
            canvas.text(text, label.center, theme.STRONG, CENTRE, label.w - 12)
    elif choosable:
        canvas.plate(sprite.rect.inflate(4, 4), theme.LIT_EDGE._replace(radius=9))
        marks.tag(canvas, tr("Choose"), (rect.centerx, rect.bottom + 12))
    elif board.focus is not None:
        _draw_progress(board, noble, board.focus, rect)
    if hovered and present and not choosable:
        frame.on_top.append(partial(_draw_race, board, noble, rect))


def _draw_progress(board: Board, noble: Noble, seat: int, rect: FRect) -> None:
    canvas, player, kinds = board.frame.canvas, board.view.players[seat], noble.demand.kinds()
    demand, owned = player.rules.demand(noble), player.bonuses
    pitch = min(_PROGRESS_PITCH, min(_PROGRESS_WIDTH, board.layout.pitch - 12) / len(kinds))
    box = around((rect.centerx, rect.bottom + 14), pitch * len(kinds) + 6, theme.STRONG.size * 0.7 + 10)
    canvas.plate(box, table_theme.TAG)
    # Many colours or large text leave room only for what is owned. The tile shows what is asked.
    has_room = lettering.width("0/0", theme.STRONG) <= pitch - 20
    start = len(canvas.transcript or ())
    for index, gem in enumerate(kinds):
        x, have = box.x + 14 + pitch * index, min(owned[gem], demand[gem])
        draw_gem(canvas, gem, (x, box.centery), 9.5)
        ink = theme.GOOD if have == demand[gem] else theme.IVORY if have else theme.MUTED
        told = f"{have}/{demand[gem]}" if has_room else str(have)
        canvas.text(told, (x + 12, box.centery), theme.STRONG.ink(ink), room=pitch - 20)
    if canvas.transcript is not None:
        merge_words(canvas.transcript, start, "")  # The figures mean nothing without their gems.
        if lacking := player.bonuses_lacking(noble):
            canvas.mark(rect, tr("You lack: {missing}.", missing=pieces.amounts(lacking)))


def _draw_race(board: Board, noble: Noble, rect: FRect) -> None:
    canvas, kinds, shown = board.frame.canvas, noble.demand.kinds(), board.rules_of(board.focus).changed_noble(noble)
    theirs = [player.rules.changed_noble(noble) for player in board.view.players]
    worths_differ = any(each.points != shown.points for each in theirs)
    box = FRect(0, 0, grown(210 + 84 * len(kinds) + 110 * worths_differ), grown(142 + 34 * len(board.seats)))
    box.midtop = rect.centerx, rect.bottom + 34
    popup(board.frame, box)
    title = f"{name_of(board.court[noble.id])} · {pieces.points(shown.points)}"
    canvas.text(title, (box.x + 18, box.y + grown(26)), theme.HEADING.large, room=box.w - 30)
    canvas.text(
        tr("Own these cards to win this noble."), (box.x + 18, box.y + grown(56)), theme.CAPTION, room=box.w - 30
    )
    for index, gem in enumerate(kinds):
        x = box.x + grown(236 + 84 * index)
        draw_bonus(canvas, gem, shown.demand[gem], around((x, box.y + grown(98)), grown(60), grown(42)))
        for seat, player in enumerate(board.view.players):
            demand = theirs[seat].demand
            have = min(player.bonuses[gem], demand[gem])
            style = theme.STRONG.ink(theme.GOOD if have == demand[gem] else theme.MIST)
            progress = tr("{number} of {count}", number=have, count=demand[gem])
            canvas.text(progress, (x, box.y + grown(144 + 34 * seat)), style, CENTRE, grown(78))
    for seat, occupant in enumerate(board.seats):
        y = box.y + grown(144 + 34 * seat)
        canvas.text(
            occupant.shown_name, (box.x + grown(184), y), theme.STRONG.ink(theme.SEAT_INKS[seat]), RIGHT, grown(168)
        )
        if worths_differ:
            canvas.text(pieces.points(theirs[seat].points), (box.right - 16, y), theme.STRONG, RIGHT, grown(104))
