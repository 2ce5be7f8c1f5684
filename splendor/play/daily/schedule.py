"""Each date's deal and rivals. They are the same for everyone and in every release, so nothing here may change."""

from datetime import date, timedelta

from splendor.content.cast import BY_ID, Character
from splendor.content.game_kinds import GameKind
from splendor.content.shuffle import lot, shuffled_numbers
from splendor.play.setup.dealing import new_record
from splendor.play.setup.share_codes import DEALS, Code
from splendor.storage import clock
from splendor.storage.saves.game_setup import GameSetup, Origin
from splendor.storage.saves.record import Record, Seat

# From a gentle Monday to a hard Saturday, and a table of three on Sunday. Not Ommer, whose play depends on the machine.
_ROTA = (
    (1, ("tolm", "molla", "tivvet")),
    (1, ("burr", "ulmi", "hjarn")),
    (1, ("burr", "hjarn", "saelin")),
    (1, ("sefa", "saelin", "orrow")),
    (1, ("sefa", "rauk", "nimmet")),
    (1, ("isk", "ilvi", "vessik")),
    (2, ("burr", "ulmi", "sefa", "orrow", "saelin")),
)
_GOAL = 15
_REMEMBERED = 400  # Days back for which a daily's code is recognised.


def today() -> date:
    """By the wall clock, so that there is one deal a day whatever the zone or the change to summer time."""
    return clock.local_now().date()


def code_of(day: date) -> Code:
    count, rota = _ROTA[day.weekday()]
    characters: list[str | None] = [rota[n] for n in shuffled_numbers(range(len(rota)), f"daily/{day}/rival")[:count]]
    characters.insert(lot(f"daily/{day}/seat") % (count + 1), None)
    return Code(_deal_of(day), tuple(characters), _GOAL, False, False, None, (0,) * len(characters))


def rivals_of(day: date) -> list[Character]:
    return [BY_ID[character] for character in code_of(day).characters if character]


def record_of(day: date, person: Seat) -> Record:
    """Whether it is a first try is for the account to say, as the game begins."""
    code = code_of(day)
    seats = [Seat.of(BY_ID[character]) if character else person for character in code.characters]
    setup = GameSetup(code.allow_hints, code.allow_undo, origin=Origin(GameKind.DAILY, day.isoformat()))
    return new_record(seats, 0, code.goal, setup, code.deal)


def day_of(record: Record) -> date | None:
    """None for any other game."""
    if record.setup.origin.kind is not GameKind.DAILY or len(record.human_seats) != 1:
        return None
    try:
        return date.fromisoformat(record.setup.origin.id)
    except ValueError:
        return None


def day_dealt_by(code: Code) -> date | None:
    """Whatever its seats and options. A friend to the east may be as much as two dates ahead."""
    days = (today() - timedelta(ago) for ago in range(-2, _REMEMBERED))
    return next((day for day in days if _deal_of(day) == code.deal), None)


def _deal_of(day: date) -> int:
    return lot(f"daily/{day}/deal") % DEALS
