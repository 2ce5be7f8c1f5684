"""Rematches, and the tally of wins over a run of them."""

from contextlib import suppress
from dataclasses import replace

from splendor.content.table_options import HEAD_STARTS, with_handicaps
from splendor.engine.deal import shuffled
from splendor.engine.game import Game
from splendor.engine.refusals import Impossible
from splendor.engine.rules import CUSTOM
from splendor.play.setup.dealing import new_record
from splendor.storage.saves.game_setup import Evening, GameSetup, Origin
from splendor.storage.saves.record import Record


def tally(record: Record) -> Evening:
    """The evening so far, with this game if it has ended with a winner."""
    winners = record.outcome.winners if record.outcome else ()
    before = record.setup.evening.wins or (0,) * len(record.seats)
    wins = tuple(count + (seat in winners and _played_most(record, seat)) for seat, count in enumerate(before))
    return Evening(record.setup.evening.games + bool(winners), wins)


def _played_most(record: Record, seat: int) -> bool:
    """A win is left out of the tally if a stand-in made most of its moves."""
    by_stand_in = [step.notes.stand_in for step in record.game.history if step.seat == seat]
    return seat not in record.help.replaced or 2 * sum(by_stand_in) <= len(by_stand_in)


def rematch(last: Record, *, same_deal: bool) -> Record:
    """The same seats, rules and options. A new deal is on our deck, and the next player starts it."""
    seats, first, evening = last.seats, 0 if same_deal else 1, tally(last)
    evening = replace(evening, wins=(*evening.wins[first:], *evening.wins[:first]))
    setup = replace(last.setup, origin=Origin(first_try=not same_deal), evening=evening, branched=False)
    record = _redealt(last, first, setup if same_deal else replace(setup, challenger=None))
    record.away = {(seat - first) % len(seats): stand_in for seat, stand_in in last.away.items()}
    if same_deal:
        record.game, record.setup = last.game.branch(0), setup
        record.add_help(record.human_seats)  # They know which cards will come.
    return record


def _redealt(last: Record, first: int, setup: GameSetup) -> Record:
    rules, players = last.game.start.rules, len(last.seats)
    if setup.twists or setup.code or rules.name(players) != CUSTOM:
        with suppress(Impossible):
            return new_record(last.seats, first, rules.goal, setup)
    # No twists say how these rules came about, so they are kept as they are, and each seat keeps its charms.
    order = [(first + seat) % players for seat in range(players)]
    seats = tuple(last.seats[seat] for seat in order)
    start = shuffled(replace(rules, charms=tuple(rules.for_seat(seat).charms for seat in order)), players)
    if len(start.decks[0]) >= sum(HEAD_STARTS[seat.handicap].cards for seat in seats):
        start = with_handicaps(start, [seat.handicap for seat in seats])
    return Record(Game(start), seats, replace(setup, twists=(), code=""))
