"""Rematches, and the tally of wins over a run of them."""

from dataclasses import replace

from splendor.play.setup.dealing import new_record
from splendor.storage.saves.game_setup import Evening, Origin
from splendor.storage.saves.record import Record


def tally(record: Record) -> Evening:
    """The evening so far, with this game if it has been played out."""
    outcome = None if record.status.given_up else record.game.state.outcome
    winners = outcome.winners if outcome else ()
    before = record.setup.evening.wins or (0,) * len(record.seats)
    wins = tuple(count + (seat in winners and _played_most(record, seat)) for seat, count in enumerate(before))
    return Evening(record.setup.evening.games + bool(winners), wins)


def _played_most(record: Record, seat: int) -> bool:
    """A win is left out of the tally if a stand-in made most of its moves."""
    by_stand_in = [step.notes.stand_in for step in record.game.history if step.seat == seat]
    return seat not in record.help.replaced or 2 * sum(by_stand_in) <= len(by_stand_in)


def rematch(last: Record, *, same_deal: bool) -> Record:
    """The same seats, goal and options. A new deal is on our deck, and the next player starts it."""
    seats, first, evening = last.seats, 0 if same_deal else 1, tally(last)
    evening = replace(evening, wins=(*evening.wins[first:], *evening.wins[:first]))
    setup = replace(last.setup, origin=Origin(first_try=not same_deal), evening=evening, branched=False)
    record = new_record(seats, first, last.game.start.rules.goal, setup)
    record.away = {(seat - first) % len(seats): stand_in for seat, stand_in in last.away.items()}
    if same_deal:
        record.game, record.setup = last.game.branch(0), setup
        record.add_help(record.human_seats)  # They know which cards will come.
    return record
