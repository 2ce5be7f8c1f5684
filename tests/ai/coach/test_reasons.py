"""What the coach says is true, sets a move apart, and rests on nothing that the seat cannot see."""

import random
from collections import Counter
from dataclasses import replace
from functools import cache

import pytest

from splendor.ai.coach import blunders
from splendor.ai.coach import continuation as forecasts
from splendor.ai.coach.advantages import advantages
from splendor.ai.coach.blunders import BlunderCheck
from splendor.ai.coach.card_naming import Qualifier, name_card
from splendor.ai.coach.cons import cons
from splendor.ai.coach.continuation import TURNS, continuation
from splendor.ai.coach.hints import explain, explain_mistake, forced_wins, suggest
from splendor.ai.coach.move_effects import MoveEffects
from splendor.ai.coach.pros import pros
from splendor.ai.coach.reasons import MoveReason, ReasonKind
from splendor.ai.coach.threats import threats
from splendor.ai.coach.turns_to_buy import NEVER, turns_to_buy
from splendor.content.cast import COURT
from splendor.engine.charms import Charm, Effect, Parameter, SeatRules
from splendor.engine.legal import legal_moves
from splendor.engine.moves import Buy, Pass, Reserve
from splendor.engine.notation import parse
from splendor.engine.player import Reserved
from splendor.engine.state import Phase, face_up
from splendor.engine.view import View
from splendor.play.coach.highlights import places_meant
from splendor.play.match.targets import MarketCard, Score
from splendor.text.coach_reasons import reason_for
from splendor.text.moves import move_name
from splendor.text.threats import lines_for
from tests.support.given import CARDS, PRICE_OF_72, player, random_game, tokens
from tests.support.positions import (
    NAMES,
    charmed_game,
    played,
    reshuffled,
    states_of,
    table,
    twisted_games,
    varied_games,
    view_of,
)
from tools.bench.coach.fact_checker import false_facts, threats_hold

ONE_FROM_WINNING = player(PRICE_OF_72, cards=(78, 82, 47))  # With card 72.
LEVEL = player("2 ruby", cards=(86, 84, 64))


@pytest.fixture(autouse=True)
def quick_forecasts(monkeypatch):
    monkeypatch.setattr(forecasts, "SIMULATIONS", 0)
    monkeypatch.setattr(blunders, "FIRST_LOOK", 100)
    monkeypatch.setattr(blunders, "SECOND_LOOK", 20)
    yield
    forecasts._likely_move.cache_clear()


@cache
def positions():
    """From plain games, with their endings, and from games under twists."""
    games = [states_of(game) for game in varied_games()[1::11]]
    states = [state for game in games for state in (*game[9::23], *game[-5::2])]
    rare = [state for game in games for state in game if state.phase is not Phase.ACTION]
    return states + rare[::25] + [states_of(game)[-3] for game in twisted_games()[:5]]


def charmed_positions():
    return [state for seed in range(10) for state in states_of(charmed_game(seed))[9:100:21]]


@pytest.mark.parametrize("states", [positions, charmed_positions])
def test_every_fact_that_could_be_told_is_true_on_the_engine(states):
    rng, used = random.Random(1), Counter()
    for state in states():
        view = view_of(state)
        buys = [move for move in view.legal if isinstance(move, Buy)]
        pair = rng.choice(buys or view.legal), rng.choice(view.legal)
        wins = forced_wins(view)
        one, other = (MoveEffects(view, move, continuation(view, move), wins.get(move, 0)) for move in pair)
        for move, rival in ((one, other), (other, one)):
            facts = [fact for _, fact in (*pros(move), *advantages(move, [rival]), *cons(move, rival))]
            for fact in {fact.kind: fact for fact in facts}.values():
                assert not [*false_facts(state, move.move, fact)], (str(move.move), reason_for(fact, NAMES, COURT))
                assert "{" not in reason_for(fact, NAMES, COURT) and len(reason_for(fact, NAMES, COURT)) < 170
                used[fact.kind] += 1
    assert len(used) > 0.5 * len(ReasonKind)


def test_the_checker_catches_a_wrong_number_a_wrong_rival_and_a_name_that_fits_two_cards():
    state = table(LEVEL, ONE_FROM_WINNING, player())
    true = explain(view_of(state), Reserve(72))
    assert true.kind is ReasonKind.STOPS_A_WIN and not [*false_facts(state, Reserve(72), true)]
    for false in (replace(true, total=16), replace(true, rival=2), MoveReason(ReasonKind.SCORES, 4, 0)):
        assert [*false_facts(state, Reserve(72), false)] == [false]
    state = table(player())
    take = parse("take sapphire emerald ruby")
    vague = MoveReason(
        ReasonKind.REACHES, turns=2, card=replace(name_card(view_of(state), CARDS[1]), qualifier=Qualifier.ONLY)
    )
    assert [*false_facts(state, take, vague)]


@pytest.mark.parametrize(
    ("holds", "supply", "hand", "turns"),
    [
        ("3 sapphire", "", (), 1),
        ("2 sapphire, 1 gold", "", (), 1),
        ("1 sapphire", "4 sapphire", (), 2),  # A pair needs a pile of four.
        ("1 sapphire", "3 sapphire", (), 3),
        ("1 sapphire", "1 sapphire, 1 gold", (), 3),  # Gold comes with a reserve,
        ("1 sapphire", "1 sapphire, 1 gold", (5, 6, 7), NEVER),  # but not to a full hand.
    ],
)
def test_turns_to_a_card_count_takes_and_reserves(holds, supply, hand, turns):
    card = replace(CARDS[1], cost=tokens("3 sapphire"))
    assert turns_to_buy(player(holds, hand=hand), tokens(supply), card) == turns


def test_no_two_cards_on_a_table_share_a_name():
    for state in positions():
        view = view_of(state)
        names = [move_name(view, Buy(card.id), COURT) for card in (*face_up(view.market), *view.mover.hand)]
        assert len(set(names)) == len(names)


def test_twins_are_named_by_where_they_lie():
    view = view_of(table(player(hand=(5,)), market=((1, 2, 9, 17), (41, 47, 53, 59), (71, 75, 79, 83))))
    assert [move_name(view, Buy(card), COURT) for card in (1, 2, 5, 9)] == [
        "Buy the left-hand 0-point diamond card",
        "Buy the right-hand 0-point diamond card",
        "Buy your reserved 0-point diamond card",
        "Buy the 0-point sapphire card",
    ]


def test_letting_a_rival_win_is_named_and_pointed_at():
    view = view_of(table(LEVEL, ONE_FROM_WINNING))
    motive = explain_mistake(view, parse("take diamond sapphire emerald"), Reserve(72))
    assert (motive.kind, motive.total, motive.kind.group) == (ReasonKind.ALLOWS_WIN, 15, "defence")
    assert reason_for(motive, NAMES, COURT).startswith("It lets Matteo reach 15 points next turn, with one card: the ")
    assert places_meant(motive, view) == (MarketCard(72), Score(1))


def test_a_win_stands_alone_among_the_hints_and_passing_it_up_is_a_blunder():
    view = view_of(table(player(), ONE_FROM_WINNING, seat=1))
    (hint,) = suggest(view, simulations=20)
    assert (hint.move, hint.win_chance) == (Buy(72), 1)
    assert reason_for(hint.reason, NAMES, COURT) == "It wins the game, with 15 points."
    lookout = BlunderCheck(view)
    assert lookout.blunder(Buy(72)) is None
    assert lookout.blunder(Reserve(72)).reason.kind is ReasonKind.MISSES_WINNING_CARD


def test_handing_a_rival_the_game_is_a_blunder_even_from_far_behind():
    lookout = BlunderCheck(view_of(table(player(), ONE_FROM_WINNING)))
    assert lookout.blunder(parse("take diamond sapphire emerald")).reason.kind is ReasonKind.ALLOWS_WIN
    assert lookout.blunder(Reserve(72)) is None


def test_the_reasons_in_a_list_of_hints_differ():
    lists = [suggest(view_of(state), simulations=30) for state in positions()[::2]]
    alike = [hints for hints in lists if len({reason_for(hint.reason, NAMES, COURT) for hint in hints}) < len(hints)]
    assert len(alike) <= len(lists) / 10


def test_with_blind_cards_swapped_and_the_decks_reshuffled_every_word_is_the_same():
    def said(state):
        forecasts._likely_move.cache_clear()
        view = view_of(state)
        hints = suggest(view, simulations=30)
        return (
            [
                (move_name(view, hint.move, COURT), hint.win_chance, reason_for(hint.reason, NAMES, COURT))
                for hint in hints
            ],
            reason_for(explain_mistake(view, view.legal[-1], hints[0].move), NAMES, COURT),
            [lines_for(threat, view, COURT) for threat in threats(view, state.seat)],
            continuation(view, hints[0].move),
        )

    for seed in range(3):
        state = next(
            state
            for state in states_of(random_game(seed))[20:]
            if any(held.blind for each in state.players if each is not state.mover for held in each.reserved)
        )
        other = reshuffled(state, state.seat, random.Random(seed))
        assert other.players != state.players and said(other) == said(state)


def test_on_a_shared_screen_no_reason_depends_on_the_movers_own_blind_card():
    def said(card):
        state = table(player("2 emerald, 2 ruby", hand=(card,)))
        state = state.with_player(0, replace(state.mover, reserved=(Reserved(CARDS[card], 1, blind=True),)))
        pair = parse("take diamond sapphire emerald"), parse("take sapphire emerald ruby")
        return reason_for(explain_mistake(view_of(state), *pair, shared=True), NAMES, COURT)

    assert len({said(card) for card in (5, 6, 13, 22, 31)}) == 1


def test_a_continuation_is_legal_lasts_a_few_turns_and_guesses_only_unseen_cards():
    for state in positions()[::6]:
        view = view_of(state)
        line = continuation(view, view.legal[0])
        assert View.of(line.start, state.seat) == view
        assert not line.guessed & {*face_up(view.market), *(c for p in view.players for c in (*p.cards, *p.hand))}
        now = line.start
        for step in line.steps:
            now = played(now, step.move)
        assert now.outcome or sum(step.seat == state.seat != step.after.seat for step in line.steps) == TURNS


def test_threats_are_what_the_engine_allows_in_every_phase_and_after_the_end():
    phases = set()
    for game in varied_games()[::13]:
        states = [game.state_at(index) for index in range(game.cursor + 1)]
        for state in states[-8:] + [state for state in states if state.phase is not Phase.ACTION][:4] + states[::20]:
            phases.add(state.phase)
            for seat in range(game.players):
                assert threats_hold(state, seat, threats(View.of(state, seat), seat))
    assert phases >= {Phase.ACTION, Phase.RETURN, Phase.OVER}


def test_threats_name_no_seat_without_a_turn_left():
    def seats(state, seat):
        return [threat.seat for threat in threats(View.of(state, seat), seat)]

    done = player(cards=(78, 82, 86))
    assert seats(table(player(), player(), player(), seat=1), 1) == [2, 0]
    assert seats(table(done, player(), player(), seat=1), 1) == [2]
    assert seats(table(done, player(), player(), seat=2), 2) == []
    # The noble who is about to be chosen will end the game.
    choosing = table(
        player(),
        player(owns="4 diamond, 4 sapphire, 4 emerald, 4 ruby, 4 onyx", cards=(78, 82, 47, 8)),
        player(),
        seat=1,
        phase=Phase.NOBLE,
    )
    assert seats(choosing, 1) == [2]
    last = table(player(), player(), player(), seat=1, round=9)
    assert seats(replace(last, rules=replace(last.rules, round_limit=9)), 1) == [2]


def test_a_threat_to_end_the_game_says_with_what():
    view = view_of(table(LEVEL, ONE_FROM_WINNING))
    (threat,) = threats(view, 0)
    assert threat.buys[0].card.id == 72
    assert lines_for(threat, view, COURT)[0][1].startswith("Can end the game, on 15, with a card: the ")


def test_the_only_move_says_so():
    state = table(player(hand=(75, 76, 77)), supply="")
    assert legal_moves(state) == (Pass(),)
    assert [reason_for(hint.reason, NAMES, COURT) for hint in suggest(view_of(state))] == ["There is no other move."]


def test_threats_count_each_rivals_charms():
    for state in charmed_positions():
        assert threats_hold(state, state.seat, threats(view_of(state), state.seat))


def test_a_card_is_named_by_the_points_that_the_reader_sees_and_may_be_reserved_to_come_within_reach():
    worth, cheap = Effect(Parameter.CARD_POINTS, 2), Effect(Parameter.CARD_COST, -3, in_hand=True)
    mine = replace(player("1 diamond, 4 onyx"), rules=SeatRules(charms=(Charm("both", (worth, cheap)),)))
    view = view_of(table(mine))
    assert "6-point" in move_name(view, Reserve(72), COURT)
    assert "4-point" in move_name(replace(view, seat=1), Reserve(72), COURT)
    assert turns_to_buy(mine, tokens(""), CARDS[72]) == 2
    assert turns_to_buy(player("1 diamond, 4 onyx"), tokens(""), CARDS[72]) == NEVER
