"""The outlook from a position and each seat's plans up to it, worked out off the window's thread."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import partial

from splendor.ai.coach.outlook import Outlook, full_playouts, outlook_of
from splendor.ai.coach.plans import Plan, plans_so_far
from splendor.ai.stop import Stop
from splendor.engine.view import View
from splendor.play.match.match import Match
from splendor.play.study.session import StudySession


@dataclass(frozen=True, slots=True)
class Reading:
    """The `outlook` is from the view `read`. Each seat has an aim or None, and `former` ones with the latest first."""

    read: View
    outlook: Outlook
    aims: list[Plan | None]
    former: list[list[Plan]]


Reader = Callable[[Stop], Iterator[Reading]]


def match_reader(match: Match, view: View) -> Reader:
    """Asking counts as help."""
    match.help.note()
    return partial(readings, view, match.earlier_views())


def study_reader(session: StudySession) -> Reader:
    """The past is seen as the seat whose view is on show saw it, whoever was to move."""
    view = session.view()
    return partial(readings, view, [View.of(node.state, view.seat, with_moves=False) for node in session.node.path])


def readings(view: View, past: Iterable[View], stop: Stop | None = None) -> Iterator[Reading]:
    """Ever fuller answers. `past` has the earlier positions, in order.

    Once the game is over there is nothing to foresee, so the outlook is that of its first position.
    """
    rounds: dict[int, View] = {}
    for each in past:
        if not each.outcome:
            rounds.setdefault(each.round, each)
    read, latest = (rounds[min(rounds)], rounds[max(rounds)]) if view.outcome else (view, view)
    games = full_playouts(read, stop)
    outlook = outlook_of(read, games)
    earlier = [each for number, each in rounds.items() if number < latest.round]
    for plans in plans_so_far(latest, games if latest is read else full_playouts(latest, stop), earlier, stop):
        aims = [own[0] if own and own[0].last == view.round and not view.outcome else None for own in plans]
        former = [_worth_telling(own, aim) for own, aim in zip(plans, aims, strict=True)]
        yield Reading(read, outlook, aims, former)


def _worth_telling(plans: list[Plan], aim: Plan | None) -> list[Plan]:
    """Those that lasted, and each piece once."""
    told = {aim.piece: aim} if aim else {}
    for plan in plans:
        if plan.first < plan.last:
            told.setdefault(plan.piece, plan)
    return [plan for plan in told.values() if plan is not aim]
