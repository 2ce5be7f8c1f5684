"""The exact solver, by example and against plain minimax on the engine."""

import random
from dataclasses import replace

from splendor.ai.solver import UNLIMITED, ForcedLoss, Solver
from splendor.ai.stop import Stop
from splendor.engine.moves import Buy, Pass, Reserve
from splendor.engine.player import Reserved
from splendor.engine.state import Phase
from tests.support.given import CARDS, player, tokens
from tests.support.positions import played, states_of, table, varied_games, view_of
from tools.puzzles.plain_solver import PlainSolver, winning_moves

NO_DECKS = ((), (), ())


def worth(points, level=3):
    return [card for card in CARDS.values() if (card.points, card.level) == (points, level)]


def holding(points, spare=0):
    """Cards that are worth so many points, and `spare` more that are worth none."""
    cards, pool = [], [card for card in CARDS.values() if card.points]
    while points:
        cards.append(max((card for card in pool if card.points <= points), key=lambda card: (card.points, card.id)))
        pool.remove(cards[-1])
        points -= cards[-1].points
    return cards + [card for card in CARDS.values() if not card.points][-spare:][:spare]


def seat_with(points, affords=None, short=0, spare=0):
    """It has just the tokens for the card it `affords`, but for `short` of its dearest colour."""
    seat = replace(player(), cards=tuple(holding(points, spare)))
    if affords is None:
        return seat
    price = seat.price(affords)
    return replace(seat, tokens=price - tokens(f"{short} {max(price.kinds(), key=price.__getitem__).word}"))


def at(*seats, cards=(), **changes):
    """Only these cards are on the table, and unless `decks` is given none will come."""
    rows = tuple(tuple([*(card for card in cards if card.level == level), *[None] * 4][:4]) for level in (1, 2, 3))
    return replace(table(*seats, nobles=()), **{"market": rows, "decks": NO_DECKS, **changes})


def quickest(state, turns=2, **options):
    win = Solver(view_of(state), turns, **options).quickest()
    return win and (win.turns, set(win.moves))


PRIZE, OTHER = worth(3, level=2)[:2]


def test_a_card_that_reaches_the_goal_wins_in_one():
    assert quickest(at(seat_with(12, PRIZE), seat_with(5), cards=[PRIZE])) == (1, {Buy(PRIZE.id)})
    assert quickest(at(seat_with(11, PRIZE), seat_with(5), cards=[PRIZE])) is None


def test_only_a_rival_who_has_had_fewer_turns_may_answer():
    solver, rival = seat_with(12, PRIZE), seat_with(13, OTHER)
    assert quickest(at(solver, rival, cards=[PRIZE, OTHER]), turns=1) is None
    assert quickest(at(rival, solver, cards=[PRIZE, OTHER], seat=1)) == (1, {Buy(PRIZE.id)})


def test_level_points_go_to_fewer_cards_and_a_shared_win_is_no_win():
    def against(spare):
        return quickest(at(seat_with(12, PRIZE), seat_with(12, OTHER, spare=spare), cards=[PRIZE, OTHER]), turns=1)

    assert (against(spare=0), against(spare=1)) == (None, (1, {Buy(PRIZE.id)}))


def test_a_card_that_a_rival_could_take_away_must_be_reserved_first():
    state = at(seat_with(12, PRIZE, short=1), seat_with(5), cards=[PRIZE])
    assert quickest(state) == (2, {Reserve(PRIZE.id)})


def test_a_refill_that_could_let_a_rival_overtake_spoils_the_win():
    state = at(seat_with(12, PRIZE), seat_with(13, OTHER), cards=[PRIZE])
    assert quickest(state, turns=1) == (1, {Buy(PRIZE.id)})
    assert quickest(replace(state, decks=((), (worth(1, level=2)[0],), ())), turns=1) is None


def test_a_blind_card_is_feared_whatever_it_is_and_an_open_one_only_for_what_it_is():
    def holds(blind):
        rival = replace(seat_with(13, OTHER), reserved=(Reserved(worth(1, level=2)[0], 2, blind),))
        return at(seat_with(12, PRIZE), rival, cards=[PRIZE])

    assert (quickest(holds(blind=True), 1), quickest(holds(blind=False), 1)) == (None, (1, {Buy(PRIZE.id)}))


def test_a_blind_card_could_win_the_race_a_turn_earlier_too():
    def holds(blind):
        rival = replace(seat_with(12, OTHER), reserved=(Reserved(worth(1, level=2)[0], 2, blind),))
        return at(seat_with(12, PRIZE, short=1), rival, cards=[PRIZE])

    assert (quickest(holds(blind=True)), quickest(holds(blind=False))) == (None, (2, {Reserve(PRIZE.id)}))


def test_at_a_round_limit_the_lead_is_enough():
    state = at(seat_with(5), seat_with(4), cards=[PRIZE], round=9)
    for limit, turns in ((9, 1), (10, 2)):
        assert quickest(replace(state, rules=replace(state.rules, round_limit=limit)))[0] == turns
    assert quickest(state) is None


def test_the_leader_wins_when_all_must_pass():
    state = at(seat_with(5), seat_with(4), supply=tokens(""))
    assert quickest(state) == (1, {Pass()})
    assert quickest(replace(state, players=state.players[::-1])) is None


def test_a_turn_that_leaves_a_rival_a_win_is_named_with_its_seat():
    solver = Solver(view_of(at(seat_with(3), seat_with(4), seat_with(12, PRIZE), cards=[PRIZE])))
    losses = {move: {solver.loss_after(number) for number in solver.numbers_of(move)} for move in solver.view.legal}
    # The seat between could take the card away, so the win is not forced until that seat has moved.
    assert set().union(*losses.values()) == {None}
    solver = Solver(view_of(at(seat_with(3), seat_with(12, PRIZE), seat_with(4), cards=[PRIZE])))
    losses = {move: {solver.loss_after(number) for number in solver.numbers_of(move)} for move in solver.view.legal}
    assert losses.pop(Reserve(PRIZE.id)) == {None}
    assert set().union(*losses.values()) == {ForcedLoss(seat=1, turns=1)}


def test_out_of_budget_or_stopped_it_claims_nothing_and_says_so():
    view, stop = view_of(at(seat_with(12, PRIZE, short=1), seat_with(5), cards=[PRIZE])), Stop()
    stop.set()
    for solver in (Solver(view, budget=3), Solver(view, stop=stop)):
        assert (solver.quickest(), solver.is_complete) == (None, False)


def endings(players):
    games = [game for game in varied_games() if game.players == players][:6]
    return [state for game in games for state in states_of(game)[-players - 2 :]]


def late_returns():
    """Positions near the end of a game for two, in which tokens must go back."""
    states = (state for game in varied_games() if game.players == 2 for state in states_of(game)[-8:])
    return [state for state in states if state.phase is Phase.RETURN]


def laid_open(state):
    seats = (
        replace(seat, reserved=tuple(replace(held, blind=False) for held in seat.reserved)) for seat in state.players
    )
    return replace(state, decks=NO_DECKS, players=tuple(seats))


def test_with_nothing_hidden_it_finds_just_the_moves_that_plain_minimax_finds():
    cases = [(laid_open(state), 1) for players in (2, 3) for state in endings(players)[::2]]
    cases += [(laid_open(state), 2) for state in endings(2)[:4:3]]
    cases += [(laid_open(state), 1) for state in late_returns()[:2]]
    cases += [(replace(state, rules=replace(state.rules, round_limit=state.round)), 1) for state, _ in cases[:3]]
    found = 0
    for state, turns in cases:
        solver = Solver(view_of(state), turns, UNLIMITED)
        moves = {move for number in solver.winning(turns) for move in solver.moves(number)}
        assert moves == winning_moves(state, state.seat, state.round + turns - 1)
        found += bool(moves)
    assert found > 5
    assert {state.phase for state, _ in cases} > {Phase.ACTION}


def test_a_win_that_is_claimed_stands_however_the_decks_lie():
    rng, claims = random.Random(1), 0
    for state in endings(2):
        if win := Solver(view_of(state)).quickest():
            shuffled = replace(state, decks=tuple(tuple(rng.sample(deck, len(deck))) for deck in state.decks))
            after = played(shuffled, rng.choice(win.moves))
            assert PlainSolver(state.seat, state.round + win.turns - 1).wins(after)
            claims += win.turns == 2
    assert claims
