"""One player's panel: who they are, their points, charms, bonuses and tokens."""

from functools import partial

from pygame import FRect

from splendor.engine.pieces import COLOURS, Gem, Tokens
from splendor.play.match.targets import Bonus, Purse
from splendor.text import labels, pieces
from splendor.text.language import listed, tr, trc, trn
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx import fitting, lettering
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, Point, around
from splendor.ui.gfx.lettering import grown
from splendor.ui.shell.hotspot import Hotspot, Role, State
from splendor.ui.shell.ids import Nth
from splendor.ui.sprites.faces import NOBLE_SIZE, CardFace
from splendor.ui.sprites.ring import draw_score
from splendor.ui.sprites.token import draw_bonus, draw_pip
from splendor.ui.table.board import Board
from splendor.ui.table.ids import TableId
from splendor.ui.table.panels.charm_row import draw_charms
from splendor.ui.table.pieces import marks
from splendor.ui.table.pieces.previews import preview
from splendor.ui.table.pieces.reserved_cards import draw_hand
from splendor.ui.theme import table as table_theme
from splendor.ui.theme.type_scale import TextStyle
from splendor.ui.widgets.portrait import draw_portrait

_MINI_CARD = (59, 79)
Status = tuple[str, TextStyle]


def draw_panel(board: Board, seat: int, status: Status, unlit: int, acting: tuple[int, ...] = ()) -> None:
    """Draw a seat's panel. The score ring has yet to light the last `unlit` points. The `acting` charms are lit."""
    view, player, draft = board.view, board.view.players[seat], board.composer.draft
    active = view.to_move == seat or seat in view.winners
    board.part(("glass", seat), view.winners, _draw_glass, seat, active)
    board.part(("header", seat), player.nobles, _draw_header, seat, status)
    board.part(("score", seat), (), _draw_score, seat, player.points, unlit)
    if board.view.rules.charms:
        board.part(("charms", seat), (), draw_charms, seat, acting)
    board.part(("bonuses", seat), player.cards, _draw_bonuses, seat)
    returning = draft.tokens if draft and board.composer.returning and draft.view.seat == seat else None
    board.part(("tokens", seat), (), _draw_tokens, seat, player.tokens, returning)
    if draft and draft.view.seat == seat:
        draw_hand(board, seat)
    else:
        board.part(("hand", seat), player.reserved, draw_hand, seat)


def _draw_glass(board: Board, seat: int, active: bool) -> None:
    canvas, panel = board.frame.canvas, board.layout.panels[seat]
    awaited = active and board.seats[seat].level is None and not board.view.winners
    canvas.halo(panel.rect, theme.GLOW._replace(spread=2, blur=8) if awaited else theme.SHADOW, covered=True)
    canvas.plate(panel.rect, theme.PANEL)
    band = panel.header.inflate(-4, -2).move(0, 1)
    # It is taller than it shows, so that only its upper corners are round.
    with canvas.clipped(band):
        canvas.cover(f"ornaments/band-{seat}", FRect(band.topleft, (band.w, band.h + 8)), radius=8)
    if not active:
        canvas.plate(band, table_theme.RESTING_HEADER)
    canvas.fill(FRect(band.bottomleft, (band.w, 1.5)), table_theme.HEADER_RULE)
    if active:
        canvas.plate(panel.rect.inflate(2, 2), theme.LIT_EDGE._replace(width=2.8, radius=11), 1 if awaited else 0.6)
        marker = "ornaments/winner" if board.view.winners else "ornaments/arrow"
        canvas.icon(marker, (panel.rect.x - 10, panel.header.centery), 38)


def _draw_header(board: Board, seat: int, status: Status) -> None:
    frame, canvas, panel = board.frame, board.frame.canvas, board.layout.panels[seat]
    nobles, header = board.view.players[seat].nobles, panel.header
    draw_portrait(canvas, seat, board.seats[seat], (header.x + header.h / 2 + 4, header.centery), header.h - 5)
    right = (panel.medallion(len(nobles) - 1) if nobles else panel.score).left - 8
    x, (words, asked) = header.x + header.h + 10, status
    room = right - x - (38 if seat == 0 else 0)
    name: lettering.Type = theme.NAME.xx_large if panel.roomy else theme.NAME.large
    style: lettering.Type = asked.large if panel.roomy else asked
    if name.size + style.size > header.h * 1.2:
        name, style = name.at(min(name.size, header.h * 0.62)), style.at(min(style.size, header.h * 0.5))
        style = style if fitting.fits(words, style, room) else asked.at(asked.usual_size)
    used = max(
        canvas.text(board.seats[seat].shown_name, (x, header.y + header.h * 0.31), name, room=room),
        canvas.text(words, (x, header.y + header.h * 0.75), style, room=room),
    )
    if seat == 0:
        # The room allowed for the status does not change with it, so that the mark stays put.
        _draw_first_player(board, FRect(right, panel.header.centery - 14, 0, 30), right - x - 8 - max(used, 128))
    for index, noble in enumerate(nobles):
        canvas.picture(board.face(noble, seat).picture, panel.medallion(index))
    if nobles:
        title = listed(name_of(board.court[noble.id]) for noble in nobles)
        area = panel.medallion(0).union(panel.medallion(len(nobles) - 1))
        if frame.add(
            Hotspot(Nth(TableId.NOBLES, seat), area, Role.INFO, labels.within(board.seats[seat].shown_name, title))
        ):
            preview(frame, title, [board.face(noble, seat) for noble in nobles], panel.rect, NOBLE_SIZE)


def _draw_first_player(board: Board, end: FRect, room: float) -> None:
    """A star that grows leftwards from `end`, with its words if there is room for them."""
    canvas, label, style = board.frame.canvas, tr("First player"), theme.STRONG
    worded = (width := lettering.width(label, style) + 44) <= room
    box = FRect(0, 0, width if worded else end.h, end.h)
    box.topright = end.topright
    canvas.plate(box, table_theme.TAG)
    canvas.icon("ornaments/first", (box.x + (17 if worded else 15), box.centery), 24)
    if worded:
        canvas.text(label, (box.x + 32, box.centery), style)
    tip = tr("First player: every round begins here.")
    board.frame.add(Hotspot(TableId.FIRST_PLAYER, box, Role.INFO, label, tip=tip, focusable=False))


def _draw_score(board: Board, seat: int, points: int, unlit: int) -> None:
    ring = board.layout.panels[seat].score
    draw_score(board.frame.canvas, ring.center, ring.w, points, board.view.rules.goal, unlit)


def _draw_bonuses(board: Board, seat: int) -> None:
    frame, canvas, panel = board.frame, board.frame.canvas, board.layout.panels[seat]
    player, owner = board.view.players[seat], board.seats[seat].shown_name
    faces = [CardFace(card, board.rules_of(seat)) for card in player.cards]
    for gem in COLOURS:
        cards = [face for face in faces if gem in player.bonuses_from(face.card)]
        column, tab = panel.columns[gem], panel.bonuses[gem]
        canvas.plate(_below_arch(column, tab), table_theme.COLUMNS[gem])
        if panel.fan_height > 50:
            niche = FRect(column.x, column.y + 4, column.w, panel.fan_height + 14)
            canvas.pane(niche, table_theme.UNLIT_WINDOWS[gem], 0.45)
            _draw_fan(canvas, cards, niche)
        draw_bonus(canvas, gem, len(cards), tab)
        tip = "" if cards else tr("No cards of this colour yet. Each takes one gem of its colour off every price.")
        area = FRect(column.topleft, (column.w, tab.bottom - column.y))
        title = f"{owner} · {pieces.gem_title(gem)} · {pieces.cards(len(cards))}"
        if frame.add(Hotspot(Bonus(seat, gem), area, Role.INFO, title, tip=tip, focusable=False)) and cards:
            preview(frame, title, cards, panel.rect)
    wild = panel.bonuses[Gem.GOLD]
    tint = _below_arch(panel.columns[Gem.GOLD], wild.move(0, 24 - grown(24)))
    canvas.plate(tint, table_theme.COLUMNS[Gem.GOLD])
    _draw_caption(
        canvas, trc("gold stands for any gem", "wild"), (wild.centerx, wild.bottom - 14), theme.ASIDE, wild.w - 6
    )

    total = FRect(panel.rect.right - 62, panel.bonuses[0].bottom - 47, 56, 48)
    # In a low panel the score is just above, so the figure cannot grow.
    style = theme.COUNT.xx_large if panel.roomy else theme.STRONG.at(total.h * 0.58)
    middle = total.y + 32 - style.size * 0.72
    canvas.text(str(len(player.cards)), (total.centerx, middle), style, CENTRE, total.w)
    # Translators: under the number of cards bought. Very short.
    _draw_caption(
        canvas, trn("card", "cards", len(player.cards)), (total.centerx, total.y + 35), theme.CAPTION, total.w
    )
    title = labels.within(owner, pieces.cards(len(player.cards)))
    tip = "" if player.cards else tr("No cards bought yet.")
    area = total.union((total.x, middle - style.size / 2, total.w, 1))  # A large figure stands out above.
    if frame.add(Hotspot(Nth(TableId.CARDS, seat), area, Role.INFO, title, tip=tip)) and player.cards:
        preview(frame, title, sorted(faces, key=lambda face: (face.card.bonus, face.card.id)), panel.rect)


def _draw_caption(canvas: Canvas, word: str, at: Point, style: TextStyle, room: float) -> None:
    """Two of these stand side by side. Each leaves some of its room if it can, or they would read as one phrase."""
    snug = next((each for each in (room - 8, room - 4) if fitting.fits(word, style, each)), room)
    canvas.text(word, at, style, CENTRE, snug)


def _below_arch(column: FRect, window: FRect) -> FRect:
    return FRect(column.x, window.y + 16, column.w, column.bottom - window.y - 16)


def _draw_fan(canvas: Canvas, cards: list[CardFace], room: FRect) -> None:
    """Bought cards, tucked behind their bonus so that each one's points show."""
    front = min(66, room.h - 6)
    step = min(20, (room.h - front - 3) / max(1, len(cards) - 1))
    with canvas.clipped(room):
        for index, card in enumerate(cards):
            rect = FRect((room.x + 2, room.bottom - front - step * (len(cards) - 1 - index)), _MINI_CARD)
            canvas.picture(card, rect)


def _draw_tokens(board: Board, seat: int, tokens: Tokens, returning: Tokens | None) -> None:
    frame, canvas, panel, owner = (
        board.frame,
        board.frame.canvas,
        board.layout.panels[seat],
        board.seats[seat].shown_name,
    )
    for gem in Gem:
        rect, name = panel.tokens[gem], Purse(seat, gem)
        click, put_back = partial(board.composer.click_token, seat, gem), partial(board.composer.put_back, gem)
        label = partial(labels.tokens, owner, gem, tokens[gem])
        state = State(disabled=returning is None)
        # Gold's column is narrow, so its target leans outwards to leave a fingertip's room for its neighbour.
        area = rect.move(4, 0) if gem is Gem.GOLD else rect
        frame.add(Hotspot(name, area, Role.BUTTON, label, click, on_right_click=put_back, focusable=False, state=state))
        if returning is not None and tokens[gem]:
            marks.glow(frame, rect.inflate(-12, -12), 99)
        draw_pip(canvas, gem, tokens[gem], rect.center, rect.w * 21 / 48)
        if returning and returning[gem]:
            marks.tag(canvas, f"−{returning[gem]}", (rect.centerx + 12, rect.y - 4))

    limit = board.view.players[seat].rules.token_limit
    x, y = panel.rect.right - 35, panel.tokens[0].centery - 3
    tip = trn(
        "{count} token held, gold included. The most that can be kept is {limit}.",
        "{count} tokens held, gold included. The most that can be kept is {limit}.",
        tokens.total,
        limit=limit,
    )
    area, label = around((x + 3, y + 6), 56, 44), partial(labels.within, owner, tip)
    frame.add(Hotspot(Nth(TableId.TOKENS, seat), area, Role.INFO, label, tip=tip, focusable=False))
    ink = theme.WARNING if tokens.total >= limit - 1 else theme.IVORY
    x += 3 * (tokens.total >= 10)
    canvas.text(str(tokens.total), (x - 3, y), theme.COUNT.large.ink(ink), RIGHT, 28)
    canvas.text(f"/{limit}", (x - 2, y + 2.5), theme.STRONG.ink(ink if ink == theme.WARNING else theme.MUTED), room=32)
    for index in range(limit):
        tick = FRect(panel.rect.right - 57 + index * 48 / limit, y + 18, 30 / limit, 7)
        canvas.fill(tick, ink if index < tokens.total else table_theme.NO_TOKEN_TICK)
