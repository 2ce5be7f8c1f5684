"""The chart, the rules of a run, and its code."""

import hashlib
import random
from datetime import date, timedelta
from itertools import pairwise

import pytest

from splendor.content import expeditions as content
from splendor.content.charms import CHARMS
from splendor.content.expeditions import KITS, TIDES, highest_tide
from splendor.content.house_rules import twisted_start
from splendor.content.twists import GivenCharms, Goal, Who
from splendor.content.voyage import the_voyage
from splendor.play.daily.schedule import code_of
from splendor.play.expeditions.expedition import Expedition, read_code
from splendor.play.expeditions.run import MOST_LANTERNS, Passage, Run
from splendor.play.setup import share_codes
from splendor.play.setup.share_codes import BadCode
from tests.support.expeditions import FIRST


def any_expedition(rng):
    return Expedition(
        rng.randrange(1 << 25), rng.choice(list(TIDES)), rng.randrange(len(KITS)), *rng.choices(range(5), k=2)
    )


def after(outcomes, expedition=FIRST, perilous=False):
    run = Run(expedition)
    for outcome in outcomes:
        run = run.taking(run.offer[0].id) if run.offer else run
        run = run.sailing(max(run.choices, key=lambda each: each.perilous == perilous).row).ended(outcome == "W")
    return run


def test_a_win_offers_three_charms_and_the_run_waits_for_the_choice():
    run = after("W")
    assert len(set(run.offer) - set(run.charms)) == 3 and run.choices == []
    assert run.offer[0] == Run(FIRST).offer_at(run.sailed[0][0])[0]
    taken = run.taking(run.offer[2].id)
    assert taken.charms == (*run.charms, run.offer[2]) and taken.offer == [] and len(taken.choices) == 2


def test_a_loss_costs_a_lantern_and_the_third_ends_the_run():
    assert (after("LL").lanterns, after("LL").is_over, after("LL").offer) == (1, False, [])
    assert {each.leg for each in after("LL").choices} == {2}
    assert (after("LLL").is_over, after("LLL").is_cleared, after("LLL").choices) == (True, False, [])


def test_a_perilous_win_gives_a_lantern_up_to_the_limit():
    assert after("WWW").lanterns == 3
    runs = [after("WWWWWW", Expedition(seed, 1, 0, 0, 0), perilous=True) for seed in range(20)]
    perils = [sum(crossing.perilous for crossing, _ in run.sailed) for run in runs]
    assert [run.lanterns for run in runs] == [min(3 + count, MOST_LANTERNS) for count in perils]
    assert max(perils) > 2


def test_the_last_crossing_must_be_won_and_each_try_has_a_new_deal():
    first, second = after("WWWWWW"), after("WWWWWWL")
    first = first.taking(first.offer[0].id)
    assert first.choices == second.choices and first.choices[0].rival_charms and not second.is_over
    assert first.sailing(0).new_game().start.decks != second.sailing(0).new_game().start.decks
    assert after("WWWWWWLW").is_cleared and after("WWWWWWLW").offer == []


def test_a_step_that_is_not_due_changes_nothing():
    fresh, won = Run(FIRST), after("W")
    assert fresh == fresh.ended(True) == fresh.taking("prism") == fresh.sailing(3)
    not_offered = next(id for id in CHARMS if CHARMS[id] not in won.offer)
    assert won == won.sailing(0) == won.ended(False) == won.taking(not_offered)


def test_an_impossible_file_is_followed_as_far_as_it_could_have_happened():
    good = after("LW")
    assert Run(FIRST, (*good.passages[:1], Passage(9, True), Passage(0, True))).checked().passages == good.passages[:1]
    assert Run(FIRST, (Passage(0, True, charm="no such"), Passage(0))).checked().passages == (Passage(0, True),)


@pytest.mark.parametrize("seed", range(12))
def test_any_run_always_has_a_choice_and_deals_what_the_chart_showed(seed):
    rng = random.Random(seed)
    run = Run(any_expedition(rng))
    while not run.is_over:
        crossing = rng.choice(run.choices)
        assert len(run.choices) > 1 or crossing.is_last
        assert len({each.rival for each in run.choices}) == len(run.choices)
        run = run.sailing(crossing.row)
        rules = run.new_game().start.rules
        assert set(rules.for_seat(crossing.seat).charms) == set(run.charms)
        assert set(rules.for_seat(1 - crossing.seat).charms) == set(crossing.rival_charms)
        assert rules.round_limit
        run = run.ended(rng.random() < 0.8)
        run = run.taking(rng.choice(run.offer).id) if run.offer else run
        assert run.checked() == run
    assert len(set(run.charms)) == len(run.charms) <= 8


@pytest.mark.parametrize("tide", TIDES)
def test_no_rival_comes_twice_running_and_the_last_only_at_the_end(tide):
    for seed in range(20):
        chart = Expedition(seed, tide, 0, 0, 0).chart
        for leg, following in pairwise(chart):
            rivals = [crossing.rival.id for crossing in (*leg, *following)]
            assert len(set(rivals)) == len(rivals)
            assert all(crossing.rival != chart[-1][0].rival for crossing in leg)
            strongest = max(leg, key=lambda crossing: content.LADDER.index(crossing.rival))
            assert [crossing for crossing in leg if crossing.perilous] in ([], [strongest])


def test_every_twist_can_be_dealt_with_every_kit_and_the_charms_that_score():
    points = tuple(
        id for id in CHARMS if any("points" in each.parameter and each.change > 0 for each in CHARMS[id].effects)
    )
    for twist in content.TWISTS:
        for kit in KITS:
            state = twisted_start((twist, *kit.twists, Goal(10), GivenCharms(Who.YOU, points)), 2, "", you=0)
            assert state.outcome is None


def test_only_charms_that_are_open_are_offered():
    def offered(expedition):
        return {charm.id for charm in expedition.charms_for(expedition.chart[0][0])}

    assert offered(FIRST) == set(content.FIRST_CHARMS)
    assert offered(Expedition(7, 1, 0, 1, 0)) - offered(FIRST) == {next(iter(content.CHARMS_FOR_CLEARS))}
    assert offered(Expedition.of_week(date(2027, 1, 4))) == set(content.CHARM_NEEDS) == set(CHARMS)


def test_each_tide_is_harder_than_the_one_before_and_opens_the_next():
    def measures(tide):
        return *tide.rungs, tide.last_charms, tide.rival_charms

    for number in range(1, len(TIDES)):
        pairs = list(zip(measures(TIDES[number]), measures(TIDES[number + 1]), strict=True))
        assert all(low <= high for low, high in pairs) and any(low < high for low, high in pairs)
    assert {tide.sea for tide in TIDES.values()} <= {reach.picture for reach in the_voyage().reaches}
    assert [highest_tide(cleared) for cleared in ((), {1}, {1, 3}, {1, 2, 3}, set(TIDES))] == [1, 2, 2, 4, 10]


def test_the_week_runs_from_monday_to_sunday():
    sunday, *week, monday = (Expedition.of_week(date(2027, 1, 3) + timedelta(days)) for days in range(9))
    assert len(set(week)) == 1 and sunday != week[0] != monday


def test_a_code_is_read_back_however_it_is_typed():
    rng = random.Random(1)
    for expedition in (any_expedition(rng) for _ in range(50)):
        code = str(expedition)
        assert read_code(code) == read_code(f"Try {code.lower()}!") == read_code(code.replace("0", "O")) == expedition


@pytest.mark.parametrize(
    ("read", "code", "cause"),
    [
        (read_code, str(code_of(date(2027, 1, 4))), "under New game"),
        (share_codes.read, str(FIRST), "under Expeditions"),
        (read_code, str(Expedition(7, 11, 0, 0, 0)), "newer version"),
        (read_code, str(Expedition(7, 1, 15, 0, 0)), "newer version"),
        (read_code, str(FIRST)[:-1] + "Z", "fails its check"),
    ],
)
def test_a_code_that_cannot_be_used_says_why(read, code, cause):
    with pytest.raises(BadCode, match=cause):
        read(code)


def test_codes_and_weeks_deal_as_they_did_when_released():
    facts = []
    for expedition in (*(Expedition(n, n, n % 6, n % 5, n % 4) for n in TIDES), Expedition.of_week(date(2027, 1, 4))):
        crossings = [crossing for leg in expedition.chart for crossing in leg]
        for each in crossings:
            charms = [charm.id for charm in (*each.rival_charms, *Run(expedition).offer_at(each))]
            facts.append((each.rival.id, each.seat, each.perilous, each.twists, charms))
        decks = Run(expedition).sailing(0).new_game().start.decks
        facts.append((str(expedition), [card.id for card in decks[0]]))
    assert hashlib.sha256(repr(facts).encode()).hexdigest()[:12] == "0965b416a237"


def test_only_the_last_tide_takes_a_lantern():
    assert [Run(Expedition(1, tide, 0, 0, 0)).lanterns for tide in (9, 10)] == [3, 2]
