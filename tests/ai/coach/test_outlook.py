"""The outlook and the plans: every figure is borne out by the engine, and none rests on a secret."""

import random
from dataclasses import replace

import pytest

from splendor.ai.coach import outlook, plans
from splendor.ai.coach.outlook import Outlook, Race, Road
from splendor.ai.coach.plans import Plan, plans_so_far
from splendor.ai.coach.playouts import Playout
from splendor.content.cast import COURT
from splendor.engine.pieces import COLOURS, Gem
from splendor.engine.state import Phase
from splendor.engine.view import View
from splendor.play.coach.outlook import readings
from splendor.text import outlook as words
from tests.support.given import CARDS, player, random_game
from tests.support.positions import NAMES, charmed_game, in_danger, reshuffled, states_of, table, view_of
from tools.bench.coach.outlook_checker import false_claims


@pytest.fixture(autouse=True)
def few_playouts(monkeypatch):
    monkeypatch.setattr(outlook, "PLAYOUTS", dict.fromkeys((2, 3, 4), 4))
    monkeypatch.setattr(plans, "PLAYOUTS", dict.fromkeys((2, 3, 4), 2))


def test_every_figure_is_counted_again_on_the_engine_in_mid_turn_and_with_charms():
    states = states_of(random_game(1))
    returning = next(state for state in states if state.phase is Phase.RETURN)
    for state in (states[0], states[40], returning, states_of(charmed_game(2))[9]):
        reading = next(readings(view_of(state), ()))
        assert not [*false_claims(view_of(state), reading.outlook, reading.aims)]


def test_the_checker_catches_a_wrong_figure():
    view = view_of(in_danger().state)
    true = next(readings(view, ())).outlook
    for wrong in (
        replace(true, colours=true.colours | {Gem.RUBY: 9}),
        replace(true, roads=true.roads | {Road.COURT: 9}),
        replace(true, visits={view.nobles[0]: 2}),
        replace(true, races=(Race(None, (0.3, 0.3)),)),
    ):
        assert [*false_claims(view, wrong, ())]


def test_with_blind_cards_swapped_and_the_decks_reshuffled_the_readings_are_the_same():
    states = states_of(random_game(0))
    at = next(at for at in range(20, 99) if any(held.blind for held in states[at].players[1].reserved))
    others = [reshuffled(state, 0, random.Random(1)) for state in states[: at + 1]]
    assert others[-1].players != states[at].players
    first, second = (
        [*readings(View.of(each[at], 0), [View.of(past, 0) for past in each[at - 6 : at]])] for each in (states, others)
    )
    assert first == second


@pytest.mark.parametrize(
    ("ruby", "top_row", "told"),
    [
        (2.2, 3.9, "No colour stands out. Neither road is clearly better."),
        (3, 4, "This table wants ruby cards. The top row is the better road."),
    ],
)
def test_a_verdict_needs_a_clear_gap(ruby, top_row, told):
    read = Outlook(9, dict.fromkeys(COLOURS, 2) | {Gem.RUBY: ruby}, {Road.COURT: 3, Road.TOP_ROW: top_row}, (), {})
    assert f"{words.colours(read)} {words.road(read)}" == told


def test_the_roads_count_only_what_was_dealt_and_the_winners_noble_is_named():
    view = view_of(table(player(), player()))
    first, second, *_ = view.nobles
    dealt = min(view.market[2], key=lambda card: card.points)
    unseen = frozenset(card for card in view.rules.deck.of_level(3) if card not in view.market[2])

    def read(*gains):
        return outlook.outlook_of(view, [Playout((unseen | each, frozenset([first])), (1, 0)) for each in gains])

    courted, built = read({second}, set()), read({dealt}, {dealt})
    assert (courted.roads, courted.road) == ({Road.COURT: 1.5, Road.TOP_ROW: 0}, Road.COURT)
    assert (built.roads, built.road) == ({Road.COURT: 0, Road.TOP_ROW: dealt.points}, Road.TOP_ROW)
    assert f"{COURT[second.id].name} visits the winner most, in 50% of the games." in words.deal(courted, COURT)
    assert "No noble visits the winner often." in words.deal(built, COURT)


def test_a_race_has_a_leader_only_when_one_is_clear():
    told = [words.standing(Race(None, shares), NAMES) for shares in ((0.45, 0.55), (0.3, 0.6), (0.15, 0))]
    assert told == ["Too close to call", "Matteo leads: 60%", "Seldom won by anyone"]


def test_a_change_of_plan_is_dated_and_the_old_plan_gets_its_fate(monkeypatch):
    def games(view, *_):
        return [Playout((frozenset([CARDS[72 if view.round > 3 else 71]]), frozenset()), (1, 0))]

    monkeypatch.setattr(plans, "playouts", games)
    *earlier, now = (view_of(table(player(), player(), round=number)) for number in range(1, 7))
    *_, (own, theirs) = plans_so_far(now, games(now), earlier)
    assert (own, theirs) == ([Plan(CARDS[72], 1, 4, 6), Plan(CARDS[71], 1, 1, 3)], [])
    assert words.aim(own[0], now, COURT).startswith("Working towards a card since round 4: the ")
    lost = replace(now, players=(now.players[0], player(cards=(71,))))
    assert words.former_aim(own[1], 0, lost, NAMES, COURT).endswith("Matteo got there first.")
