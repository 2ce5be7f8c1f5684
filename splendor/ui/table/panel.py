"""One player's panel: who they are, their points, bonuses and tokens."""

from functools import cache, partial

from pygame import FRect

from splendor.engine.pieces import COLOURS, TOKEN_LIMIT, Card, Gem, Tokens
from splendor.play.places import Bonus, Purse
from splendor.text import words
from splendor.text.language import tr, trn
from splendor.ui import theme
from splendor.ui.controls import Hotspot
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, Point, around
from splendor.ui.gfx.lettering import Type
from splendor.ui.gfx.shapes import Plate
from splendor.ui.ids import Nth
from splendor.ui.sprites.faces import NOBLE_SIZE, CardFace, NobleFace
from splendor.ui.sprites.token import draw_bonus, draw_disc, draw_gem
from splendor.ui.table import marks
from splendor.ui.table.board import Board
from splendor.ui.table.hand import draw_hand
from splendor.ui.table.ids import TableId
from splendor.ui.table.previews import preview
from splendor.ui.widgets.portrait import draw_portrait

_COLUMNS = tuple(Plate((colour + "1A",), radius=7) for colour in theme.GEM_COLOURS)
_MINI_CARD = (57, 76)
Status = tuple[str, Type]


@cache
def _header(seat: int, active: bool) -> Plate:
    colour = theme.SEAT_COLOURS[seat]
    return Plate(
        (colour + ("F2" if active else "80"), colour + ("4C" if active else "10")), radius=10, direction="across"
    )


def draw_score(canvas: Canvas, points: int, centre: Point, size: float = 74) -> None:
    canvas.icon("ornaments/laurel", (centre[0], centre[1] + size * 0.04), size)
    canvas.text(
        str(points),
        (centre[0], centre[1] - size * 0.03),
        theme.POINTS.at(size * (0.62 if points < 10 else 0.5)),
        CENTRE,
    )


def draw_panel(board: Board, seat: int, status: Status) -> None:
    view, player, draft = board.view, board.view.players[seat], board.composer.draft
    active = view.to_move == seat or seat in view.winners
    board.part(("cloth", seat), view.winners, _draw_cloth, seat, active)
    board.part(("header", seat), (player.nobles, player.cards), _draw_header, seat, status)
    board.part(("bonuses", seat), player.cards, _draw_bonuses, seat)
    returning = draft.tokens if draft and board.composer.returning and draft.view.seat == seat else None
    board.part(("tokens", seat), (), _draw_tokens, seat, player.tokens, returning)
    if draft and draft.view.seat == seat:
        draw_hand(board, seat)
    else:
        board.part(("hand", seat), player.reserved, draw_hand, seat)


def _draw_cloth(board: Board, seat: int, active: bool) -> None:
    canvas, panel = board.frame.canvas, board.layout.panels[seat]
    canvas.halo(panel.rect, theme.SHADOW)
    if active:
        awaited = board.seats[seat].level is None and not board.view.winners
        canvas.halo(panel.rect, theme.GLOW._replace(spread=2, blur=8), 10, 0.8 if awaited else 0.35)
    canvas.plate(panel.rect, theme.CLOTH)
    with canvas.clipped(panel.header):
        canvas.plate(FRect(panel.header.topleft, (panel.header.w, 80)), _header(seat, active))
    canvas.fill(FRect(panel.header.bottomleft, (panel.header.w, 1)), "#D9B66870")
    if active:
        canvas.plate(panel.rect.inflate(2, 2), theme.LIT_EDGE._replace(width=2.8, radius=11))
        marker = "ornaments/crown" if board.view.winners else "ornaments/arrow"
        canvas.icon(marker, (panel.rect.x - 7, panel.header.centery), 36)


def _draw_header(board: Board, seat: int, status: Status) -> None:
    frame, canvas, panel = board.frame, board.frame.canvas, board.layout.panels[seat]
    player, name, (x, y) = board.view.players[seat], board.seats[seat].name, panel.rect.topleft
    draw_portrait(canvas, seat, board.seats[seat], (x + 36, y + 33), 56)
    right = panel.cameo(len(player.nobles) - 1).left - 4 if player.nobles else panel.rect.right - 92
    key_room = 42 if seat == 0 else 0
    room = right - x - 68 - key_room
    used = max(
        canvas.text(name, (x + 68, y + 21), theme.NAME, room=room),
        canvas.text(status[0], (x + 68, y + 47), status[1], room=room),
    )
    if seat == 0:
        # Far enough along that it stays put as the status changes.
        key = around((x + 68 + min(max(used, 132), room) + 24, y + 32), 38)
        canvas.icon("ornaments/key", key.center, key.w)
        frame.add(Hotspot(TableId.FIRST_PLAYER, key, tip=tr("First player: every round begins here."), focusable=False))
        if right - key.right > 56:
            style, width = theme.STRONG.at(18).ink("#F0D898"), min(right - key.right - 4, 72)
            canvas.paragraph(tr("First player"), (key.right + 7, y + 14), style, width, leading=1, height=36)
    for index, noble in enumerate(player.nobles):
        canvas.picture(NobleFace(noble).picture, panel.cameo(index))
    if player.nobles and frame.add(
        Hotspot(Nth(TableId.NOBLES, seat), panel.cameo(0).union(panel.cameo(len(player.nobles) - 1)))
    ):
        title = words.listed(words.noble_name(noble.id) for noble in player.nobles)
        preview(frame, title, [NobleFace(noble) for noble in player.nobles], panel.rect, NOBLE_SIZE)
    draw_score(canvas, player.points, panel.score.center)


def _draw_bonuses(board: Board, seat: int) -> None:
    frame, canvas, panel = board.frame, board.frame.canvas, board.layout.panels[seat]
    player, owner = board.view.players[seat], board.seats[seat].name
    for gem in COLOURS:
        cards = [card for card in player.cards if card.bonus is gem]
        column, tab = panel.columns[gem], panel.bonuses[gem]
        canvas.plate(column, _COLUMNS[gem])
        if panel.fan_height > 50:
            _draw_fan(canvas, cards, FRect(column.topleft, (column.w, panel.fan_height + 8)))
        draw_bonus(canvas, gem, len(cards), tab)
        tip = (
            ""
            if cards
            else tr("No {gem} cards yet. Each one takes one {gem} off every price.", gem=words.gem_name(gem))
        )
        area = FRect(column.topleft, (column.w, tab.bottom - column.y))
        if frame.add(Hotspot(Bonus(seat, gem), area, tip=tip, focusable=False)) and cards:
            preview(
                frame,
                trn(
                    "{name}: {count} {gem} card",
                    "{name}: {count} {gem} cards",
                    len(cards),
                    name=owner,
                    gem=words.gem_name(gem),
                ),
                [CardFace(card) for card in cards],
                panel.rect,
            )
    canvas.plate(panel.columns[Gem.GOLD], _COLUMNS[Gem.GOLD])
    draw_gem(canvas, Gem.GOLD, panel.bonuses[Gem.GOLD].center, 13)

    total = FRect(panel.rect.right - 60, panel.bonuses[0].y, 54, 50)
    canvas.text(str(len(player.cards)), (total.centerx, total.y + 14), theme.STRONG.at(24), CENTRE)
    canvas.text(
        trn("card", "cards", len(player.cards)), (total.centerx, total.y + 35), theme.SMALL.at(18), CENTRE, total.w
    )
    if (
        frame.add(Hotspot(Nth(TableId.CARDS, seat), total, tip="" if player.cards else tr("No cards bought yet.")))
        and player.cards
    ):
        ordered = sorted(player.cards, key=lambda card: (card.bonus, card.id))
        preview(frame, f"{owner}: {words.cards(len(ordered))}", [CardFace(card) for card in ordered], panel.rect)


def _draw_fan(canvas: Canvas, cards: list[Card], room: FRect) -> None:
    """Bought cards, tucked behind their bonus so that each one's points show."""
    front = min(58, room.h - 6)
    step = min(20, (room.h - front - 3) / max(1, len(cards) - 1))
    with canvas.clipped(room):
        for index, card in enumerate(cards):
            rect = FRect((room.x + 2, room.bottom - front - step * (len(cards) - 1 - index)), _MINI_CARD)
            canvas.picture(CardFace(card), rect)


def _draw_tokens(board: Board, seat: int, tokens: Tokens, returning: Tokens | None) -> None:
    frame, canvas, panel = board.frame, board.frame.canvas, board.layout.panels[seat]
    for gem in Gem:
        rect, name = panel.tokens[gem], Purse(seat, gem)
        click, put_back = partial(board.composer.click_token, seat, gem), partial(board.composer.put_back, gem)
        frame.add(Hotspot(name, rect, click, on_right_click=put_back, focusable=False))
        if returning is not None and tokens[gem]:
            marks.glow(frame, rect.inflate(-12, -12), 99)
        draw_disc(canvas, gem, tokens[gem], rect.center, 20.5)
        if returning and returning[gem]:
            marks.tag(canvas, f"−{returning[gem]}", (rect.centerx + 12, rect.y - 4))

    x, y = panel.rect.right - 35, panel.tokens[0].centery - 3
    tip = trn(
        "{count} token held, gold included. Ten is the most that can be kept.",
        "{count} tokens held, gold included. Ten is the most that can be kept.",
        tokens.total,
    )
    frame.add(Hotspot(Nth(TableId.TOKENS, seat), around((x + 3, y + 6), 56, 44), tip=tip, focusable=False))
    ink = theme.WARNING if tokens.total >= TOKEN_LIMIT - 1 else theme.IVORY
    x += 3 * (tokens.total >= 10)
    canvas.text(str(tokens.total), (x - 3, y), theme.COUNT.at(26).ink(ink), RIGHT)
    canvas.text(
        f"/{TOKEN_LIMIT}", (x - 2, y + 2.5), theme.STRONG.at(18).ink(ink if ink == theme.WARNING else theme.MUTED)
    )
    for index in range(TOKEN_LIMIT):
        canvas.fill(
            FRect(panel.rect.right - 57 + index * 4.8, y + 18, 3, 7), ink if index < tokens.total else "#FFFFFF26"
        )
