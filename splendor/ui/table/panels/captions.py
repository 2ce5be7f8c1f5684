"""The captions of a game in progress: the round, and each player's status."""

from splendor.engine.view import View
from splendor.play.match.match import Match
from splendor.text.language import tr, trn
from splendor.text.players import level_name, seat_role
from splendor.text.table_options import time_left
from splendor.text.twists import goal_sentence
from splendor.ui import theme
from splendor.ui.table.panels.player_panel import Status

_RESTING = theme.CAPTION.ink(theme.IVORY)


def heading(match: Match, subtitle: str, view: View, settled: bool) -> tuple[str, str, bool]:
    """A title, a line under it, and whether they are urgent. A mode's `subtitle` replaces the usual line."""
    title = tr("Round {round}", round=view.round)
    if limit := view.rules.round_limit:
        title = tr("Round {round} of {limit}", round=view.round, limit=limit)
    if subtitle:
        return title, subtitle, False
    if match.finished and settled:
        return title, tr("The game is over"), False
    if view.last_round:
        left = len(view.players) - (view.to_move or 0)
        return tr("Final round"), trn("{count} turn left to play", "{count} turns left to play", left), True
    return title, goal_sentence(view.rules.goal), False


def greeting(match: Match, view: View) -> str:
    if match.viewer is not None:
        return tr("Your turn, the last one") if view.last_round else tr("Your turn")
    name = match.names[view.to_move or 0]
    return tr("{name}, your turn, the last one", name=name) if view.last_round else tr("{name}, your turn", name=name)


def player_for(match: Match, seat: int) -> str:
    """The name of whoever makes that seat's moves just now."""
    # Translators: an AI that plays while this person is away.
    return tr("{name}’s stand-in", name=match.names[seat]) if match.stand_ins.of(seat) else match.names[seat]


def time_shown(match: Match, seat: int) -> int | None:
    return None if match.stand_ins.away(seat) else match.clock.left(seat)


def status(match: Match, view: View, waited: float | None, seat: int) -> Status:
    """The line under a player's name. `waited` counts seconds, and is None during an animation."""
    doing, style = _doing(match, view, waited, seat)
    time = None if match.finished else time_shown(match, seat)
    return doing if time is None else f"{time_left(time)} · {doing}", style


def _doing(match: Match, view: View, waited: float | None, seat: int) -> Status:
    if seat in view.winners:
        return tr("Winner"), theme.STRONG.ink(theme.LAMPLIGHT)
    if not match.finished and (stand_in := match.stand_ins.of(seat)):
        # Translators: {level} is an AI level, such as Novice, playing for somebody who is away.
        return tr("{level} stands in", level=level_name(stand_in.level)), theme.STRONG.ink(theme.THINKING)
    if view.to_move == seat and not match.finished:
        if seat in match.human_seats:
            return tr("Your turn"), theme.STRONG.ink(theme.LAMPLIGHT)
        if waited is not None and match.ai.is_thinking:
            # Translators: {dots} is up to three moving dots.
            return tr("AI · thinking {dots}", dots="·" * (int(waited * 3) % 4)), theme.STRONG.ink(theme.THINKING)
    if view.last_round and view.to_move is not None and seat > view.to_move:
        return tr("One turn left"), theme.STRONG.ink(theme.WARNING)
    return seat_role(match.seats[seat].level), _RESTING
