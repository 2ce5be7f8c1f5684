"""What a game is worth, from its record alone: whether it is rated, and the stars that it earns."""

import hashlib
from contextlib import suppress
from enum import Enum, auto

from splendor.content.decks import OUR_DECK
from splendor.content.game_kinds import KNOWN_DEAL, OWN_RULES, GameKind
from splendor.content.loader import BadContent
from splendor.engine.player import Player
from splendor.engine.rules import USUAL_GOAL
from splendor.storage.saves.record import Record


class Unrated(Enum):
    """Why a game moves no rating."""

    PRACTICE = auto()
    COMPANY = auto()  # It is not one person against AIs.
    KIND = auto()  # Games of its kind never do.
    GOAL = auto()
    HANDICAP = auto()
    RULES = auto()  # Another deck, or a start that is not a deal.
    KNOWN_DEAL = auto()
    UNDO = auto()
    HELP = auto()


def why_unrated(record: Record) -> Unrated | None:
    start, origin = record.game.start, record.setup.origin
    is_usual = start.rules.name(len(start.players)) == OUR_DECK and set(start.players) == {Player()}
    reasons = {
        Unrated.PRACTICE: record.setup.branched,
        Unrated.COMPANY: len(record.human_seats) != 1,
        Unrated.KIND: origin.kind in OWN_RULES,
        Unrated.GOAL: start.rules.goal != USUAL_GOAL,
        Unrated.HANDICAP: any(seat.handicap for seat in record.seats),
        Unrated.RULES: not is_usual,
        Unrated.KNOWN_DEAL: origin.kind in KNOWN_DEAL or not origin.first_try,
        Unrated.UNDO: record.help.took_back,
        Unrated.HELP: bool(record.help.assisted),
    }
    return next((reason for reason, holds in reasons.items() if holds), None)


def is_rated(record: Record) -> bool:
    return why_unrated(record) is None


def is_slipping(record: Record) -> bool:
    """A rival is more than half way to the goal, and the person is not ahead. Help from here could dodge a loss."""
    state, own = record.game.state, record.human_seats[0]
    best = max(player.points for seat, player in enumerate(state.players) if seat != own)
    return 2 * best > state.rules.goal and best >= state.players[own].points


def stars_earned(record: Record) -> set[int]:
    """With help a win still lights an island, but earns no more. A win that an AI played for the person earns none."""
    origin, is_own = record.setup.origin, len(record.human_seats) == 1 and not record.help.replaced
    if origin.kind is GameKind.ISLAND and is_own and not (record.status.given_up or record.setup.branched):
        from splendor.content.voyage import WIN, island_by_id  # Only here, to keep `import splendor` quick.

        with suppress(BadContent):
            if island := island_by_id(origin.id):
                stars = island.stars_for(record.game, record.human_seats[0])
                return stars & {WIN} if record.help.any else stars
    return set()


def deal_of(record: Record) -> str:
    """Names the order of the cards. It reads the two upper levels, since a head start takes from the lowest."""
    cards = [card.id for deck in record.game.start.decks[1:] for card in deck]
    return hashlib.sha256(bytes(cards)).hexdigest()[:12]
