"""Tokens, and the small marks that count gems. Discs are tokens; rectangles are bonuses."""

from pygame import FRect

from splendor.engine.pieces import Gem
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas, Point, around
from splendor.ui.gfx.shapes import Halo, Plate
from splendor.ui.sprites.piece import Piece

CHIP_SIZE = 104
CHIP_THICKNESS = 10.5

# How wide each picture is, in radii of the thing in it.
_GEM_SPAN, _PIP_SPAN, _DISC_SPAN = 256 / 104, 160 / 62, 160 / 66
# A diamond is widest near its top and a ruby near its foot, so their numbers sit off centre.
_PIP_NUMBER_DROP = (-0.14, 0, 0, 0.15, 0)
_UNDER = ("-under-0", "-under-1", "-under-2")  # The chips below the top one, each turned a little.
_WOBBLE = (0, 1.4, -1.1, 0.8, -1.5, 1.2, -0.6)
_NUMBERS = tuple(theme.COUNT.ink(ink)._replace(shadow=ink == "#FFFFFF") for ink in theme.GEM_INKS)
_NO_TOKENS = Plate(line=("#FFFFFF30",), width=1.2, radius=99)
_ONYX_HALO = Halo("#D8D0E0A8", blur=5)
_BONUS_TABS = tuple(Plate(band, theme.GILT, radius=6) for band in theme.GEM_BANDS)
_EMPTY_TABS = tuple(Plate((colour + "16",), ("#FFFFFF2C",), width=1, radius=6) for colour in theme.GEM_COLOURS)


class TokenSprite(Piece):
    largest = (CHIP_SIZE, CHIP_SIZE)
    corner = 0.5

    def __init__(self, gem: Gem, rect: FRect) -> None:
        super().__init__(f"chips/{gem.word}-flat", rect)
        self.gem = gem

    def prefetch_stack(self, canvas: Canvas) -> None:
        for face in ("", *_UNDER):
            canvas.prefetch(f"chips/{self.gem.word}{face}", self.largest)

    def draw_shadow(self, canvas: Canvas) -> None:
        canvas.halo(self.rect.inflate(-self.rect.w * 0.12, -self.rect.h * 0.12), theme.SHADOW, 99)

    def draw_stack(self, canvas: Canvas, count: int, lifted: int = 0, lift: float = 0) -> None:
        """`rect` is the lowest chip, and the height of the stack shows the count. The top ones may be lifted."""
        foot = around((self.rect.centerx, self.rect.centery + 2), self.rect.w * 0.9, self.rect.h * 0.74)
        if not count:
            canvas.plate(foot, _NO_TOKENS)
            draw_gem(canvas, self.gem, foot.center, 22, 0.3)
            return
        canvas.halo(foot.move(3, 2), theme.SHADOW, 99)
        for index in range(count):
            raised = max(0, index - (count - lifted) + 1)
            height = index * CHIP_THICKNESS * self.rect.w / CHIP_SIZE + raised * lift
            chip = self.rect.move(_WOBBLE[index % len(_WOBBLE)], -height)
            if raised:
                canvas.halo(around(chip.center, *foot.size), theme.GLOW, 99)
            canvas.picture(f"chips/{self.gem.word}" + ("" if index == count - 1 else _UNDER[index % len(_UNDER)]), chip)


def draw_gem(canvas: Canvas, gem: Gem, centre: Point, radius: float, alpha: float = 1) -> None:
    if gem is Gem.ONYX:
        canvas.halo(around(centre, radius * 1.5), _ONYX_HALO, 99, alpha)
    canvas.icon(f"gems/{gem.word}", centre, radius * _GEM_SPAN, alpha)


def draw_pip(canvas: Canvas, gem: Gem, count: int, centre: Point, radius: float) -> None:
    """A cost: the number inside the gem's own cut."""
    if gem is Gem.GOLD:
        draw_disc(canvas, gem, count, centre, radius)
    else:
        canvas.icon(f"pips/{gem.word}", centre, radius * _PIP_SPAN)
        at = centre[0], centre[1] + radius * _PIP_NUMBER_DROP[gem]
        canvas.text(str(count), at, _NUMBERS[gem].at(radius * 1.5), CENTRE)


def draw_disc(canvas: Canvas, gem: Gem, count: int, centre: Point, radius: float) -> None:
    """Tokens held. A zero is dimmed, never removed."""
    if count:
        canvas.icon(f"tokens/{gem.word}", centre, radius * _DISC_SPAN)
        canvas.text(str(count), centre, _NUMBERS[gem].at(radius * 1.42), CENTRE)
    else:
        canvas.plate(around(centre, radius * 2 - 5), _NO_TOKENS)
        canvas.text("0", centre, theme.SMALL.ink("#8A8E88"), CENTRE)


def draw_bonus(canvas: Canvas, gem: Gem, count: int, rect: FRect) -> None:
    """Cards owned, or demanded by a noble."""
    if count:
        canvas.halo(rect, theme.CONTACT, 6)
    canvas.plate(rect, _BONUS_TABS[gem] if count else _EMPTY_TABS[gem])
    number = (_NUMBERS[gem] if count else theme.COUNT.ink("#8D8572")).at(rect.h * 0.7)
    canvas.text(str(count), (rect.x + rect.w * 0.28, rect.centery), number, CENTRE, rect.w * 0.47)
    draw_gem(
        canvas, gem, (rect.x + rect.w * 0.72, rect.centery), min(rect.w * 0.195, rect.h * 0.33), 1 if count else 0.4
    )
