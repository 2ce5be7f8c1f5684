"""The next game of an evening."""

from dataclasses import replace

from splendor.play.setup.dealing import new_record
from splendor.storage.saves.origin import Evening, Origin
from splendor.storage.saves.record import Record


def tally(record: Record) -> Evening:
    """The evening so far, with this game if it has been played out."""
    outcome = None if record.given_up else record.game.state.outcome
    winners = outcome.winners if outcome else ()
    before = record.evening.wins or (0,) * len(record.seats)
    wins = tuple(count + (seat in winners and _played_most(record, seat)) for seat, count in enumerate(before))
    return Evening(record.evening.games + bool(winners), wins)


def _played_most(record: Record, seat: int) -> bool:
    """A game that a stand-in won is nobody's to boast of."""
    moves = [at for at, step in enumerate(record.game.history) if step.seat == seat]
    return seat not in record.relieved or 2 * len(record.stood_in.intersection(moves)) <= len(moves)


def rematch(last: Record, *, same_deal: bool) -> Record:
    """The same seats, goal and options. A new deal is on our deck, and the next player starts it."""
    seats, first, evening = last.seats, 0 if same_deal else 1, tally(last)
    record = new_record(
        seats,
        first,
        last.game.start.rules.goal,
        allow_hints=last.allow_hints,
        allow_undo=last.allow_undo,
        clock=last.clock,
    )
    record.evening = replace(evening, wins=(*evening.wins[first:], *evening.wins[:first]))
    record.away = {(seat - first) % len(seats): stand_in for seat, stand_in in last.away.items()}
    if same_deal:
        record.game, record.code, record.origin = last.game.branch(0), last.code, Origin(first_try=False)
        record.assisted.update(record.people)  # They know which cards will come.
    return record
