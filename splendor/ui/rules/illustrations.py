"""The illustrations of the rules. Each function fills the rectangle that it is given."""

from collections.abc import Sequence

from pygame import FRect

from splendor.content.cast import COURT
from splendor.content.decks import OUR_DECK, deck_named
from splendor.engine.pieces import Gem, Tokens
from splendor.text import pieces
from splendor.text.language import later, tr, trn
from splendor.text.players import name_of
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, RIGHT, Canvas, Point, around
from splendor.ui.gfx.fitting import staggered
from splendor.ui.shell.key_names import FULL_SCREEN_KEY, key_name
from splendor.ui.shell.pads import Family, PadButton
from splendor.ui.sprites.card import CardSprite
from splendor.ui.sprites.faces import CARD_SIZE, NOBLE_SIZE, NobleFace
from splendor.ui.sprites.noble import NobleSprite
from splendor.ui.sprites.piece import Piece
from splendor.ui.sprites.ring import draw_score
from splendor.ui.sprites.token import TokenSprite, draw_bonus, draw_pip
from splendor.ui.widgets.glyphs import draw_glyph
from splendor.ui.widgets.portrait import draw_medallion

_CAPTION = theme.STRONG.large._replace(shadow=True)
_PAD = {
    # Translators: this and those below say what a button or key does.
    PadButton.A: later("select what is in focus"),
    PadButton.B: later("cancel, go back or pause"),
    PadButton.X: later("buy, or confirm"),
    PadButton.Y: later("reserve the card in focus"),
    PadButton.LEFT_SHOULDER: later("go to a card you can afford"),
    PadButton.RIGHT_SHOULDER: later("go to the gems"),
    PadButton.LEFT_TRIGGER: later("undo"),
    PadButton.RIGHT_TRIGGER: later("redo"),
    PadButton.VIEW: later("hint"),
    PadButton.MENU: later("pause"),
}
_KEYS = (
    # Translators: the names of keys, as printed on your keyboards. The letters stay the same.
    (later("Tab, arrows"), later("move the focus")),
    (later("Space"), later("press what is in focus")),
    (later("Enter"), later("confirm")),
    (later("Esc"), later("cancel, go back or pause")),
    (later("1 to 6"), later("pick or return a token")),
    (later("R"), later("reserve the chosen card")),
    (later("H"), later("hint")),
    (later("{command}+Z, {command}+Y"), later("undo, redo")),
    (later("{command}+S"), later("save under a name")),
    (later("Page Up, Down"), later("scroll")),
    (later("F1"), later("these rules")),
    (later("{full_screen}"), later("full screen")),
)
_READOUTS = {
    "W": later("Read the scores"),
    "I": later("Read my holdings"),
    "U": later("Read the rivals’ holdings"),
    "B": later("Read the supply"),
    "K": later("Read the nobles"),
    "A": later("Read what I can afford"),
    "M": later("Type a move"),
    "F6": later("Speak the whole screen"),
}


def _lay(canvas: Canvas, piece: Piece) -> FRect:
    piece.draw_shadow(canvas)
    piece.draw(canvas)
    return piece.rect


def _card(canvas: Canvas, number: int, centre: Point, zoom: float, face_up: bool = True) -> FRect:
    card = deck_named(OUR_DECK).card(number)
    rect = around(centre, CARD_SIZE[0] * zoom, CARD_SIZE[1] * zoom)
    return _lay(canvas, CardSprite(card if face_up else None, card.level, rect))


def _chips(canvas: Canvas, gems: Sequence[Gem], centre: Point, size: float) -> None:
    for index, gem in enumerate(gems):
        x = centre[0] + (index - (len(gems) - 1) / 2) * size * 1.1
        _lay(canvas, TokenSprite(gem, around((x, centre[1]), size)))


def _bonuses(canvas: Canvas, bonuses: Tokens, centre: Point) -> None:
    kinds = bonuses.kinds()
    for index, gem in enumerate(kinds):
        x = centre[0] + (index - (len(kinds) - 1) / 2) * 104
        draw_bonus(canvas, gem, bonuses[gem], around((x, centre[1]), 92, 70))


def anatomy(canvas: Canvas, stage: FRect) -> None:
    card = _card(canvas, 63, stage.center, 2)
    for title, note, x, y, side in (
        (tr("Points"), tr("towards the goal"), card.left, card.y + 56, -1),
        (tr("Cost"), tr("in gems"), card.left, card.bottom - 134, -1),
        (tr("Bonus"), tr("a ruby off every cost"), card.right, card.y + 56, 1),
    ):
        canvas.line(((x + side * 6, y), (x + side * 36, y)), theme.LAMPLIGHT, 3)
        canvas.text(title, (x + side * 46, y), theme.HEADING, (1 - side) / 2, 150)
        canvas.paragraph(note, (x + side * 46, y + 20), theme.BODY.medium, 136, (1 - side) / 2, 1.15)


def takes(canvas: Canvas, stage: FRect) -> None:
    _chips(canvas, (Gem.DIAMOND, Gem.EMERALD, Gem.RUBY), (stage.centerx, stage.y + 130), 136)
    canvas.text(tr("Three different colours"), (stage.centerx, stage.y + 232), _CAPTION, CENTRE, stage.w - 40)
    canvas.text(tr("or"), stage.center, theme.ASIDE.x_large.ink(theme.LAMPLIGHT), CENTRE, stage.w - 40)
    _chips(canvas, (Gem.SAPPHIRE,) * 2, (stage.centerx, stage.bottom - 190), 136)
    caption = tr("Two of a colour, from a pile of four or more")
    canvas.text(caption, (stage.centerx, stage.bottom - 88), _CAPTION, CENTRE, stage.w - 40)


def discount(canvas: Canvas, stage: FRect) -> None:
    card, owned = deck_named(OUR_DECK).card(67), Tokens.of(*[Gem.DIAMOND] * 2, *[Gem.SAPPHIRE] * 2)
    _card(canvas, card.id, (stage.x + 190, stage.centery), 1.65)
    x = stage.right - 200
    canvas.text(tr("If you own these cards"), (x, stage.y + 160), _CAPTION, CENTRE, 330)
    _bonuses(canvas, owned, (x, stage.y + 228))
    # Translators: follows “If you own these cards” and their picture, and leads to a picture of gems.
    canvas.text(tr("you pay only"), (x, stage.y + 360), _CAPTION, CENTRE, 330)
    _chips(canvas, card.cost.beyond(owned).each(), (x, stage.y + 440), 96)


def reserving(canvas: Canvas, stage: FRect) -> None:
    _card(canvas, 78, (stage.centerx - 170, stage.y + 200), 1.35)
    canvas.text(
        tr("or"), (stage.centerx, stage.y + 200), theme.ASIDE.x_large.ink(theme.LAMPLIGHT), CENTRE, stage.w - 40
    )
    _card(canvas, 44, (stage.centerx + 170, stage.y + 200), 1.35, face_up=False)
    _chips(canvas, (Gem.GOLD,), (stage.centerx, stage.bottom - 170), 136)
    # Translators: follows a picture of a reserved card.
    canvas.text(tr("and one gold"), (stage.centerx, stage.bottom - 68), _CAPTION, CENTRE, stage.w - 40)


def gold(canvas: Canvas, stage: FRect) -> None:
    card = deck_named(OUR_DECK).card(25)
    _card(canvas, card.id, (stage.x + 190, stage.centery), 1.65)
    held = card.cost.each()[:-1]
    x = stage.right - 200
    canvas.text(tr("You pay the gems you have"), (x, stage.y + 160), _CAPTION, CENTRE, 370)
    _chips(canvas, held, (x, stage.y + 240), 92)
    # Translators: follows “You pay the gems you have”.
    text = tr("and one gold for the gem you lack")
    canvas.paragraph(text, (x, stage.y + 330), _CAPTION, 300, CENTRE)
    _chips(canvas, (Gem.GOLD,), (x, stage.y + 470), 110)


def visit(canvas: Canvas, stage: FRect) -> None:
    face = NobleFace(deck_named(OUR_DECK).noble(7), COURT[7])
    _lay(canvas, NobleSprite(face, around((stage.centerx, stage.y + 196), *(side * 2 for side in NOBLE_SIZE))))
    caption = tr("Own these cards, and {noble} joins you", noble=name_of(face.animal))
    canvas.text(caption, (stage.centerx, stage.y + 404), _CAPTION, CENTRE, stage.w - 40)
    _bonuses(canvas, face.noble.demand, (stage.centerx, stage.y + 476))
    for index, animal in enumerate(COURT.values()):
        draw_medallion(canvas, animal, (stage.centerx + (index - (len(COURT) - 1) / 2) * 71, stage.bottom - 66), 68)


def tie(canvas: Canvas, stage: FRect) -> None:
    for x, cards in ((stage.centerx - 170, 12), (stage.centerx + 170, 14)):
        draw_score(canvas, (x, stage.centery - 20), 200, 16, 15)
        # Translators: under a player's score.
        canvas.text(
            trn("with {count} card", "with {count} cards", cards), (x, stage.centery + 110), _CAPTION, CENTRE, 330
        )
    canvas.icon("ornaments/winner", (stage.centerx - 170, stage.centery - 170), 130)
    # Translators: level means tied.
    caption = tr("Level on points: fewer cards wins")
    canvas.text(
        caption, (stage.centerx, stage.bottom - 90), theme.ASIDE.x_large.ink(theme.LAMPLIGHT), CENTRE, stage.w - 40
    )


def legend(canvas: Canvas, stage: FRect) -> None:
    names = staggered([pieces.gem_title(gem) for gem in Gem], _CAPTION.medium, 110)
    for gem, cards, held in zip(Gem, (2, 1, 3, 1, 2, 0), (1, 2, 1, 1, 2, 1), strict=True):
        x = stage.centerx + (gem - 2.5) * 116
        _chips(canvas, (gem,), (x, stage.y + 110), 100)
        canvas.text(
            pieces.gem_title(gem), (x, stage.y + 186 + names[gem][0]), _CAPTION.medium, CENTRE, min(names[gem][1], 156)
        )
        if cards:
            draw_bonus(canvas, gem, cards, around((x, stage.y + 372), 92, 70))
        draw_pip(canvas, gem, held, (x, stage.y + 570), 33)
    canvas.text(
        tr("Arched windows count cards, which you keep"), (stage.centerx, stage.y + 300), _CAPTION, CENTRE, stage.w - 40
    )
    canvas.text(
        tr("Gem outlines count tokens, which you spend"), (stage.centerx, stage.y + 496), _CAPTION, CENTRE, stage.w - 40
    )


def keys(canvas: Canvas, stage: FRect) -> None:
    for index, (key, meaning) in enumerate(_KEYS):
        y = stage.centery + (index - (len(_KEYS) - 1) / 2) * 52
        name = tr(key, command=key_name("ctrl"), full_screen=FULL_SCREEN_KEY)
        canvas.text(name, (stage.centerx - 70, y), _CAPTION.ink(theme.LAMPLIGHT), RIGHT, stage.w / 2 - 84)
        canvas.text(tr(meaning), (stage.centerx - 36, y), theme.BODY, room=stage.w / 2 + 20)


def readouts(canvas: Canvas, stage: FRect) -> None:
    for index, (key, meaning) in enumerate(_READOUTS.items()):
        y = stage.centery + (index - (len(_READOUTS) - 1) / 2) * 76
        canvas.plate(around((stage.x + 110, y), 68, 58), theme.POPUP)
        canvas.text(key, (stage.x + 110, y), _CAPTION.ink(theme.LAMPLIGHT), CENTRE, stage.w - 40)
        canvas.text(tr(meaning), (stage.x + 172, y), theme.BODY, room=stage.w - 192)


def pad(canvas: Canvas, stage: FRect) -> None:
    for index, (button, meaning) in enumerate(_PAD.items()):
        y = stage.centery + (index - (len(_PAD) - 1) / 2) * 62
        for column, family in enumerate(Family):
            draw_glyph(canvas, button, family, (stage.x + 70 + 66 * column, y))
        canvas.text(tr(meaning), (stage.x + 260, y), theme.BODY, room=stage.w - 280)
