"""Draws what a challenge holds, alike for its sender and for whoever receives it."""

from pygame import FRect

from splendor.play.challenges.invitation import Invitation
from splendor.text import challenges as words
from splendor.ui import theme
from splendor.ui.gfx.canvas import CENTRE, Canvas
from splendor.ui.widgets.star import draw_star

HEIGHT = 330


class Terms:
    def __init__(self, invitation: Invitation) -> None:
        challenger = invitation.challenge.challenger
        self._headline = "\n".join((words.title(challenger), words.to_beat(challenger, run=invitation.is_run)))
        self._has_score = bool(challenger.score)
        self._table, *self._rules = invitation.terms()

    def draw(self, canvas: Canvas, room: FRect) -> None:
        """In the top HEIGHT of `room`."""
        banner = FRect(room.topleft, (room.w, 104))
        canvas.plate(banner, theme.ROW)
        for x in banner.left + 56, banner.right - 56:
            draw_star(canvas, (x, banner.centery), 60, self._has_score)
        canvas.text_box(self._headline, banner.inflate(-220, -12), theme.HEADING, CENTRE, 1.1)
        canvas.text(self._table, (room.centerx, room.y + 142), theme.BODY.x_large.ink(theme.IVORY), CENTRE, room.w)
        rules = ("\n" if len(self._rules) <= 4 else "  ·  ").join(self._rules)
        canvas.text_box(rules, FRect(room.x, room.y + 170, room.w, HEIGHT - 170), theme.BODY, CENTRE, 1.25)
